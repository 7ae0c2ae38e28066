#pragma once

#include "playback/player.h"
#include "ui/theme/render_state.h"
#include "ui/widgets/card.h"

#include <QIcon>
#include <QPointer>

class QMenu;

namespace Ui {
class RunMenu;
class TransportBar;
} // namespace Ui

namespace rlab {

class RunView;
class TimelinePreview;

/// The timeline, the playback buttons and the Run menu, for one player and the view that shows it.
class TransportBar : public Card {
    Q_OBJECT

public:
    /// Fills `menu` with the Run actions. The timeline's preview floats over `parent`.
    TransportBar(QMenu& menu, const RunView& view, Worker& worker, QWidget* parent);
    ~TransportBar() override;
    Q_DISABLE_COPY_MOVE(TransportBar)

    void setPlayer(Player& player);
    void setTheme(const Theme& theme);

    double stepsPerSecond() const;
    /// Uses the nearest speed that the slider has.
    void setStepsPerSecond(double stepsPerSecond);
    StepSize stepSize() const;
    void setStepSize(StepSize size);
    /// Sets the step size and the detail for the current run.
    void setStride(const Stride& stride);
    /// While locked, only Step is enabled, so that a Predict question cannot be skipped.
    void setLocked(bool locked);

    bool isIdle() const { return !m_previewJobs.isBusy(); }
    void hidePreview();

signals:
    /// Step and Back are left to the receiver, because they act differently in a lecture and in Predict.
    void stepRequested(bool forward);
    void messageRaised(const QString& message);

protected:
    bool event(QEvent* event) override;

private:
    void connectSteps();
    void connectPace();
    void connectDetail();
    void connectJumps(const RunView& view);
    void applyPace();
    void showDetails();
    void askWhereToGo();
    void showPlayerState();
    void showRenderState(const RenderState& state);
    void showPreview(const Count& step, int x);

    std::unique_ptr<Ui::TransportBar> m_ui;
    QMenu& m_runMenu;
    std::unique_ptr<Ui::RunMenu> m_menu;
    QPointer<Player> m_player;
    Theme m_theme = Theme::light();
    /// The state that the view showed last.
    RenderState m_state;
    bool m_isLocked = false;
    QIcon m_playIcon;
    QIcon m_pauseIcon;
    TimelinePreview* m_preview;
    LatestJobQueue m_previewJobs;
};

} // namespace rlab
