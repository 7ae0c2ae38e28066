#include "benchmark/timed_application.h"

#include "core/heap.h"
#include "core/language.h"
#include "ui/theme/application_style.h"

using namespace Qt::StringLiterals;

/// Runs the groups that the arguments name, or all. docs/performance.md gives the method.
int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("RECURSION_LAB_INSTRUMENTER", PROGRAM_PATH "-instrumenter");
    const rlab::TimedApplication application(argc, argv);
    rlab::releaseLargeBlocksWhenFreed();
    rlab::installApplicationStyle();
    rlab::installLanguage();

    const QStringList asked = QApplication::arguments().sliced(1);
    const QList<std::pair<QString, void (*)()>> groups{
        {u"solvers"_s, rlab::benchmarkSolvers}, {u"window"_s, rlab::benchmarkWindow},
        {u"export"_s, rlab::benchmarkExport},   {u"programs"_s, rlab::benchmarkPrograms},
        {u"marking"_s, rlab::benchmarkMarking}, {u"memory"_s, rlab::benchmarkMemory}};
    for (const auto& [name, run] : groups) {
        if (asked.isEmpty() || asked.contains(name))
            run();
    }
    return rlab::allTargetsMet() ? 0 : 1;
}
