#include "ui/run_view/run_view.h"

#include "session/view_settings.h"
#include "ui/run_view/pane_layout.h"
#include "ui/theme/icons.h"
#include "ui/theme/widget_style.h"
#include "ui/widgets/notice.h"
#include "ui_run_view.h"

#include <QToolButton>

using namespace Qt::StringLiterals;

namespace rlab {

RunView::RunView(Worker& worker, ViewSettings& settings, QWidget* parent)
    : QWidget(parent),
      m_ui(std::make_unique<Ui::RunView>()),
      m_settings(settings),
      m_notice(new Notice(this)),
      m_profileJobs(worker)
{
    m_ui->setupUi(this);
    m_notice->moveOnto(m_ui->main);
    m_layout = std::make_unique<PaneLayout>(*this, *m_ui, settings, *m_notice);
    // With the focus on the caption, a screen reader says each step.
    setFocusProxy(m_ui->caption);
    m_ui->output->setWorker(worker);
    m_ui->tree->setWorker(worker);
    connectTools();

    connect(&settings, &ViewSettings::changed, this, &RunView::refresh);
    connect(m_ui->logScale, &QCheckBox::toggled, m_ui->growth, &GrowthPane::setLogScale);
    connect(m_ui->comparison, &QCheckBox::toggled, m_ui->growth, &GrowthPane::setShowsComparison);
    connect(m_ui->stack, &StackPane::depthPicked, this,
            [this](int depth) { m_source.player->selectDepth(depth); });
    connect(m_ui->tree, &TreePane::stepPicked, this, &RunView::stepPicked);
    connect(m_ui->stage, &StageView::stepPicked, this, &RunView::stepPicked);
    connect(m_ui->code, &CodePane::linePicked, this, &RunView::linePicked);
    connect(this, &RunView::profileChanged, m_ui->growth, &GrowthPane::setProfile);
}

RunView::~RunView() = default;

void RunView::connectTools()
{
    m_ui->stageTools->addActions(stageActions());
    connect(m_ui->actionZoomIn, &QAction::triggered, this, [this] { m_source.stage->zoomOnCurrentCall(2); });
    connect(m_ui->actionZoomOut, &QAction::triggered, this, [this] { m_source.stage->zoomOnCurrentCall(0.5); });
    connect(m_ui->actionWhole, &QAction::triggered, this, [this] { m_source.stage->showWhole(); });
    connect(m_ui->actionFollow, &QAction::triggered, this,
            [this](bool on) { m_source.stage->setFollowing(on); });

    TreePane* tree = m_ui->tree;
    m_ui->treeTools->addActions(treeActions());
    connect(m_ui->actionTreeZoomIn, &QAction::triggered, tree, [tree] { tree->zoomOnCurrentCall(1.25); });
    connect(m_ui->actionTreeZoomOut, &QAction::triggered, tree, [tree] { tree->zoomOnCurrentCall(0.8); });
    connect(m_ui->actionTreeFit, &QAction::triggered, tree, &TreePane::fit);
    connect(m_ui->actionTreeFollow, &QAction::toggled, tree, &TreePane::setFollowing);
}

QList<QAction*> RunView::stageActions() const
{
    return {m_ui->actionZoomIn, m_ui->actionZoomOut, m_ui->actionWhole, m_ui->actionFollow};
}

QList<QAction*> RunView::treeActions() const
{
    return {m_ui->actionTreeZoomIn, m_ui->actionTreeZoomOut, m_ui->actionTreeFit, m_ui->actionTreeFollow};
}

void RunView::setFutureCallsAction(QAction* action)
{
    m_ui->treeTools->addAction(action);
}

void RunView::setSource(const Source& source)
{
    if (m_source.player) {
        m_source.player->disconnect(this);
        m_source.stage->disconnect(this);
    }
    m_source = source;
    connect(source.player, &Player::snapshotChanged, this, &RunView::refresh);
    connect(source.player, &Player::selectionChanged, this, &RunView::refresh);
    connect(source.player, &Player::strideChanged, this, &RunView::refresh);
    connect(source.player, &Player::motionAdvanced, this, &RunView::showMotion);
    connect(source.stage, &Stage::cameraChanged, this, &RunView::showCamera);
    refresh();
}

void RunView::setTheme(const Theme& panes, const Theme& controls)
{
    m_theme = panes;
    const QString sheet = panes == controls ? QString() : styleSheetOf(panes);
    for (QWidget* zoomed : std::initializer_list<QWidget*>{m_ui->panesCard, m_notice}) {
        if (zoomed->styleSheet() != sheet)
            zoomed->setStyleSheet(sheet);
    }
    const QStringList icons{u"plus"_s, u"minus"_s, u"fit"_s, u"follow"_s, u"future"_s};
    for (const QWidget* tools : {m_ui->stageTools, m_ui->treeTools}) {
        for (int index = 0; index < tools->actions().size(); ++index)
            tools->actions().at(index)->setIcon(tintedIcon(icons[index], controls.ink));
        for (QToolButton* button : tools->findChildren<QToolButton*>())
            button->setIconSize(QSize(16, 16) * controls.scale);
    }
    refresh();
    m_layout->setScale(panes.scale, controls.scale);
}

void RunView::setPresenting(bool presenting)
{
    m_layout->setMode(PaneLayout::Presenting, presenting);
}

void RunView::setQuizOverride(const std::optional<QuizOverride>& quiz)
{
    m_quiz = quiz;
    if (quiz)
        m_settings.setTab(PaneKind::Stack);
    m_layout->setMode(PaneLayout::Asking, quiz.has_value());
    refresh();
}

void RunView::setStopQuestion(const StopQuestionState& question)
{
    m_stopQuestion = question;
    refresh();
}

void RunView::setEditor(QWidget* editor)
{
    m_ui->editorLayout->addWidget(editor);
}

void RunView::setEditing(bool editing)
{
    m_layout->setMode(PaneLayout::Editing, editing);
    setFocusProxy(editing ? m_ui->editorLayout->itemAt(0)->widget() : m_ui->caption);
}

void RunView::setProgramActions(QAction* edit, QAction* measure)
{
    m_ui->code->addAction(edit);
    m_ui->code->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_ui->measureButton->setDefaultAction(measure);
}

void RunView::explainMissingTree()
{
    m_layout->explainMissingTree();
}

RunView::SplitterStates RunView::saveSplitters() const
{
    SplitterStates states;
    states.insert(m_ui->mainColumn->objectName(), m_ui->mainColumn->saveState());
    states.insert(m_ui->sideColumn->objectName(), m_layout->chosenSideColumn());
    states.insert(m_ui->columns->objectName(), m_layout->unwidenedColumns());
    return states;
}

void RunView::restoreSplitters(const SplitterStates& states)
{
    m_ui->columns->setSizes({640, 360});
    m_ui->mainColumn->setSizes({690, 310});
    m_ui->sideColumn->setSizes({600, 400});
    for (QSplitter* splitter : {m_ui->columns, m_ui->mainColumn, m_ui->sideColumn})
        splitter->restoreState(states.value(splitter->objectName()));
    m_layout->setChosenSideColumn(m_ui->sideColumn->saveState());
}

bool RunView::isIdle() const
{
    return m_source.player->isIdle() && m_layout->isIdle() && m_ui->tree->isIdle() && !m_profileJobs.isBusy();
}

QImage RunView::capture()
{
    m_ui->stage->present(*m_source.stage, renderState().atRest());
    constexpr int margin = 8;
    const QRect area(mapTo(window(), QPoint()), size());
    return window()->grab(area.adjusted(-margin, -margin / 2, margin, margin / 2)).toImage();
}

RenderState RunView::renderState() const
{
    RenderState state{m_source.player->motion(), m_source.player->selectedDepth(), m_theme,
                      m_quiz ? m_quiz->hidden : m_settings.view().hidden};
    if (m_quiz)
        state.prompt = m_quiz->caption;
    else if (!state.isEmpty() && m_source.toolCaption)
        state.prompt = m_source.toolCaption(state.snapshot());
    const std::optional<Question>& question = m_stopQuestion.question;
    if (m_quiz || !question || state.isEmpty() || state.snapshot().run() != m_stopQuestion.run.lock())
        return state;
    return state.withQuestion(question, m_stopQuestion.isOpen && state.snapshot().index() == question->step);
}

void RunView::refresh()
{
    if (!m_source.player)
        return;
    RenderState state = renderState();
    // Until a lesson has its first run, the panes still show the previous lesson and must ignore clicks.
    m_ui->columns->setAttribute(Qt::WA_TransparentForMouseEvents, state.isEmpty());
    if (state.isEmpty())
        return;
    // Only the stage moves from one run to the next. The panes would keep the old run in memory.
    if (!state.motion.withinOneRun())
        state.motion = Motion::still(state.motion.to);

    const bool isNewRun = m_run != state.snapshot().run();
    if (isNewRun)
        m_layout->setRun(state.snapshot().run());
    for (Pane* pane : std::initializer_list<Pane*>{m_ui->caption, m_ui->counters, m_ui->tree, m_ui->growth,
                                                   m_ui->questionChoices})
        pane->setRenderState(state);
    m_ui->tree->setDetail(m_source.player->stride().detail);
    m_ui->stage->setAccessibleDescription(state.snapshot().stageInWords());
    m_ui->code->setRenderState(state);
    m_ui->stack->setRenderState(state);
    m_ui->output->setRenderState(state, m_source.player->recentOutput());
    showMotion();
    showCamera();
    emit renderStateChanged(state);
    if (isNewRun)
        showRun(state.snapshot().run());
}

void RunView::showMotion()
{
    m_ui->stage->present(*m_source.stage, renderState());
}

void RunView::showRun(const RunPtr& run)
{
    m_run = run;
    const std::optional<Growth::Curve>& comparison = m_ui->growth->growth().comparison;
    m_ui->measureButton->setVisible(!run->listing().files.isEmpty());
    m_ui->comparison->setVisible(comparison && !run->isComparison());
    if (comparison)
        m_ui->comparison->setText(tr("Beside %1").arg(comparison->name));

    emit profileChanged({});
    m_profileJobs.cancel();
    m_profileJobs.submit([run](const std::stop_token&) { return run->depthProfile(); },
                         [this](const DepthProfile& profile) { emit profileChanged(profile); });
}

void RunView::showCamera()
{
    const Stage& stage = *m_source.stage;
    m_ui->stageTools->setVisible(stage.canZoom());
    for (QAction* action : stageActions())
        action->setEnabled(stage.canZoom());
    m_ui->stage->viewport()->setCursor(stage.isInteractive() ? stage.pointerShape() : Qt::ArrowCursor);
    m_ui->actionFollow->setChecked(stage.isFollowing());
}

} // namespace rlab
