#include "ui/editor/editor_controller.h"

#include "core/resource_text.h"
#include "lessons/capabilities.h"
#include "lessons/program/model/program_lesson.h"
#include "lessons/program/model/source_run.h"
#include "lessons/program/runner/program_document.h"
#include "lessons/program/ui/program_controls.h"
#include "ui/editor/editor_panel.h"
#include "ui/widgets/dialogs.h"
#include "ui/window/window_parts.h"
#include "ui_file_menu.h"
#include <QFileInfo>
#include <QPointer>

using namespace Qt::StringLiterals;

namespace rlab {

EditorController::EditorController(WindowParts& parts, const Ui::FileMenu& menu, QAction& editAction)
    : m_parts(parts),
      m_menu(menu),
      m_lesson(parts.session.lessons.of(*lessonWithId(ProgramLesson().id()))),
      m_document(dynamic_cast<ProgramDocument&>(m_lesson.document())),
      m_panel(new EditorPanel(
          dynamic_cast<ProgramControls&>(*parts.lessonViews.of(m_lesson.lesson()).controls).runAction(),
          menu.actionSaveProgram))
{
    parts.runView.setEditor(m_panel);
    for (const CodeLanguage language :
         {CodeLanguage::Python, CodeLanguage::Java, CodeLanguage::Cpp, CodeLanguage::C})
        menu.newProgramMenu->addAction(CodeSyntax::of(language).title, this,
                                       [this, language] { newProgram(language); });
    parts.window.addAction(menu.actionSaveProgram);
    connect(&editAction, &QAction::triggered, this, &EditorController::toggle);
    connect(&parts.lessonViews, &LessonViews::editorRequested, &editAction, &QAction::trigger);
    connect(menu.actionSaveProgram, &QAction::triggered, this, [this] { save([] {}); });
    connect(menu.actionSaveProgramAs, &QAction::triggered, this, [this] { saveAs([] {}); });
    connect(m_panel, &EditorPanel::closeRequested, this, [this] { m_document.setEditing(false); });

    connect(&m_document, &ProgramDocument::draftReplaced, this,
            [this] { m_panel->setDraft(m_document.draft()); });
    connect(&m_document, &ProgramDocument::changed, this, &EditorController::showState);
    connect(&parts.session.lessons, &OpenLessons::currentChanged, this, &EditorController::showState);
    connect(&parts.session.lecture, &LectureDocument::changed, this, &EditorController::showState);
    connect(&m_lesson.player(), &Player::loaded, this, [this] {
        if (m_document.isOnDraft())
            m_panel->showErrors(dynamic_cast<const SourceRun*>(m_lesson.player().snapshot()->run().get()));
    });
    connect(&parts.appearance, &Appearance::changed, this,
            [this] { m_panel->setTheme(m_parts.appearance.panesTheme()); });
    m_panel->setDraft(m_document.draft());
}

bool EditorController::isProgramShown() const
{
    return &m_parts.session.lessons.current() == &m_lesson;
}

void EditorController::showState()
{
    const bool isOpen = isProgramShown() && m_document.isEditing();
    if (std::exchange(m_isOpen, isOpen) != isOpen) {
        m_parts.runView.setEditing(isOpen);
        m_parts.window.setFocus();
        if (isOpen)
            m_lesson.player().setPlaying(false);
    }
    for (QAction* action : {m_menu.actionSaveProgram, m_menu.actionSaveProgramAs})
        action->setVisible(m_document.draft() != nullptr);
    // Ctrl+S saves what the user is working on.
    const bool savesProgram = isOpen || (m_document.draft() && !m_parts.session.lecture.isOpen());
    (savesProgram ? m_menu.actionSaveLecture : m_menu.actionSaveProgram)->setShortcut({});
    (savesProgram ? m_menu.actionSaveProgram : m_menu.actionSaveLecture)->setShortcut(Qt::CTRL | Qt::Key_S);
}

bool EditorController::attempt(const std::function<void()>& action) const
{
    try {
        action();
        return true;
    } catch (const InputError& error) {
        m_parts.notice.showError(error.message());
        return false;
    }
}

void EditorController::toggle()
{
    const Player& player = m_parts.player();
    if (!player.snapshot() || player.isLoading())
        return;
    if (!isProgramShown()) {
        editListing();
    } else if (m_document.isOnDraft()) {
        m_document.setEditing(!m_document.isEditing());
    } else {
        confirmDiscard([this] {
            const SnapshotPtr here = m_lesson.player().snapshot();
            if (!attempt([this] { m_document.editShownProgram(); }))
                return;
            m_panel->goTo(here->run()->listing(), here->step().line);
            m_panel->showErrors(dynamic_cast<const SourceRun*>(here->run().get()));
        });
    }
}

void EditorController::editListing()
{
    const Player& player = m_parts.player();
    const Lesson& lesson = player.lesson();
    const auto* whole = lesson.capability<HasWholeProgram>();
    const RunPtr run = player.snapshot()->run();
    if (!whole || run->listing().lines.isEmpty()) {
        m_parts.notice.showBriefly(tr("There is no code here to edit."));
        return;
    }
    attempt([&] {
        // The stages of My program have the lessons' names, except for the fractal's.
        const QString drawn = ProgramDrawing::choiceNames().contains(lesson.id()) ? lesson.id() : u"line"_s;
        openText(whole->wholeProgram(*run, OptionReader(lesson.optionSpecs(), player.options())),
                 run->listing().language, drawn, true);
    });
}

void EditorController::newProgram(CodeLanguage language)
{
    openText(resourceText(u":/listings/new.%1.in"_s.arg(CodeSyntax::of(language).suffix)), language, u"auto"_s,
             false);
}

bool EditorController::openPasted(const QString& text)
{
    const std::optional<CodeLanguage> language = guessLanguageOf(text);
    if (language && text.count(u'\n') > ProgramTrace::maxLines)
        m_parts.notice.showError(
            tr("A program may have at most %1 lines in all.").arg(toGroupedDigits(ProgramTrace::maxLines)));
    else if (language)
        openText(text, *language, u"auto"_s, false);
    return language.has_value();
}

void EditorController::openText(const QString& text, CodeLanguage language, const QString& drawn,
                                bool runsAtOnce)
{
    confirmDiscard([=, this] {
        m_parts.notice.dismiss();
        m_document.edit(ProgramDraft::ofText(text, language), {{u"draw"_s, drawn}}, runsAtOnce);
        m_parts.session.lessons.setCurrent(m_lesson);
        // A lesson's program begins with its helpers.
        if (const qsizetype promise = text.indexOf(u"Promise:"); promise > 0)
            m_panel->goTo(m_document.draft()->asText().listing(),
                          static_cast<int>(text.first(promise).count(u'\n')) + 1);
    });
}

void EditorController::confirmDiscard(const std::function<void()>& proceed)
{
    if (!m_document.isModified()) {
        proceed();
        return;
    }
    const ProgramDraft& draft = *m_document.draft();
    askToSaveFirst(
        &m_parts.window, tr("Save the program?"), unsavedQuestion(draft.mainFile().name(), draft.isRecovered()),
        [this, proceed] { save(proceed); },
        [this, proceed] {
            m_document.discardDraft();
            proceed();
        });
}

void EditorController::save(const std::function<void()>& then)
{
    const QPointer<ProgramDraft> draft = m_document.draft();
    if (!draft || !draft->mainFile().isOnDisk()) {
        saveAs(then);
        return;
    }
    const auto write = [this, draft, then] {
        if (draft && attempt([&draft] { draft->save(); })) {
            m_parts.notice.showBriefly(savedMessage(draft->mainFile().path()));
            then();
        }
    };
    if (const QString conflict = draft->conflictOnDisk(); conflict.isEmpty())
        write();
    else
        askToReplace(&m_parts.window,
                     tr("Another program has changed %1 since you opened it. Replace those changes with yours?")
                         .arg(conflict),
                     write);
}

void EditorController::saveAs(const std::function<void()>& then)
{
    const QPointer<ProgramDraft> draft = m_document.draft();
    if (!draft)
        return;
    askWhereToSave(&m_parts.window,
                   {tr("Save the program"), draft->mainFile().path(),
                    tr("Programs (*.%1)").arg(QFileInfo(draft->mainFile().name()).suffix())},
                   [this, draft, then](const QString& path) {
                       if (draft && attempt([&] { draft->saveAs(path); })) {
                           m_parts.notice.showBriefly(savedMessage(path));
                           then();
                       }
                   });
}

} // namespace rlab
