#pragma once

#include "look/theme.h"
#include "playback/player.h"

#include <QIcon>
#include <QPointer>

namespace Ui {
class MainWindow;
}

namespace rlab {

/// Ties the Run menu, its buttons and its sliders to the player of the lesson on show.
class Transport : public QObject {
    Q_OBJECT

public:
    explicit Transport(Ui::MainWindow& ui);

    void setPlayer(Player& player);
    void setTheme(const Theme& theme);

    double stepsPerSecond() const;
    /// Takes the nearest speed that the slider has.
    void setStepsPerSecond(double stepsPerSecond);
    StepSize stepSize() const;
    void setStepSize(StepSize size);
    /// For the run on show.
    void setStride(const Stride& stride);
    /// Leaves only Step, so that a question cannot be walked around.
    void setLocked(bool locked);
    void setTotalsHidden(bool hidden);

signals:
    /// What Step and Back do depends on the lecture or the question at hand.
    void stepRequested(bool forward);

protected:
    /// Go to is in the menu too, and gives way where the row is short of room.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void connectSteps();
    void connectPace();
    void connectJumps();
    void applyPace();
    void showDetails();
    void askWhereToGo();
    void showPlayerState();

    Ui::MainWindow& m_ui;
    QPointer<Player> m_player;
    bool m_isLocked = false;
    bool m_areTotalsHidden = false;
    QIcon m_playIcon;
    QIcon m_pauseIcon;
};

} // namespace rlab
