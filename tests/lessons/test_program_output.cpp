#include "lessons/catalogue/catalogue.h"
#include "lessons/maze/model/maze_lesson.h"
#include "support/command.h"
#include "support/exports.h"
#include "support/programs.h"
#include "support/runs.h"
#include "support/testing.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;
using namespace rlab;

class TestProgramOutput : public QObject {
    Q_OBJECT

private slots:
    void movesAreReadInTheUsualWordings_data()
    {
        QTest::addColumn<QString>("move");
        const auto row = [](const char* line, const char* move) {
            QTest::newRow(line) << QString::fromLatin1(move);
        };
        row("Move disk 1 from A to C", "AC1");
        row("Move 2 disk from A to B!", "AB2");
        row("disc 12: A -> C", "AC12");
        row("A --> C", "AC0");
        row("b→a", "BA0");
        row("1 -> 3", "AC0");
        row("Move disk 3 from rod 2 to rod 1.", "BA3");
        row("Step 7: move top disc from peg 'A' to peg 'B'", "AB0");
        row("Enter the number of disks: Move disk 1 from A to C", "AC1");
        row("4: C to A", "CA0");
        row("Move 1 from A to C", "AC0");
        row("Move 1 disk from A to B|Move 1 disk from A to C", "AB0 AC0");
        row("Move 1 disk from A to B!|Move 2 disk from A to C!", "AB1 AC2");
        row("0 -> 1|0 -> 2|1 -> 2", "AB0 AC0 BC0");
        row("3|1 2|1 3|2 3", "AB0 AC0 BC0");
        row("S to A|S to D|A to D", "AB0 AC0 BC0");
        row("Move disc 2 from the left peg to the middle peg", "AB2");
        row("Move disk 1 from tower A to tower C (move 1)", "AC1");
        row("Wie viele? Scheibe 1 von A nach B|Scheibe 2 von A nach C|Scheibe 1 von B nach C", "AB1 AC2 BC1");
        row("Mueve de A a B el disco 1|Mueve de A a C el disco 2|Mueve de B a C el disco 1", "AB1 AC2 BC1");
        row("把1从A移到B|把2从A移到C|把1从B移到C", "AB1 AC2 BC1");
        row("{ 1 2 }|{ 1 3 }|{ 2 3 }", "");
        row("Moving 3 disks from A to C", "");
        row("Enter a number from 1 to 3", "");
        row("Move disk 1 to C", "");
        row("Total: 7 moves", "");
        row("data -> b", "");
        row("11 -> 3", "");
    }

    void movesAreReadInTheUsualWordings()
    {
        QFETCH(QString, move);
        QStringList read;
        for (const TowerMove& each :
             ParsedMoves::in(QByteArray(QTest::currentDataTag()).replace('|', '\n'), true).moves)
            read << each.pegs() + QString::number(each.disc);
        QCOMPARE(read.join(u' '), move);
    }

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

    void checkGivesTheVerdict_data()
    {
        QTest::addColumn<QString>("puzzle");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<QString>("fault");
        const auto row = [](const char* body, const char* puzzle, const char* verdict, const char* fault) {
            QTest::newRow(body) << QString::fromLatin1(puzzle) << QString::fromLatin1(verdict)
                                << QString::fromLatin1(fault);
        };
        row("t(n, 65, 66, 67);", "hanoi", "7 7 true true true false", "");
        row("t(n, 65, 66, 67); ", "adjacent", "7 26 false false false false",
            "must stop on B. It was printed by t(1, 'A', 'B', 'C'), which t(2, 'A', 'C', 'B') called.");
        row("t(n, 65, 67, 66); t(n, 66, 65, 67);", "hanoi", "14 7 true true false false", "The minimum is 7.");
        row("t(n, 65, 67, 66);", "hanoi", "7 7 true false false false", "not all the discs are on C");
        row("t(n, 65, 66, 67); *(int*)0 = 0;", "hanoi", "7 7 true true true false",
            "Crashed at line 4 of main()");
        row("puts(\"7\");", "hanoi", "0 7 false false false false", "No move was found");
    }

    void checkGivesTheVerdict()
    {
        QFETCH(QString, puzzle);
        QFETCH(QString, verdict);
        QFETCH(QString, fault);
        const StudentProgram program(
            QByteArray(
                "#include <stdio.h>\nvoid t(int n, char a, char b, char c) { if (n > 1) t(n - 1, a, c, b);\n"
                "printf(\"%c -> %c\\n\", a, c); if (n > 1) t(n - 1, b, a, c); }\n"
                "int main() { int n; printf(\"How many? \"); scanf(\"%d\", &n); ") +
                QTest::currentDataTag() + '}',
            u"a.c"_s);
        const CommandOutcome outcome =
            callCommand(u"check %1 --discs 3 --source \"%2\""_s.arg(puzzle, program.path()));
        QCOMPARE(QString(outcome.out).remove(QRegularExpression(uR"(\w+:)"_s)).simplified(), verdict);
        QVERIFY2(fault.isEmpty() ? outcome.error.isEmpty() : outcome.error.contains(fault),
                 qPrintable(outcome.error));
        QCOMPARE(outcome.status, fault.isEmpty() ? 0 : 1);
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
