#include "support/runs.h"
#include "support/testing.h"
#include "support/window_driver.h"
#include "ui/panes/code/code_pane.h"
#include "ui/panes/output_pane.h"
#include "ui/panes/stack_pane.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QSlider>
#include <QSplitter>
#include <QToolButton>

using namespace Qt::StringLiterals;
using namespace rlab;

class TestWindow : public QObject {
    Q_OBJECT

private slots:
    void playStartsOverWithoutUndoingTheRun()
    {
        const WindowDriver app;
        const QString opening = app.headline();
        app.press(Qt::Key_Minus, {}, 4);
        app.press(Qt::Key_End);
        app.press(Qt::Key_Space, {}, 2);
        QCOMPARE(app.headline(), opening);
    }

    void inALowWindowTheTreeGivesWayToTheStage()
    {
        const WindowDriver app;
        app.open(u"maze"_s);
        app.window().resize(960, 600);
        QTRY_VERIFY(!app.find("tree") && app.find("stage")->height() > 240);
        app.press(Qt::Key_T, {}, 2);
        QVERIFY(app.notice().contains(u"taller window"));
        app.window().resize(1024, 730);
        QTRY_VERIFY(app.find("tree") && app.find("stage")->height() > 170);
    }

    void opensOnThreeDiscs()
    {
        const WindowDriver app;
        QCOMPARE(app.headline(), u"Bring 3 discs from A to C"_s);
        QCOMPARE(app.find("counters")->accessibleDescription(),
                 u"Calls 0 of 7; Moves 0 of 7; Call depth 0 of 3"_s);
    }

    void keysStep()
    {
        const WindowDriver app;
        app.press(Qt::Key_Right, {}, 4);
        app.press(Qt::Key_Left);
        QCOMPARE(app.headline(), u"Call hanoi(A, C, B, 2)"_s);
        app.press(Qt::Key_O);
        QCOMPARE(app.headline(), u"hanoi(A, C, B, 2) keeps its promise"_s);
        app.press(Qt::Key_O, Qt::ShiftModifier);
        QCOMPARE(app.snapshot().index(), Count(3));
        app.press(Qt::Key_M);
        app.press(Qt::Key_Right, {}, 2);
        QCOMPARE(app.headline(), u"Move disc 2 from A to B"_s);
        app.press(Qt::Key_U);
        QCOMPARE(app.headline(), u"hanoi(A, C, B, 2) returns"_s);
        app.press(Qt::Key_C);
        app.press(Qt::Key_Right);
        QCOMPARE(app.headline(), u"hanoi(B, A, C, 2) begins"_s);
        app.press(Qt::Key_End);
        QCOMPARE(app.headline(), u"The first call returns: the puzzle is solved"_s);
        app.press(Qt::Key_Home);
        QCOMPARE(app.headline(), u"Bring 3 discs from A to C"_s);
        app.press(Qt::Key_End);
        QCOMPARE(app.headline(), u"The first call returns: the puzzle is solved"_s);
    }

    void buttonsAndTheSliderStep()
    {
        const WindowDriver app;
        const QList<std::pair<const char*, int>> clicks{
            {"stepButton", 1}, {"stepButton", 2}, {"overButton", 3},    {"overButton", 17}, {"backButton", 16},
            {"outButton", 17}, {"endButton", 34}, {"restartButton", 0}, {"timeline", 17}};
        for (const auto& [widget, step] : clicks) {
            app.click(widget);
            QCOMPARE(app.snapshot().index(), Count(step));
        }
    }

    void spacePlaysAndPauses()
    {
        const WindowDriver app;
        app.press(Qt::Key_Space);
        QCOMPARE(app.find<QToolButton>("playButton")->text(), u"Pause"_s);
        app.click("playButton");
        QVERIFY(!app.player().isPlaying());
        app.press(Qt::Key_Plus, {}, 20);
        QCOMPARE(app.find<QLabel>("speedValue")->text(), u"5,000/s"_s);
        app.press(Qt::Key_Space);
        QTRY_VERIFY(app.snapshot().atEnd());
        QCOMPARE(app.find<QToolButton>("playButton")->text(), u"Play"_s);
    }

    void pageKeysStepWhereverTheFocusIs()
    {
        const WindowDriver app;
        for (const char* tab : {"hanoiTab", "fractalTab", "mazeTab"}) {
            app.click(tab);
            for (int stop = 0; stop < 32; ++stop) {
                app.press(Qt::Key_Tab);
                app.press(Qt::Key_PageDown, {}, 2);
                app.press(Qt::Key_PageUp);
                QCOMPARE(app.snapshot().index(), Count(stop + 1));
            }
        }
    }

    void noTwoCommandsShareAKeyAndEverydayOnesHaveOne()
    {
        const WindowDriver app;
        QList<QKeySequence> seen;
        for (const QMenu* menu : app.window().menuBar()->findChildren<QMenu*>()) {
            const bool isEveryday =
                QStringList{u"runMenu"_s, u"viewMenu"_s, u"stageMenu"_s, u"treeMenu"_s}.contains(
                    menu->objectName());
            for (const QAction* action : menu->actions()) {
                QVERIFY2(!isEveryday || action->isSeparator() || action->menu() ||
                             action->objectName() == u"actionAnimate" || !action->shortcut().isEmpty(),
                         qPrintable(action->text()));
                for (const QKeySequence& keys : action->shortcuts()) {
                    QVERIFY2(!seen.contains(keys), qPrintable(action->text()));
                    seen << keys;
                }
            }
        }
    }

    void eachLessonKeepsItsPlace()
    {
        const WindowDriver app;
        for (int lesson = 0; lesson < 4; ++lesson) {
            app.press(static_cast<Qt::Key>(Qt::Key_1 + lesson), Qt::ControlModifier);
            app.press(Qt::Key_Right, {}, 5 + lesson);
        }
        int expected = 5;
        for (const char* tab : {"hanoiTab", "adjacentTab", "fractalTab", "mazeTab"}) {
            app.click(tab);
            QCOMPARE(app.snapshot().index(), Count(expected++));
            QCOMPARE(app.headline(), app.snapshot().caption().headline);
        }
    }

    void leavingALessonPausesIt()
    {
        const WindowDriver app;
        const Player& hanoi = app.player();
        app.press(Qt::Key_Space);
        app.click("mazeTab");
        QVERIFY(!hanoi.isPlaying());
    }

    void panesKeepInStep()
    {
        const WindowDriver app;
        app.open(u"maze example"_s);
        const auto* code = app.find<CodePane>();
        const auto* output = app.window().findChild<OutputPane*>();
        while (!app.snapshot().atEnd()) {
            app.press(Qt::Key_Right);
            QCOMPARE(app.headline(), app.snapshot().caption().headline);
            QVERIFY(code->viewport()->rect().contains(code->statementRect(app.snapshot().step().line)));
            QCOMPARE(app.find<StackPane>()->model()->rowCount(), app.snapshot().step().level);
            QCOMPARE(Count(output->model()->rowCount()), app.snapshot().done().outputLines);
        }
        QCOMPARE(output->model()->index(22, 0).data().toString(), u"You found it!"_s);
    }

    void clickingAFrameSelectsItUntilTheNextStep()
    {
        const WindowDriver app;
        app.press(Qt::Key_Right, {}, 9);
        auto* stack = app.find<StackPane>();
        app.clickAt(stack->viewport(), stack->visualRect(stack->model()->index(2, 0)).center());
        QCOMPARE(app.find<CodePane>()->renderState().focusDepth(), 1);
        app.press(Qt::Key_Right);
        QCOMPARE(app.find<CodePane>()->renderState().focusDepth(), 3);
    }

    void fieldsChangeTheRunAndGiveTheKeysBack()
    {
        const WindowDriver app;
        app.click("more");
        QCOMPARE(app.headline(), u"Bring 4 discs from A to C"_s);
        app.type("discs", u"64"_s);
        app.press(Qt::Key_Right);
        QCOMPARE(app.headline(), u"hanoi(A, B, C, 64) begins"_s);
    }

    void tabSelectsTheNextField()
    {
        const WindowDriver app;
        app.click("fractalTab");
        app.find("left")->setFocus();
        app.waitUntilIdle();
        for (const Qt::Key key : {Qt::Key_2, Qt::Key_Tab, Qt::Key_5, Qt::Key_Return})
            app.press(key);
        QCOMPARE(app.player().options(), optionsOf(u"left=2 right=5"_s));
    }

    void spaceStillPlaysAfterTypingAndADialog()
    {
        const WindowDriver app;
        app.type("discs", u"4"_s);
        app.press(Qt::Key_O, Qt::ControlModifier);
        app.find<QDialog>()->reject();
        app.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&app.window()));
        app.press(Qt::Key_Space);
        QVERIFY(app.player().isPlaying());
    }

    void aBadValueIsNamedAndChangesNothing()
    {
        const WindowDriver app;
        app.press(Qt::Key_Right, {}, 5);
        app.type("discs", u"<b>65"_s);
        QCOMPARE(app.notice(), u"Discs: “<b>65” is not allowed. Give a whole number from 1 to 64."_s);
        QCOMPARE(app.find("discs")->findChild<QLineEdit*>()->text(), u"3"_s);
        QCOMPARE(app.snapshot().index(), Count(5));
        app.press(Qt::Key_Right);
        QCOMPARE(app.notice(), QString());
    }

    void depthAndEpsilonFollowEachOther()
    {
        const WindowDriver app;
        app.click("fractalTab");
        app.find("depth")->setFocus();
        app.press(Qt::Key_Up, {}, 2);
        QVERIFY(app.snapshot().atEnd());
        QCOMPARE(app.find("epsilon")->findChild<QLineEdit*>()->text(), u"0.25"_s);
        app.type("epsilon", u"2"_s);
        QCOMPARE(app.find<QSlider>("depth")->value(), 2);
        app.click("newLine");
        QCOMPARE(outputOf(*app.snapshot().run()), outputOf(*runOf(u"fractal depth=2 seed=2"_s)));
    }

    void mazeControlsChooseTheMaze()
    {
        const WindowDriver app;
        app.click("mazeTab");
        app.type("rows", u"6"_s);
        app.click("newMaze");
        app.click("loops");
        app.click("treasure");
        QCOMPARE(app.player().options(), optionsOf(u"rows=6 seed=2 loops no-treasure"_s));
        app.find("source")->setFocus();
        app.press(Qt::Key_Down, {}, 2);
        QCOMPARE(app.snapshot().run()->total().calls, Count(120));
        app.press(Qt::Key_Return);
        QCOMPARE(app.snapshot().run()->total().calls, Count(3));
        app.press(Qt::Key_Up, {}, 2);
        app.press(Qt::Key_Return);
        QCOMPARE(app.snapshot().run()->total().calls, Count(120));
    }

    void opensAMazeFileOrSaysWhyNot()
    {
        const WindowDriver app;
        writeFile(app.path(u"good.txt"_s), "S...T");
        writeFile(app.path(u"bad.txt"_s), "Sphinx of black quartz judge my vow.");
        app.press(Qt::Key_O, Qt::ControlModifier);
        app.chooseFile(app.path(u"good.txt"_s));
        QCOMPARE(app.find<QComboBox>("source")->currentText(), u"good.txt"_s);
        app.press(Qt::Key_O, Qt::ControlModifier);
        app.chooseFile(app.path(u"bad.txt"_s));
        QVERIFY(app.notice().contains(u"not a lecture, a maze, or a program"));
        QCOMPARE(app.snapshot().run()->total().calls, Count(4));
    }

    void growthDoesNotHideTheNextLessonsCode()
    {
        const WindowDriver app;
        app.press(Qt::Key_3, Qt::AltModifier);
        QVERIFY(!app.find("code"));
        app.click("fractalTab");
        QVERIFY(app.find("code"));
    }

    void savesThePictureInEitherTheme()
    {
        const WindowDriver app;
        for (const Theme& theme : {Theme::light(), Theme::dark()}) {
            const QString path = app.path(theme.card.name());
            app.press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
            app.chooseFile(path);
            QTRY_VERIFY(app.notice().startsWith(u"Saved"));
            const QImage picture(path + u".png"_s);
            QCOMPARE(picture.width(), app.window().width());
            QCOMPARE(picture.pixelColor(40, 40), theme.card);
            app.press(Qt::Key_D, Qt::ControlModifier);
        }
    }

    void everyControlsTextGrowsAndShrinksWithTheWindow()
    {
        const WindowDriver app;
        app.open(u"program example=fibonacci"_s);
        app.press(Qt::Key_F2);
        for (const auto& [size, pixels] : {std::pair{QSize(1920, 1080), 18}, {QSize(1024, 768), 14}}) {
            app.window().resize(size);
            app.press(Qt::Key_D, Qt::ControlModifier);
            for (const QWidget* control :
                 {app.find("menuBar"), app.find("mazeTab"), app.find("playButton"), app.find("program"),
                  app.window().findChild<QWidget*>(u"lessonMenu"_s),
                  app.window().findChild<QWidget*>(u"rows"_s)})
                QCOMPARE(control->font().pixelSize(), pixels);
            QCOMPARE(app.find("editor")->font().families(), Theme::light().codeFont(pixels).families());
        }
    }

    void otherWindowsHaveTheThemesFontToo()
    {
        const WindowDriver app;
        app.press(Qt::Key_G, Qt::ControlModifier);
        const auto* dialog = app.find<QDialog>();
        QVERIFY(dialog);
        app.window().resize(1920, 1080);
        app.waitUntilIdle();
        for (const QWidget* control : dialog->findChildren<QWidget*>())
            QCOMPARE(control->font().pixelSize(), 18);
        for (const QWidget* widget : QApplication::allWidgets()) {
            if (qobject_cast<const QLabel*>(widget))
                QCOMPARE(widget->font().families(), Theme::light().textFont(14).families());
        }
    }

    void remembersHowItWasLeft()
    {
        WindowDriver app;
        app.window().resize(980, 640);
        app.click("fractalTab");
        app.press(Qt::Key_D, Qt::ControlModifier);
        app.press(Qt::Key_M);
        app.press(Qt::Key_2, Qt::AltModifier);
        app.find<QSplitter>("columns")->setSizes({500, 500});
        app.relaunch();
        QCOMPARE(app.window().height(), 640);
        QCOMPARE(app.player().lesson().id(), u"fractal"_s);
        QCOMPARE(app.player().stride().size, StepSize::Move);
        QVERIFY(app.find<CodePane>()->renderState().theme.isDark());
        QVERIFY(app.find<OutputPane>());
        QVERIFY(std::abs(app.find("stageCard")->width() - app.find("side")->width()) <= 2);
    }

    void damagedSettingsGiveTheDefaults()
    {
        WindowDriver app;
        for (const QByteArray& damaged :
             {"\x01\xff[[[\n=\n\"junk"_ba,
              "[window]\ngeometry=@ByteArray(\\x1\\xd9)\nlesson=chess\ntheme=7\npane=x\n[splitters]\n"
              "columns=no\n[playback]\nstepsPerSecond=nan\nstepBy=mile\n"_ba}) {
            app.relaunch([&] { writeFile(app.settingsPath(), damaged); });
            QCOMPARE(app.headline(), u"Bring 3 discs from A to C"_s);
            QCOMPARE(app.find<QLabel>("speedValue")->text(), u"1/s"_s);
            QVERIFY(app.find("stageCard")->width() > app.find("side")->width());
        }
    }

    void closesInTheMiddleOfWork()
    {
        WindowDriver app;
        app.press(Qt::Key_Space);
        app.window().lessonViews().open(*findLesson(u"maze"_s)->lesson, optionsOf(u"rows=1024 columns=1024"_s),
                                        {});
        QVERIFY(app.player().isLoading());
        app.relaunch();
        QCOMPARE(app.headline(), u"Find the treasure"_s);
    }
};

RLAB_REGISTER_TEST(TestWindow, "window")
#include "test_window.moc"
