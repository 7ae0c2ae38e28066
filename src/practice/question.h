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
    DataIsCopied,
    Other,
};

/// Returns, in a few words, the rule that the misconception contradicts.
QString misconceptionName(Misconception misconception);

struct Choice {
    QString text;
    /// None for the right choice.
    Misconception misconception = Misconception::None;
    /// Why it is right, or what has gone wrong.
    QString why{};
    /// The gesture that gives this answer on the stage, in the form that Stage::gestureMade() reports.
    QString gesture{};

    bool isRight() const { return misconception == Misconception::None; }
    bool operator==(const Choice&) const = default;
};

struct Question {
    Q_DECLARE_TR_FUNCTIONS(Question)

public:
    enum class Topic { NextCall, NextMove, AfterReturn, Result, Calls, Depth, Data };
    static constexpr int maxChoices = 4;

    Topic topic = Topic::NextCall;
    /// The step shown while the question is open, and the step that then shows the answer.
    Count step = 0;
    Count answerStep = 0;
    Caption prompt;
    QList<Choice> choices{};
    /// From `answerStep` up to this step, a figure of the run reveals the answer.
    Count answerVisibleUntil = answerStep;
    /// Replaces the caption of the answer's step.
    std::optional<Caption> answerCaption{};

    bool operator==(const Question&) const = default;

    /// What is hidden while a question is open.
    static HiddenElements hiddenElements()
    {
        return {HiddenElement::Future, HiddenElement::Totals, HiddenElement::NextStep};
    }
    /// The names in files and on the command line, in the order of Topic.
    static QStringList topicNames();
    static QChar letterOf(qsizetype choice) { return QChar(u'A' + static_cast<int>(choice)); }
    const Choice& right() const;
    /// The question, with its answer and the reason for it.
    Caption solution() const;
    /// "A: 6. B: 24."
    QString choicesInWords() const;
    bool isAnsweredOnStage() const { return !right().gesture.isEmpty(); }
    /// Returns the question with choices from `offered`, which lists the right one first and then the most
    /// instructive wrong ones. Duplicates are left out. Returns nothing unless two wrong choices remain.
    std::optional<Question> withChoices(const QList<Choice>& offered) &&;
};

/// Returns the question of one topic about what follows a snapshot, if there is one. May block.
using QuestionMaker = std::function<std::optional<Question>(const Snapshot&)>;

} // namespace rlab
