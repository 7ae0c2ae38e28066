#include "lecture/lecture_storage.h"
#include "lessons/catalogue/catalogue.h"
#include "support/runs.h"
#include "support/testing.h"
#include "support/window_driver.h"
#include "ui/teaching/teaching_controller.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QWindow>

using namespace Qt::StringLiterals;
using namespace rlab;

/// The ways in which the window could lose or spoil what a user has made.
class TestLostWork : public QObject {
    Q_OBJECT

    struct App : WindowDriver {
        const Lecture& lecture() const { return session().lecture.lecture(); }
        QString question() const { return find<QMessageBox>() ? find<QMessageBox>()->text() : QString(); }
        QString file() const { return path(u"week3.rlab"_s); }

        /// One stop, saved.
        void makeLecture() const
        {
            press(Qt::Key_T, Qt::ControlModifier);
            press(Qt::Key_S, Qt::ControlModifier);
            chooseFile(file());
        }

        void addAnotherStop() const
        {
            press(Qt::Key_Right);
            press(Qt::Key_T, Qt::ControlModifier);
        }

        void typeFileName(const QString& name) const
        {
            auto* edit = find<QFileDialog>()->findChild<QLineEdit*>(u"fileNameEdit"_s);
            edit->setText(path(name));
            QTest::keyClick(edit, Qt::Key_Return);
            waitUntilIdle();
        }
    };

    static qsizetype stopsIn(const QString& path)
    {
        return readLectureFile(path, lessonWithId).lecture.stops.size();
    }

private slots:
    void aChangeOnDiskIsNoticedBeforeSaving()
    {
        App app;
        app.makeLecture();
        const QByteArray theirs = readFile(app.file()).replace(R"("note": "")", R"("note": "theirs")");
        writeFile(app.file(), theirs);
        app.addAnotherStop();
        app.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(app.question().startsWith(u"“week3.rlab” has been changed"));
        app.reply(u"Cancel"_s);

        // A crash does not make it forget.
        app.crashAndRelaunch();
        QVERIFY(app.notice().contains(u"crashed") && app.notice().contains(u"week3.rlab"));
        app.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readFile(app.file()), theirs);
        app.reply(u"Replace"_s);
        QCOMPARE(stopsIn(app.file()), 2);

        // Its own saves are no such change, however quickly they come.
        app.addAnotherStop();
        app.press(Qt::Key_S, Qt::ControlModifier, 3);
        QCOMPARE(app.question(), QString());
        QCOMPARE(stopsIn(app.file()), 3);
    }

    void bothVersionsCanBeKept()
    {
        const App app;
        app.makeLecture();
        writeFile(app.file(), "theirs");
        app.press(Qt::Key_S, Qt::ControlModifier);
        app.reply(u"Save under another name…"_s);
        app.chooseFile(app.path(u"mine.v2"_s));
        QCOMPARE(readFile(app.file()), "theirs");
        QCOMPARE(stopsIn(app.path(u"mine.v2.rlab"_s)), 1);
    }

    void aFileInANewerFormatIsNeverReplaced()
    {
        const App app;
        app.makeLecture();
        const QByteArray newer = readFile(app.file()).replace(R"("version": 1)", R"("version": 99)");
        writeFile(app.file(), newer);
        app.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(app.notice().contains(u"newer Recursion Lab"));
        QCOMPARE(readFile(app.file()), newer);
    }

    void aNameTypedWithoutItsEndingIsAskedAbout()
    {
        const App app;
        writeFile(app.file(), "last year");
        app.press(Qt::Key_T, Qt::ControlModifier);
        app.press(Qt::Key_S, Qt::ControlModifier);
        // With a default ending, a native dialog would add it only after its own question.
        QCOMPARE(app.find<QFileDialog>()->defaultSuffix(), QString());
        app.typeFileName(u"week3"_s);
        QVERIFY(app.question().endsWith(u"week3.rlab exists. Replace it?"));
        QCOMPARE(readFile(app.file()), "last year");
        app.reply(u"Replace"_s);
        QCOMPARE(stopsIn(app.file()), 1);
    }

    void mazeEditsOutliveACrashUntilTheyAreGivenUp()
    {
        App app;
        writeFile(app.path(u"cellar.txt"_s), "S..\n...\n..T\n");
        app.openFile(app.path(u"cellar.txt"_s));
        app.press(Qt::Key_E);
        app.type("editColumns", u"7"_s);
        const Options edited = app.player().options();

        for (int crash = 0; crash < 2; ++crash) {
            app.crashAndRelaunch();
            QCOMPARE(app.player().options(), edited);
            QVERIFY(app.notice().contains(u"“cellar.txt”"));
        }
        app.open(u"maze example"_s);
        QVERIFY(app.question().contains(u"crashed") && app.question().contains(u"“cellar.txt”"));
        app.reply(u"Discard"_s);
        app.crashAndRelaunch();
        QVERIFY(app.notice().isEmpty() && !app.session().lessons.current().document().isModified());
    }

    void allThatIsRecoveredIsNamed()
    {
        App app;
        app.makeLecture();
        app.addAnotherStop();
        app.open(u"maze"_s);
        app.press(Qt::Key_E);
        app.type("editColumns", u"7"_s);
        app.crashAndRelaunch();
        QVERIFY2(app.notice().contains(u"“Untitled maze” and “week3.rlab”"), qPrintable(app.notice()));
    }

    void keysLeaveANoteOnceSomethingElseIsClicked()
    {
        const App app;
        app.press(Qt::Key_T, Qt::ControlModifier);
        for (const char* elsewhere : {"adjacentTab", "stepButton", "counters", "tree"}) {
            app.click("note");
            app.press(Qt::Key_X);
            // Through the window, as a real click comes, so that Qt moves the focus.
            const QWidget* target = app.find(elsewhere);
            QTest::mouseClick(app.window().windowHandle(), Qt::LeftButton, {},
                              target->mapTo(&app.window(), QPoint(9, 9)));
            app.press(Qt::Key_M);
        }
        QCOMPARE(app.lecture().stops.first().note, u"xxxx"_s);
    }

    void holdingAKeyAddsOneStop()
    {
        const App app;
        app.press(Qt::Key_T, Qt::ControlModifier, 3);
        QCOMPARE(app.lecture().stops.size(), 1);
        QVERIFY(!app.window().findChild<QAction*>(u"actionAddStop"_s)->autoRepeat());
        QVERIFY(app.window().findChild<QAction*>(u"actionStep"_s)->autoRepeat());
    }
};

RLAB_REGISTER_TEST(TestLostWork, "lost_work")
#include "test_lost_work.moc"
