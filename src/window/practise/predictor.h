#pragma once

#include "playback/worker.h"
#include "practice/round.h"

namespace rlab {

class LessonDesk;
struct WindowParts;

/// Runs a round of Predict: goes to each question's step, keeps the answer out of every pane, takes
/// the user's answer, and then shows the step.
class Predictor : public QObject {
    Q_OBJECT

public:
    static constexpr int questionsInARound = 8;

    explicit Predictor(WindowParts& parts);

    bool isActive() const { return m_phase != Phase::Off; }
    bool isSettled() const { return !m_channel.isBusy(); }
    const Round& round() const { return m_round; }
    /// What the forward key does: on to the answer, the next question, or the summary.
    void goOn();

private:
    enum class Phase { Off, Asking, Missed, Showing, Summary };

    void start();
    void ask();
    void answer(const std::optional<Choice>& choice);
    void answerOnStage(const QString& gesture);
    void goTo(const Count& step);
    void endRound();
    void saveSummary();
    void closeIfLeft();
    void setPhase(Phase phase);
    void showCard();
    const Question& question() const { return m_round.questions()[m_index]; }

    WindowParts& m_parts;
    Phase m_phase = Phase::Off;
    Round m_round;
    int m_index = 0;
    std::optional<Choice> m_given;
    RunPtr m_run;
    /// The step that the round last went to.
    Count m_step;
    bool m_wentBack = false;
    LessonDesk* m_desk = nullptr;
    Channel m_channel;
};

} // namespace rlab
