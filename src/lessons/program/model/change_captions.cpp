#include "lessons/program/model/change_captions.h"

#include "lessons/program/model/call_expression.h"
#include "lessons/program/model/step_changes.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

class ChangeCaptions {
    Q_DECLARE_TR_FUNCTIONS(ChangeCaptions)

public:
    using Cell = StepChanges::Cell;

    explicit ChangeCaptions(const ProgramSnapshot& snapshot)
        : m_snapshot(snapshot),
          m_run(snapshot.programRun()),
          m_step(snapshot.stepNumber()),
          m_call(callAt(m_run, m_step)),
          m_changes(StepChanges::of(m_run, m_step)),
          m_before(m_run, m_step - 1),
          m_now(m_run, m_step),
          m_names(m_now.namesIn(m_call))
    {
    }

    std::optional<Caption> change() const
    {
        const QList<Cell>& written = m_changes.written;
        if (!m_changes.resized.isEmpty() && written.size() <= 8 && !isMapEntry(written.value(0)))
            return resize(m_changes.resized.first());
        if (m_changes.writtenCount == 1)
            return write(written.first());
        if (m_changes.writtenCount == 2 && written.size() == 2 &&
            valueOf(m_now, written[0]) == valueOf(m_before, written[1]) &&
            valueOf(m_now, written[1]) == valueOf(m_before, written[0]))
            return swap(written[0], written[1]);
        if (m_changes.writtenCount == 2 && written.size() == 2)
            return withLine(write(written[0]).headline + u", "_s + write(written[1]).headline);
        if (m_changes.writtenCount > 0)
            return manyWrites();
        if (!m_changes.freed.isEmpty())
            return free(m_changes.freed.first());
        return variableChange();
    }

    Caption idle() const
    {
        static const QRegularExpression test(
            uR"(^(?:\}\s*)?(?:else\s+)?(if|while|for)\s*(\(((?:[^()]++|(?2))*)\)))"_s);
        static const QRegularExpression pythonTest(
            uR"(^(if|elif|while)\b(\s*)((?:[^:\[]++|\[[^\]]*+\])*+):)"_s);
        const QRegularExpressionMatch match =
            (m_run.trace().language() == CodeLanguage::Python ? pythonTest : test).match(line());
        QStringList facts;
        for (const Cell& cell : m_changes.read.mid(0, 3))
            facts << tr("%1 is %2").arg(nameOf(cell), textOf(m_now, cell));
        QString condition = match.captured(3).trimmed();
        if (match.captured(1) == u"for")
            condition = condition.section(u';', 1, 1).trimmed();
        if (condition.isEmpty() || condition.size() > 60)
            return withLine(facts.isEmpty()
                                ? tr("Line %1 runs").arg(m_run.listing().lineName(m_snapshot.step().line))
                                : tr("Look: %1").arg(facts.join(u", "_s)));
        if (facts.isEmpty())
            facts = variablesIn(condition);
        return {tr("Test: %1").arg(condition), facts.isEmpty() ? line() : facts.join(u", "_s) + u'.'};
    }

private:
    QString line() const { return statementAt(m_run, m_snapshot.step().line); }
    Caption withLine(const QString& headline) const { return {headline, line()}; }
    QString signature() const
    {
        return m_call == Recording::noCall ? QString()
                                           : m_snapshot.frame(m_snapshot.step().level).briefSignature();
    }

    static Value valueOf(const StepValues& values, Cell cell)
    {
        return values.run().history().valueAt(cell.object, cell.cell, values.view().moment());
    }

    static QString textOf(const StepValues& values, Cell cell)
    {
        return values.text().brief(values.view().followed({.value = valueOf(values, cell)}), 30);
    }

    QString nameOf(Cell cell) const
    {
        const QString name = m_names.ofCell(cell.object, cell.cell);
        return name.isEmpty() ? tr("A value") : name;
    }

    QString nameOfWhole(int object) const
    {
        const QString name = m_names.ofWhole(object, 0);
        return name.isEmpty() ? tr("The data") : name;
    }

    bool isMapEntry(Cell cell) const
    {
        const int holder = cell.object == 0 ? 0 : m_run.history().holderOf(cell.object).object;
        return holder != 0 && m_run.history().object(holder).shape == RlabMap;
    }

    QStringList variablesIn(const QString& code) const
    {
        static const QRegularExpression word(uR"((?<![.>\w])[A-Za-z_]\w*)"_s);
        QStringList facts;
        for (const QRegularExpressionMatch& match : word.globalMatch(code)) {
            const std::optional<Datum> datum =
                m_call == Recording::noCall ? std::nullopt : m_now.lookUp(m_call, match.captured());
            const QString text = datum ? m_now.text().brief(*datum, 16) : QString();
            if (!text.isEmpty() && !ValueText::hasParts(text))
                facts << tr("%1 is %2").arg(match.captured(), text);
        }
        facts.removeDuplicates();
        return facts.mid(0, 4);
    }

    /// "place(3) returned false.", if a call has returned since the last line that did something.
    QString lastReturn() const
    {
        for (int step = m_step - 1; step > std::max(0, m_step - 4); --step) {
            if (m_run.recording().event(step).kind() != StepKind::Return)
                continue;
            const SnapshotPtr returned = m_run.snapshot(step);
            const Frame frame = returned->frame(returned->step().level);
            return frame.result.isEmpty() ? tr("%1 has returned.").arg(frame.briefSignature())
                                          : tr("%1 returned %2.").arg(frame.briefSignature(), frame.result);
        }
        return {};
    }

    Caption write(Cell cell) const
    {
        const QString name = nameOf(cell);
        const QString value = textOf(m_now, cell);
        if (undoesOwnChange(m_run, m_step, cell))
            return {tr("%1 goes back to %2").arg(name, value),
                    (lastReturn() + u' ' + tr("%1 undoes its own change.").arg(signature())).trimmed()};
        const QString headline = tr("%1 becomes %2").arg(name, value);
        // The value must be all that stands after the equals sign.
        static const QRegularExpression copying(uR"([^=!<>+\-*/]=\s*\w+(\[[^=]*\])+\s*(;|$))"_s);
        const Cell source = m_changes.read.value(m_changes.read.size() - 1);
        if (source.object != 0 && source != cell && valueOf(m_before, source) == valueOf(m_now, cell) &&
            line().contains(copying))
            return {headline, tr("%1 copies it from %2.").arg(signature(), nameOf(source))};
        return withLine(headline);
    }

    Caption swap(Cell one, Cell other) const
    {
        if (other.cell < one.cell)
            std::swap(one, other);
        return withLine(tr("%1 and %2 swap").arg(nameOf(one), nameOf(other)));
    }

    Caption manyWrites() const
    {
        const Cell first = m_changes.written.first();
        const DataHistory& history = m_run.history();
        // The rows of a table may be objects of their own.
        const bool isOneObject =
            std::ranges::count(m_changes.written, first.object, &Cell::object) == m_changes.written.size();
        const int holder = history.holderOf(first.object).object;
        const int count = static_cast<int>(std::min<qint64>(m_changes.writtenCount, 1 << 30));
        return withLine(
            tr("%1 changes in %2 place(s)", nullptr, count)
                .arg(nameOfWhole(isOneObject || holder == 0 ? first.object : holder), toGroupedDigits(count)));
    }

    Caption resize(int object) const
    {
        constexpr int compared = 200;
        const Datum before = m_before.view().stored({object});
        const Datum now = m_now.view().stored({object});
        const bool grows = now.length > before.length;
        const StepValues& larger = grows ? m_now : m_before;
        const QString name = nameOfWhole(object);
        if (std::abs(now.length - before.length) != 1 ||
            (now.shape == RlabString && m_changes.writtenCount > 1))
            return withLine(tr("%1 becomes %2").arg(name, m_now.text().brief(now, 40)));

        // The odd item is the first that differs, or else the last.
        const QList<Place> more = larger.view().items(grows ? now : before, 0, compared);
        const QList<Place> fewer = (grows ? m_before : m_now).view().items(grows ? before : now, 0, compared);
        const auto isSame = [&](Place one, Place other) {
            return now.isLinked() ? one == other
                                  : larger.view().stored(one).value ==
                                        (grows ? m_before : m_now).view().stored(other).value;
        };
        const auto odd = std::ranges::mismatch(more, fewer, isSame).in1;
        const QList<Place> item =
            odd != more.end()
                ? QList{*odd}
                : larger.view().items(grows ? now : before, std::max(now.length, before.length) - 1, 1);
        const QString value =
            item.isEmpty() ? u"…"_s : larger.text().brief(larger.view().read(item.first()), 30);
        return withLine((grows ? tr("%1 gains %2") : tr("%1 loses %2")).arg(name, value));
    }

    Caption free(int object) const
    {
        const QString name = m_before.namesIn(m_call).ofWhole(object, 0);
        return withLine(name.isEmpty() ? tr("Memory is freed") : tr("What %1 points to is freed").arg(name));
    }

    std::optional<Caption> variableChange() const
    {
        QStringList changes;
        for (const Variable& changed :
             m_call == Recording::noCall ? QList<Variable>() : changedVariables(m_run, m_call, m_step))
            changes << tr("%1 is now %2").arg(changed.name, changed.value);
        // A global, or a variable of another call.
        for (const int object : changes.isEmpty() ? m_changes.variables : QList<int>()) {
            if ((m_call == Recording::noCall || m_run.history().birthOf(object) < m_before.view().moment()) &&
                !m_names.ofCell(object, 0).isEmpty())
                changes << tr("%1 is now %2").arg(nameOf({object, 0}), textOf(m_now, {object, 0}));
        }
        return changes.isEmpty() ? std::nullopt : std::optional(withLine(changes.mid(0, 4).join(u", "_s)));
    }

    const ProgramSnapshot& m_snapshot;
    const ProgramRun& m_run;
    int m_step;
    int m_call;
    StepChanges m_changes;
    StepValues m_before;
    StepValues m_now;
    CellNames m_names;
};

} // namespace

std::optional<Caption> changeCaption(const ProgramSnapshot& snapshot)
{
    return ChangeCaptions(snapshot).change();
}

Caption idleLineCaption(const ProgramSnapshot& snapshot)
{
    return ChangeCaptions(snapshot).idle();
}

} // namespace rlab
