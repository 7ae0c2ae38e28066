#include "lessons/hanoi/model/tower_puzzle.h"

#include <array>
#include <charconv>

using namespace Qt::StringLiterals;

namespace rlab {

QString towerFunction(Puzzle puzzle)
{
    return puzzle == Puzzle::Hanoi ? u"hanoi"_s : u"move"_s;
}

QList<Variable> towerArguments(Puzzle puzzle, const TowerVars& call)
{
    QList<Variable> arguments{{u"src"_s, QChar::fromLatin1(call.src)},
                              {u"dst"_s, QChar::fromLatin1(call.dst)},
                              {u"n"_s, QString::number(call.n)}};
    if (puzzle == Puzzle::Hanoi)
        arguments.insert(1, {u"mid"_s, QChar::fromLatin1(call.mid)});
    return arguments;
}

QString towerSignature(Puzzle puzzle, const TowerVars& call)
{
    Frame frame;
    frame.function = towerFunction(puzzle);
    frame.arguments = towerArguments(puzzle, call);
    return frame.signature();
}

TowerVars delegatedCall(const TowerVars& caller)
{
    return {caller.from, thirdPeg(caller.from, caller.to), caller.to, caller.n - 1};
}

void writeTowerMove(Puzzle puzzle, const TowerVars& call, std::string& text)
{
    // Students compare these lines with their own program's, so they are never translated.
    std::array<char, 32> line{};
    char* end = line.data();
    const auto put = [&end](std::string_view part) { end = std::copy(part.begin(), part.end(), end); };
    puzzle == Puzzle::Hanoi ? put("Move disk ") : put("Move ");
    end = std::to_chars(end, end + 2, call.n).ptr;
    puzzle == Puzzle::Hanoi ? put(" from ") : put(" disk from ");
    *end++ = call.from;
    put(" to ");
    *end++ = call.to;
    if (puzzle == Puzzle::Adjacent)
        put("!");
    text.assign(line.data(), end - line.data());
}

QString discRange(int largest)
{
    return largest == 1 ? u"1"_s : u"1–%1"_s.arg(largest);
}

QStringList towerStates(Puzzle puzzle, int n)
{
    enum Role { Src, Mid, Dst };
    struct State {
        Role largest;
        Role smaller;
    };
    const QList<State> states =
        puzzle == Puzzle::Hanoi
            ? QList<State>{{Src, Src}, {Src, Mid}, {Dst, Mid}, {Dst, Dst}}
            : QList<State>{{Src, Src}, {Src, Dst}, {Mid, Dst}, {Mid, Src}, {Dst, Src}, {Dst, Dst}};

    QStringList written;
    for (const State& state : states) {
        QStringList pegs(3, u"–"_s);
        if (n > 1)
            pegs[state.smaller] = discRange(n - 1);
        pegs[state.largest] = state.largest == state.smaller ? discRange(n) : QString::number(n);
        written << u'(' + pegs.join(u", "_s) + u')';
    }
    written.removeDuplicates(); // A base case has no smaller discs to tell its states apart.
    return written;
}

} // namespace rlab
