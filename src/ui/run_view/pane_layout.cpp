#include "ui/run_view/pane_layout.h"

#include "session/view_settings.h"
#include "trace/run.h"
#include "ui/widgets/notice.h"
#include "ui_run_view.h"

#include <QTabBar>

namespace rlab {
namespace {

QString noRoomForTree()
{
    return PaneLayout::tr("The call tree needs a taller window.");
}

} // namespace

PaneLayout::PaneLayout(QWidget& view, Ui::RunView& ui, ViewSettings& settings, Notice& notice)
    : m_view(view), m_ui(ui), m_settings(settings), m_notice(notice)
{
    connect(&settings, &ViewSettings::changed, this, &PaneLayout::arrange);
    connect(m_ui.panes, &QTabWidget::currentChanged, this,
            [this](int page) { m_settings.setTab(ViewSettings::tabbedPanes.at(page)); });
    connect(m_ui.columns, &QSplitter::splitterMoved, this, [this] {
        if (m_widening)
            m_widening->wasMovedByUser = true;
    });
    m_ui.panes->tabBar()->setFocusPolicy(Qt::TabFocus);
    m_ui.stageCard->installEventFilter(this);
    m_ui.mainColumn->installEventFilter(this);
    m_ui.captionCard->hide();
    arrange();
}

void PaneLayout::setRun(const Run& run)
{
    if (run.listing().files.isEmpty())
        m_content = run.listing().lines.isEmpty() ? Content::StageOnly : Content::Lesson;
    else if (run.hasPicture())
        m_content = Content::ProgramWithStage;
    else
        m_content = run.total().calls > 0 ? Content::ProgramWithTree : Content::SourceOnly;
    arrange();
}

void PaneLayout::setMode(Mode mode, bool on)
{
    m_modes.setFlag(mode, on);
    arrange();
}

void PaneLayout::setScale(qreal panes, qreal controls)
{
    m_scale = panes;
    m_controlsScale = controls;
    if (m_widening)
        m_widening->wasMovedByUser = false;
    resizeColumns();
    placeCaption();
}

QByteArray PaneLayout::unwidenedColumns() const
{
    return m_widening ? m_widening->unwidenedColumns : m_ui.columns->saveState();
}

void PaneLayout::explainMissingTree()
{
    if (wantedPanes().contains(PaneKind::Tree) && m_ui.treeCard->isHidden())
        m_notice.showBriefly(noRoomForTree());
}

Panes PaneLayout::wantedPanes() const
{
    Panes panes = m_settings.view().panes;
    if (m_modes.testFlag(Asking)) {
        panes.erase(PaneKind::Counters);
        panes.insert({PaneKind::Code, m_settings.tab()});
    } else if (m_content == Content::StageOnly) {
        panes.clear();
    } else if (m_content == Content::SourceOnly) {
        panes = {PaneKind::Code};
    }
    // Growth describes the whole run and not one line, so it also takes the space of the code pane.
    if (panes.contains(PaneKind::Growth))
        panes.erase(PaneKind::Code);
    return panes;
}

void PaneLayout::arrange()
{
    const Panes panes = wantedPanes();
    const bool hasCode = panes.contains(PaneKind::Code);
    const bool hasTabs = panes.contains(m_settings.tab());
    placeCaption();
    m_ui.main->setVisible(m_content != Content::SourceOnly);
    m_ui.stageCard->setVisible(hasStage());
    placeTree();
    m_ui.codeCard->setVisible(hasCode);
    m_ui.panesCard->setVisible(hasTabs);
    m_ui.side->setVisible(hasCode || hasTabs);
    placeCounters();
    m_ui.counters->setVisible(panes.contains(PaneKind::Counters));

    const bool isPresenting = m_modes.testFlag(Presenting);
    for (QWidget* tools :
         std::initializer_list<QWidget*>{m_ui.treeTools, m_ui.stageToolsSlot, m_ui.growthOptions})
        tools->setVisible(!isPresenting);
    m_ui.caption->setShowsStartHint(!isPresenting);

    const QSignalBlocker blocker(m_ui.panes);
    const auto tab = static_cast<int>(std::ranges::find(ViewSettings::tabbedPanes, m_settings.tab()) -
                                      ViewSettings::tabbedPanes.begin());
    // Otherwise Qt would give the focus to the next page, with no visible focus ring.
    if (tab != m_ui.panes->currentIndex() &&
        m_ui.panes->currentWidget()->isAncestorOf(QApplication::focusWidget()))
        m_view.setFocus();
    m_ui.panes->setCurrentIndex(tab);
    for (int page = 0; page < m_ui.panes->count(); ++page)
        m_ui.panes->setTabVisible(page, !isPresenting || page == tab);
    resizeColumns();
}

void PaneLayout::resizeColumns()
{
    if (m_scale <= m_controlsScale && !isUsersCode()) {
        if (const std::optional<Widening> before = std::exchange(m_widening, std::nullopt))
            m_ui.columns->restoreState(before->unwidenedColumns);
        return;
    }
    if (!m_widening)
        m_widening = {m_ui.columns->saveState()};
    if (m_widening->wasMovedByUser)
        return;
    constexpr qreal minSideShare = 0.36;
    constexpr qreal maxSideShare = 0.54;
    const bool isNarrow = m_ui.codeCard->isHidden() && m_settings.tab() != PaneKind::Growth;
    const qreal wanted = isNarrow ? 330 : (isUsersCode() ? 450 : 405);
    const qreal share = std::clamp(wanted * m_scale / m_view.window()->width(), minSideShare, maxSideShare);
    constexpr int parts = 10'000;
    m_ui.columns->setSizes({qRound(parts * (1 - share)), qRound(parts * share)});
}

bool PaneLayout::isLow() const
{
    constexpr qreal heightForFullWidthCaption = 380;
    return m_view.isVisible() && m_view.height() < heightForFullWidthCaption * m_scale;
}

/// Puts the caption above the stage, or across both columns if the stage is too narrow. In a low window it
/// never spans the side column, which needs the height.
void PaneLayout::placeCaption()
{
    constexpr qreal widthForSentences = 590;
    const bool spans = !hasStage() || (!isLow() && m_ui.stageCard->width() < widthForSentences * m_scale);
    QBoxLayout* home = isLow() && m_content != Content::SourceOnly ? m_ui.mainLayout : m_ui.boardLayout;
    if (spans == !m_ui.captionCard->isHidden() && home->indexOf(m_ui.captionCard) >= 0)
        return;
    const bool hadFocus = m_view.window()->focusWidget() == m_ui.caption;
    home->insertWidget(0, m_ui.captionCard);
    (spans ? m_ui.captionLayout : m_ui.stageLayout)->insertWidget(0, m_ui.caption);
    m_ui.captionCard->setVisible(spans);
    m_ui.caption->show();
    if (hadFocus)
        m_ui.caption->setFocus();
    m_notice.moveOnto(spans ? &m_view : m_ui.stageCard);
}

/// Puts the counters in the side column, unless they would be alone there. With no stage they go below the
/// tree, to leave space for a user's code, except in a low window, where the tree needs that space more.
void PaneLayout::placeCounters()
{
    const bool isAtSide = !m_ui.side->isHidden() && (hasStage() || isLow());
    if (QBoxLayout* home = isAtSide ? m_ui.sideLayout : m_ui.mainLayout; home->indexOf(m_ui.counters) < 0) {
        const bool wasShown = !m_ui.counters->isHidden();
        home->insertWidget(isAtSide ? 0 : -1, m_ui.counters);
        m_ui.counters->setVisible(wasShown);
    }
}

/// Hides the tree if the window is too low for both the tree and the stage.
void PaneLayout::placeTree()
{
    const bool wantsTree = wantedPanes().contains(PaneKind::Tree);
    constexpr int minStageHeight = 180;
    const int stage = minStageHeight + (m_ui.captionCard->isHidden() ? m_ui.caption->minimumHeight() : 0);
    const bool hasRoom =
        !m_ui.mainColumn->isVisible() ||
        m_ui.mainColumn->height() >= stage + m_ui.mainColumn->handleWidth() + m_ui.treeCard->minimumHeight();
    m_ui.stageCard->setMinimumHeight(std::min(stage, m_ui.mainColumn->height()));
    m_ui.treeCard->setVisible(!hasStage() || (wantsTree && hasRoom));

    // A lecture's stop may depend on the tree, so tell the user why it is missing.
    const bool lacksSpace = m_settings.hasLectureView() && wantsTree && m_ui.treeCard->isHidden();
    if (!std::exchange(m_treeLacksSpace, lacksSpace) && lacksSpace)
        m_notice.showBriefly(noRoomForTree());
    else if (!m_ui.treeCard->isHidden() && m_notice.text() == noRoomForTree())
        m_notice.dismiss();
}

bool PaneLayout::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        QMetaObject::invokeMethod(
            this,
            [this] {
                placeCaption();
                placeCounters();
                placeTree();
            },
            Qt::QueuedConnection);
    return false;
}

} // namespace rlab
