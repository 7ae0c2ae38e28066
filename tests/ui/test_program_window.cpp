#include "core/atomic_file.h"
#include "support/programs.h"
#include "support/runs.h"
#include "support/testing.h"
#include "support/window_driver.h"
#include "ui/teaching/teaching_controller.h"

#include <QComboBox>
#include <QGraphicsView>
#include <QMenu>
#include <QPlainTextEdit>
#include <QToolButton>

using namespace Qt::StringLiterals;
using namespace rlab;

class TestProgramWindow : public QObject {
    Q_OBJECT

    /// Each run adds a line to the file "runs".
    static QByteArray countingRuns(const QByteArray& result)
    {
        return "#include <stdio.h>\nint helper(int n) { return n; }\n"
               "int main() { FILE* f = fopen(\"runs\", \"a\"); fputs(\"x\", f); fclose(f); printf(\"%d\\n\", "
               "helper(" +
               result + ")); }\n";
    }

    static void pick(const WindowDriver& app, const char* box, const QString& text)
    {
        auto* combo = app.find<QComboBox>(box);
        combo->setCurrentText(text);
        emit combo->activated(combo->currentIndex());
        app.waitUntilIdle();
    }

private slots:
    void aClickOnACellGoesToItsLastWriteAndTheMenuHidesIt()
    {
        const WindowDriver app;
        app.open(u"program example=queens"_s, {Position::Kind::Move, 2});
        QWidget* stage = app.find<QGraphicsView>("stage")->viewport();
        const Count firstQueen = app.snapshot().run()->stepOf(&Counts::moves, 1);
        QPoint cell;
        for (int at = 0; at < stage->width() * stage->height() && app.stage().stepAt(cell) != firstQueen;
             at += 7)
            cell = {at % stage->width(), at / stage->width()};
        app.clickAt(stage, cell + QPoint(2, 2));
        QCOMPARE(app.headline(), u"board[0][0] becomes 1"_s);

        QMenu* data = app.find<QToolButton>("dataButton")->menu();
        emit data->aboutToShow();
        QCOMPARE(data->actions().constFirst()->text(), u"board"_s);
        data->actions().constFirst()->menu()->actions().at(2)->trigger();
        app.waitUntilIdle();
        QCOMPARE(app.snapshot().index(), firstQueen);
        QCOMPARE(app.find("stage")->accessibleDescription(), u"There is no data to show."_s);
    }

    void aTextThatWasNeverShownIsNeverRun()
    {
        const StudentProgram program(countingRuns("7"), u"a.c"_s);
        const WindowDriver app;
        app.openFile(program.path());
        // No event is handled in between, so the window cannot have noticed.
        writeFile(program.path(), countingRuns("8"));
        app.find<QToolButton>("runButton")->click();
        app.waitUntilIdle();
        QCOMPARE(readFile(program.besideIt(u"runs"_s)), "");
        QVERIFY(app.snapshot().run()->listing().lines.join(u' ').contains(u"helper(8)"));
        app.click("runButton");
        QCOMPARE(outputOf(*app.snapshot().run()), QStringList{u"8"_s});
    }

    void codeRunsOnlyWhenRunIsPressed()
    {
        const StudentProgram program(countingRuns("7"), u"a.c"_s);
        const auto runs = [&program] { return readFile(program.besideIt(u"runs"_s)).size(); };
        const WindowDriver app;
        app.openFile(program.path());
        QCOMPARE(app.headline(), u"a.c has not been run"_s);
        QVERIFY(app.find("caption")->accessibleDescription().contains(u"with your permissions") &&
                app.find("code") && !app.find("tree"));
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Right, Qt::Key_P, Qt::Key_Return})
            app.press(key);
        QCOMPARE(runs(), 0);

        app.click("runButton");
        QCOMPARE(app.headline(), u"Step through a.c"_s);
        QVERIFY(app.find("tree") && !app.find("stage"));
        pick(app, "draw", u"a line of heights"_s);
        QVERIFY(app.find("stage"));
        QMenu* functions = app.find<QToolButton>("functionsButton")->menu();
        emit functions->aboutToShow();
        functions->actions().constFirst()->trigger();
        app.waitUntilIdle();
        QCOMPARE(app.snapshot().run()->total().calls, Count(1));
        app.press(Qt::Key_T, Qt::ControlModifier);
        app.press(Qt::Key_PageUp, Qt::ControlModifier);
        QCOMPARE(outputOf(*app.snapshot().run()), QStringList{u"7"_s});
        QCOMPARE(runs(), 1);
    }

    void aChangeIsNoticedAndARunOffered()
    {
        const StudentProgram program(countingRuns("7"), u"a.c"_s);
        const WindowDriver app;
        app.openFile(program.path());
        app.press(Qt::Key_R, Qt::ControlModifier);
        for (const QByteArray& result : {"oops"_ba, "8"_ba}) {
            QCOMPARE(AtomicFile::save(program.path(), countingRuns(result)), QString());
            QTRY_COMPARE(app.find<QToolButton>("runButton")->text(), u"Run again"_s);
            QVERIFY(app.notice().startsWith(u"a.c has changed"));
            QCOMPARE(readFile(program.besideIt(u"runs"_s)).size(), 1);
            app.press(Qt::Key_R, Qt::ControlModifier);
            QCOMPARE(app.headline(),
                     result == "8" ? u"Step through a.c"_s : u"a.c does not compile: error 1 of 1"_s);
            QCOMPARE(app.notice(), QString());
        }
        QCOMPARE(outputOf(*app.snapshot().run()), QStringList{u"8"_s});
    }

    void aProgramThatReadsIsAskedForItsInput()
    {
        const StudentProgram program(
            "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", n + 1); }", u"a.c"_s);
        const WindowDriver app;
        app.openFile(program.path());
        app.click("runButton");
        QTest::keyClicks(app.find<QPlainTextEdit>("programInput"), u"41"_s);
        app.click("accept");
        QCOMPARE(outputOf(*app.snapshot().run()), QStringList{u"42"_s});
    }

    void stopEndsARunWhileTheOtherLessonsGoOn()
    {
        const StudentProgram program("#include <stdio.h>\n#include <unistd.h>\nint main() { "
                                     "fclose(fopen(\"begun\", \"w\")); sleep(100); }",
                                     u"a.c"_s);
        const WindowDriver app;
        app.openFile(program.path());
        QTest::mouseClick(app.find("runButton"), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(program.besideIt(u"begun"_s)), 60'000);
        app.click("hanoiTab");
        app.press(Qt::Key_Right);
        QCOMPARE(app.headline(), u"hanoi(A, B, C, 3) begins"_s);
        QTest::mouseClick(app.find("programTab"), Qt::LeftButton);
        QCOMPARE(app.find<QToolButton>("runButton")->text(), u"Stop"_s);
        app.click("runButton");
        QCOMPARE(app.notice(), u"The program was stopped."_s);
    }

    void aStarterIsCopiedAndAnsweredByTheOpenMaze()
    {
        const WindowDriver app;
        app.open(u"maze gallery=loop"_s);
        app.click("programTab");
        QCOMPARE(app.headline(), u"Step through factorial.c"_s);
        pick(app, "program", u"Starter: maze"_s);
        QVERIFY(QDir().mkdir(app.path(u"work"_s)));
        app.choose(u"Lesson/Edit a copy"_s);
        app.chooseFile(app.path(u"work"_s));
        const QString source = app.path(u"work/maze_starter.cpp"_s);
        writeFile(source,
                  readFile(source).replace("// Your turn: search this way.", "found = traverseMaze();"));

        // The second source comes along with its header.
        app.openFile(source);
        app.press(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(app.snapshot().run()->outcome()[u"functions"][u"traverseMaze"].toString(), u"13"_s);
        QVERIFY(app.find("stage"));
    }

    void anIllegalMoveIsWhereTheRunOpens()
    {
        const StudentProgram program("#include <stdio.h>\nvoid t(int n) { printf(\"disc %d: A -> C\\n\", n); "
                                     "}\nint main() { t(1); t(2); }",
                                     u"a.c"_s);
        const WindowDriver app;
        app.openFile(program.path());
        app.click("runButton");
        QCOMPARE(
            app.snapshot().caption(),
            (Caption{
                u"Move 2 is not allowed"_s,
                u"Disc 2 may not lie on the smaller disc 1. It was printed by t(2), which main() called."_s,
                true}));
    }
};

RLAB_REGISTER_TEST(TestProgramWindow, "program_window")
#include "test_program_window.moc"
