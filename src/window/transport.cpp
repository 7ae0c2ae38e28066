#include "window/transport.h"

#include "look/drawing.h"
#include "look/widget_style.h"
#include "ui_main_window.h"
#include "window/detail_choices.h"
#include "window/go_to_dialog.h"
#include "window/preferences.h"

#include <QActionGroup>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

constexpr std::array<double, 17> speeds{
    Preferences::slowestSpeed, 0.5, 0.75, 1, 1.5, 2, 3, 5, 10, 20, 50, 100, 200, 500, 1000, 2000,
    Preferences::fastestSpeed};

} // namespace

Transport::Transport(Ui::MainWindow& ui) : m_ui(ui)
{
    connectSteps();
    connectJumps();
    connectPace();
    m_ui.transportCard->installEventFilter(this);
}

bool Transport::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::Resize && event->type() != QEvent::LayoutRequest)
        return false;
    const int missing =
        m_ui.goToButton->isHidden() ? m_ui.goToButton->sizeHint().width() + m_ui.transportRow->spacing() : 0;
    m_ui.goToButton->setVisible(m_ui.transportRow->sizeHint().width() + missing <=
                                m_ui.transportLayout->contentsRect().width());
    return false;
}

void Transport::connectSteps()
{
    // Presentation clickers send Page Down and Page Up.
    m_ui.actionStep->setShortcuts({Qt::Key_Right, Qt::Key_PageDown});
    m_ui.actionBack->setShortcuts({Qt::Key_Left, Qt::Key_PageUp});
    m_ui.actionFaster->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});

    const auto command = [this](QAction* action, void (Player::*request)(), QToolButton* button) {
        connect(action, &QAction::triggered, this, [this, request] { (m_player->*request)(); });
        if (button)
            attachWithKeyTip(button, action);
    };
    command(m_ui.actionRestart, &Player::restart, m_ui.restartButton);
    attachWithKeyTip(m_ui.backButton, m_ui.actionBack);
    attachWithKeyTip(m_ui.stepButton, m_ui.actionStep);
    connect(m_ui.actionBack, &QAction::triggered, this, [this] { emit stepRequested(false); });
    connect(m_ui.actionStep, &QAction::triggered, this, [this] { emit stepRequested(true); });
    command(m_ui.actionOver, &Player::stepOver, m_ui.overButton);
    command(m_ui.actionBackOver, &Player::stepBackOver, nullptr);
    command(m_ui.actionOut, &Player::stepOut, m_ui.outButton);
    command(m_ui.actionBaseCase, &Player::runToBaseCase, nullptr);
    command(m_ui.actionReturn, &Player::runToReturn, nullptr);
    command(m_ui.actionEnd, &Player::toEnd, m_ui.endButton);

    attachWithKeyTip(m_ui.playButton, m_ui.actionPlay);
    connect(m_ui.actionPlay, &QAction::triggered, this,
            [this] { m_player->setPlaying(!m_player->isPlaying()); });
}

void Transport::connectJumps()
{
    attachWithKeyTip(m_ui.goToButton, m_ui.actionGoTo);
    connect(m_ui.actionGoTo, &QAction::triggered, this, &Transport::askWhereToGo);
    const auto seek = [this](const Count& step) {
        if (!m_isLocked)
            m_player->seek(step);
    };
    connect(m_ui.timeline, &Timeline::stepPicked, this, seek);
    connect(m_ui.tree, &TreePane::stepPicked, this, seek);
    connect(m_ui.code, &CodePane::linePicked, this, [this](int line) {
        if (!m_isLocked)
            m_player->go([line](const Run& run, const Count& from) { return runToLine(run, from, line); });
    });
}

void Transport::askWhereToGo()
{
    if (!m_player->snapshot())
        return;
    m_player->setPlaying(false);
    const Position::Kind kind = stepSize() == StepSize::Call || !m_player->snapshot()->run()->hasPicture()
                                    ? Position::Kind::Call
                                    : Position::Kind::Move;
    auto* dialog = new GoToDialog(m_player->snapshot(), kind, m_areTotalsHidden, m_ui.central->window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &GoToDialog::positionChosen, m_player, qOverload<const Position&>(&Player::seek));
    dialog->open();
}

void Transport::connectPace()
{
    auto* sizes = new QActionGroup(this);
    for (QAction* action : {m_ui.actionByLine, m_ui.actionByCall, m_ui.actionByMove}) {
        const auto size = static_cast<StepSize>(sizes->actions().size());
        connect(sizes->addAction(action), &QAction::triggered, this, [this, size] { setStepSize(size); });
    }
    connect(m_ui.stepSize, &QComboBox::currentIndexChanged, this, [this, sizes](int index) {
        sizes->actions().at(index)->setChecked(true);
        applyPace();
    });

    // The last entry is full detail, and the one before it the deepest that can be chosen.
    QComboBox* detail = m_ui.detail;
    connect(detail, &QComboBox::currentIndexChanged, this, &Transport::applyPace);
    connect(m_ui.actionMoreDetail, &QAction::triggered, this,
            [detail] { detail->setCurrentIndex(std::min(detail->currentIndex() + 1, detail->count() - 1)); });
    connect(m_ui.actionLessDetail, &QAction::triggered, this, [this, detail] {
        // From full detail, one press trusts whatever the current call makes.
        const int depth = m_player->snapshot() ? m_player->snapshot()->step().depth() : 0;
        const int less = detail->currentIndex() - 1;
        detail->setCurrentIndex(std::max(0, less == detail->count() - 2 ? std::min(less, depth - 1) : less));
    });

    m_ui.speed->setMaximum(speeds.size() - 1);
    connect(m_ui.speed, &QSlider::valueChanged, this, &Transport::applyPace);
    connect(m_ui.actionFaster, &QAction::triggered, this,
            [this] { m_ui.speed->setValue(m_ui.speed->value() + 1); });
    connect(m_ui.actionSlower, &QAction::triggered, this,
            [this] { m_ui.speed->setValue(m_ui.speed->value() - 1); });
}

void Transport::setPlayer(Player& player)
{
    if (m_player) {
        m_player->setPlaying(false);
        m_player->disconnect(this);
    }
    m_player = &player;
    connect(m_player, &Player::playingChanged, this, &Transport::showPlayerState);
    connect(m_player, &Player::loaded, this, &Transport::showDetails);
    showDetails();
    showPlayerState();
}

void Transport::setTheme(const Theme& theme)
{
    const QList<std::pair<QAction*, QString>> icons{
        {m_ui.actionRestart, u"restart"_s}, {m_ui.actionBack, u"back"_s}, {m_ui.actionStep, u"step"_s},
        {m_ui.actionOver, u"over"_s},       {m_ui.actionOut, u"out"_s},   {m_ui.actionEnd, u"end"_s}};
    for (const auto& [action, name] : icons)
        action->setIcon(labelIcon(name, theme.ink));
    for (QToolButton* button : m_ui.transportCard->findChildren<QToolButton*>())
        button->setIconSize(QSize(20, 16) * theme.scale);
    m_playIcon = labelIcon(u"play"_s, theme.onColor);
    m_pauseIcon = labelIcon(u"pause"_s, theme.onColor);

    // Wide enough for whatever they will say, so that nothing shifts under the pointer.
    const QFont font = theme.textFont(14, QFont::Medium);
    m_ui.playButton->setMinimumWidth(
        qRound(std::max(textWidth(font, tr("Play")), textWidth(font, tr("Pause"))) + theme.px(44)));
    m_ui.speedValue->setMinimumWidth(
        qRound(textWidth(font, tr("%1/s").arg(QLocale().toString(speeds.back())))));
    if (m_player)
        showPlayerState();
}

double Transport::stepsPerSecond() const
{
    return speeds.at(m_ui.speed->value());
}

void Transport::setStepsPerSecond(double stepsPerSecond)
{
    const auto distance = [stepsPerSecond](double speed) { return std::abs(speed - stepsPerSecond); };
    m_ui.speed->setValue(static_cast<int>(std::ranges::min_element(speeds, {}, distance) - speeds.begin()));
}

StepSize Transport::stepSize() const
{
    return static_cast<StepSize>(m_ui.stepSize->currentIndex());
}

void Transport::setStepSize(StepSize size)
{
    m_ui.stepSize->setCurrentIndex(static_cast<int>(size));
}

void Transport::setStride(const Stride& stride)
{
    setStepSize(stride.size);
    m_player->setStride(stride);
    showDetails();
}

void Transport::setLocked(bool locked)
{
    m_isLocked = locked;
    for (QAction* action : m_ui.runMenu->actions())
        action->setEnabled(!locked || action == m_ui.actionStep);
}

void Transport::setTotalsHidden(bool hidden)
{
    m_areTotalsHidden = hidden;
    showDetails();
}

void Transport::applyPace()
{
    m_ui.speedValue->setText(tr("%1/s").arg(QLocale().toString(stepsPerSecond())));
    if (!m_player)
        return;
    m_player->setSpeed(stepsPerSecond());
    m_player->setStride({stepSize(), m_ui.detail->currentData().toInt()});
}

void Transport::showDetails()
{
    offerDetails(*m_ui.detail, m_player->snapshot() ? m_player->snapshot()->run()->maxDepth() : 0,
                 m_areTotalsHidden, m_player->stride().detail);
    applyPace();
}

void Transport::showPlayerState()
{
    const bool playing = m_player->isPlaying();
    m_ui.actionPlay->setText(playing ? tr("&Pause") : tr("&Play"));
    m_ui.actionPlay->setIconText(playing ? tr("Pause") : tr("Play"));
    m_ui.actionPlay->setIcon(playing ? m_pauseIcon : m_playIcon);
}

} // namespace rlab
