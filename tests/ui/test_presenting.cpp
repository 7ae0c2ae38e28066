#include "support/runs.h"
#include "support/testing.h"
#include "support/window_driver.h"
#include "ui/dialogs/export_preview.h"
#include "ui/panes/code/code_pane.h"
#include "ui/panes/tree/tree_pane.h"
#include "ui/teaching/teaching_controller.h"

#include <QMenuBar>
#include <QPlainTextEdit>
#include <QScreen>
#include <QTabBar>

using namespace Qt::StringLiterals;
using namespace rlab;

/// Runs with a laptop and a projector of 1024x768, which data/presenting-screens.json describes.
class TestPresenting : public QObject {
    Q_OBJECT

    static QWidget* notes()
    {
        const QWidgetList windows = QApplication::topLevelWidgets();
        const auto found = std::ranges::find_if(windows, [](const QWidget* window) {
            return window->objectName() == u"NotesWindow" && window->isVisible();
        });
        return found == windows.end() ? nullptr : *found;
    }

    static QString everythingOnShow(const WindowDriver& app)
    {
        const RenderState& picture = app.window().findChild<CodePane*>()->renderState();
        return u"%1 | %2 | %3 hidden"_s
            .arg(app.find("titleStrip")->accessibleName(), everythingIn(app.snapshot()))
            .arg(picture.hidden.size());
    }

private slots:
    void enteringAndLeavingKeepThePlace()
    {
        const WindowDriver app;
        const QRect before = app.window().geometry();
        app.press(Qt::Key_PageDown, {}, 5);
        app.press(Qt::Key_F5, {}, 2);
        QCOMPARE(app.window().geometry(), QRect(1600, 0, 1024, 768));
        QVERIFY(app.window().isFullScreen() && !app.find<QMenuBar>() && !app.find("stepButton") &&
                !app.find("hanoiTab") && !notes());
        QCOMPARE(app.find("titleStrip")->accessibleDescription(), u"Esc leaves"_s);
        app.press(Qt::Key_Right, {}, 3);
        app.press(Qt::Key_PageUp);
        app.press(Qt::Key_Escape, {}, 2);
        QCOMPARE(app.snapshot().index(), Count(7));
        QVERIFY(!app.window().isFullScreen() && app.find<QMenuBar>() && app.find("stepButton"));
        QCOMPARE(app.window().size(), before.size());
    }

    void aBlankScreenSwallowsTheKeyThatEndsIt()
    {
        const WindowDriver app;
        const auto isBlack = [&app] { return app.window().grab().toImage().pixelColor(500, 400) == Qt::black; };
        app.press(Qt::Key_B);
        QVERIFY(!isBlack());
        app.press(Qt::Key_F5);
        for (const auto& [blank, back] :
             {std::pair{Qt::Key_B, Qt::Key_B}, std::pair{Qt::Key_Period, Qt::Key_PageDown},
              std::pair{Qt::Key_B, Qt::Key_Escape}}) {
            app.press(blank);
            QVERIFY(isBlack());
            app.press(back);
            QVERIFY(!isBlack() && app.window().isFullScreen());
            QCOMPARE(app.snapshot().index(), Count(0));
        }
    }

    void forwardRevealsThenStepsThenOpensTheNextStop()
    {
        const WindowDriver app;
        app.openFile(QStringLiteral(TEST_DATA "/version-1.rlab"));
        app.press(Qt::Key_F5);
        QList<HiddenElements> hidden;
        QStringList headlines;
        for (int press = 0; press < 9; ++press, app.press(Qt::Key_PageDown)) {
            hidden << app.window().findChild<CodePane*>()->renderState().hidden;
            headlines << app.headline();
        }
        using enum HiddenElement;
        QVERIFY((hidden.first(5) ==
                 QList<HiddenElements>{{Code, Future, Totals}, {Future, Totals}, {Totals}, {}, {}}));
        QCOMPARE(headlines.sliced(3),
                 (QStringList{u"Call hanoi(A, C, B, 2)"_s, u"Move disc 1 from A to C"_s,
                              u"Move disc 2 from A to B"_s, u"Move disc 1 from C to B"_s,
                              u"hanoi(A, C, B, 2) returns"_s, u"n is 4, so this is not the base case"_s}));
        QVERIFY((app.player().stride() == Stride{StepSize::Call, 2}) && app.find("growth") &&
                !app.find("tree"));
    }

    void theClickerPlaysEachLectureToItsEndAndBack_data()
    {
        QTest::addColumn<QString>("ending");
        QTest::newRow("Say what it does first") << u"8 moves"_s;
        QTest::newRow("Two patterns") << u"| 200 |"_s;
    }

    void theClickerPlaysEachLectureToItsEndAndBack()
    {
        QFETCH(QString, ending);
        const WindowDriver app;
        app.choose(u"Present/Example lectures/"_s + QLatin1StringView(QTest::currentDataTag()));
        app.press(Qt::Key_F5);
        QStringList seen;
        for (; app.notice().isEmpty() && seen.size() < 200; app.press(Qt::Key_PageDown))
            seen << everythingOnShow(app);
        QCOMPARE(app.notice(), u"That was the end of the lecture."_s);
        QVERIFY2(seen.last().contains(ending), qPrintable(seen.last()));
        QCOMPARE(seen.removeDuplicates(), 0);

        // Presses that come faster than the answers are all carried out.
        app.press(Qt::Key_PageUp, {}, static_cast<int>(seen.size()) - 1);
        QCOMPARE(everythingOnShow(app), seen.first());
        app.press(Qt::Key_PageDown, {}, 30);
        QCOMPARE(everythingOnShow(app), seen[30]);
    }

    void openingAStopTellsNothingOfWhatItPasses()
    {
        const WindowDriver app;
        writeFile(
            app.path(u"a.rlab"_s),
            R"({"format": "recursion-lab lecture", "version": 1, "stops": [{"lesson": "hanoi", "first": "end"},
            {"lesson": "hanoi", "panes": ["counters"], "hidden": ["code", "future", "totals"]},
            {"lesson": "hanoi", "options": {"break": "swap"}}]})");
        app.openFile(app.path(u"a.rlab"_s));
        app.press(Qt::Key_PageDown);
        QCOMPARE(app.headline(), u"Bring 3 discs from A to C"_s);
        app.press(Qt::Key_PageDown);
        QVERIFY(app.find("counters")->accessibleDescription().contains(u"of 7"));
        app.press(Qt::Key_PageDown, Qt::ControlModifier);
        app.press(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(app.player().options().isEmpty());
    }

    void aDetourLeadsBackIntoTheLecture()
    {
        const WindowDriver app;
        app.openFile(QStringLiteral(TEST_DATA "/version-1.rlab"));
        app.press(Qt::Key_F5);
        app.press(Qt::Key_3, Qt::ControlModifier);
        app.press(Qt::Key_PageDown);
        QCOMPARE(app.find("titleStrip")->accessibleName(), u"Fractal line"_s);
        app.press(Qt::Key_End);
        app.press(Qt::Key_PageDown);
        QCOMPARE(app.find("titleStrip")->accessibleName(), u"Neighbours"_s);
    }

    void playPausesAtTheEndOfAStop()
    {
        const WindowDriver app;
        app.openFile(QStringLiteral(TEST_DATA "/version-1.rlab"));
        app.press(Qt::Key_Plus, {}, 8);
        QTest::keyClick(&app.window(), Qt::Key_Space);
        QTRY_VERIFY(!app.player().isPlaying());
        app.waitUntilIdle();
        QCOMPARE(Position::lasting(app.snapshot()).text(), u"return:2"_s);
    }

    void notesGoToTheOtherScreen()
    {
        WindowDriver app;
        app.openFile(QStringLiteral(TEST_DATA "/version-1.rlab"));
        for (const auto& [projector, own] :
             {std::pair{u"Projector"_s, u"Laptop"_s}, std::pair{u"Laptop"_s, u"Projector"_s}}) {
            app.choose(u"Present/Screen/"_s + projector);
            app.press(Qt::Key_F5);
            QCOMPARE(QGuiApplication::screenAt(app.window().geometry().center())->name(), projector);
            QVERIFY(notes() && !app.find("note"));
            QCOMPARE(QGuiApplication::screenAt(notes()->geometry().center())->name(), own);
            QVERIFY(notes()->findChild<QPlainTextEdit*>()->toPlainText().startsWith(u"Ask first."));
            app.press(Qt::Key_Escape);
            QVERIFY(!notes() && !app.find("note"));
        }
        app.press(Qt::Key_F5);
        app.relaunch();
        QCOMPARE(app.window().teaching().presenter().screenName(), u"Laptop"_s);
        QVERIFY(!app.window().isFullScreen());
    }

    void theNotesShowWhatTheNextPressWill()
    {
        const WindowDriver app;
        app.session().lecture.open({shippedLecture(shippedLectures().first(), lessonWithId)});
        app.press(Qt::Key_F5);
        QVERIFY(notes()->findChild<QLabel*>(u"clock"_s)->text().endsWith(u"presenting for 0 min"));
        const auto* preview = notes()->findChild<ExportPreview*>();
        for (int press = 0; press < 25; ++press) {
            const auto next = app.window().teaching().navigator().nextPicture();
            const StopSpan span = next ? next->find({}) : StopSpan();
            QVERIFY(span.run);
            const SnapshotPtr promised = span.run->snapshot(span.first);
            QTRY_VERIFY(preview->hasPicture() && everythingIn(preview->snapshot()) == everythingIn(*promised));
            app.press(Qt::Key_PageDown);
            QCOMPARE(everythingIn(app.snapshot()), everythingIn(*promised));
        }
    }

    void aNewStopEndsSoonAndHasALastingTitle()
    {
        const WindowDriver app;
        app.open(u"maze"_s);
        app.player().seek(Position::parse(u"move:130"_s));
        app.press(Qt::Key_Shift);
        app.press(Qt::Key_T, Qt::ControlModifier);
        const Stop stop = app.session().lecture.lecture().stops.first();
        QCOMPARE(stop.title, u"Maze, from move 130"_s);
        const Run& run = *app.snapshot().run();
        QVERIFY(stop.last.stepIn(run) > app.snapshot().index());
        QVERIFY(stop.last.stepIn(run) <= stepForward(run, app.snapshot().index(), stop.stride, 24));
    }

    void secretsAreHiddenAndRevealedByKey()
    {
        const WindowDriver app;
        app.press(Qt::Key_T, Qt::ShiftModifier);
        QCOMPARE(app.find("counters")->accessibleDescription(),
                 u"Calls 0 of ?; Moves 0 of ?; Call depth 0 of ?"_s);
        QVERIFY(!app.find("timeline")->isEnabled());
        const TreePane* tree = app.find<TreePane>();
        QVERIFY(!tree->treePainter().showsCountsOf(tree->tree().nodes.first()));
        app.press(Qt::Key_T, Qt::ShiftModifier);
        QVERIFY(app.find("counters")->accessibleDescription().contains(u"of 7"));

        const QImage shown = app.find("code")->grab().toImage();
        app.press(Qt::Key_C, Qt::ShiftModifier);
        QVERIFY(app.find("code")->grab().toImage() != shown);
        app.press(Qt::Key_C, Qt::ShiftModifier);
        QCOMPARE(app.find("code")->grab().toImage(), shown);
    }

    void zoomEnlargesEveryPaneAndIsRemembered()
    {
        WindowDriver app;
        const auto sizes = [&app] {
            return QList{app.find<CodePane>()->statementRect(3).height(), app.find("caption")->height(),
                         app.find("counters")->height(),
                         qRound(100 * app.find<TreePane>()->renderState().theme.scale),
                         app.find<QTabBar>()->height()};
        };
        const QList<int> usual = sizes();
        app.press(Qt::Key_Plus, Qt::ControlModifier, 3);
        app.press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
        app.relaunch();
        app.window().resize(1280, 800);
        app.waitUntilIdle();
        QVERIFY(std::ranges::equal(sizes(), usual, std::greater()));
        QCOMPARE(app.find<TreePane>()->renderState().theme.kind, Theme::Kind::Contrast);
        app.press(Qt::Key_0, Qt::ControlModifier);
        app.waitUntilIdle();
        QCOMPARE(sizes().sliced(1), usual.sliced(1));
    }
};

RLAB_REGISTER_TEST(TestPresenting, "presenting")
#include "test_presenting.moc"
