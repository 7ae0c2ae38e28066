#include "benchmark/measure.h"
#include "support/window_driver.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace rlab {

void benchmarkMemory()
{
    constexpr int stepsInAnHour = 3600;
    const WindowDriver app;
    app.window().resize(1024, 768);
    // Each step is painted, and the lessons take turns.
    const auto playAnHour = [&app] {
        const QStringList runs{u"hanoi discs=12"_s, u"adjacent discs=64"_s, u"fractal depth=12"_s, u"maze"_s,
                               u"program example=queens"_s};
        for (const QString& run : runs) {
            app.open(run);
            for (int step = 0; step < stepsInAnHour / runs.size(); ++step) {
                app.snapshot().atEnd() ? app.player().restart() : app.player().step();
                while (!app.window().isIdle())
                    QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
                app.window().repaint();
            }
        }
        return megabytesOfThisProcess(u"VmRSS"_s);
    };
    const double first = playAnHour();
    report(u"memory after an hour's steps"_s, first, u"MB"_s);
    reportAtMost(u"  growth during a second hour"_s, playAnHour() - first, u"MB"_s, 2);
}

} // namespace rlab
