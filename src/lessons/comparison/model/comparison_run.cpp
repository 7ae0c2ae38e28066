#include "lessons/comparison/model/comparison_run.h"

#include "core/display_text.h"
#include "core/input_error.h"
#include "lessons/comparison/model/comparison_snapshot.h"

namespace rlab {

namespace {

/// Opens both trees to the same depth. Otherwise the one that has to be folded sooner would look smaller.
void addTrees(std::array<ComparisonSnapshot::Side, 2>& sides, std::size_t room)
{
    // Numbers would count main, which the comparison leaves out.
    TreeRequest request{.room = ComparisonSnapshot::treeRooms.at(room),
                        .numbering = TreeRequest::Numbering::Never,
                        .hasShortLabels = true};
    const auto build = [&] {
        for (ComparisonSnapshot::Side& side : sides) {
            request.around = side.snapshot->index();
            side.trees.at(room) = CallTree::of(*side.snapshot->run(), request);
        }
    };
    build();
    for (const ComparisonSnapshot::Side& side : sides) {
        for (const TreeNode& node : side.trees.at(room).nodes) {
            if (node.shape == TreeNode::Shape::Fold)
                request.detail = std::min(request.detail, node.call.depth - 1);
        }
    }
    if (request.detail != Stride::fullDetail)
        build();
}

} // namespace

ComparisonRun::ComparisonRun(Sides sides, bool isByMove) : m_sides(std::move(sides)), m_isByMove(isByMove)
{
    const auto& [left, right] = m_sides;
    const Count most = std::max(countOf(left), countOf(right));
    m_total = {most + 1, isByMove ? 0 : most, isByMove ? most : 0,
               std::max(left.run().total().outputLines, right.run().total().outputLines)};
}

bool ComparisonRun::isBrokenOnPurpose() const
{
    return std::ranges::any_of(m_sides, &Run::isBrokenOnPurpose, &Side::run);
}

QStringList ComparisonRun::remarks() const
{
    QStringList remarks;
    for (const Side& side : m_sides)
        remarks << side.run().remarks() << side.run().warning();
    remarks.removeAll(QString());
    return remarks;
}

qint64 ComparisonRun::estimatedBytes() const
{
    return m_sides.front().run().estimatedBytes() + m_sides.back().run().estimatedBytes();
}

Growth ComparisonRun::growth() const
{
    Growth both;
    for (const Side& side : m_sides) {
        Growth own = side.run().growth();
        own.curve.name = side.title;
        if (own.curve.valueAt && !both.curve.valueAt) {
            both.plotTitle = own.plotTitle;
            both.firstSize = own.firstSize;
            both.lastSize = own.lastSize;
            both.curve = own.curve;
        } else if (own.curve.valueAt && own.plotTitle == both.plotTitle) {
            both.firstSize = std::min(both.firstSize, own.firstSize);
            both.lastSize = std::max(both.lastSize, own.lastSize);
            both.comparison = own.curve;
        } else {
            both.formulas << Growth::Formula{
                tr("Missing"), tr("%1 has no growth of this kind measured.").arg(side.title), {}};
        }
    }
    return both;
}

SnapshotPtr ComparisonRun::sideAt(const Side& side, const Count& step) const
{
    const Run& run = side.run();
    if (step == 0 || step > countOf(side))
        return run.snapshot(step == 0 ? 0 : run.total().steps);
    return m_isByMove ? run.snapshot(run.stepOf(&Counts::moves, step)) : side.calls().begin(step);
}

Step ComparisonRun::stepAt(const Count& step) const
{
    if (step == 0 || step == m_total.steps)
        return {step == 0 ? StepKind::Start : StepKind::Line};
    return {.kind = m_isByMove ? StepKind::Line : StepKind::Call, .isMove = m_isByMove};
}

SnapshotPtr ComparisonRun::snapshot(const Count& step) const
{
    Counts done{step, std::min(step, m_total.calls), std::min(step, m_total.moves)};
    const auto snapshotOf = [&](const Side& side) {
        ComparisonSnapshot::Side shown{sideAt(side, step), std::min(step, countOf(side))};
        done.outputLines = std::max(done.outputLines, shown.snapshot->done().outputLines);

        return shown;
    };
    std::array sides{snapshotOf(m_sides.front()), snapshotOf(m_sides.back())};
    for (std::size_t room = 0; room < ComparisonSnapshot::treeRooms.size() && !m_isByMove; ++room)
        addTrees(sides, room);
    return std::make_shared<ComparisonSnapshot>(
        std::static_pointer_cast<const ComparisonRun>(shared_from_this()), stepAt(step), done,
        std::move(sides));
}

Count ComparisonRun::stepOfLine(const Side& side, const Count& line) const
{
    const Run& run = side.run();
    if (line > run.total().outputLines)
        return m_total.steps;
    const SnapshotPtr printed = run.snapshot(run.stepOf(&Counts::outputLines, line));
    const Count before =
        m_isByMove ? printed->done().moves : std::max<Count>(0, printed->done().calls - side.calls().skipped);
    return sideAt(side, before)->done().outputLines >= line ? before : before + 1;
}

Count ComparisonRun::stepOf(Measure measure, const Count& count) const
{
    if (measure != &Counts::outputLines || count == 0)
        return count;
    return std::min(stepOfLine(m_sides.front(), count), stepOfLine(m_sides.back(), count));
}

std::optional<Count> ComparisonRun::findStep(const Count& after, const StepTest& test) const
{
    // All steps but the last are alike.
    for (const Count& step : {Count(after + 1), m_total.steps}) {
        if (step > after && step <= m_total.steps && test(stepAt(step)))
            return step;
    }
    return std::nullopt;
}

void ComparisonRun::print(const Count& skipped, const LineSink& sink) const
{
    constexpr int batch = 4096;
    for (Count done = skipped; done < m_total.outputLines; done += batch) {
        const QByteArrayList left = linesOfOutput(m_sides.front().run(), done, batch);
        const QByteArrayList right = linesOfOutput(m_sides.back().run(), done, batch);
        for (qsizetype line = 0; line < std::max(left.size(), right.size()); ++line) {
            if (!sink((left.value(line) + '\t' + right.value(line)).toStdString()))
                return;
        }
    }
}

ComparisonRun::Difference ComparisonRun::differenceInSteps(const Count& limit,
                                                           const std::stop_token& stop) const
{
    const auto& [left, right] = m_sides;
    const std::optional<Count> step = m_isByMove ? firstDifferentMove(left.run(), right.run(), limit, stop)
                                                 : firstDifferentCall(left.calls(), right.calls(), limit, stop);
    if (!step)
        return {};
    const auto describe = [&](const Side& side) {
        const SnapshotPtr snapshot = sideAt(side, *step);
        if (*step > countOf(side))
            return tr("it has finished");
        return m_isByMove ? snapshot->caption().headline
                          : tr("%1 at depth %2")
                                .arg(snapshot->frame(snapshot->step().level).briefSignature(),
                                     toGroupedDigits(snapshot->step().level - side.calls().skipped));
    };
    const QString sentence = m_isByMove ? tr("Move %1 is the first that differs. Left: %2. Right: %3.")
                                        : tr("Call %1 is the first that differs. Left: %2. Right: %3.");
    return {step, sentence.arg(toGroupedDigits(*step), describe(left), describe(right))};
}

ComparisonRun::Difference ComparisonRun::differenceInOutput(const Count& limit,
                                                            const std::stop_token& stop) const
{
    const auto& [left, right] = m_sides;
    // Moves on the towers or in a maze may be worded in any way.
    const auto hasMovesInWords = [](const Side& side) {
        const QJsonObject state = side.run().snapshot(0)->stageState();
        return state.contains(u"pegs") || state.contains(u"explorer");
    };
    if (m_isByMove && hasMovesInWords(left) && hasMovesInWords(right))
        return {};
    const std::optional<Count> line = firstDifferentLine(left.run(), right.run(), limit, stop);
    if (!line)
        return {};
    const auto describe = [&line](const Side& side) {
        const QByteArrayList lines = linesOfOutput(side.run(), *line - 1, 1);
        return lines.isEmpty() ? tr("no such line") : quoted(displayOutput(lines.first().toStdString()));
    };
    const auto stepIn = [&](const Side& side) {
        return *line > side.run().total().outputLines ? countOf(side) + 1 : stepOfLine(side, *line);
    };
    return {std::max(stepIn(left), stepIn(right)),
            tr("Line %1 of the output is the first that differs. Left: %2. Right: %3.")
                .arg(toGroupedDigits(*line), describe(left), describe(right))};
}

ComparisonRun::Difference ComparisonRun::firstDifference(const std::stop_token& stop) const
{
    const Count limit = 500'000;
    const Difference inOutput = differenceInOutput(limit, stop);
    const Difference inSteps = differenceInSteps(inOutput.step ? std::min(limit, *inOutput.step) : limit, stop);
    if (inSteps.step || inOutput.step)
        return inSteps.step ? inSteps : inOutput;
    if (m_total.steps > limit || m_total.outputLines > limit)
        return {{},
                tr("They do not differ in their first %1 steps. No more were compared.")
                    .arg(toGroupedDigits(limit))};
    return {{},
            m_isByMove ? tr("No difference was found in their moves.")
                       : tr("They make the same calls and print the same.")};
}

} // namespace rlab
