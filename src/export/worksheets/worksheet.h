#pragma once

#include "lessons/lesson.h"

#include <QCoreApplication>
#include <QPageSize>

#include <set>

namespace rlab {

/// What to print. The dialog and the command line both make one from options, so they agree.
struct Worksheet {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    static constexpr int maxQuestions = 40;
    /// The most that a student can be asked to draw.
    static constexpr int maxTreeCalls = 32;
    static constexpr int maxTitleLength = 60;
    static constexpr int maxVersions = 200;
    static constexpr int lastFirstVersion = 1'000'000;

    QString path;
    int questions = 0;
    int versions = 0;
    /// The number of the first version. A version's number is its seed.
    int firstVersion = 1;
    QPageSize paper;
    bool replaces = false;
    /// Empty for the lesson's title.
    QString title{};
    std::set<Question::Topic> topics{};
    /// Whether it ends with the task to draw the call tree.
    bool asksForTree = false;

    /// The values of the option `topic`: one for each Question::Topic, and then "tree".
    static QStringList topicNames();
    /// The same, in words.
    static QStringList topicTitles();
    static QList<OptionSpec> optionSpecs();
    /// Throws InputError.
    static Worksheet parse(const Options& options);

    /// Returns NAME-key.pdf for the path NAME.pdf.
    QString keyPath() const;
    /// Returns whichever of the worksheet and key files exist, with native separators.
    QStringList existingFiles() const;
    /// May block. Throws InputError if the run does not give enough questions.
    QList<Question> questionsOf(int version, const Lesson& lesson, const Run& run,
                                const std::stop_token& stop = {}) const;
};

} // namespace rlab
