#include "benchmark/measure.h"
#include "support/generated_class.h"

#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

constexpr int studentsInClass = 150;

/// Reports the time and the wrong verdicts. Returns the milliseconds.
double markClass(const QString& what, const QTemporaryDir& folder, const QStringList& suffixes, bool hasFaults)
{
    const QMap<QString, QString> planted =
        writeClass(folder.filePath(u"class"_s), studentsInClass, suffixes, hasFaults);
    const ProcessCost cost = costOfProcess(
        programWith(u"mark hanoi %1/class -o %1/marks.csv --force --require-recursion --seconds 2"_s.arg(
            folder.path())),
        1);
    const QMap<QString, QString> found = verdictsIn(folder.filePath(u"marks.csv"_s));
    const auto wrong = std::count_if(planted.keyBegin(), planted.keyEnd(), [&](const QString& student) {
        return found[student] != planted[student];
    });
    report(what, cost.milliseconds / 1000, u"s"_s);
    reportAtMost(u"  wrong verdicts"_s, static_cast<double>(wrong), {}, 0);
    return cost.milliseconds;
}

} // namespace

void benchmarkMarking()
{
    const QTemporaryDir folder;
    const double marking = markClass(u"mark 150 in C++ at three sizes"_s, folder, {u"cpp"_s}, false);
    const QString loop =
        uR"(for f in "$0"/class/*/*.cpp; do g++ "$f" -o "$0"/a && for n in 1 3 6; do echo $n | "$0"/a; done; done)"_s;
    reportAtMost(u"  against a serial shell loop"_s,
                 marking / costOfProcess({u"sh"_s, u"-c"_s, loop, folder.path()}, 1).milliseconds, u"times"_s,
                 0.5);
    markClass(u"mark 150 in three languages, with faults"_s, QTemporaryDir(), {u"cpp"_s, u"py"_s, u"java"_s},
              true);
}

} // namespace rlab
