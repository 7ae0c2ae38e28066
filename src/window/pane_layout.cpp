#include "window/pane_layout.h"

#include "trace/run.h"
#include "ui_main_window.h"
#include "window/notice.h"

#include <QTabBar>

namespace rlab {
namespace {

/// In the order of their tabs.
constexpr std::array tabbedPanes{PaneKind::Stack, PaneKind::Output, PaneKind::Growth};

QString noRoomForTree()
{
    return PaneLayout::tr("The call tree needs a taller window.");
}

} // namespace

PaneLayout::PaneLayout(Ui::MainWindow& ui, Notice& notice)
    : m_ui(ui),
      m_notice(notice),
      m_paneActions{{PaneKind::Counters, ui.actionCounters},
                    {PaneKind::Code, ui.actionCode},
                    {PaneKind::Tree, ui.actionTree}},
      m_secretActions{{Secret::Code, ui.actionCodeLines},
                      {Secret::Future, ui.actionFuture},
                      {Secret::Totals, ui.actionTotals}}
{
    for (const QAction* action : m_paneActions.values() + QList{m_ui.actionTabs})
        connect(action, &QAction::toggled, this, &PaneLayout::arrange);
    for (const QAction* action : std::as_const(m_secretActions))
        connect(action, &QAction::toggled, this, &PaneLayout::hiddenChanged);

    const QList<QAction*> pageActions{m_ui.actionShowStack, m_ui.actionShowOutput, m_ui.actionShowGrowth};
    for (int page = 0; page < pageActions.size(); ++page) {
        connect(pageActions[page], &QAction::triggered, this, [this, page] {
            // The next page would be handed the focus, with nothing to show for it.
            if (m_ui.panes->currentWidget()->isAncestorOf(QApplication::focusWidget()))
                m_ui.central->window()->setFocus();
            m_ui.panes->setCurrentIndex(page);
            m_ui.actionTabs->setChecked(true);
        });
    }
    connect(m_ui.panes, &QTabWidget::currentChanged, this, &PaneLayout::arrange);
    connect(m_ui.columns, &QSplitter::splitterMoved, this,
            [this] { m_isPlacedByHand = !m_usualColumns.isEmpty(); });
    m_ui.panes->tabBar()->setFocusPolicy(Qt::TabFocus);
    connect(m_ui.actionTree, &QAction::triggered, this, [this] {
        if (m_wantsTree && m_ui.treeCard->isHidden())
            m_notice.inform(noRoomForTree());
    });
    m_ui.stageCard->installEventFilter(this);
    m_ui.mainColumn->installEventFilter(this);
    m_ui.captionCard->hide();
    arrange();
}

View PaneLayout::view() const
{
    View view{{PaneKind::Stage}, {}};
    for (const auto [pane, action] : m_paneActions.asKeyValueRange()) {
        if (action->isChecked())
            view.panes.insert(pane);
    }
    if (m_ui.actionTabs->isChecked())
        view.panes.insert(tabbedPanes.at(m_ui.panes->currentIndex()));
    for (const auto [secret, action] : m_secretActions.asKeyValueRange()) {
        if (!action->isChecked())
            view.hidden.insert(secret);
    }
    return view;
}

void PaneLayout::setView(const View& view)
{
    if (!m_ownView)
        m_ownView = this->view();
    show(view);
}

void PaneLayout::restoreOwnView()
{
    if (const std::optional<View> own = std::exchange(m_ownView, std::nullopt))
        show(*own);
}

std::function<void(PaneLayout&)> PaneLayout::handOver() const
{
    return [shown = view(), own = m_ownView](PaneLayout& next) {
        next.m_ownView = own;
        next.show(shown);
    };
}

void PaneLayout::show(const View& view)
{
    for (const auto [pane, action] : m_paneActions.asKeyValueRange())
        action->setChecked(view.panes.contains(pane));
    const auto* tabbed = std::ranges::find_first_of(tabbedPanes, view.panes);
    m_ui.actionTabs->setChecked(tabbed != tabbedPanes.end());
    if (tabbed != tabbedPanes.end())
        m_ui.panes->setCurrentIndex(static_cast<int>(tabbed - tabbedPanes.begin()));
    for (const auto [secret, action] : m_secretActions.asKeyValueRange())
        action->setChecked(!view.hidden.contains(secret));
}

void PaneLayout::fitTo(const Run& run)
{
    m_hasListing = !run.listing().lines.isEmpty();
    m_hasPicture = run.hasPicture();
    m_hasOnlyCode = !m_hasPicture && run.total().calls == 0;
    m_isUsersCode = !run.listing().files.isEmpty();
    arrange();
}

void PaneLayout::leaveGrowth()
{
    if (m_ui.panes->currentWidget() == m_ui.growthPage)
        m_ui.panes->setCurrentWidget(m_ui.stackPage);
}

void PaneLayout::setPresenting(bool presenting)
{
    m_isPresenting = presenting;
    arrange();
}

void PaneLayout::setAsking(bool asking)
{
    m_isAsking = asking;
    if (asking)
        m_ui.panes->setCurrentWidget(m_ui.stackPage);
    arrange();
}

void PaneLayout::arrange()
{
    Panes panes = m_hasListing ? view().panes : Panes();
    if (m_isAsking)
        panes = {PaneKind::Code, tabbedPanes.at(m_ui.panes->currentIndex())};
    else if (m_hasOnlyCode)
        panes = {PaneKind::Code};
    // Growth is about the whole run and not about a line, so it takes the code's room too.
    const bool hasCode = panes.contains(PaneKind::Code) && !panes.contains(PaneKind::Growth);
    const bool hasTabs = std::ranges::find_first_of(tabbedPanes, panes) != tabbedPanes.end();

    placeCaption();
    m_ui.main->setVisible(!m_hasOnlyCode);
    m_ui.stageCard->setVisible(m_hasPicture);
    m_wantsTree = panes.contains(PaneKind::Tree) || (m_isAsking && m_ui.actionTree->isChecked());
    placeTree();
    m_ui.codeCard->setVisible(hasCode);
    m_ui.panesCard->setVisible(hasTabs);
    m_ui.side->setVisible(hasCode || hasTabs);
    placeCounters();
    m_ui.counters->setVisible(panes.contains(PaneKind::Counters));

    for (QWidget* chrome : std::initializer_list<QWidget*>{m_ui.menuBar, m_ui.topArea, m_ui.treeTools,
                                                           m_ui.stageToolsSlot, m_ui.growthOptions})
        chrome->setVisible(!m_isPresenting);
    m_ui.titleStrip->setVisible(m_isPresenting);
    m_ui.caption->setInvites(!m_isPresenting);
    m_ui.transportCard->setVisible(!m_isPresenting && !m_isAsking);
    m_ui.questionCard->setVisible(m_isAsking);
    for (int page = 0; page < m_ui.panes->count(); ++page)
        m_ui.panes->setTabVisible(page, !m_isPresenting || page == m_ui.panes->currentIndex());
    shareColumns();
}

void PaneLayout::setScale(qreal panes, qreal controls)
{
    m_scale = panes;
    m_isEnlarged = panes > controls;
    m_isPlacedByHand = false;
    shareColumns();
    placeCaption();
}

void PaneLayout::restoreOwnColumns()
{
    m_isEnlarged = m_isUsersCode = false;
    shareColumns();
}

void PaneLayout::shareColumns()
{
    if (!m_isEnlarged && !m_isUsersCode) {
        m_isPlacedByHand = false;
        if (!m_usualColumns.isEmpty())
            m_ui.columns->restoreState(std::exchange(m_usualColumns, {}));
        return;
    }
    if (m_usualColumns.isEmpty())
        m_usualColumns = m_ui.columns->saveState();
    if (m_isPlacedByHand)
        return;
    constexpr qreal usualSideShare = 0.36;
    constexpr qreal mostSideShare = 0.54;
    const bool isNarrow = m_ui.codeCard->isHidden() && m_ui.panes->currentWidget() != m_ui.growthPage;
    const qreal wanted = isNarrow ? 330 : (m_isUsersCode ? 450 : 405);
    const qreal share =
        std::clamp(wanted * m_scale / m_ui.central->window()->width(), usualSideShare, mostSideShare);
    constexpr int parts = 10'000;
    m_ui.columns->setSizes({qRound(parts * (1 - share)), qRound(parts * share)});
}

bool PaneLayout::isLow() const
{
    constexpr qreal heightForFullWidthCaption = 380;
    return m_ui.board->isVisible() && m_ui.board->height() < heightForFullWidthCaption * m_scale;
}

/// Above the stage, unless that is too narrow for its sentences. In a low window it leaves the side column its
/// whole height.
void PaneLayout::placeCaption()
{
    constexpr qreal widthForSentences = 590;
    const bool spans = !m_hasPicture || (!isLow() && m_ui.stageCard->width() < widthForSentences * m_scale);
    QBoxLayout* home = isLow() && !m_hasOnlyCode ? m_ui.mainLayout : m_ui.boardLayout;
    if (spans == !m_ui.captionCard->isHidden() && home->indexOf(m_ui.captionCard) >= 0)
        return;
    const bool hadFocus = m_ui.central->window()->focusWidget() == m_ui.caption;
    home->insertWidget(0, m_ui.captionCard);
    (spans ? m_ui.captionLayout : m_ui.stageLayout)->insertWidget(0, m_ui.caption);
    m_ui.captionCard->setVisible(spans);
    m_ui.caption->show();
    if (hadFocus)
        m_ui.caption->setFocus();
    m_notice.standOn(spans ? m_ui.board : m_ui.stageCard);
}

/// Alone, they would leave a whole column empty, and a user's code needs their room unless the tree does more.
void PaneLayout::placeCounters()
{
    const bool isAtSide = !m_ui.side->isHidden() && (m_hasPicture || isLow());
    if (QBoxLayout* home = isAtSide ? m_ui.sideLayout : m_ui.mainLayout; home->indexOf(m_ui.counters) < 0) {
        const bool wasShown = !m_ui.counters->isHidden();
        home->insertWidget(isAtSide ? 0 : -1, m_ui.counters);
        m_ui.counters->setVisible(wasShown);
    }
}

/// In a low window it gives way to the stage.
void PaneLayout::placeTree()
{
    constexpr int leastPicture = 180;
    const int stage = leastPicture + (m_ui.captionCard->isHidden() ? m_ui.caption->minimumHeight() : 0);
    const bool hasRoom =
        !m_ui.mainColumn->isVisible() ||
        m_ui.mainColumn->height() >= stage + m_ui.mainColumn->handleWidth() + m_ui.treeCard->minimumHeight();
    m_ui.stageCard->setMinimumHeight(std::min(stage, m_ui.mainColumn->height()));
    m_ui.treeCard->setVisible(!m_hasPicture || (m_wantsTree && hasRoom));

    // A lecture's stop may be all about the tree.
    const bool isCrowdedOut = m_ownView && m_wantsTree && m_ui.treeCard->isHidden();
    if (!std::exchange(m_isTreeCrowdedOut, isCrowdedOut) && isCrowdedOut)
        m_notice.inform(noRoomForTree());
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
