#pragma once

#include "lessons/lesson.h"

namespace rlab {

/// What a stop asks the class: one of Predict's questions, or the lecturer's own.
struct StopQuestion {
    Q_DECLARE_TR_FUNCTIONS(StopQuestion)

public:
    static constexpr int maxTextLength = 200;
    static constexpr int maxChoiceLength = 80;

    /// If set, it is Predict's first question of this topic from the stop's start on, and the rest is unused.
    /// It then follows the language of the words and of the code.
    std::optional<Question::Topic> topic;
    QString text{};
    QStringList choices{};
    /// The index of the right choice.
    int answer = 0;
    QString why{};

    bool operator==(const StopQuestion&) const = default;

    /// Throws an InputError if the lecturer's own question is incomplete or too long.
    void requireValid() const;
    /// May block. Throws an InputError if the run has no question of the topic.
    Question askedAt(const Lesson& lesson, const Run& run, const Count& firstStep) const;
};

} // namespace rlab
