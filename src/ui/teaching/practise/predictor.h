#pragma once

#include "playback/worker.h"
#include "practice/round.h"

class QAction;

namespace rlab {

class OpenLesson;
class QuestionCard;
class Stage;
struct WindowParts;

/// Runs a round of Predict: goes to each question's step, keeps the answer out of every pane, takes
/// the user's answer, and then shows the step.
class Predictor : public QObject {
    Q_OBJECT

public:
    static constexpr int questionsInARound = 8;

    Predictor(WindowParts& parts, QAction& action, QuestionCard& card);

    bool isActive() const { return m_phase != Phase::Off; }
    bool isIdle() const { return !m_jobs.isBusy(); }
    const Round& round() const { return m_round; }
    /// Handles the forward key: goes to the answer, the next question or the summary.
    void advance();
    /// Handles the back key: returns to the question, or to the answer before it. The first answer still
    /// counts.
    void goBack();

signals:
    void activeChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// What was on show before the round.
    struct Origin {
        Options options;
        SnapshotPtr snapshot;
    };
    enum class Phase { Off, Asking, Missed, Showing, Summary };

    void start();
    void ask();
    void answer(const std::optional<Choice>& choice);
    void answerOnStage(const QString& gesture);
    void goTo(const Count& step);
    void endRound();
    void saveSummary();
    void syncWithPlayer();
    void setPhase(Phase phase);
    void showCard();
    Stage& stage() const;
    const Question& question() const { return m_round.questions()[m_index]; }

    WindowParts& m_parts;
    QAction& m_action;
    QuestionCard& m_card;
    Phase m_phase = Phase::Off;
    Round m_round;
    int m_index = 0;
    std::optional<Choice> m_given;
    RunPtr m_run;
    Origin m_origin;
    /// The step that the round last went to.
    Count m_step = 0;
    bool m_wentBack = false;
    OpenLesson* m_lesson = nullptr;
    LatestJobQueue m_jobs;
};

} // namespace rlab
