#include "marking/mark.h"

using namespace Qt::StringLiterals;

namespace rlab {

QString verdictName(Verdict verdict)
{
    static const QStringList names =
        u"correct not-shortest illegal unsolved other-peg other-size not-recursive no-moves wrong-output "
        "does-not-build crashed stopped no-program"_s.split(u' ');
    return names.value(static_cast<int>(verdict));
}

QString verdictTitle(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Correct: return Mark::tr("Correct");
    case Verdict::NotShortest: return Mark::tr("Not the shortest");
    case Verdict::Illegal: return Mark::tr("Illegal move");
    case Verdict::Unsolved: return Mark::tr("Unsolved");
    case Verdict::OtherPeg: return Mark::tr("Another peg");
    case Verdict::OtherSize: return Mark::tr("Another size");
    case Verdict::NotRecursive: return Mark::tr("Not recursive");
    case Verdict::NoMoves: return Mark::tr("No moves");
    case Verdict::WrongOutput: return Mark::tr("Wrong output");
    case Verdict::DoesNotBuild: return Mark::tr("Does not compile");
    case Verdict::Crashed: return Mark::tr("Crashed");
    case Verdict::Stopped: return Mark::tr("Had to be stopped");
    case Verdict::NoProgram: return Mark::tr("No program");
    default: return Mark::tr("Not judged");
    }
}

} // namespace rlab
