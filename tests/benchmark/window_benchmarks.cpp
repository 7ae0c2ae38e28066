#include "benchmark/timed_application.h"

#include "support/window_driver.h"

#include <QRegularExpression>
#include <QTest>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

void idleFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

struct FrameCost {
    /// The interface thread's work on a new snapshot, before any painting.
    double adopting;
    double painting;

    double total() const { return adopting + painting; }
};

constexpr int seeks = 41;

void reportSlowestWidgets()
{
    constexpr qsizetype shown = 5;
    const QHash<const char*, double>& times = TimedApplication::current().paintMilliseconds;
    QList<const char*> classes = times.keys();
    std::ranges::sort(classes, std::greater(), [&times](const char* name) { return times[name]; });
    for (const char* name : classes.mid(0, shown))
        report(u"    of the repaint, %1"_s.arg(QLatin1StringView(name)), times[name] / seeks, u"ms"_s);
}

/// Painting is held back during each seek, so that no cache is warm from an earlier paint of that step.
FrameCost costAfterSeek(const WindowDriver& app, const QString& name)
{
    QRandomGenerator random(2);
    QList<double> adopting;
    QList<double> painting;
    TimedApplication::current().paintMilliseconds.clear();
    for (int seek = 0; seek < seeks; ++seek) {
        app.window().setUpdatesEnabled(false);
        TimedApplication::current().busyMilliseconds = 0;
        app.player().seek(anyStepUpTo(app.snapshot().run()->total().steps, random));
        app.waitUntilIdle();
        adopting << TimedApplication::current().busyMilliseconds;
        app.window().setUpdatesEnabled(true);
        painting << millisecondsOf([&] { app.window().repaint(); });
    }
    report(u"repaint, "_s + name, median(painting), u"ms"_s);
    report(u"  taking in the snapshot beforehand"_s, median(adopting), u"ms"_s);
    reportSlowestWidgets();
    return {median(adopting), median(painting)};
}

/// `./dev bench` runs this group of commit bb7e0f2 just before, and puts what it printed into a variable.
void compareWithBaseline(const QString& name, const FrameCost& cost)
{
    const QRegularExpression figures(
        uR"(repaint, %1 +([\d.]+) ms\n[a-z ]+([\d.]+) ms)"_s.arg(QRegularExpression::escape(name)));
    const QRegularExpressionMatch match = figures.match(qEnvironmentVariable("BASELINE_RESULTS"));
    // Without a baseline, the ratio is infinite and so a miss.
    const double baseline = match.captured(1).toDouble() + match.captured(2).toDouble();
    reportAtMost(u"  both, against bb7e0f2"_s, cost.total() / baseline, u"times"_s, 0.5);
}

/// What a lecturer might do with a run, for the sake of the longest event.
void exercise(const WindowDriver& app)
{
    for (const Qt::Key pane : {Qt::Key_2, Qt::Key_3, Qt::Key_1}) {
        app.press(pane, Qt::AltModifier);
        for (const Qt::Key key : {Qt::Key_End, Qt::Key_Home, Qt::Key_O, Qt::Key_O, Qt::Key_F})
            app.press(key);
        idleFor(200);
        app.click("timeline");
        for (const Qt::Key key : {Qt::Key_N, Qt::Key_U, Qt::Key_W, Qt::Key_Z, Qt::Key_Z, Qt::Key_Z, Qt::Key_Z})
            app.press(key);
        app.player().setPlaying(true);
        idleFor(300);
        app.player().setPlaying(false);
        app.press(Qt::Key_W);
    }
}

} // namespace

void benchmarkWindow()
{
    const WindowDriver app;
    app.window().resize(1920, 1080);
    app.press(Qt::Key_Plus, {}, 20);
    app.open(u"hanoi discs=4"_s);
    const FrameCost usual = costAfterSeek(app, u"4 discs"_s);
    compareWithBaseline(u"4 discs"_s, usual);

    const QString field = u"maze file="_s + writeOpenField(app.path(u"field.txt"_s), 1024);
    const QString fibonacci = u"program arg=27 source="_s + writeFibonacci(app.path(u"fib.cpp"_s));
    const QString quicksort = u"program arg=20000 source="_s + writeQuicksort(app.path(u"sort.c"_s));
    const auto nameOf = [&field](const QString& run) {
        return run == field ? u"open field of 1,024 x 1,024"_s : run.section(u" source="_s, 0, 0);
    };
    for (const QString& large : {fibonacci, quicksort, u"hanoi discs=64"_s, u"adjacent discs=64"_s,
                                 u"fractal depth=30"_s, u"maze rows=1024 columns=1024 no-treasure"_s, field}) {
        TimedApplication::current().longestEvent = 0;
        app.open(large);
        const FrameCost cost = costAfterSeek(app, nameOf(large));
        reportAtMost(u"  both, against 4 discs"_s, cost.total() / usual.total(), u"times"_s, 3);
        // The baseline has no data stage, and shows any program as it does this one.
        compareWithBaseline(large == quicksort ? nameOf(fibonacci) : nameOf(large), cost);
        exercise(app);
        reportAtMost(u"  longest event"_s, TimedApplication::current().longestEvent, u"ms"_s, 25);
    }
    TimedApplication::current().longestEvent = 0;
    app.open(field); // The worst case for memory: the old run stays until the new one is made.
    app.press(Qt::Key_D, Qt::ControlModifier, 2);
    reportAtMost(u"longest event while changing the theme"_s, TimedApplication::current().longestEvent, u"ms"_s,
                 25);
    reportAtMost(u"peak memory of the window, through all of the above"_s, megabytesOfThisProcess(u"VmHWM"_s),
                 u"MB"_s, 200);

    idleFor(1500);
    const std::clock_t before = std::clock();
    idleFor(3000);
    reportAtMost(u"processor time of a window idle for 3 s"_s,
                 1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC, u"ms"_s, 1);
}

} // namespace rlab
