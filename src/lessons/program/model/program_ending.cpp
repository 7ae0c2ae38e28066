#include "lessons/program/model/program_ending.h"

#include "core/display_text.h"
#include "tracing/format/rlab_format.h"
#include "tracing/format/run_limits.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

class EndingCaptions {
    Q_DECLARE_TR_FUNCTIONS(EndingCaptions)

public:
    explicit EndingCaptions(const ProgramSnapshot& last)
        : m_last(last), m_run(last.programRun()), m_level(last.step().level)
    {
    }

    Caption caption() const
    {
        using enum ProgramTrace::Ending;
        const auto alarm = [this](const QString& headline, const QString& cause) {
            return Caption{headline, (cause + u' ' + repetition()).trimmed(), true};
        };
        switch (m_run.ending()) {
        case Exited: return finished();
        case BadMemory:
            return alarm(crashed(),
                         tr("It used memory that is not its own: a bad pointer or index, or a full stack."));
        case BadArithmetic: return alarm(crashed(), tr("It divided by zero, or its division overflowed."));
        case Aborted:
            return alarm(crashed(), lastErrorMessage().isEmpty() ? tr("It called abort.") : lastErrorMessage());
        case Exception: return exception();
        case Killed: return alarm(crashed(), tr("It was ended by signal %1.").arg(m_run.trace().status));
        case Memory:
            return alarm(tr("Stopped: it ran out of memory"),
                         tr("The limit is %1 MiB.").arg(toGroupedDigits(RunLimits::maxMemoryMiB)));
        case Depth:
            return alarm(
                tr("Stopped at depth %1: the recursion is too deep").arg(toGroupedDigits(RlabMaxDepth)), {});
        case Processes:
            return {tr("Stopped: it started too many processes"),
                    tr("The limit is %1 at once.").arg(RunLimits::maxProcesses), true};
        case Output:
            return alarm(tr("Stopped: it printed too much"),
                         tr("The limit is %1 MiB, also for each file.").arg(RlabMaxOutputBytes >> 20));
        case Time:
            return alarm(
                tr("Stopped: it took too long"),
                where() + u' ' +
                    (m_run.drawing().maze
                         ? tr("It may be waiting for an answer to a question that the maze does not know.")
                         : QString()));
        case StoppedByResponder:
            return alarm(tr("Stopped: the explorer cannot go on"), m_run.drawing().violation);
        default: return tooManySteps();
        }
    }

private:
    bool isTooDeep() const
    {
        const QString exception = m_run.uncaughtException();
        return m_run.ending() == ProgramTrace::Ending::Depth || exception.startsWith(u"RecursionError") ||
               exception.startsWith(u"StackOverflowError");
    }

    Caption exception() const
    {
        const QString exception = m_run.uncaughtException();
        const QString name = exception.section(u':', 0, 0);
        if (isTooDeep())
            return {tr("%1 at depth %2: the recursion is too deep").arg(name, toGroupedDigits(m_level)),
                    repetition().isEmpty() ? exception : repetition(), true};
        const QString outside = m_last.step().line == 0 ? name : tr("%1 at line %2").arg(name, lineName());
        return {m_level == 0
                    ? outside
                    : tr("%1 at line %2 of %3").arg(name, lineName(), m_last.frame(m_level).briefSignature()),
                tr("Nothing catches it, so the program ends with %1").arg(exception), true};
    }

    Caption tooManySteps() const
    {
        const QString limit = tr("The limit is %1 steps or %2 MiB.")
                                  .arg(toGroupedDigits(RlabMaxSteps))
                                  .arg(RlabMaxTraceBytes >> 20);
        const QList<int> depths = depthsOfCommonest();
        QString advice = repetition();
        if (advice.isEmpty())
            advice = !depths.isEmpty() && isStillReturning()
                         ? tr("%1 does reach its base cases, but has too much work for this input. Try a "
                              "smaller one.")
                               .arg(nameAt(depths.first()))
                         : tr("Try a smaller input, or look for an endless loop.");
        return {tr("Stopped: too many steps to record"), limit + u' ' + advice, true};
    }

    QString nameAt(int depth) const { return m_run.shownNameOf(m_last.callIndexAt(depth)); }

    /// Returns the depths of the most frequent function near the top of the stack. Empty if no function is
    /// there three times.
    QList<int> depthsOfCommonest() const
    {
        constexpr int framesLookedAt = 60;
        QMap<QString, QList<int>> depths;
        for (int depth = std::max(1, m_level - framesLookedAt); depth <= m_level; ++depth)
            depths[nameAt(depth)] << depth;
        const auto commonest = std::ranges::max_element(depths, {}, &QList<int>::size);
        return commonest == depths.end() || commonest->size() < 3 ? QList<int>() : *commonest;
    }

    /// Whether one of the latest calls of the most frequent function has returned.
    bool isStillReturning() const
    {
        constexpr int callsLookedAt = 10'000;
        const QString name = nameAt(depthsOfCommonest().first());
        const Recording& recording = m_run.recording();
        for (int call = std::max(0, recording.last().calls - callsLookedAt); call < recording.last().calls;
             ++call) {
            const int returned = recording.call(call).returnStep;
            if (returned > recording.last().steps - 10 * callsLookedAt && returned > 0 &&
                m_run.shownNameOf(call) == name)
                return true;
        }
        return false;
    }

    QString lineName() const { return m_run.listing().lineName(m_last.step().line); }
    QString where() const
    {
        return m_level == 0
                   ? QString()
                   : tr("It was at line %1 of %2.").arg(lineName(), m_last.frame(m_level).briefSignature());
    }

    QString crashed() const
    {
        return m_level == 0
                   ? tr("The program crashed")
                   : tr("Crashed at line %1 of %2").arg(lineName(), m_last.frame(m_level).briefSignature());
    }

    /// Returns the program's last error message, such as a failed assertion or an uncaught exception.
    QString lastErrorMessage() const
    {
        const QStringList lines =
            QString::fromUtf8(m_run.trace().errors.right(400)).split(u'\n', Qt::SkipEmptyParts);
        const bool isThrown = lines.size() > 1 && lines[lines.size() - 2].startsWith(u"terminate");
        return displayText(lines.mid(lines.size() - (isThrown ? 2 : 1)).join(u' ')).simplified().right(200);
    }

    Caption finished() const
    {
        const ProgramDrawing& drawing = m_run.drawing();
        const int status = m_run.trace().status;
        const QString headline =
            status == 0 ? tr("The program has ended") : tr("The program has ended, with status %1").arg(status);
        if (drawing.illegalMove > 0)
            return {
                headline,
                tr("Move %1 was not allowed. %2").arg(toGroupedDigits(drawing.illegalMove), drawing.violation),
                true};
        if (!m_run.warning().isEmpty())
            return {headline, m_run.warning(), true};
        if (drawing.towers && !drawing.towers->isSolved())
            return {headline, tr("Its moves are all allowed, but not all the discs are on C."), true};
        if (drawing.towers)
            return {headline,
                    tr("It solved the puzzle in %1. The minimum is %2.")
                        .arg(movesPhrase(m_last.done().moves), toGroupedDigits(drawing.towers->fewestMoves()))};

        QString reason = callsMade();
        if (const int repeats = m_run.repeatsAmong(m_run.recording().last().calls); repeats > 0)
            reason += u' ' + tr("%1 of them had the arguments of an earlier call.", nullptr, repeats)
                                 .arg(toGroupedDigits(repeats));
        if (const int hits = m_run.memoHits(); hits > 0)
            reason +=
                u' ' + tr("%1 of them used a remembered result.", nullptr, hits).arg(toGroupedDigits(hits));
        if (!lastErrorMessage().isEmpty())
            reason += u' ' + tr("Its last message was: %1").arg(lastErrorMessage());
        return {headline, reason};
    }

    /// "It made 26 calls: 25 of fib and 1 of main."
    QString callsMade() const
    {
        constexpr int maxNamed = 3;
        const QMap<QString, int> calls = m_run.callsOfEachFunction();
        QStringList names = calls.keys();
        std::ranges::stable_sort(names, std::greater(), [&calls](const QString& name) { return calls[name]; });
        QStringList parts;
        Count others = m_last.done().calls;
        for (const QString& name : names.mid(0, names.size() == maxNamed + 1 ? -1 : maxNamed)) {
            parts << tr("%1 of %2", "calls of a function").arg(toGroupedDigits(calls[name]), name);
            others -= calls[name];
        }
        if (others > 0)
            parts << tr("%1 of other functions").arg(toGroupedDigits(others));
        const QString total = callsPhrase(m_last.done().calls);
        return parts.size() < 2 ? tr("It made %1.").arg(total)
                                : tr("It made %1: %2.").arg(total, QLocale().createSeparatedList(parts));
    }

    /// Describes which function fills the stack, and how its arguments change. Empty for a shallow stack, and
    /// for a recursion whose calls still return.
    QString repetition() const
    {
        using enum ProgramTrace::Ending;
        constexpr int looksEndless = 30;
        const QList<int> depths = depthsOfCommonest();
        const bool hasOwnCause =
            m_run.ending() == BadArithmetic || m_run.ending() == Aborted || m_run.ending() == Killed;
        if (m_level < looksEndless || depths.isEmpty() || hasOwnCause || (!isTooDeep() && isStillReturning()))
            return {};
        const QString name = nameAt(depths.first());
        QStringList firstCalls;
        for (int depth = 1; firstCalls.size() < 3; ++depth) {
            if (nameAt(depth) == name)
                firstCalls << m_last.frame(depth).briefSignature();
        }
        return tr("%1 keeps calling itself: %2, … %3. %4 Either it never reaches a base case, or the input is "
                  "too large.")
            .arg(name, firstCalls.join(u", "_s), m_last.frame(depths.last()).briefSignature(), trends(depths))
            .simplified();
    }

    QString trends(const QList<int>& depths) const
    {
        QList<QList<Variable>> calls;
        for (const int depth : depths)
            calls << m_run.argumentsOf(m_last.callIndexAt(depth));
        QStringList sentences;
        for (int index = 0; index < calls.first().size(); ++index) {
            QStringList values;
            for (const QList<Variable>& arguments : std::as_const(calls))
                values << arguments.value(index).value;
            sentences << trendOf(calls.first()[index].name, values);
        }
        sentences.removeAll(QString());
        return sentences.mid(0, 3).join(u' ');
    }

    static QString trendOf(const QString& name, const QStringList& values)
    {
        if (values.count(values.first()) == values.size())
            return values.first().contains(u'…') || values.first() == name
                       ? QString()
                       : tr("%1 stays at %2.").arg(name, values.first());
        QList<double> changes;
        bool areNumbers = true;
        for (qsizetype index = 1; index < values.size() && areNumbers; ++index)
            changes << values[index].toDouble(&areNumbers) - values[index - 1].toDouble();
        const auto [least, most] = std::ranges::minmax(changes);
        if (!areNumbers || (least < 0 && most > 0))
            return {};
        if (least == most)
            return (most > 0 ? tr("%1 grows by %2 each time.") : tr("%1 falls by %2 each time."))
                .arg(name, QString::number(std::abs(most)));
        return (most > 0 ? tr("%1 keeps growing.") : tr("%1 keeps falling.")).arg(name);
    }

    const ProgramSnapshot& m_last;
    const ProgramRun& m_run;
    int m_level;
};

} // namespace

Caption endingCaption(const ProgramSnapshot& last)
{
    return EndingCaptions(last).caption();
}

} // namespace rlab
