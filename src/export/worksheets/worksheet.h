#pragma once

#include "lessons/lesson.h"

#include <QCoreApplication>
#include <QPageSize>

namespace rlab {

/// What to print. The dialog and the command line both make one from options, so they agree.
struct Worksheet {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    static constexpr int maxQuestions = 40;
    static constexpr int maxVersions = 200;
    static constexpr int lastFirstVersion = 1'000'000;

    QString path;
    int questions = 0;
    int versions = 0;
    /// The number of the first version. A version's number is its seed.
    int firstVersion = 1;
    QPageSize paper;
    bool replaces = false;

    static QList<OptionSpec> optionSpecs();
    /// Throws InputError.
    static Worksheet parse(const Options& options);

    /// Returns NAME-key.pdf for the path NAME.pdf.
    QString keyPath() const;
    /// Returns whichever of the worksheet and key files exist, with native separators.
    QStringList existingFiles() const;
    /// May block. Throws InputError if the run does not give enough questions.
    QList<Question> questionsOf(int version, const Lesson& lesson, const Run& run) const;
};

} // namespace rlab
