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
    /// Answers the first open question. std::nullopt means that the user asked to see the answer.
    void answer(const std::optional<Choice>& choice) { m_answers << choice; }

    /// Returns the score and the mistakes, one per line, the most frequent first.
    Caption summary() const;
    /// Every question that was asked, with the answer given and the right one, as plain text.
    QString transcript() const;

private:
    QList<Question> m_questions;
    QList<std::optional<Choice>> m_answers;
};

/// Returns the feedback on an answer: why it is right, or the name of the mistake and what went wrong.
QString feedbackOn(const Choice& choice);
QString diagnosisOf(const Choice& wrong);

} // namespace rlab
