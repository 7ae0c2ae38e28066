#include "marking/output_judge.h"

#include "core/display_text.h"
#include "core/input_error.h"
#include "lessons/program/model/moves/line_fields.h"
#include <bit>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct OutputJudgeText {
    Q_DECLARE_TR_FUNCTIONS(OutputJudgeText)
};

std::vector<QByteArrayView> linesToCompare(QByteArrayView output)
{
    std::vector<QByteArrayView> lines;
    forEachLine(output, [&lines](QByteArrayView line, int /*end*/) { lines.push_back(line); });
    while (!lines.empty() && lines.back().isEmpty())
        lines.pop_back();
    return lines;
}

/// Two long lines may differ only far from their start.
QString excerptOf(QByteArrayView line, qsizetype difference)
{
    constexpr qsizetype before = 15;
    qsizetype from = std::max<qsizetype>(0, difference - before);
    while (from > 0 && std::countl_one(static_cast<unsigned char>(line[from])) == 1)
        --from;
    return quoted((from > 0 ? u"…"_s : QString()) + displayText(QString::fromUtf8(line.sliced(from).first(
                                                        std::min<qsizetype>(200, line.size() - from)))));
}

/// The number of the first line that differs, from 1, and a sentence about it. 0 if there is none.
std::pair<int, QString> firstWrongLine(QByteArrayView output, QByteArrayView expected)
{
    const std::vector<QByteArrayView> got = linesToCompare(output);
    const std::vector<QByteArrayView> wanted = linesToCompare(expected);
    const auto [gotLine, wantedLine] = std::ranges::mismatch(got, wanted);
    const int number = static_cast<int>(gotLine - got.begin()) + 1;
    if (gotLine == got.end() && wantedLine == wanted.end())
        return {};
    if (gotLine == got.end())
        return {number, OutputJudgeText::tr("The output ends before line %1, which should be %2.")
                            .arg(QString::number(number), excerptOf(*wantedLine, 0))};
    if (wantedLine == wanted.end())
        return {number, OutputJudgeText::tr("Line %1 is %2, but the output should have ended.")
                            .arg(QString::number(number), excerptOf(*gotLine, 0))};
    const qsizetype same = std::ranges::mismatch(*gotLine, *wantedLine).in1 - gotLine->begin();
    return {number, OutputJudgeText::tr("Line %1 is %2, and should be %3.")
                        .arg(QString::number(number), excerptOf(*gotLine, same), excerptOf(*wantedLine, same))};
}

} // namespace

Mark judgeOutput(BuiltSubmission& program, const Exercise& exercise)
{
    constexpr int spareBytes = 8 << 20;
    for (const Exercise::Case& each : exercise.cases) {
        const Trial trial{exercise.arguments, each.input};
        const BuiltSubmission::Outcome outcome =
            program.run(trial, spareBytes + 2 * static_cast<int>(each.output.size()));
        const auto [line, sentence] = firstWrongLine(outcome.output, each.output);
        if (line == 0 && !outcome.failure)
            continue;
        Mark mark = outcome.failure.value_or(Mark{Verdict::WrongOutput, sentence});
        mark.reason = OutputJudgeText::tr("Case %1: %2").arg(displayText(each.name), mark.reason);
        mark.replay = program.replayOf(trial);
        if (!outcome.failure)
            mark.replay->fault = {Position::Kind::Output, line};
        return mark;
    }
    return {Verdict::Correct, OutputJudgeText::tr("Its output is right in every case.")};
}

} // namespace rlab
