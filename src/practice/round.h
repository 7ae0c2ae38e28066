#pragma once

#include "practice/question.h"

#include <QCoreApplication>

namespace rlab {

/// A series of questions, and the answers given so far.
class Round {
    Q_DECLARE_TR_FUNCTIONS(Round)

public:
    Round() = default;
    explicit Round(QList<Question> questions) : m_questions(std::move(questions)) {}

    const QList<Question>& questions() const { return m_questions; }
    int answered() const { return static_cast<int>(m_answers.size()); }
    /// To the first question that has no answer yet. Nothing stands for "show me".
    void answer(const std::optional<Choice>& choice) { m_answers << choice; }

    /// The score, and the slips with the commonest first, a line each.
    Caption summary() const;
    /// Every question that was put, with the answer given and the right one, as plain text.
    QString transcript() const;

private:
    QList<Question> m_questions;
    QList<std::optional<Choice>> m_answers;
};

/// What is said of an answer: that it is right and why, or the name of the slip and what went wrong.
QString feedbackOn(const Choice& choice);
QString diagnosisOf(const Choice& wrong);

} // namespace rlab
