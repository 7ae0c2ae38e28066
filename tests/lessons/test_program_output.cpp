#include "lessons/catalogue/catalogue.h"
#include "lessons/maze/model/maze_lesson.h"
#include "support/command.h"
#include "support/exports.h"
#include "support/programs.h"
#include "support/runs.h"
#include "support/testing.h"

using namespace Qt::StringLiterals;
using namespace rlab;

class TestProgramOutput : public QObject {
    Q_OBJECT

private slots:
    void theLessonsOwnOutputReplays_data()
    {
        QTest::addColumn<bool>("adjacent");
        QTest::newRow("hanoi discs=11") << false;
        QTest::newRow("adjacent discs=7") << true;
    }

    void theLessonsOwnOutputReplays()
    {
        QFETCH(bool, adjacent);
        const RunPtr lesson = runOf(QString::fromLatin1(QTest::currentDataTag()));
        const TowerOutput towers(ParsedMoves::in(outputOf(*lesson).join(u"\r\n"_s).toUtf8(), false),
                                 adjacent ? Puzzle::Adjacent : Puzzle::Hanoi);
        QCOMPARE(towers.discs(), lesson->maxDepth());
        QVERIFY(towers.isSolved());
        for (int move = 0; move <= lesson->total().moves; move += 64)
            QCOMPARE(towers.after(move).asJson(),
                     lesson->snapshot(lesson->stepOf(&Counts::moves, move))->stageState());
    }

    void edgesOfAGraphAreNotTakenForMoves()
    {
        QVERIFY(
            !StudentProgram("#include <stdio.h>\nint main() { puts(\"1 -> 2\\n2 -> 1\\n3 -> 1\"); }", u"a.c"_s)
                 .run()
                 ->hasPicture());
    }

    void heightsAreDrawnWhenAskedFor()
    {
        const auto run =
            StudentProgram(
                "#include <stdio.h>\nint main() { printf(\"Width? 2\\nnot a height\\n-1.5e1\\n\"); }", u"a.c"_s)
                .run();
        QVERIFY(!run->hasPicture());
        const auto drawn = playRun(run->trace(), optionsOf(u"draw=line"_s));
        QCOMPARE(drawn->drawing().heights, (std::vector{2.0, -15.0}));
        QCOMPARE(drawn->total().moves, Count(2));
    }

    void aMazeAnswersAProgramAsItDoesTheLesson_data()
    {
        QTest::addColumn<QString>("description");
        for (const char* maze :
             {"maze example", "maze rows=5 columns=6 loops seed=4", "maze rows=4 columns=4 no-treasure"})
            QTest::newRow(maze) << QString::fromLatin1(maze);
    }

    void aMazeAnswersAProgramAsItDoesTheLesson()
    {
        QFETCH(QString, description);
        const RunPtr lesson = runOf(description);
        const ProgramRequest request{.sources = {programInTestData(u"explorer.c"_s)},
                                     .maze = static_cast<const MazeRun&>(*lesson).maze()};
        const auto run = playRun(ProgramTrace::decode(recordProgram(request).value_or(ProgramTrace()).encode()),
                                 optionsOf(u"hide=inquire"_s));
        QCOMPARE(run->failure(), QString());
        QCOMPARE(run->total().calls, lesson->total().calls + 1);
        for (Count call = 1; call <= lesson->total().calls; ++call) {
            QCOMPARE(run->snapshot(run->stepOf(&Counts::calls, call + 1))->stageState(),
                     lesson->snapshot(lesson->stepOf(&Counts::calls, call))->stageState());
        }
        QCOMPARE(run->snapshot(run->total().steps)->stageState(),
                 lesson->snapshot(lesson->total().steps)->stageState());
    }

    void anExplorerIsStoppedAtAWall()
    {
        const auto run = StudentProgram("#include <stdio.h>\nvoid go(void) { puts(\"Step forward\"); "
                                        "getchar(); }\nint main() { puts(\"Turn left\"); go(); }",
                                        u"a.c"_s)
                             .run(u"draw=maze"_s);
        QCOMPARE(run->snapshot(run->stepOf(&Counts::moves, 2))->caption().reason,
                 u"That step leads into a wall. It was printed by go(), which main() called."_s);
        QCOMPARE(run->failure(), u"Stopped: the explorer cannot go on. That step leads into a wall."_s);
    }

    void everyKindOfDrawingIsExported_data()
    {
        QTest::addColumn<int>("pages");
        QTest::newRow("factorial") << 7;
        QTest::newRow("hanoi-starter") << 2;
        QTest::newRow("fractal-starter") << 4;
        QTest::newRow("maze-starter") << 7;
    }

    void everyKindOfDrawingIsExported()
    {
        QFETCH(int, pages);
        const QTemporaryDir folder;
        const QString example = QString::fromLatin1(QTest::currentDataTag());
        QCOMPARE(exportTo(folder.filePath(u"a.pdf"_s), u"program example="_s + example,
                          u"panes=stage,code,stack,output,counters"_s)
                     .outcome,
                 Exporter::Outcome::Done);
        QCOMPARE(pagesOfPdf(folder.filePath(u"a.pdf"_s)).size(), pages);
    }

    void aLongListingGetsPagesOfItsOwnOnAWorksheet()
    {
        const QTemporaryDir folder;
        QCOMPARE(callCommand(u"worksheet program --example queens --questions 3 -o \"%1\""_s.arg(
                                 folder.filePath(u"a.pdf"_s)))
                     .error,
                 QString());
        const QStringList pages = pagesOfPdf(folder.filePath(u"a.pdf"_s));
        QCOMPARE(pages.size(), 2);
        QVERIFY(pages[0].contains(u"#include") && pages[0].contains(u"main()") && pages[1].contains(u"3. "));
    }
};

RLAB_REGISTER_TEST(TestProgramOutput, "program_output")
#include "test_program_output.moc"
