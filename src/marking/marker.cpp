#include "marking/marker.h"

#include "core/input_error.h"
#include "core/parallel.h"
#include "marking/output_judge.h"
#include "marking/tower_judge.h"
#include "tracing/backend.h"
#include "tracing/process/temporary_files.h"

#include <QMutex>

namespace rlab {
namespace {

struct MarkerText {
    Q_DECLARE_TR_FUNCTIONS(MarkerText)
};

Mark markProgram(const Submission& submission, const QString& entry, const Exercise& exercise,
                 const QString& shared, const std::stop_token& stop)
{
    Mark mark;
    try {
        BuiltSubmission program(submission, entry, exercise, shared, stop);
        if (const std::optional<Mark>& failure = program.buildFailure())
            mark = *failure;
        else
            mark = exercise.puzzle ? judgeTowers(program, exercise) : judgeOutput(program, exercise);
        mark.isRecursive = program.isRecursive();
    } catch (const EnvironmentError& error) {
        mark = {Verdict::NotJudged, error.message()};
    } catch (const InputError& error) {
        mark = {Verdict::NoProgram, error.message()};
    }
    if (mark.verdict == Verdict::Correct && exercise.requiresRecursion && !mark.isRecursive) {
        mark.verdict = Verdict::NotRecursive;
        mark.reason = MarkerText::tr("Its result is right, but none of its functions calls itself.");
    }
    mark.program = entry;
    return mark;
}

void prepareBackends(const QList<Submission>& submissions, const QDir& shared, const std::stop_token& stop)
{
    for (const Backend* backend : backends()) {
        QStringList texts;
        for (const Submission& submission : submissions) {
            if (const QString entry = submission.entryFiles(true).value(0);
                !entry.isEmpty() && &backendForFile(entry) == backend)
                texts << QString::fromUtf8(submission.files[entry].left(1 << 14));
        }
        try {
            backend->prepareForMany(texts, shared, stop);
        } catch (const EnvironmentError&) {
            // Each submission that needs what is missing will say so.
            continue;
        }
    }
}

} // namespace

Mark markSubmission(const Submission& submission, const Exercise& exercise, const std::stop_token& stop,
                    const QString& shared)
{
    constexpr int maxProgramsTried = 3;
    if (!submission.problem.isEmpty())
        return {Verdict::NoProgram, submission.problem};
    const QStringList entries = submission.entryFiles(exercise.puzzle.has_value());
    if (entries.isEmpty())
        return {Verdict::NoProgram, MarkerText::tr("It has no source in C, C++, Python or Java.")};

    // A program that prints no move may belong to another exercise. One that does is the answer, right or
    // wrong.
    Mark first = markProgram(submission, entries.first(), exercise, shared, stop);
    const bool mayBeOther = first.verdict == (exercise.puzzle ? Verdict::NoMoves : Verdict::WrongOutput);
    for (const QString& entry : mayBeOther ? entries.mid(1, maxProgramsTried - 1) : QStringList()) {
        if (Mark other = markProgram(submission, entry, exercise, shared, stop);
            other.moves.made > 0 || other.verdict == Verdict::Correct)
            return other;
    }
    return first;
}

MarkedClass MarkedClass::of(const QString& path, const Exercise& exercise, const Progress& progress,
                            const std::stop_token& stop)
{
    MarkedClass marked{exercise, Submission::allIn(path, stop)};
    const auto total = static_cast<int>(marked.submissions.size());
    progress(0, total);
    const QTemporaryDir shared(temporaryFolderTemplate());
    if (!shared.isValid())
        failOnTemporary(shared.errorString());
    prepareBackends(marked.submissions, shared.path(), stop);
    Sandbox::letOthersUse(shared.path(), false);

    std::vector<Mark> marks(total);
    QMutex mutex;
    int done = 0;
    forEachInParallel(total, [&](int index) {
        marks[index] = markSubmission(marked.submissions.at(index), exercise, stop, shared.path());
        const QMutexLocker locker(&mutex);
        progress(++done, total);
        return !stop.stop_requested();
    });
    marked.marks = {marks.begin(), marks.end()};
    return marked;
}

QString MarkedClass::summary() const
{
    QString correct = MarkerText::tr("Correct: %1 of %2.")
                          .arg(std::ranges::count(marks, Verdict::Correct, &Mark::verdict))
                          .arg(marks.size());
    if (isAllJudged())
        return correct;
    return correct + u' ' +
           MarkerText::tr("Not judged: %1. %2")
               .arg(QString::number(std::ranges::count(marks, Verdict::NotJudged, &Mark::verdict)),
                    std::ranges::find(marks, Verdict::NotJudged, &Mark::verdict)->reason);
}

bool MarkedClass::isAllJudged() const
{
    return std::ranges::count(marks, Verdict::NotJudged, &Mark::verdict) == 0;
}

} // namespace rlab
