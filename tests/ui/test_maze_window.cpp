#include "lessons/maze/model/files/maze_writer.h"
#include "lessons/maze/ui/maze_stage.h"
#include "lessons/maze/ui/raw_grid_view.h"
#include "support/runs.h"
#include "support/testing.h"
#include "support/window_driver.h"
#include "ui/panes/stage_view.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>

using namespace Qt::StringLiterals;
using namespace rlab;

class TestMazeWindow : public QObject {
    Q_OBJECT

    struct Desk : WindowDriver {
        QString maze() const
        {
            return mazeAsText(static_cast<const MazeSnapshot&>(snapshot()).mazeRun().maze());
        }

        void paste(const QString& text) const
        {
            QApplication::clipboard()->setText(text);
            press(Qt::Key_V, Qt::ControlModifier);
            waitUntilIdle();
        }

        void drag(QPointF from, QPointF to) const
        {
            auto* view = find<StageView>();
            const auto at = [view](QPointF cells) {
                return static_cast<MazeStage*>(view->stage())->fromCells(cells).toPoint();
            };
            QTest::mousePress(view->viewport(), Qt::LeftButton, {}, at(from));
            QTest::mouseMove(view->viewport(), at(to));
            QTest::mouseRelease(view->viewport(), Qt::LeftButton, {}, at(to));
            waitUntilIdle();
        }

        void pick(const char* box, const QString& entry) const
        {
            auto* combo = find<QComboBox>(box);
            combo->showPopup();
            combo->view()->setCurrentIndex(
                combo->model()->index(combo->findText(entry, Qt::MatchStartsWith), 0));
            QTest::keyClick(combo->view(), Qt::Key_Return);
            if (!QApplication::activeModalWidget())
                regainFocus();
        }

        void reply(QMessageBox::StandardButton button) const
        {
            QVERIFY(find<QMessageBox>());
            QTest::mouseClick(find<QMessageBox>()->button(button), Qt::LeftButton);
            if (button != QMessageBox::Save)
                regainFocus();
        }

        /// There is no window manager to do this after a popup or a dialog.
        void regainFocus() const
        {
            QCoreApplication::processEvents();
            window().activateWindow();
            QCoreApplication::processEvents();
            waitUntilIdle();
        }
    };

private slots:
    void aMazeArrivesByPasteOrDrop()
    {
        const Desk app;
        app.paste(u"A.*\r\n..B"_s);
        QCOMPARE(app.maze(), u"S.#\n..T\n"_s);

        writeFile(app.path(u"dropped.lay"_s), "%P.%");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(app.path(u"dropped.lay"_s))});
        const QPoint overStage(200, 300);
        QDragEnterEvent enter(overStage, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(overStage, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(app.window().windowHandle(), &enter);
        QApplication::sendEvent(app.window().windowHandle(), &drop);
        app.waitUntilIdle();
        QCOMPARE(app.maze(), u"#ST#\n"_s);

        app.paste(QString(2000, u'#'));
        QVERIFY(app.notice().contains(u"too large"));
        QCOMPARE(app.maze(), u"#ST#\n"_s);
    }

    void anUnclearFileIsAskedAbout()
    {
        const Desk app;
        app.paste(u"1 1 0\n0 1 1"_s);
        QPushButton* open = app.find<QDialogButtonBox>()->button(QDialogButtonBox::Open);
        app.pick("meaningOf0", u"wall"_s);
        QVERIFY(!open->isEnabled());
        app.pick("meaningOf1", u"floor"_s);
        auto* rawGrid = app.find<RawGridView>();
        for (const QPoint cell : {QPoint(2, 0), QPoint(2, 1), QPoint(0, 0)})
            app.clickAt(rawGrid, rawGrid->rectOf(cell).center().toPoint());
        app.clickAt(open, open->rect().center());
        QCOMPARE(app.maze(), u"T.#\n#.S\n"_s);
    }

    void editsChangeTheCountsAndCanBeUndone()
    {
        const Desk app;
        app.paste(u"S....\n....."_s);
        app.press(Qt::Key_E);
        app.drag({2.5, 0.5}, {2.5, 1.5});
        QCOMPARE(app.find("counters")->accessibleDescription().section(u';', 0, 0), u"Calls 3 of 3, max. 7"_s);
        app.drag({0.5, 0.5}, {1.5, 1.5});
        app.click("treasure");
        app.type("editRows", u"3"_s);
        QCOMPARE(app.maze(), u"..#..\n.S#.T\n.....\n"_s);
        app.press(Qt::Key_Z, Qt::ControlModifier, 4);
        QCOMPARE(app.maze(), u"S....\n.....\n"_s);
        app.click("redoButton");
        QCOMPARE(app.maze(), u"S.#..\n..#..\n"_s);

        app.click("editButton");
        app.drag({4.5, 0.5}, {4.5, 1.5});
        QCOMPARE(app.maze(), u"S.#..\n..#..\n"_s);
    }

    void theEditingControlsGetTheirRoom()
    {
        const Desk app;
        app.window().resize(1024, 768);
        app.open(u"maze gallery=loop"_s);
        app.press(Qt::Key_E);
        QTRY_VERIFY(app.find("editBar")->width() >= app.find("editBar")->sizeHint().width());
    }

    void unsavedEditsAreAskedAbout()
    {
        const Desk app;
        app.click("mazeTab");
        app.pick("source", u"Draw with thin"_s);
        app.drag({3.5, 2}, {6.5, 2});
        const QString drawing = app.maze();
        QCOMPARE(app.find<QComboBox>("source")->currentText(), u"Untitled maze*"_s);

        app.paste(u"ST"_s);
        app.reply(QMessageBox::Cancel);
        QCOMPARE(app.maze(), drawing);
        app.paste(QString(2000, u'#'));
        app.reply(QMessageBox::Discard);
        app.click("hanoiTab");
        QVERIFY(!app.window().close());
        app.reply(QMessageBox::Cancel);

        app.pick("source", u"A loop"_s);
        app.reply(QMessageBox::Save);
        app.chooseFile(app.path(u"mine"_s));
        QCOMPARE(QString::fromUtf8(readFile(app.path(u"mine.txt"_s))), drawing);
        QCOMPARE(app.player().options(), optionsOf(u"gallery=loop"_s));
        QVERIFY(app.window().close());
    }

    void discardingLetsTheWindowClose()
    {
        const Desk app;
        app.paste(u"S..T"_s);
        app.press(Qt::Key_E);
        app.drag({1.5, 0.5}, {1.5, 0.5});
        app.window().close();
        app.reply(QMessageBox::Discard);
        QTRY_VERIFY(!app.window().isVisible());
    }

    void theUserIsGuided()
    {
        const Desk app;
        app.click("mazeTab");
        app.pick("source", u"Be guided"_s);
        QCOMPARE(app.headline(), u"Step forward and mark the ground. Have you found the treasure?"_s);
        app.press(Qt::Key_N, {}, 2);
        app.click("yesButton");
        QVERIFY(app.notice().contains(u"never took you"));
        app.click("noButton");
        app.press(Qt::Key_Y);
        QCOMPARE(app.headline(), u"Pick up the treasure and step backward"_s);
        app.press(Qt::Key_Backspace);
        QCOMPARE(app.snapshot().step().level, 2);

        for (const Qt::Key key : {Qt::Key_N, Qt::Key_Y, Qt::Key_N, Qt::Key_N, Qt::Key_Y, Qt::Key_End})
            app.press(key);
        QCOMPARE(app.headline(), u"You found it!"_s);
        QCOMPARE(outputOf(*app.snapshot().run()), outputOf(*runOf(u"maze example"_s)));
    }

    void theGuideSaysWhatIsNeededAndItsButtonsStayPut()
    {
        const Desk app;
        app.click("mazeTab");
        app.pick("source", u"Be guided"_s);
        QVERIFY(app.find("caption")->accessibleDescription().contains(u"a maze on paper"));
        const QPoint place = app.find("yesButton")->mapTo(&app.window(), QPoint());
        for (const Qt::Key key : {Qt::Key_N, Qt::Key_Y, Qt::Key_Y, Qt::Key_Left, Qt::Key_End}) {
            app.press(key);
            QCOMPARE(app.find("yesButton")->mapTo(&app.window(), QPoint()), place);
        }
    }

    void anEmptyGridAsksToBeDrawnOn()
    {
        const Desk app;
        app.click("mazeTab");
        app.pick("source", u"Draw with blocks"_s);
        QCOMPARE(app.headline(), u"Draw your maze"_s);
        QCOMPARE(app.snapshot().index(), Count(0));
    }

    void theDefaultMazeShowsItsBound()
    {
        const Desk app;
        app.click("mazeTab");
        QVERIFY(app.find("counters")->accessibleDescription().contains(u"max. 200"));
        QVERIFY(
            app.find("caption")->accessibleDescription().contains(u"At most 200 calls, one for each spot."));
    }

    void aTextThatIsNoMazeLeavesTheLessonAndItsMessageGoes()
    {
        const Desk app;
        writeFile(app.path(u"notes.md"_s), "Recursion is a way\nto solve a problem\nthrough smaller ones");
        app.openFile(app.path(u"notes.md"_s));
        QVERIFY(app.notice().startsWith(u"“notes.md” cannot be opened here"));
        QCOMPARE(app.player().lesson().id(), u"hanoi"_s);
        app.press(Qt::Key_Escape);
        QCOMPARE(app.notice(), QString());
        app.openFile(app.path(u"notes.md"_s));
        app.click("fractalTab");
        QCOMPARE(app.notice(), QString());
    }

    void fogKeepsThePlace()
    {
        const Desk app;
        app.open(u"maze"_s, {Position::Kind::Step, 77});
        const QImage clear = app.find("stage")->grab().toImage();
        app.press(Qt::Key_G);
        QCOMPARE(app.snapshot().index(), Count(77));
        QVERIFY(app.player().options().contains(u"fog"_s) && app.find("stage")->grab().toImage() != clear);
    }
};

RLAB_REGISTER_TEST(TestMazeWindow, "maze_window")
#include "test_maze_window.moc"
