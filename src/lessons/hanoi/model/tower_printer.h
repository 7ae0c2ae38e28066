#pragma once

#include "lessons/hanoi/model/tower_puzzle.h"
#include "trace/run.h"

#include <array>

namespace rlab {

/// Prints a solver's moves. A small call always prints the same for the same pegs, so only the first is run,
/// and its text stands in for the rest.
class TowerPrinter final : public TowerTracer {
public:
    TowerPrinter(Puzzle puzzle, Run::LineSink sink)
        : TowerTracer(true), m_puzzle(puzzle), m_sink(std::move(sink))
    {
    }

    bool beginCall(Statement statement, const TowerVars& vars) override;
    void endCall(Statement statement, const TowerVars& vars) override;

private:
    void followLine(Statement statement, const TowerVars& vars, Effect effect) override;
    void print(std::string_view lines);
    std::string& textOf(const TowerVars& call) { return m_texts[call.src - 'A'][call.dst - 'A']; }

    Puzzle m_puzzle;
    Run::LineSink m_sink;
    std::array<std::array<std::string, 3>, 3> m_texts;
    /// The text of the small call that is running, or null.
    std::string* m_collected = nullptr;
    std::string m_line;
    bool m_isStopped = false;
};

} // namespace rlab
