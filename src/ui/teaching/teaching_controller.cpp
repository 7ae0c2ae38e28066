#include "ui/teaching/teaching_controller.h"

#include "ui/dialogs/worksheet_dialog.h"
#include "ui/teaching/present/lecture_panel.h"
#include "ui/widgets/dialogs.h"
#include "ui/window/window_parts.h"
#include "ui_file_menu.h"
#include "ui_practise_menu.h"
#include "ui_present_menu.h"

namespace rlab {

TeachingController::TeachingController(WindowParts& parts, const Widgets& widgets, QSettings& settings)
    : m_parts(parts),
      m_panel(widgets.lecturePanel),
      m_navigator(parts, widgets.presentMenu),
      m_editor(parts, widgets.presentMenu, m_navigator),
      m_files(parts, widgets.fileMenu, *widgets.presentMenu.shippedMenu, m_navigator, settings),
      m_presenter(parts, widgets.presentMenu, widgets.titleStrip, m_navigator),
      m_predictor(parts, *widgets.practiseMenu.actionPredict, widgets.questionCard),
      m_practiceModes(parts, widgets.practiseMenu)
{
    m_panel.attach({widgets.presentMenu.actionAddStop, widgets.presentMenu.actionPresent,
                    widgets.fileMenu.actionSaveLecture, widgets.fileMenu.actionCloseLecture},
                   parts.session, m_navigator, m_editor);
    connect(&parts.appearance, &Appearance::changed, this,
            [this] { m_panel.setTheme(m_parts.appearance.controlsTheme()); });
    connect(&parts.session.lecture, &LectureDocument::changed, this, &TeachingController::showPanel);
    connect(this, &TeachingController::modeChanged, this, &TeachingController::showPanel);
    connect(&m_presenter, &Presenter::presentingChanged, this, &TeachingController::modeChanged);
    connect(&m_presenter, &Presenter::presentingChanged, &m_panel, [this] { m_panel.setNoteCovered(true); });
    connect(&m_presenter, &Presenter::presentingChanged, &m_navigator, &LectureNavigator::setPresenting);
    connect(&m_predictor, &Predictor::activeChanged, this, &TeachingController::modeChanged);
    connect(widgets.practiseMenu.actionWorksheet, &QAction::triggered, this,
            &TeachingController::openWorksheetDialog);

    connect(&parts.transport, &TransportBar::stepRequested, this, [this](bool forward) {
        if (m_predictor.isActive())
            forward ? m_predictor.advance() : m_predictor.goBack();
        else
            m_navigator.press(forward);
    });
}

bool TeachingController::isIdle() const
{
    return m_navigator.isIdle() && m_editor.isIdle() && m_files.isIdle() && m_predictor.isIdle() &&
           m_presenter.isIdle();
}

void TeachingController::showLecture()
{
    showPanel();
    if (std::exchange(m_parts.session.lectureProgress.needsOpening, false))
        m_navigator.open(m_navigator.index());
}

/// The panel contains the notes, so it is hidden while presenting and during Predict.
void TeachingController::showPanel()
{
    m_panel.setVisible(m_parts.session.lecture.isOpen() && !m_presenter.isPresenting() &&
                       !m_predictor.isActive());
}

void TeachingController::openWorksheetDialog()
{
    const Player& player = m_parts.player();
    if (!player.snapshot())
        return;
    if (player.snapshot()->run()->isComparison()) {
        m_parts.notice.showBriefly(Predictor::tr("Questions are about one run. Choose a lesson first."));
        return;
    }
    const Options options = baseOptions(player.lesson(), player.options());
    auto* dialog =
        new WorksheetDialog(player.lesson(), options,
                            options == player.options() ? player.snapshot()->run() : nullptr, &m_parts.window);
    connect(dialog, &WorksheetDialog::written, &m_parts.notice, &Notice::showBriefly);
    dialog->open();
}

} // namespace rlab
