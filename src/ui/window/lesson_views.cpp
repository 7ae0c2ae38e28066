#include "ui/window/lesson_views.h"

#include "ui/widgets/notice.h"
#include "ui/window/lesson_bar.h"

#include <QActionGroup>
#include <QMenu>

namespace rlab {

LessonViews::LessonViews(OpenLessons& lessons, LessonBar& bar, QMenu& menu, Notice& notice)
    : m_lessons(lessons), m_bar(bar), m_menu(menu), m_notice(notice), m_tabActions(new QActionGroup(this))
{
    for (const auto& lesson : lessons.all())
        add(*lesson);
    menu.addSeparator();
    connect(&lessons, &OpenLessons::currentChanged, this, &LessonViews::showCurrent);
    connect(&lessons, &OpenLessons::snapshotChanged, this, &LessonViews::dismissOldMessage);
    connect(&lessons, &OpenLessons::loadingChanged, this, &LessonViews::showLoading);
}

void LessonViews::add(OpenLesson& lesson)
{
    const QString id = lesson.lesson().id();
    LessonControls& controls = *(m_views[&lesson.lesson()] = findLesson(id)->makeView(lesson)).controls;

    QAction* action = m_tabActions->addAction(lesson.lesson().title());
    action->setCheckable(true);
    action->setAutoRepeat(false);
    action->setToolTip(lesson.lesson().summary());
    action->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_0 + m_views.size()));
    connect(action, &QAction::triggered, this, [this, &lesson] {
        // Take the focus away from any text field, so that keys control the lesson.
        m_bar.window()->setFocus();
        m_notice.dismiss();
        m_lessons.setCurrent(lesson);
    });
    if (&lesson.lesson() == comparisonEntry().lesson.get()) {
        action->setVisible(lesson.player().snapshot() != nullptr);
        connect(&lesson.player(), &Player::loaded, action, [action] { action->setVisible(true); });
    }
    m_menu.addAction(action);
    m_bar.addLesson(id, action, controls);

    connect(&controls, &LessonControls::widthChanged, &m_bar, &LessonBar::arrange);
    connect(&controls, &LessonControls::fileRequested, this, &LessonViews::fileRequested);
    connect(&controls, &LessonControls::editorRequested, this, &LessonViews::editorRequested);
    connect(&controls, &LessonControls::growthToggled, this, &LessonViews::growthToggled);
    connect(&controls, &LessonControls::toolCaptionChanged, this, &LessonViews::toolCaptionChanged);
    connect(&lesson.player(), &Player::requestFailed, this,
            [this, &lesson](const InputError& error) { showFailure(lesson, error); });
    connect(&lesson.player(), &Player::idle, this, [this, &lesson] { finishAttempt(lesson); });
    connectMessages(lesson, controls);
}

void LessonViews::connectMessages(OpenLesson& lesson, const LessonControls& controls)
{
    connect(&controls, &LessonControls::messageRaised, &m_notice, &Notice::showBriefly);
    connect(&controls, &LessonControls::resultFound, &m_notice, &Notice::showUntilDismissed);
    connect(&controls, &LessonControls::errorOccurred, &m_notice, &Notice::showError);
    connect(&lesson.document(), &LessonDocument::messageRaised, &m_notice, &Notice::showBriefly);
    connect(&lesson.document(), &LessonDocument::errorOccurred, &m_notice, &Notice::showError);
    connect(&lesson.document(), &LessonDocument::messagesOutdated, &m_notice, &Notice::dismiss);
    connect(&lesson, &OpenLesson::recoveryFailed, this, [this](const QString& problem) {
        m_notice.showError(tr("No backup of your changes can be kept (%1). Save them soon.").arg(problem));
    });
}

void LessonViews::open(const Lesson& lesson, const Options& options, const Position& position)
{
    emit opening();
    of(lesson).controls->confirmDiscard([this, &open = m_lessons.of(lesson), options, position] {
        open.player().load(options, position);
        m_lessons.setCurrent(open);
    });
}

void LessonViews::open(const Lesson& lesson, const Options& options, const RunPtr& run, const Count& step)
{
    emit opening();
    of(lesson).controls->confirmDiscard([this, &open = m_lessons.of(lesson), options, run, step] {
        open.player().adopt(options, run, step);
        m_lessons.setCurrent(open);
    });
}

void LessonViews::tryToOpen(const Lesson& lesson, const Options& options, const QString& wrongKindMessage)
{
    emit opening();
    of(lesson).controls->confirmDiscard([this, &open = m_lessons.of(lesson), options, wrongKindMessage] {
        m_attempt = {&open, wrongKindMessage};
        open.player().load(options, {});
        showLoading();
    });
}

void LessonViews::finishAttempt(OpenLesson& lesson)
{
    if (m_attempt && m_attempt->lesson == &lesson)
        m_lessons.setCurrent(lesson);
}

void LessonViews::showFailure(OpenLesson& lesson, const InputError& error)
{
    if (m_attempt && m_attempt->lesson == &lesson && std::any_cast<WrongKindOfFile>(&error.details())) {
        m_notice.showError(m_attempt->wrongKindMessage);
        m_attempt.reset();
        showLoading();
        return;
    }
    finishAttempt(lesson);
    if (!of(lesson.lesson()).controls->handleInputError(error))
        m_notice.showError(labelledMessage(error, lesson.lesson().optionSpecs()));
}

void LessonViews::showCurrent()
{
    m_attempt.reset();
    LessonControls& controls = *current().controls;
    // The window holds the actions too, so that their keys work while the menu is hidden.
    for (QWidget* holder : {static_cast<QWidget*>(&m_menu), m_bar.window()}) {
        for (QAction* action : std::as_const(m_currentActions))
            holder->removeAction(action);
        holder->addActions(controls.actions());
    }
    m_currentActions = controls.actions();
    for (std::size_t index = 0; index < m_lessons.all().size(); ++index) {
        if (m_lessons.all()[index].get() == &m_lessons.current())
            m_tabActions->actions().at(static_cast<int>(index))->setChecked(true);
    }
    m_bar.showControls(controls);
    if (const SnapshotPtr& snapshot = m_lessons.current().player().snapshot())
        m_lastRun = snapshot->run();
    showLoading();
}

void LessonViews::dismissOldMessage()
{
    // A step dismisses the message, but a new run does not: the message may say why another run failed, or that
    // this one was recovered.
    const RunPtr run = m_lessons.current().player().snapshot()->run();
    if (std::exchange(m_lastRun, run).lock() == run)
        m_notice.dismiss();
}

void LessonViews::showLoading()
{
    if (m_lessons.current().player().isLoading() || m_attempt)
        m_notice.beginWait(this, tr("Calculating…"));
    else
        m_notice.endWait(this);
}

} // namespace rlab
