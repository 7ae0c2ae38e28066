#include "lessons/program/model/call_expression.h"

#include "lessons/program/model/program_run.h"
#include "lessons/program/model/step_changes.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct CallSpan {
    qsizetype begin = 0;
    qsizetype end = 0;
};

/// Returns the position past the bracket that closes the one at `opening`, or 0.
qsizetype pastBrackets(const QString& text, qsizetype opening)
{
    int open = 0;
    for (qsizetype at = opening; at < text.size(); ++at) {
        open += static_cast<int>(text[at] == u'(') - static_cast<int>(text[at] == u')');
        if (open == 0)
            return at + 1;
    }
    return 0;
}

int lineOfCall(const ProgramRun& run, int call)
{
    return run.recording().call(call).parent == Recording::noCall
               ? 0
               : run.lineOfStep(run.factsOf(call).callerStep);
}

/// Python and Java work from left to right, so a call's place among those that its line makes tells which it
/// is.
std::optional<CallSpan> spanByOrder(const ProgramRun& run, int call, const QString& statement,
                                    QList<CallSpan> spans)
{
    static const QRegularExpression choice(uR"(\b(?:else|for|if)\b|\s:\s|\?)"_s);
    static const QRegularExpression shortcut(uR"(\b(?:and|or)\b|&&|\|\|)"_s);
    constexpr int callsLookedAt = 16;
    const Recording& recording = run.recording();
    const auto countSame = [&](int other) {
        return run.factsOf(other).function == run.factsOf(call).function ? 1 : 0;
    };
    int before = 0;
    for (int other = call, count = 0; count < callsLookedAt; ++count) {
        const int step = recording.call(other).beginStep - 1;
        if (recording.event(step).kind() != StepKind::Return)
            break;
        other = callAt(run, step);
        before += countSame(other);
    }
    int after = 0;
    for (int other = call, count = 0; count < callsLookedAt; ++count) {
        const int step = recording.call(other).returnStep + 1;
        if (step == 1 || step > recording.last().steps || recording.event(step).kind() != StepKind::Call)
            break;
        other = callAt(run, step);
        after += countSame(other);
    }
    const QString between = statement.sliced(spans.first().begin, spans.last().end - spans.first().begin);
    const int made = before + 1 + after;
    if (between.contains(choice) || made > spans.size() || (made < spans.size() && !between.contains(shortcut)))
        return std::nullopt;
    std::ranges::sort(spans, {}, &CallSpan::end);
    return spans[before];
}

std::optional<CallSpan> spanOfCall(const ProgramRun& run, int call, const QString& statement)
{
    static const QRegularExpression object(uR"((?:\w+(?:\[[^\]]*\])*(?:->|\.|::))*$)"_s);
    const QString name = run.functionOf(call).shortName();
    const int recorded = run.history().recordAt(run.factsOf(call).record).cell;
    if (recorded == RlabResumedSite || run.factsOf(call).hasYielded)
        return std::nullopt;
    const int site = recorded == RlabCachedSite ? 0 : recorded;
    QList<CallSpan> spans;
    int mention = 0;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(uR"(\b%1\b(\s*\()?)"_s.arg(QRegularExpression::escape(name)))
             .globalMatch(statement)) {
        const qsizetype end = match.hasCaptured(1) ? pastBrackets(statement, match.capturedEnd() - 1) : 0;
        // In a function on one line, the first mention is its heading.
        const bool isHeading = QStringView(statement).sliced(end).trimmed().startsWith(u'{') ||
                               statement.first(match.capturedStart()).endsWith(u"def ");
        if ((++mention == site || site == 0) && end > 0 && !isHeading)
            spans << CallSpan{object.match(statement.first(match.capturedStart())).capturedStart(), end};
    }
    if (const CodeLanguage language = run.trace().language();
        spans.size() > 1 && (language == CodeLanguage::Python || language == CodeLanguage::Java))
        return spanByOrder(run, call, statement, spans);
    return spans.size() == 1 ? std::optional(spans.first()) : std::nullopt;
}

} // namespace

QString statementAt(const ProgramRun& run, int line)
{
    static const QRegularExpression comment(uR"re("(?:[^"\\]|\\.)*+"(*SKIP)(*FAIL)|//.*|/\*.*?\*/)re"_s);
    static const QRegularExpression pythonComment(
        uR"re((["'])(?:(?!\1)[^\\]|\\.)*+\1(*SKIP)(*FAIL)|#.*|\\$)re"_s);
    const bool isPython = run.trace().language() == CodeLanguage::Python;
    constexpr int maxLines = 4;
    constexpr int longest = 400;
    QString text;
    for (int more = 0; more < maxLines; ++more) {
        const QString next = run.listing()
                                 .lines.value(line - 1 + more)
                                 .left(longest)
                                 .remove(isPython ? pythonComment : comment)
                                 .trimmed();
        const bool goesOn = text.count(u'(') > text.count(u')') ||
                            (!text.isEmpty() && QStringView(u"+-*/&|?,=").contains(text.back())) ||
                            (!text.endsWith(u';') && !next.isEmpty() &&
                             QStringView(u"+-&|?:").contains(next.front()) && !text.endsWith(u')'));
        if (more > 0 && !goesOn)
            break;
        text = (text + u' ' + next).simplified();
    }
    return text;
}

QString callAsWritten(const ProgramRun& run, int call)
{
    const QString statement = statementAt(run, lineOfCall(run, call));
    const std::optional<CallSpan> span = spanOfCall(run, call, statement);
    return span ? statement.sliced(span->begin, span->end - span->begin) : QString();
}

QString statementWithResults(const ProgramRun& run, int call)
{
    constexpr int longestResult = 24;
    constexpr int maxResults = 8;
    QString statement = statementAt(run, lineOfCall(run, call));
    QList<std::pair<CallSpan, QString>> results;
    for (int earlier = call; results.size() < maxResults;) {
        const std::optional<CallSpan> span = spanOfCall(run, earlier, statement);
        const QString result = run.resultOf(earlier);
        if (!span || result.isEmpty())
            break;
        const auto overlaps = [&span](const auto& known) {
            return span->begin < known.first.end && known.first.begin < span->end;
        };
        if (std::ranges::none_of(results, overlaps))
            results.append(
                {*span, result.size() > longestResult ? result.first(longestResult) + u'…' : result});
        const int before = run.recording().call(earlier).beginStep - 1;
        if (run.recording().event(before).kind() != StepKind::Return)
            break;
        earlier = callAt(run, before);
    }
    if (results.isEmpty() ||
        (results.first().first.begin == 0 && results.first().first.end >= statement.size() - 1))
        return {};
    std::ranges::sort(results, std::greater(), [](const auto& result) { return result.first.begin; });
    for (const auto& [span, result] : std::as_const(results))
        statement.replace(span.begin, span.end - span.begin, result);
    return statement;
}

} // namespace rlab
