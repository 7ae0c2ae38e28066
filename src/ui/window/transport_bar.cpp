#include "ui/window/transport_bar.h"

#include "ui/dialogs/go_to_dialog.h"
#include "ui/theme/drawing.h"
#include "ui/theme/icons.h"
#include "ui/theme/widget_style.h"
#include "ui/widgets/detail_choices.h"
#include "ui/window/preferences.h"
#include "ui_run_menu.h"
#include "ui_transport_bar.h"

#include "lessons/catalogue/catalogue.h"
#include "ui/panes/timeline/timeline_preview.h"
#include "ui/run_view/run_view.h"
#include <QActionGroup>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

constexpr std::array<double, 17> speeds{
    Preferences::slowestSpeed, 0.5, 0.75, 1, 1.5, 2, 3, 5, 10, 20, 50, 100, 200, 500, 1000, 2000,
    Preferences::fastestSpeed};

} // namespace

TransportBar::TransportBar(QMenu& menu, const RunView& view, Worker& worker, QWidget* parent)
    : Card(parent),
      m_ui(std::make_unique<Ui::TransportBar>()),
      m_runMenu(menu),
      m_menu(std::make_unique<Ui::RunMenu>()),
      m_preview(new TimelinePreview(parent)),
      m_previewJobs(worker)
{
    m_ui->setupUi(this);
    m_menu->setupUi(&menu);
    connectSteps();
    connectJumps(view);
    connectDetail();
    connectPace();
    connect(&view, &RunView::renderStateChanged, this, &TransportBar::showRenderState);
    connect(&view, &RunView::profileChanged, m_ui->timeline, &Timeline::setProfile);
    connect(m_ui->timeline, &Timeline::hovered, this, &TransportBar::showPreview);
    connect(m_ui->timeline, &Timeline::hoverEnded, this, &TransportBar::hidePreview);
}

TransportBar::~TransportBar() = default;

/// Hides the "Go to" button when the row is too narrow. The action is also in the menu.
bool TransportBar::event(QEvent* event)
{
    if (event->type() != QEvent::Resize && event->type() != QEvent::LayoutRequest)
        return Card::event(event);
    const int missing =
        m_ui->goToButton->isHidden() ? m_ui->goToButton->sizeHint().width() + m_ui->transportRow->spacing() : 0;
    m_ui->goToButton->setVisible(m_ui->transportRow->sizeHint().width() + missing <=
                                 m_ui->transportLayout->contentsRect().width());
    return Card::event(event);
}

void TransportBar::connectSteps()
{
    // Presentation clickers send Page Down and Page Up.
    m_menu->actionStep->setShortcuts({Qt::Key_Right, Qt::Key_PageDown});
    m_menu->actionBack->setShortcuts({Qt::Key_Left, Qt::Key_PageUp});
    m_menu->actionFaster->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});

    const auto command = [this](QAction* action, void (Player::*request)(), QToolButton* button) {
        connect(action, &QAction::triggered, this, [this, request] { (m_player->*request)(); });
        if (button)
            attachWithKeyTip(button, action);
    };
    command(m_menu->actionRestart, &Player::restart, m_ui->restartButton);
    attachWithKeyTip(m_ui->backButton, m_menu->actionBack);
    attachWithKeyTip(m_ui->stepButton, m_menu->actionStep);
    connect(m_menu->actionBack, &QAction::triggered, this, [this] { emit stepRequested(false); });
    connect(m_menu->actionStep, &QAction::triggered, this, [this] { emit stepRequested(true); });
    command(m_menu->actionOver, &Player::stepOver, m_ui->overButton);
    command(m_menu->actionBackOver, &Player::stepBackOver, nullptr);
    command(m_menu->actionOut, &Player::stepOut, m_ui->outButton);
    command(m_menu->actionBaseCase, &Player::runToBaseCase, nullptr);
    command(m_menu->actionReturn, &Player::runToReturn, nullptr);
    command(m_menu->actionEnd, &Player::toEnd, m_ui->endButton);

    attachWithKeyTip(m_ui->playButton, m_menu->actionPlay);
    connect(m_menu->actionPlay, &QAction::triggered, this,
            [this] { m_player->setPlaying(!m_player->isPlaying()); });
}

void TransportBar::connectJumps(const RunView& view)
{
    attachWithKeyTip(m_ui->goToButton, m_menu->actionGoTo);
    connect(m_menu->actionGoTo, &QAction::triggered, this, &TransportBar::askWhereToGo);
    const auto seek = [this](const Count& step) {
        if (!m_isLocked)
            m_player->seek(step);
    };
    connect(m_ui->timeline, &Timeline::stepPicked, this, seek);
    connect(&view, &RunView::stepPicked, this, seek);
    connect(&view, &RunView::linePicked, this, [this](int line) {
        if (!m_isLocked)
            m_player->go([line](const Run& run, const Count& from) { return runToLine(run, from, line); });
    });
}

void TransportBar::askWhereToGo()
{
    if (!m_player->snapshot())
        return;
    m_player->setPlaying(false);
    const Position::Kind kind = stepSize() == StepSize::Call || !m_player->snapshot()->run()->hasMoves()
                                    ? Position::Kind::Call
                                    : Position::Kind::Move;
    auto* dialog = new GoToDialog(m_player->snapshot(), kind, m_state.hides(HiddenElement::Totals), window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &GoToDialog::positionChosen, m_player, qOverload<const Position&>(&Player::seek));
    dialog->open();
}

void TransportBar::connectPace()
{
    auto* sizes = new QActionGroup(this);
    for (QAction* action : {m_menu->actionByLine, m_menu->actionByCall, m_menu->actionByMove}) {
        const auto size = static_cast<StepSize>(sizes->actions().size());
        connect(sizes->addAction(action), &QAction::triggered, this, [this, size] { setStepSize(size); });
    }
    connect(m_ui->stepSize, &QComboBox::currentIndexChanged, this, [this, sizes](int index) {
        sizes->actions().at(index)->setChecked(true);
        applyPace();
    });

    m_ui->speed->setMaximum(speeds.size() - 1);
    connect(m_ui->speed, &QSlider::valueChanged, this, &TransportBar::applyPace);
    connect(m_menu->actionFaster, &QAction::triggered, this,
            [this] { m_ui->speed->setValue(m_ui->speed->value() + 1); });
    connect(m_menu->actionSlower, &QAction::triggered, this,
            [this] { m_ui->speed->setValue(m_ui->speed->value() - 1); });
}

void TransportBar::connectDetail()
{
    // The last entry is full detail. The entry before it is the greatest depth that can be chosen.
    QComboBox* detail = m_ui->detail;
    const auto chooseLess = [this, detail] {
        // From full detail, one press goes straight to the current depth, so each deeper call becomes one step.
        // A leap that would trust the whole recursion shows nothing, so it starts below main.
        const SnapshotPtr& here = m_player->snapshot();
        const int depth = here ? std::max(here->step().depth(), here->run()->depthOfRecursion()) : 0;
        const int less = detail->currentIndex() - 1;
        detail->setCurrentIndex(std::max(0, less == detail->count() - 2 ? std::min(less, depth - 1) : less));
    };
    connect(detail, &QComboBox::currentIndexChanged, this, &TransportBar::applyPace);
    connect(m_menu->actionMoreDetail, &QAction::triggered, this,
            [detail] { detail->setCurrentIndex(std::min(detail->currentIndex() + 1, detail->count() - 1)); });
    connect(m_menu->actionLessDetail, &QAction::triggered, this, chooseLess);
    attachWithKeyTip(m_ui->leapButton, m_menu->actionLeap);
    connect(m_menu->actionLeap, &QAction::triggered, this, [this, detail, chooseLess](bool on) {
        on ? chooseLess() : detail->setCurrentIndex(detail->count() - 1);
        applyPace();
        if (on)
            emit messageRaised(
                m_menu->actionLeap->isChecked()
                    ? tr("Leap of faith: each call below depth %1 now takes one step. Press Step.")
                          .arg(m_player->stride().detail)
                    : tr("This run has no smaller call to trust."));
    });
}

void TransportBar::setPlayer(Player& player)
{
    if (m_player) {
        m_player->setPlaying(false);
        m_player->disconnect(this);
    }
    m_player = &player;
    hidePreview();
    connect(m_player, &Player::playingChanged, this, &TransportBar::showPlayerState);
    connect(m_player, &Player::loaded, this, &TransportBar::showDetails);
    showDetails();
    showPlayerState();
}

void TransportBar::setTheme(const Theme& theme)
{
    m_theme = theme;
    const QList<std::pair<QAction*, QString>> icons{
        {m_menu->actionRestart, u"restart"_s}, {m_menu->actionBack, u"back"_s}, {m_menu->actionStep, u"step"_s},
        {m_menu->actionOver, u"over"_s},       {m_menu->actionOut, u"out"_s},   {m_menu->actionEnd, u"end"_s}};
    for (const auto& [action, name] : icons)
        action->setIcon(labelIcon(name, theme.ink));
    for (QToolButton* button : findChildren<QToolButton*>())
        button->setIconSize(QSize(20, 16) * theme.scale);
    m_playIcon = labelIcon(u"play"_s, theme.onColor);
    m_pauseIcon = labelIcon(u"pause"_s, theme.onColor);

    // Make both wide enough for their longest text, so that nothing moves under the pointer.
    const QFont font = theme.textFont(14, QFont::Medium);
    m_ui->playButton->setMinimumWidth(
        qRound(std::max(textWidth(font, tr("Play")), textWidth(font, tr("Pause"))) + theme.px(44)));
    m_ui->speedValue->setMinimumWidth(
        qRound(textWidth(font, tr("%1/s").arg(QLocale().toString(speeds.back())))));
    if (m_player)
        showPlayerState();
}

double TransportBar::stepsPerSecond() const
{
    return speeds.at(m_ui->speed->value());
}

void TransportBar::setStepsPerSecond(double stepsPerSecond)
{
    const auto distance = [stepsPerSecond](double speed) { return std::abs(speed - stepsPerSecond); };
    m_ui->speed->setValue(static_cast<int>(std::ranges::min_element(speeds, {}, distance) - speeds.begin()));
}

StepSize TransportBar::stepSize() const
{
    return static_cast<StepSize>(m_ui->stepSize->currentIndex());
}

void TransportBar::setStepSize(StepSize size)
{
    m_ui->stepSize->setCurrentIndex(static_cast<int>(size));
}

void TransportBar::setStride(const Stride& stride)
{
    setStepSize(stride.size);
    m_player->setStride(stride);
    showDetails();
}

void TransportBar::setLocked(bool locked)
{
    m_isLocked = locked;
    for (QAction* action : m_runMenu.actions())
        action->setEnabled(!locked || action == m_menu->actionStep || action == m_menu->actionBack);
}

void TransportBar::applyPace()
{
    m_ui->speedValue->setText(tr("%1/s").arg(QLocale().toString(stepsPerSecond())));
    if (!m_player)
        return;
    m_player->setSpeed(stepsPerSecond());
    m_player->setStride({stepSize(), m_ui->detail->currentData().toInt()});

    const bool isComparison = m_player->snapshot() && m_player->snapshot()->run()->isComparison();
    const bool isLeaping = m_player->stride().detail != Stride::fullDetail;
    m_menu->actionLeap->setChecked(isLeaping);
    m_ui->detail->setVisible(isLeaping);
    for (QWidget* part : std::initializer_list<QWidget*>{m_ui->stepSizeLabel, m_ui->stepSize, m_ui->leapButton,
                                                         m_ui->overButton, m_ui->outButton})
        part->setVisible(!isComparison);
}

void TransportBar::showDetails()
{
    fillDetailChoices(*m_ui->detail, m_player->snapshot() ? m_player->snapshot()->run()->maxDepth() : 0,
                      m_state.hides(HiddenElement::Totals), m_player->stride().detail);
    applyPace();
}

void TransportBar::showPlayerState()
{
    const bool playing = m_player->isPlaying();
    m_menu->actionPlay->setText(playing ? tr("&Pause") : tr("&Play"));
    m_menu->actionPlay->setIconText(playing ? tr("Pause") : tr("Play"));
    m_menu->actionPlay->setIcon(playing ? m_pauseIcon : m_playIcon);
}

void TransportBar::showRenderState(const RenderState& state)
{
    const RenderState before = std::exchange(m_state, state);
    m_ui->timeline->setRenderState({state.motion, 0, m_theme, state.hidden});
    const bool isNewRun = before.isEmpty() || before.snapshot().run() != state.snapshot().run();
    if (isNewRun || before.hidden != state.hidden)
        hidePreview();
    if (isNewRun)
        m_preview->setStage(stageFor(m_player->lesson()));
    if (before.hides(HiddenElement::Totals) != state.hides(HiddenElement::Totals))
        showDetails();
}

void TransportBar::showPreview(const Count& step, int x)
{
    if (!m_player->snapshot())
        return;
    m_previewJobs.submit(
        [run = m_player->snapshot()->run(), step](const std::stop_token&) { return run->snapshot(step); },
        [this, x](const SnapshotPtr& snapshot) {
            m_preview->present({Motion::still(snapshot), 0, m_theme},
                               m_ui->timeline->mapTo(parentWidget(), QPoint(x, -6)));
        });
}

void TransportBar::hidePreview()
{
    m_previewJobs.cancel();
    m_preview->hide();
}

} // namespace rlab
