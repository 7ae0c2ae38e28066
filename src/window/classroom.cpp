#include "window/classroom.h"

#include "controls/dialogs.h"
#include "ui_main_window.h"
#include "window/practise/worksheet_dialog.h"
#include "window/window_parts.h"

namespace rlab {

Classroom::Classroom(WindowParts& parts, QSettings& settings, const QString& recoveryFolder)
    : m_parts(parts),
      m_document(recoveryFolder),
      m_tour(parts, m_document),
      m_editor(parts, m_document, m_tour),
      m_files(parts, m_document, m_tour, settings),
      m_presenter(parts, m_tour),
      m_predictor(parts),
      m_variations(parts)
{
    LecturePanel* panel = parts.ui.lecturePanel;
    panel->attach(parts.ui, m_document, m_tour, m_editor);
    parts.ui.presentNowButton->setDefaultAction(parts.ui.actionPresent);
    parts.ui.practiseButton->setMenu(parts.ui.practiseMenu);
    connect(&parts.appearance, &Appearance::changed, this,
            [this, panel] { panel->setTheme(m_parts.appearance.controlsTheme()); });
    connect(&m_document, &LectureDocument::changed, this, &Classroom::showPanel);
    connect(&m_presenter, &Presenter::presentingChanged, this, &Classroom::showPanel);
    connect(&m_presenter, &Presenter::presentingChanged, panel, &LecturePanel::coverNote);
    connect(&m_presenter, &Presenter::presentingChanged, &m_tour, &LectureTour::setPresenting);
    connect(parts.ui.actionPredict, &QAction::toggled, this, &Classroom::showPanel);
    connect(parts.ui.actionWorksheet, &QAction::triggered, this, &Classroom::openWorksheetDialog);

    connect(&parts.transport, &Transport::stepRequested, this, [this](bool forward) {
        if (m_predictor.isActive())
            m_predictor.goOn();
        else
            m_tour.press(forward);
    });
}

bool Classroom::isSettled() const
{
    return m_tour.isSettled() && m_editor.isSettled() && m_files.isSettled() && m_predictor.isSettled() &&
           m_presenter.isSettled();
}

std::function<void(LectureDocument&)> Classroom::handOverLecture()
{
    if (!m_document.isOpen())
        return [](LectureDocument&) {};
    // One that came with the program and is as it was takes the new language.
    if (m_document.path().isEmpty() && !m_document.isModified()) {
        for (const QString& path : shippedLectures()) {
            if (m_document.lecture() == shippedLecture(path, lessonWithId))
                return [path](LectureDocument& next) { next.open({shippedLecture(path, lessonWithId)}); };
        }
    }
    return m_document.handOver();
}

std::function<void(Classroom&)> Classroom::handOver()
{
    const auto tour = m_tour.handOver();
    return [tour, lecture = handOverLecture(), games = m_variations.handOver(),
            coversNote = m_parts.ui.lecturePanel->coversNote()](Classroom& next) {
        lecture(next.m_document);
        tour(next.m_tour);
        games(next.m_variations);
        if (coversNote)
            next.m_parts.ui.lecturePanel->coverNote();
    };
}

QStringList Classroom::recoverLecture()
{
    if (!m_document.recover(lessonWithId))
        return {};
    m_tour.open(0);
    return {m_files.lectureName()};
}

/// It holds the notes, which are for neither the projector nor someone who is being asked.
void Classroom::showPanel()
{
    m_parts.ui.lecturePanel->setVisible(m_document.isOpen() && !m_presenter.isPresenting() &&
                                        !m_predictor.isActive());
}

void Classroom::openWorksheetDialog()
{
    const Player& player = m_parts.player();
    if (!player.snapshot())
        return;
    const Options options = player.lesson().sound(player.options());
    auto* dialog =
        new WorksheetDialog(player.lesson(), options,
                            options == player.options() ? player.snapshot()->run() : nullptr, &m_parts.window);
    connect(dialog, &WorksheetDialog::written, &m_parts.notice, &Notice::inform);
    dialog->open();
}

} // namespace rlab
