#include "window/workspace.h"

#include "look/widget_style.h"
#include "panes/timeline_preview.h"
#include "ui_main_window.h"

#include <QKeyEvent>

using namespace Qt::StringLiterals;

namespace rlab {

Workspace::Workspace(Ui::MainWindow& ui, Worker& worker)
    : m_ui(ui), m_profileChannel(worker), m_previewChannel(worker), m_preview(new TimelinePreview(ui.central))
{
    m_ui.output->setWorker(worker);
    m_ui.tree->setWorker(worker);
    connectStageTools();
    connectTree();
    connectPanes();
    m_ui.central->window()->installEventFilter(this);
}

void Workspace::connectStageTools()
{
    m_ui.stageTools->addActions({m_ui.actionZoomIn, m_ui.actionZoomOut, m_ui.actionWhole, m_ui.actionFollow});
    connect(m_ui.actionZoomIn, &QAction::triggered, this, [this] { m_desk->stage().zoomOnCurrentCall(2); });
    connect(m_ui.actionZoomOut, &QAction::triggered, this, [this] { m_desk->stage().zoomOnCurrentCall(0.5); });
    connect(m_ui.actionWhole, &QAction::triggered, this, [this] { m_desk->stage().showWhole(); });
    connect(m_ui.actionFollow, &QAction::triggered, this,
            [this](bool on) { m_desk->stage().setFollowing(on); });
}

void Workspace::connectTree()
{
    TreePane* tree = m_ui.tree;
    m_ui.treeTools->addActions({m_ui.actionTreeZoomIn, m_ui.actionTreeZoomOut, m_ui.actionTreeFit,
                                m_ui.actionTreeFollow, m_ui.actionFuture});
    connect(m_ui.actionTreeZoomIn, &QAction::triggered, tree, [tree] { tree->zoomOnCurrentCall(1.25); });
    connect(m_ui.actionTreeZoomOut, &QAction::triggered, tree, [tree] { tree->zoomOnCurrentCall(0.8); });
    connect(m_ui.actionTreeFit, &QAction::triggered, tree, &TreePane::fit);
    connect(m_ui.actionTreeFollow, &QAction::toggled, tree, &TreePane::setFollowing);
}

void Workspace::connectPanes()
{
    connect(m_ui.logScale, &QCheckBox::toggled, m_ui.growth, &GrowthPane::setLogScale);
    connect(m_ui.rival, &QCheckBox::toggled, m_ui.growth, &GrowthPane::setShowsRival);
    connect(m_ui.stack, &StackPane::depthPicked, this,
            [this](int depth) { m_desk->player().selectDepth(depth); });
    connect(m_ui.timeline, &Timeline::hovered, this, &Workspace::showPreview);
    connect(m_ui.timeline, &Timeline::hoverEnded, this, &Workspace::hidePreview);
}

void Workspace::setDesk(LessonDesk& desk)
{
    if (m_desk) {
        m_desk->player().disconnect(this);
        m_desk->stage().disconnect(this);
        m_desk->controls().disconnect(this);
    }
    m_desk = &desk;
    hidePreview();
    connect(&desk.player(), &Player::snapshotChanged, this, &Workspace::showSnapshot);
    connect(&desk.player(), &Player::selectionChanged, this, &Workspace::showSnapshot);
    connect(&desk.player(), &Player::strideChanged, this, &Workspace::showSnapshot);
    connect(&desk.player(), &Player::motionAdvanced, this, &Workspace::showMotion);
    connect(&desk.controls(), &LessonControls::toolCaptionChanged, this, &Workspace::showSnapshot);
    connect(&desk.stage(), &Stage::cameraChanged, this, &Workspace::showCamera);
    showSnapshot();
}

void Workspace::setTheme(const Theme& panes, const Theme& controls)
{
    m_theme = panes;
    m_controlsTheme = controls;
    const QStringList icons{u"plus"_s, u"minus"_s, u"fit"_s, u"follow"_s, u"future"_s};
    for (const QWidget* tools : {m_ui.stageTools, m_ui.treeTools}) {
        for (int index = 0; index < tools->actions().size(); ++index)
            tools->actions().at(index)->setIcon(tintedIcon(icons[index], controls.ink));
        for (QToolButton* button : tools->findChildren<QToolButton*>())
            button->setIconSize(QSize(16, 16) * controls.scale);
    }
    showSnapshot();
}

void Workspace::setHidden(const Secrets& hidden)
{
    m_hidden = hidden;
    hidePreview();
    showSnapshot();
}

void Workspace::setVeil(const std::optional<Veil>& veil)
{
    m_veil = veil;
    hidePreview();
    showSnapshot();
}

bool Workspace::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool blanks = m_ui.actionBlank->isEnabled() &&
                        m_ui.actionBlank->shortcuts().contains(QKeySequence(key->keyCombination()));
    if (blanks || key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) ||
        !m_desk->stage().takesKey(key->key()))
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress && !key->isAutoRepeat())
        m_desk->stage().pressKey(key->key());
    return true;
}

bool Workspace::isSettled() const
{
    return m_desk->player().isSettled() && m_ui.tree->isSettled() && !m_profileChannel.isBusy() &&
           !m_previewChannel.isBusy();
}

QImage Workspace::capture()
{
    hidePreview();
    m_ui.stage->present(m_desk->stage(), picture().atRest());
    const int margin = m_ui.centralLayout->spacing();
    return m_ui.central->grab(m_ui.board->geometry().adjusted(-margin, -margin / 2, margin, margin / 2))
        .toImage();
}

Picture Workspace::picture() const
{
    Picture picture{m_desk->player().motion(), m_desk->player().selectedDepth(), m_theme,
                    m_veil ? m_veil->hidden : m_hidden};
    if (m_veil)
        picture.prompt = m_veil->caption;
    else if (!picture.isEmpty())
        picture.prompt = m_desk->controls().toolCaption(picture.snapshot());
    return picture;
}

void Workspace::showSnapshot()
{
    if (!m_desk)
        return;
    const Picture shown = picture();
    // Until a lesson has its first run the panes still show another's, and must not take clicks.
    m_ui.columns->setAttribute(Qt::WA_TransparentForMouseEvents, shown.isEmpty());
    if (shown.isEmpty())
        return;
    for (Pane* pane : std::initializer_list<Pane*>{m_ui.caption, m_ui.counters, m_ui.tree, m_ui.growth})
        pane->setPicture(shown);
    m_ui.tree->setDetail(m_desk->player().stride().detail);
    m_ui.stage->setAccessibleDescription(shown.snapshot().stageInWords());
    m_ui.code->setPicture(shown);
    m_ui.stack->setPicture(shown);
    m_ui.output->setPicture(shown, m_desk->player().recentOutput());
    m_ui.timeline->setPicture({shown.motion, 0, m_controlsTheme, shown.hidden});
    showMotion();
    showCamera();
    if (m_run != shown.snapshot().run())
        showRun(shown.snapshot().run());
    if (std::exchange(m_areTotalsHidden, shown.hides(Secret::Totals)) != shown.hides(Secret::Totals))
        emit totalsHiddenChanged(m_areTotalsHidden);
}

void Workspace::showMotion()
{
    m_ui.stage->present(m_desk->stage(), picture());
}

void Workspace::showRun(const RunPtr& run)
{
    m_run = run;
    hidePreview();
    m_preview->setStage(m_desk->makeStage());
    const std::optional<Growth::Curve>& rival = m_ui.growth->growth().rival;
    m_ui.rival->setVisible(rival.has_value());
    if (rival)
        m_ui.rival->setText(tr("Beside %1").arg(rival->name));

    const auto showProfile = [this](const DepthProfile& profile) {
        m_ui.timeline->setProfile(profile);
        m_ui.growth->setProfile(profile);
    };
    showProfile({});
    m_profileChannel.cancel();
    m_profileChannel.ask([run](const std::stop_token&) { return DepthProfile::of(*run); }, showProfile);
}

void Workspace::showCamera()
{
    const Stage& stage = m_desk->stage();
    m_ui.stageTools->setVisible(stage.canZoom());
    for (QAction* action : m_ui.stageTools->actions())
        action->setEnabled(stage.canZoom());
    m_ui.stage->viewport()->setCursor(stage.takesPointer() ? stage.pointerShape() : Qt::ArrowCursor);
    m_ui.actionFollow->setChecked(stage.isFollowing());
}

void Workspace::showPreview(const Count& step, int x)
{
    if (picture().isEmpty())
        return;
    m_previewChannel.ask([run = m_run, step](const std::stop_token&) { return run->snapshot(step); },
                         [this, x](const SnapshotPtr& snapshot) {
                             m_preview->present({Motion::still(snapshot), 0, m_controlsTheme},
                                                m_ui.timeline->mapTo(m_ui.central, QPoint(x, -6)));
                         });
}

void Workspace::hidePreview()
{
    m_previewChannel.cancel();
    m_preview->hide();
}

} // namespace rlab
