#pragma once

#include "trace/run.h"

#include <QCoreApplication>

#include <optional>

namespace rlab {

/// The way of thinking that leads to a wrong answer.
enum class Misconception {
    None,
    Loop,
    BaseCaseEndsAll,
    SharedVariables,
    FirstCallNotCounted,
    CallerDoesNotWait,
    WrongLine,
    SameJob,
    OwnCallsOnly,
    StackNeverShrinks,
    ResultNotHandedUp,
    Other,
};

/// The truth that a slip goes against, in a few words.
QString misconceptionName(Misconception misconception);

struct Choice {
    QString text;
    /// None for the right choice.
    Misconception misconception = Misconception::None;
    /// Why it is right, or what has gone wrong.
    QString why{};
    /// How it is given on the stage, as Stage::gestureMade() says it.
    QString gesture{};

    bool isRight() const { return misconception == Misconception::None; }
    bool operator==(const Choice&) const = default;
};

struct Question {
    Q_DECLARE_TR_FUNCTIONS(Question)

public:
    enum class Topic { NextCall, NextMove, AfterReturn, Result, Calls, Depth };
    static constexpr int maxChoices = 4;

    Topic topic = Topic::NextCall;
    /// On show while the question is open, and the step that then shows the answer.
    Count step;
    Count answerStep;
    Caption prompt;
    QList<Choice> choices{};
    /// From the answer's step up to this one, a picture of the run spells the answer out.
    Count answerVisibleUntil = answerStep;
    /// Stands in for the caption of the answer's step.
    std::optional<Caption> answerCaption{};

    bool operator==(const Question&) const = default;

    /// What every picture hides while a question is open.
    static HiddenElements hiddenElements()
    {
        return {HiddenElement::Future, HiddenElement::Totals, HiddenElement::NextStep};
    }
    const Choice& right() const;
    bool isAnsweredOnStage() const { return !right().gesture.isEmpty(); }
    /// With `offered`, which has the right choice first and the most telling wrong ones next. Those that
    /// read like an earlier one are left out. Gives nothing unless two wrong ones remain.
    std::optional<Question> withChoices(const QList<Choice>& offered) &&;
};

/// Solves. The question of one topic about what follows a snapshot, if it has one there.
using QuestionMaker = std::function<std::optional<Question>(const Snapshot&)>;

} // namespace rlab
