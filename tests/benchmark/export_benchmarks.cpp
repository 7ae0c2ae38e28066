#include "benchmark/timed_application.h"

#include "support/window_driver.h"
#include "ui/dialogs/export_dialog.h"

#include <QBuffer>
#include <QFileInfo>
#include <QLineEdit>
#include <QTest>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

void benchmarkGif(const QTemporaryDir& folder)
{
    const QString ours = folder.filePath(u"ours.gif"_s);
    const QString theirs = folder.filePath(u"ffmpeg.gif"_s);
    const double drawing =
        costOfProcess(programWith(u"export hanoi --discs 4 --seconds-per-step 0.6 --force -o"_s) << ours)
            .milliseconds;
    const double encoding =
        costOfProcess({u"ffmpeg"_s, u"-v"_s, u"error"_s, u"-y"_s, u"-i"_s, ours, u"-filter_complex"_s,
                       u"split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none"_s, theirs})
            .milliseconds;
    const auto kilobytes = [](const QString& path) {
        return static_cast<double>(QFileInfo(path).size()) / 1000;
    };
    report(u"GIF of 4 discs, drawn and encoded"_s, drawing, u"ms"_s);
    report(u"  re-encoded by ffmpeg"_s, encoding, u"ms"_s);
    reportAtMost(u"  time, against ffmpeg"_s, drawing / encoding, u"times"_s, 0.12);
    report(u"  size"_s, kilobytes(ours), u"kB"_s);
    reportAtMost(u"  size, against ffmpeg"_s, kilobytes(ours) / kilobytes(theirs), u"times"_s, 1.1);
}

void benchmarkMemory(const QTemporaryDir& folder)
{
    for (const QString& suffix : {u"gif"_s, u"pdf"_s, u"png"_s}) {
        const auto peak = [&](int moves) {
            const QString arguments =
                u"export hanoi --discs 12 --to move:%1 --seconds-per-step 0.04 --force -o"_s.arg(moves);
            return costOfProcess(programWith(arguments) << folder.filePath(u"long."_s + suffix), 1)
                .peakMegabytes;
        };
        const double few = peak(100);
        report(u"memory, %1 of 100 steps"_s.arg(suffix), few, u"MB"_s);
        reportAtMost(u"  1,000 steps, against 100"_s, peak(1000) / few, u"times"_s, 1.15);
    }
}

void benchmarkPng(const QTemporaryDir& folder)
{
    constexpr int frames = 100;
    const double ours = costOfProcess(programWith(u"export hanoi --discs 7 --to move:99 --force -o"_s)
                                          << folder.filePath(u"series.png"_s),
                                      3)
                            .milliseconds /
                        frames;
    QList<double> saving;
    for (int frame = 0; frame < frames; frame += 5) {
        const QImage image(folder.filePath(u"series-%1.png"_s.arg(frame)));
        QBuffer buffer;
        saving << millisecondsOf([&] { image.save(&buffer, "PNG", 80); });
    }
    report(u"PNG series, a frame"_s, ours, u"ms"_s);
    reportAtMost(u"  against only saving it with QImage"_s, ours / median(saving), u"times"_s, 0.5);
}

void benchmarkGrowthPages(const QTemporaryDir& folder)
{
    const auto timeOf = [&folder](const QString& pane) {
        const QString arguments =
            u"export maze --rows 1024 --columns 1024 --no-treasure --to move:99 --panes %1 --force -o"_s;
        return costOfProcess(programWith(arguments.arg(pane)) << folder.filePath(u"maze.pdf"_s), 3)
            .milliseconds;
    };
    const double growth = timeOf(u"growth"_s);
    report(u"100 PDF pages of the growth pane, 1,024 x 1,024 maze"_s, growth, u"ms"_s);
    reportAtMost(u"  against the stage"_s, growth / timeOf(u"stage"_s), u"times"_s, 1.5);
}

/// The peak is that of the larger of the two processes.
void benchmarkFilm(const QTemporaryDir& folder)
{
    const QString arguments = u"export hanoi --discs 2 --size 3840x2160 --duration 3 --force -o"_s;
    reportAtMost(u"memory, MP4 in 4K"_s,
                 costOfProcess(programWith(arguments) << folder.filePath(u"large.mp4"_s), 1).peakMegabytes,
                 u"MB"_s, 500);
}

void benchmarkDialog()
{
    const WindowDriver app;
    app.open(u"hanoi discs=5"_s);
    app.press(Qt::Key_E, Qt::ControlModifier);
    const auto* dialog = app.find<ExportDialog>();
    const auto isIdle = [dialog] { return dialog->isIdle(); };
    TimedApplication::current().longestEvent = 0;
    for (const QString& suffix : ExportRequest::suffixes()) {
        app.find<QLineEdit>("file")->setText(app.path(u"a."_s + suffix));
        QVERIFY(QTest::qWaitFor(isIdle));
        app.click("start");
        QVERIFY(QTest::qWaitFor(isIdle, 120'000));
    }
    reportAtMost(u"longest event while the dialog exports each format"_s,
                 TimedApplication::current().longestEvent, u"ms"_s, 50);
}

} // namespace

void benchmarkExport()
{
    const QTemporaryDir folder;
    benchmarkGif(folder);
    benchmarkPng(folder);
    benchmarkGrowthPages(folder);
    benchmarkFilm(folder);
    benchmarkMemory(folder);
    benchmarkDialog();
}

} // namespace rlab
