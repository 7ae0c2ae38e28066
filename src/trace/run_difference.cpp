#include "trace/run_difference.h"

#include <QJsonObject>

namespace rlab {
namespace {

std::optional<Count> firstDifference(const Count& leftTotal, const Count& rightTotal, const Count& limit,
                                     const std::stop_token& stop,
                                     const std::function<bool(const Count&)>& differsAt)
{
    const Count shared = std::min(leftTotal, rightTotal);
    for (Count number = 1; number <= limit && !stop.stop_requested(); ++number) {
        if (number > shared)
            return leftTotal == rightTotal ? std::nullopt : std::optional(number);
        if (differsAt(number))
            return number;
    }
    return std::nullopt;
}

/// A character may be shown with its quotation marks or without.
QStringList depthAndValuesOf(const ComparedCalls& calls, const Count& number)
{
    const SnapshotPtr begun = calls.begin(number);
    const int depth = begun->step().level;
    QStringList values{QString::number(depth - calls.skipped)};
    for (const Variable& argument : begun->frame(depth).arguments)
        values << QString(argument.value).remove(u'\'').remove(u'"');
    return values;
}

/// A change of data has no state but the sentence that describes it.
QJsonValue outcomeOfMove(const Run& run, const Count& number)
{
    const SnapshotPtr moved = run.snapshot(run.stepOf(&Counts::moves, number));
    const QJsonObject state = moved->stageState();
    return state.isEmpty() ? QJsonValue(moved->caption().headline) : state;
}

} // namespace

std::optional<Count> firstDifferentCall(const ComparedCalls& left, const ComparedCalls& right,
                                        const Count& limit, const std::stop_token& stop)
{
    return firstDifference(left.total(), right.total(), limit, stop, [&](const Count& number) {
        return depthAndValuesOf(left, number) != depthAndValuesOf(right, number);
    });
}

std::optional<Count> firstDifferentMove(const Run& left, const Run& right, const Count& limit,
                                        const std::stop_token& stop)
{
    return firstDifference(left.total().moves, right.total().moves, limit, stop, [&](const Count& number) {
        return outcomeOfMove(left, number) != outcomeOfMove(right, number);
    });
}

std::optional<Count> firstDifferentLine(const Run& left, const Run& right, const Count& limit,
                                        const std::stop_token& stop)
{
    constexpr int batch = 4096;
    QByteArrayList leftLines;
    QByteArrayList rightLines;
    return firstDifference(left.total().outputLines, right.total().outputLines, limit, stop,
                           [&](const Count& number) {
                               const auto index = static_cast<int>((number - 1) % batch);
                               if (index == 0) {
                                   leftLines = linesOfOutput(left, number - 1, batch);
                                   rightLines = linesOfOutput(right, number - 1, batch);
                               }
                               return leftLines.value(index).trimmed() != rightLines.value(index).trimmed();
                           });
}

QByteArrayList linesOfOutput(const Run& run, const Count& skipped, int count)
{
    QByteArrayList lines;
    if (skipped < run.total().outputLines) {
        run.print(skipped, [&lines, count](std::string_view line) {
            lines << QByteArrayView(line).toByteArray();
            return lines.size() < count;
        });
    }
    return lines;
}

} // namespace rlab
