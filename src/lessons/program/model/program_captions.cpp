#include "lessons/program/model/program_captions.h"

#include "lessons/program/model/call_expression.h"
#include "lessons/program/model/change_captions.h"
#include "lessons/program/model/fault_caption.h"
#include "lessons/program/model/program_ending.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

class ProgramCaptions {
    Q_DECLARE_TR_FUNCTIONS(ProgramCaptions)

public:
    explicit ProgramCaptions(const ProgramSnapshot& snapshot)
        : m_snapshot(snapshot),
          m_run(snapshot.programRun()),
          m_listing(m_run.listing()),
          m_level(snapshot.step().level)
    {
    }

    Caption caption() const
    {
        const QString& file = m_run.trace().files.first().name;
        if (m_snapshot.atEnd())
            return endingCaption(m_snapshot);
        switch (m_snapshot.step().kind) {
        case StepKind::Start: return {tr("Step through %1").arg(file), introduction()};
        case StepKind::Call: return begin();
        case StepKind::Return: return end();
        default: return m_snapshot.isIllegalMove() ? illegalMove() : line();
        }
    }

private:
    QString signatureAt(int depth) const { return m_snapshot.frame(depth).briefSignature(); }

    QString introduction() const
    {
        const QList<UntracedFunction>& untraced = m_run.trace().untraced;
        QStringList sentences = m_run.remarks();
        for (const UntracedFunction& function : untraced.mid(0, 2))
            sentences << tr("%1 runs without steps: %2.").arg(function.name, function.reason());
        if (untraced.size() > 2)
            sentences << tr("The Functions menu lists more.");
        if (!sentences.isEmpty())
            return sentences.join(u' ');
        return tr("Each call, line and return of its own functions is a step.");
    }

    Caption begin() const
    {
        const int site = m_run.history().recordAt(m_run.factsOf(m_snapshot.callIndexAt(m_level)).record).cell;
        if (site == RlabCachedSite)
            return {tr("%1 is in the cache").arg(signatureAt(m_level)), tr("The function does not run again.")};
        if (site == RlabResumedSite)
            return {tr("%1 goes on").arg(signatureAt(m_level)),
                    tr("The generator is asked for its next value. It has kept its variables.")};
        return {tr("%1 begins").arg(signatureAt(m_level)),
                m_level == 1
                    ? tr("No other call is active.")
                    : tr("It gets its own variables, while %1 waits at line %2.")
                          .arg(signatureAt(m_level - 1), m_listing.lineName(m_snapshot.lineAt(m_level - 1)))};
    }

    QString callerContinuationText() const
    {
        const int line = m_snapshot.lineAt(m_level - 1);
        const int next = m_snapshot.resumeLineAt(m_level - 1);
        if (next == line)
            return tr("%1 goes on with the rest of line %2.")
                .arg(signatureAt(m_level - 1), m_listing.lineName(line));
        return tr("%1 finishes line %2 and goes on at line %3.")
            .arg(signatureAt(m_level - 1), m_listing.lineName(line), m_listing.lineName(next));
    }

    Caption end() const
    {
        const int call = m_snapshot.callIndexAt(m_level);
        const QString result = m_run.resultOf(call);
        const QString callerText = m_level == 1 ? tr("No other call is waiting.") : callerContinuationText();
        if (m_run.factsOf(call).wasUnwound)
            return {tr("%1 ends without returning").arg(signatureAt(m_level)),
                    tr("An exception or a jump is taking calls off the stack.")};
        if (m_run.factsOf(call).hasYielded)
            return {tr("%1 yields %2").arg(signatureAt(m_level), result),
                    tr("It leaves the stack, and keeps its place until it is asked again.")};
        if (!result.isEmpty()) {
            const QString statement = statementWithResults(m_run, call);
            return {tr("%1 returns %2").arg(signatureAt(m_level), result),
                    statement.isEmpty()
                        ? callerText
                        : tr("Back in %1, the line now reads: %2").arg(signatureAt(m_level - 1), statement)};
        }

        if (m_run.lacksResult(call)) {
            return {
                tr("%1 ends without a value").arg(signatureAt(m_level)),
                tr("It has reached its last } with no return statement, so its caller gets a random value."),
                true};
        }
        return {tr("%1 returns").arg(signatureAt(m_level)), callerText};
    }

    QString sourceLine() const { return m_listing.lines.value(m_snapshot.step().line - 1).simplified(); }

    Caption line() const
    {
        const int step = m_snapshot.stepNumber();
        if (const std::optional<Caption> fault =
                step == m_run.facts().faultStep ? faultCaption(m_run) : std::nullopt)
            return *fault;
        if (m_run.bytesPrintedBy(step) > m_run.bytesPrintedBy(step - 1)) {
            const QString printed = m_run.latestLineAt(step).trimmed();
            return {printed.isEmpty() ? tr("Print an empty line") : tr("Print: %1").arg(printed.right(60)),
                    sourceLine()};
        }
        if (m_run.showsStrokes() && m_snapshot.step().isMove)
            return {tr("The turtle draws stroke %1").arg(toGroupedDigits(m_snapshot.done().moves)),
                    sourceLine()};
        const std::optional<Caption> change = changeCaption(m_snapshot);
        if (m_run.recording().event(step + 1).kind() == StepKind::Call && !(change && m_snapshot.step().isMove))
            return {tr("Line %1 calls %2")
                        .arg(m_listing.lineName(m_snapshot.step().line),
                             m_run.shownNameOf(static_cast<int>(m_snapshot.done().calls))),
                    sourceLine()};
        return change ? *change : idleLineCaption(m_snapshot);
    }

    Caption illegalMove() const
    {
        QStringList calls;
        for (int depth = m_level; depth >= std::max(1, m_level - 1); --depth)
            calls << signatureAt(depth);
        QString culprit;
        if (!calls.isEmpty())
            culprit = calls.size() == 1 ? tr("It was printed by %1.").arg(calls[0])
                                        : tr("It was printed by %1, which %2 called.").arg(calls[0], calls[1]);
        return {tr("Move %1 is not allowed").arg(toGroupedDigits(m_snapshot.done().moves)),
                (m_run.drawing().violation + u' ' + culprit).trimmed(), true};
    }

    const ProgramSnapshot& m_snapshot;
    const ProgramRun& m_run;
    const Listing& m_listing;
    int m_level;
};

} // namespace

Caption programCaption(const ProgramSnapshot& snapshot)
{
    return ProgramCaptions(snapshot).caption();
}

} // namespace rlab
