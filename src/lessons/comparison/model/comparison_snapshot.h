#pragma once

#include "lessons/comparison/model/comparison_run.h"

namespace rlab {

class ComparisonSnapshot final : public Snapshot {
    Q_DECLARE_TR_FUNCTIONS(ComparisonSnapshot)

public:
    /// A stage cannot build a tree, since that may block. It takes the one that suits its width.
    static constexpr std::array<QSizeF, 3> treeRooms{{{260, 380}, {400, 340}, {560, 320}}};

    struct Side {
        SnapshotPtr snapshot;
        /// Of calls or moves, whichever the two step by.
        Count done = 0;
        /// One for each of treeRooms. They are empty while stepping by move.
        std::array<CallTree, treeRooms.size()> trees{};
    };

    ComparisonSnapshot(const std::shared_ptr<const ComparisonRun>& run, const Step& step, const Counts& done,
                       std::array<Side, 2> sides)
        : Snapshot(run, step, done), m_sides(std::move(sides))
    {
    }

    const ComparisonRun& comparison() const { return run()->as<ComparisonRun>(); }
    const std::array<Side, 2>& sides() const { return m_sides; }

    Call call(int /*depth*/) const override { return {0, 1, {index() - 1}, {1, 1}}; }
    Frame frame(int /*depth*/) const override { return {}; }
    int lineAt(int /*depth*/) const override { return 0; }
    Caption caption() const override;
    QString stageInWords() const override;
    QJsonObject stageState() const override { return {}; }

private:
    QString aboutTotals() const;

    std::array<Side, 2> m_sides;
};

} // namespace rlab
