#include "ui/run_view/pane_layout.h"

#include "session/view_settings.h"
#include "trace/run.h"
#include "ui/widgets/notice.h"
#include "ui_run_view.h"

#include "ui/panes/code/code_layout.h"
#include <QScrollBar>
#include <QTabBar>

namespace rlab {
namespace {

constexpr int leastFramesShown = 2;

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
    connect(m_ui.sideColumn, &QSplitter::splitterMoved, this, [this] {
        m_chosenSideColumn = m_ui.sideColumn->saveState();
        m_wasSideMovedByUser = true;
    });
    m_ui.sideColumn->installEventFilter(this);
    m_ui.panes->tabBar()->setFocusPolicy(Qt::TabFocus);
    m_ui.stageCard->installEventFilter(this);
    m_ui.mainColumn->installEventFilter(this);
    m_ui.captionCard->hide();
    m_ui.questionChoices->hide();
    m_placing.setSingleShot(true);
    connect(&m_placing, &QTimer::timeout, this, &PaneLayout::placeParts);
    arrange();
}

void PaneLayout::setRun(const RunPtr& run)
{
    m_run = run;
    m_wasSideMovedByUser = false;
    if (run->isComparison())
        m_content = Content::Comparison;
    else if (run->listing().files.isEmpty())
        m_content = run->listing().lines.isEmpty() ? Content::StageOnly : Content::Lesson;
    else if (run->hasPicture())
        m_content = Content::ProgramWithStage;
    else
        m_content = run->total().calls > 0 ? Content::ProgramWithTree : Content::SourceOnly;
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
    placeParts();
}

void PaneLayout::setChosenSideColumn(const QByteArray& state)
{
    m_chosenSideColumn = state;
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
    if (m_content == Content::Comparison) {
        std::erase_if(panes, [](PaneKind pane) { return pane != PaneKind::Growth; });
    } else if (m_modes.testFlag(Asking)) {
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
    if (m_modes.testFlag(Editing)) {
        panes.erase(PaneKind::Code);
        panes.erase(m_settings.tab());
    }
    return panes;
}

void PaneLayout::arrange()
{
    const Panes panes = wantedPanes();
    const bool hasCode = panes.contains(PaneKind::Code);
    const bool hasTabs = panes.contains(m_settings.tab());
    m_ui.main->setVisible(m_content != Content::SourceOnly);
    m_ui.stageCard->setVisible(hasStage());
    m_ui.editorCard->setVisible(m_modes.testFlag(Editing));
    m_ui.codeCard->setVisible(hasCode);
    m_ui.panesCard->setVisible(hasTabs);
    m_ui.sideColumn->setVisible(hasCode || hasTabs);
    m_ui.side->setVisible(hasCode || hasTabs || m_modes.testFlag(Editing));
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
        m_ui.panes->setTabVisible(page, page == tab || (!isPresenting && m_content != Content::Comparison));
    resizeColumns();
    placeParts();
}

void PaneLayout::placeParts()
{
    if (m_run) {
        Theme theme = Theme::light();
        theme.scale = m_scale;
        const int margins = m_ui.codeLayout->contentsMargins().left() +
                            m_ui.codeLayout->contentsMargins().right() +
                            m_ui.code->verticalScrollBar()->sizeHint().width();
        m_heightForRecursion =
            CodeLayout::heightForRecursion(m_run->listing(), m_ui.side->width() - margins, theme);
    }
    placeCaption();
    placeCounters();
    placeTree();
    resizeSideColumn();
}

qreal PaneLayout::codeHeight() const
{
    const QMargins margins = m_ui.codeLayout->contentsMargins();
    return m_ui.codeCard->isHidden() ? 0 : m_heightForRecursion + margins.top() + margins.bottom();
}

qreal PaneLayout::tabsHeight(int frames) const
{
    if (m_ui.panesCard->isHidden() || !m_run)
        return 0;
    Theme theme = Theme::light();
    theme.scale = m_scale;
    const QMargins margins = m_ui.panesLayout->contentsMargins() + m_ui.stackLayout->contentsMargins();
    return m_ui.sideColumn->handleWidth() + margins.top() + margins.bottom() +
           m_ui.panes->tabBar()->sizeHint().height() +
           std::min(frames, m_run->maxDepth()) * compactFrameHeight(theme);
}

qreal PaneLayout::leastSideHeight() const
{
    return m_modes.testFlag(Editing) ? m_view.height() : codeHeight() + tabsHeight(leastFramesShown);
}

qreal PaneLayout::countersHeightAtSide() const
{
    return m_ui.counters->isHidden() ? 0 : m_ui.counters->minimumHeight() + m_ui.sideLayout->spacing();
}

/// Starts from the user's split. The stack then gets room for its frames, and above all the code gets room for
/// the recursive function.
void PaneLayout::resizeSideColumn()
{
    if (m_wasSideMovedByUser || !m_ui.codeCard->isVisible() || !m_ui.panesCard->isVisible())
        return;
    constexpr int framesWanted = 8;
    m_ui.sideColumn->restoreState(m_chosenSideColumn);
    const int height = m_ui.sideColumn->height();
    const qreal chosen = m_ui.sideColumn->sizes().first();
    const int code = qCeil(std::max(std::min(chosen, height - tabsHeight(framesWanted)), codeHeight()));
    m_ui.sideColumn->setSizes({code, std::max(1, height - code - m_ui.sideColumn->handleWidth())});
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
    const bool isNarrow =
        m_content == Content::Comparison ||
        (m_ui.codeCard->isHidden() && m_ui.editorCard->isHidden() && m_settings.tab() != PaneKind::Growth);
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

/// Puts the caption above the stage or the tree. If that is too narrow, it spans both columns, unless the side
/// column needs the height. A program's caption has no line for a promise, so it can wrap.
void PaneLayout::placeCaption()
{
    constexpr qreal widthForSentences = 590;
    const qreal heightLeft =
        m_view.height() - (m_ui.questionChoices->isHidden() ? 0 : m_ui.questionChoices->height()) -
        m_ui.caption->minimumHeight() - m_ui.boardLayout->spacing() - countersHeightAtSide();
    const bool spans = m_content == Content::SourceOnly ||
                       (!isLow() && !isUsersCode() && m_ui.main->width() < widthForSentences * m_scale &&
                        heightLeft >= std::max(leastSideHeight(), codeHeight() + tabsHeight(6)));
    const bool hasOwnCard = spans || !hasStage();
    QBoxLayout* home = spans ? m_ui.boardLayout : m_ui.mainLayout;
    if (hasOwnCard == !m_ui.captionCard->isHidden() && home->indexOf(m_ui.captionCard) >= 0)
        return;
    const bool hadFocus = m_view.window()->focusWidget() == m_ui.caption;
    home->insertWidget(0, m_ui.captionCard);
    (hasOwnCard ? m_ui.captionLayout : m_ui.stageLayout)->insertWidget(0, m_ui.caption);
    m_ui.captionCard->setVisible(hasOwnCard);
    m_ui.caption->show();
    if (hadFocus)
        m_ui.caption->setFocus();
    m_notice.moveOnto(spans ? &m_view : m_ui.main);
}

/// Puts the counters in the side column, unless they would be alone there or crowd out the code. With no stage
/// they go below the tree, to leave space for a user's code, except in a low window, where the tree needs that
/// space more.
void PaneLayout::placeCounters()
{
    constexpr qreal heightForStageAndCounters = 480;
    const int height = m_ui.columns->height();
    const bool givesWayToCode = m_view.isVisible() && height >= heightForStageAndCounters * m_scale &&
                                height - countersHeightAtSide() < leastSideHeight();
    const bool isAtSide = !m_ui.side->isHidden() && (hasStage() || isLow()) && !givesWayToCode;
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
        m_placing.start();
    return false;
}

} // namespace rlab
