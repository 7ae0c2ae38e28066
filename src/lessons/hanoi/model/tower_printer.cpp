#include "lessons/hanoi/model/tower_printer.h"

namespace rlab {
namespace {

constexpr int discsOfSmallCall = 6;

} // namespace

bool TowerPrinter::beginCall(Statement /*statement*/, const TowerVars& vars)
{
    if (vars.n != discsOfSmallCall)
        return !m_isStopped;
    if (textOf(vars).empty())
        m_collected = &textOf(vars);
    else
        print(textOf(vars));
    return m_collected != nullptr;
}

void TowerPrinter::endCall(Statement /*statement*/, const TowerVars& vars)
{
    if (vars.n == discsOfSmallCall)
        m_collected = nullptr;
}

void TowerPrinter::followLine(Statement /*statement*/, const TowerVars& vars, Effect /*effect*/)
{
    writeTowerMove(m_puzzle, vars, m_line);
    if (m_collected)
        m_collected->append(m_collected->empty() ? "" : "\n").append(m_line);
    print(m_line);
}

void TowerPrinter::print(std::string_view lines)
{
    m_isStopped = m_isStopped || !m_sink(lines);
}

} // namespace rlab
