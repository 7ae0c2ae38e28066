#include "support/command.h"
#include "support/exports.h"
#include "support/runs.h"
#include "support/testing.h"
#include "support/window_driver.h"

using namespace Qt::StringLiterals;
using namespace rlab;

class TestBroken : public QObject {
    Q_OBJECT

private slots:
    void isStoppedWithAnExplanation_data()
    {
        QTest::addColumn<QString>("headline");
        QTest::addColumn<QString>("lastOutput");
        const auto row = [](const char* run, const char16_t* headline, const char16_t* lastOutput = u"") {
            QTest::newRow(run) << QString::fromUtf16(headline) << QString::fromUtf16(lastOutput);
        };
        row("hanoi break=base-case", u"Stopped at depth 23: no call will ever return");
        row("adjacent discs=64 break=base-case", u"Stopped at depth 84: no call will ever return");
        row("hanoi discs=64 break=swap", u"Stopped: disc 2 cannot go from A to C", u"Move disk 2 from A to C");
        row("adjacent break=swap", u"Stopped: disc 1 cannot go from A to B", u"Move 1 disk from A to B!");
        row("hanoi discs=1 break=swap", u"No error this time", u"Move disk 1 from A to C");
        row("fractal depth=0 break=base-case", u"Stopped at depth 21: no call will ever return");
        row("fractal depth=30 break=base-case", u"Stopped at depth 51: no call will ever return");
        row("maze gallery=loop break=marks", u"Stopped at depth 38: the explorer is going in circles",
            u"Is the ground ahead marked? No");
        row("maze gallery=middle break=marks", u"Stopped: main makes the same call for ever",
            u"Step forward, then turn 180 degrees");
        row("maze example break=marks", u"No error this time", u"You found it!");
    }

    void isStoppedWithAnExplanation()
    {
        QFETCH(QString, headline);
        QFETCH(QString, lastOutput);
        const QString description = QString::fromLatin1(QTest::currentDataTag());
        const RunPtr run = runOf(description);
        QCOMPARE(run->snapshot(run->total().steps)->caption().headline, headline);
        QCOMPARE(outputOf(*run).value(outputOf(*run).size() - 1), lastOutput);
        QCOMPARE(run->failure().isEmpty(), !headline.startsWith(u"Stopped"));
        QVERIFY(!run->listing().brokenLines.isEmpty());
        for (Count step = 0; step <= run->total().steps; ++step)
            QVERIFY2(!everythingIn(*run->snapshot(step)).contains(u'%'),
                     qPrintable(everythingIn(*run->snapshot(step))));

        const QTemporaryDir folder;
        QCOMPARE(exportTo(folder.filePath(u"end.png"_s), description,
                          u"at=end panes=stage,code,stack,tree,counters,output,growth"_s)
                     .outcome,
                 Exporter::Outcome::Done);
    }

    void theChangedLinesAreTheOnesThatRun()
    {
        const RunPtr swapped = runOf(u"hanoi break=swap"_s);
        QCOMPARE(swapped->listing().lines[6], u"  hanoi(src, mid, dst, n - 1);"_s);
        QCOMPARE(swapped->snapshot(swapped->total().steps)->frame(2).signature(), u"hanoi(A, B, C, 2)"_s);
        for (const QString& lesson : {u"hanoi"_s, u"adjacent"_s, u"fractal"_s}) {
            const RunPtr run = runOf(lesson + u" break=base-case"_s);
            for (const int line : run->listing().brokenLines)
                QVERIFY(run->listing().lines[line - 1].startsWith(u"//") && !run->reachesLine(line));
        }
    }

    void aLargeMazeIsRefused()
    {
        QVERIFY(errorOf([] { runOf(u"maze rows=51 columns=50 break=marks"_s); }).contains(u"at most 2,500"));
        QVERIFY(!runOf(u"maze rows=50 columns=50 loops no-treasure break=marks"_s)->failure().isEmpty());
    }

    void theCommandLinePrintsAndThenFails()
    {
        const CommandOutcome outcome = callCommand(u"run hanoi --discs 2 --break swap"_s);
        QCOMPARE(outcome.out, u"Move disk 1 from A to C\nMove disk 2 from A to C\n"_s);
        QVERIFY(outcome.error.contains(u"Disc 2 may not lie on the smaller disc 1."));
        QCOMPARE(outcome.status, 1);
    }

    void mendingBringsBackTheMazeThatGaveWay()
    {
        const WindowDriver app;
        app.open(u"maze rows=4 columns=6 seed=9"_s);
        const Options generated = app.player().options();
        app.choose(u"Practise/Break it/Stop marking"_s);
        QCOMPARE(app.player().options().value(u"gallery"_s), u"loop"_s);
        app.click("restoreButton");
        QCOMPARE(app.player().options(), generated);
    }

    void theMenuBreaksAndMends()
    {
        const WindowDriver app;
        QVERIFY(!app.find("restoreButton"));
        app.choose(u"Practise/Break it/Swap two arguments"_s);
        QCOMPARE(app.headline(), u"Two arguments are swapped on line 7"_s);
        app.type("discs", u"5"_s);
        app.press(Qt::Key_End);
        QCOMPARE(app.headline(), u"Stopped: disc 2 cannot go from A to C"_s);
        app.click("restoreButton");
        QCOMPARE(app.headline(), u"Bring 5 discs from A to C"_s);

        app.click("mazeTab");
        app.choose(u"Practise/Break it/Stop marking"_s);
        app.press(Qt::Key_End);
        QVERIFY(app.headline().endsWith(u"going in circles"));
    }
};

RLAB_REGISTER_TEST(TestBroken, "broken")
#include "test_broken.moc"
