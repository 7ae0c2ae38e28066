#include "export/beamer.h"
#include "support/exports.h"
#include "support/runs.h"
#include "support/testing.h"

using namespace Qt::StringLiterals;
using namespace rlab;

class TestStoryboard : public QObject {
    Q_OBJECT

    /// The tag is "run | options | file".
    static Storyboard boardOfRow()
    {
        const QStringList parts = QString::fromLatin1(QTest::currentDataTag()).split(u'|');
        return storyboardOf(parts[0].trimmed(), parts[1], parts[2].trimmed());
    }

private slots:
    void countsFrames_data()
    {
        QTest::addColumn<QString>("summary");
        QTest::newRow("hanoi | | a.png") << u"8 pictures"_s;
        QTest::newRow("hanoi | by=line | a.svg") << u"35 pictures"_s;
        QTest::newRow("hanoi | by=call | a.pdf") << u"9 pages"_s;
        QTest::newRow("hanoi | from=move:2 to=move:5 | a.pdf") << u"4 pages"_s;
        QTest::newRow("hanoi | at=end | a.PNG") << u"1 picture"_s;
        QTest::newRow("hanoi discs=64 | detail=1 | a.pdf") << u"4 pages"_s;
        QTest::newRow("maze example | | a.pdf") << u"15 pages"_s;
        QTest::newRow("hanoi | no-captions | a.gif") << u"155 frames, 6.2 s"_s;
        QTest::newRow("hanoi | seconds-per-step=0.6 | a.gif") << u"155 frames, 6.2 s"_s;
        QTest::newRow("hanoi | by=line | a.html") << u"35 pictures"_s;
        QTest::newRow("hanoi break=base-case | | a.html") << u"2 pictures"_s;
        QTest::newRow("hanoi | | a.pptx") << u"8 slides"_s;
        QTest::newRow("hanoi | seconds-per-step=2 fps=10 | a.mp4") << u"160 frames, 16.0 s"_s;
        QTest::newRow("hanoi | duration=3 | a.gif") << u"75 frames, 3.0 s"_s;
        QTest::newRow("hanoi discs=14 | | a.gif") << u"1,500 frames, 60.0 s"_s;
        QTest::newRow("hanoi discs=15 | to=move:19999 | a.pdf") << u"20,000 pages"_s;
        QTest::newRow("hanoi discs=20 | | a.txt") << u"1,048,575 lines"_s;
    }

    void countsFrames()
    {
        QFETCH(QString, summary);
        QCOMPARE(boardOfRow().summary(), summary);
    }

    void aFilmLeavesTimeToReadItsCaptions()
    {
        for (const QString& run : {u"hanoi discs=4"_s, u"fractal depth=2"_s, u"maze example"_s}) {
            const Storyboard board = storyboardOf(run, {}, u"a.gif"_s);
            qsizetype characters = 0;
            for (const Count& step : board.stops.sliced(1))
                characters += board.run->snapshot(step)->caption().headline.size() +
                              board.run->snapshot(step)->caption().reason.size();
            QVERIFY(characters * board.request.framesPerSecond <= qsizetype{22} * board.frames());
            // The motion is as quick as before, and the pause is longer.
            QVERIFY(board.shots.size() <= 16 * board.stops.size());
        }
    }

    void aReadableFilmStaysWithinTheLimits()
    {
        QVERIFY(storyboardOf(u"hanoi discs=5"_s, u"size=3840x2160"_s, u"a.mp4"_s).frames() <= 2411);
    }

    void aFilmOfTrustedCallsEndsOnTheSolvedPuzzle()
    {
        const Storyboard board = storyboardOf(u"hanoi discs=64"_s, u"detail=1"_s, u"a.gif"_s);
        QCOMPARE(board.stops[board.shots.last().stop], board.run->total().steps);
    }

    void aFilmRunsInOrderAndRestsOnItsEnd()
    {
        for (const QString& options :
             {u""_s, u"duration=0.1"_s, u"duration=7 fps=7"_s, u"seconds-per-step=0.001"_s, u"fps=1"_s}) {
            const Storyboard board = storyboardOf(u"adjacent"_s, options, u"a.gif"_s);
            QCOMPARE(board.shots.first().stop, 0);
            QVERIFY(board.shots.last().stop == 26 && board.shots.last().fraction == 1);
            QVERIFY(std::ranges::is_sorted(
                board.shots, {}, [](const Storyboard::Shot& shot) { return shot.stop + shot.fraction; }));
            QVERIFY(std::ranges::all_of(board.shots,
                                        [](const Storyboard::Shot& shot) { return shot.frames >= 1; }));
        }
        QVERIFY(storyboardOf(u"hanoi"_s, {}, u"a.gif"_s).shots.last().frames >= 37);
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("hanoi discs=15 | to=move:20000 | a.pdf") << u"more than 20,000 steps"_s;
        QTest::newRow("hanoi discs=64 | | a.gif") << u"Choose a shorter range"_s;
        QTest::newRow("hanoi discs=64 | detail=30 | a.png") << u"less detail"_s;
        QTest::newRow("hanoi discs=64 | | a.txt") << u"the limit is 20,000,000"_s;
        QTest::newRow("hanoi | seconds-per-step=600 | a.mp4") << u"105,050 frames"_s;
        QTest::newRow("hanoi discs=9 | size=8192x8192 | a.png") << u"the limit is 298 frames"_s;
        QTest::newRow("hanoi | size=8193x100 | a.png") << u"from 64 to 8,192"_s;
        QTest::newRow("hanoi | size=big | a.png") << u"such as 1280x720"_s;
        QTest::newRow("hanoi | from=move:5 to=move:2 | a.png") << u"ends before it begins"_s;
        QTest::newRow("hanoi | at=end from=start | a.png") << u"together with --from"_s;
        QTest::newRow("hanoi | panes=stage,tea | a.png") << u"no pane “tea”"_s;
        QTest::newRow("hanoi | fps=51 | a.gif") << u"from 1 to 50"_s;
        QTest::newRow("hanoi | duration=nan | a.gif") << u"number of seconds"_s;
        QTest::newRow("hanoi | transparent | a.mp4") << u"cannot be transparent"_s;
        QTest::newRow("hanoi | | a.jpg") << u".png, .svg, .pdf, .gif, .mp4"_s;
    }

    void refuses()
    {
        QFETCH(QString, cause);
        const QString message = errorOf(boardOfRow);
        QVERIFY2(message.contains(cause), qPrintable(message));
    }

    void beamerLinesNameEverySlide()
    {
        const QString pages = beamerLines(storyboardOf(u"hanoi"_s, {}, u"talk/my_run 1.pdf"_s));
        QVERIFY(pages.contains(u"{1,...,8}") && pages.contains(u"page=\\n") &&
                pages.contains(u"{my_run 1.pdf}"));
        const QString series = beamerLines(storyboardOf(u"hanoi"_s, {}, u"a.b.png"_s));
        QVERIFY(series.contains(u"{0,...,7}") && series.contains(u"{a.b-\\n.png}"));
        QCOMPARE(beamerLines(storyboardOf(u"hanoi"_s, {}, u"a.gif"_s)), QString());
    }

    void aFileNameNeverBecomesLatex()
    {
        for (const QString& name : {u"50%.pdf"_s, u"a}\\input{b.pdf"_s, u"#1.png"_s, u"a\nb.pdf"_s}) {
            const QString lines = beamerLines(storyboardOf(u"hanoi"_s, {}, name));
            QVERIFY(lines.startsWith(u"% LaTeX cannot use") && !lines.contains(u'\n'));
        }
    }
};

RLAB_REGISTER_TEST(TestStoryboard, "storyboard")
#include "test_storyboard.moc"
