#include "support/exports.h"
#include "support/runs.h"
#include "support/testing.h"
#include "support/window_driver.h"
#include "ui/teaching/teaching_controller.h"

#include <QFileOpenEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>

using namespace Qt::StringLiterals;
using namespace rlab;

class TestLectureWindow : public QObject {
    Q_OBJECT

    static const Lecture& lectureIn(const WindowDriver& app) { return app.session().lecture.lecture(); }

    static void typeInto(const WindowDriver& app, const char* field, const QString& text)
    {
        app.click(field);
        app.press(Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(app.find(field), text);
        if (app.find<QLineEdit>(field))
            app.press(Qt::Key_Return);
    }

private slots:
    void aStopSaysWhenItsTreeHasNoRoom()
    {
        const WindowDriver app;
        app.window().resize(1280, 690);
        app.choose(u"Present/Example lectures/Say"_s);
        app.press(Qt::Key_PageDown, Qt::ControlModifier, 6);
        QTRY_VERIFY(app.find("tree") && app.notice().isEmpty());
        app.window().resize(1280, 600);
        QTRY_VERIFY(!app.find("tree") && app.notice().contains(u"taller window"));
    }

    void aFileFromFinderOpens()
    {
        const WindowDriver app;
        QFileOpenEvent opening(QStringLiteral(TEST_DATA "/version-1.rlab"));
        QCoreApplication::sendEvent(QCoreApplication::instance(), &opening);
        app.waitUntilIdle();
        QVERIFY(app.find<QListWidget>() && app.find<QListWidget>()->count() > 0);
    }

    void aNewLectureReplacesTheOpenOneAfterAsking()
    {
        const WindowDriver app;
        app.press(Qt::Key_T, Qt::ControlModifier);
        app.choose(u"File/New lecture"_s);
        app.reply(u"Discard"_s);
        QVERIFY(app.find("lecturePanel") && app.session().lecture.lecture().stops.isEmpty());
        app.click("closeLectureButton");
        QVERIFY(!app.find("lecturePanel"));
    }

    void viewsBecomeStopsThatAreSavedAndReopened()
    {
        WindowDriver app;
        QVERIFY(!app.find("lecturePanel"));
        app.press(Qt::Key_Right, {}, 3);
        app.press(Qt::Key_M);
        app.press(Qt::Key_T, Qt::ShiftModifier);
        app.press(Qt::Key_T);
        app.press(Qt::Key_T, Qt::ControlModifier);
        typeInto(app, "note", u"Ask the room"_s);
        typeInto(app, "stopTitle", u"First"_s);
        app.press(Qt::Key_Right, {}, 2);
        app.click("lastHereButton");

        // The maze goes into the lecture, and its file is not needed again.
        writeFile(app.path(u"maze.txt"_s), "#####\n#T..#\n###S#\n#####\n");
        app.openFile(app.path(u"maze.txt"_s));
        app.click("addStopButton");
        typeInto(app, "first", u"step:3"_s);
        app.click("upButton");
        app.press(Qt::Key_S, Qt::ControlModifier);
        app.chooseFile(app.path(u"mine"_s));
        QVERIFY(!app.window().isWindowModified());
        QVERIFY(QFile::remove(app.path(u"maze.txt"_s)));
        const Lecture saved = lectureIn(app);
        using enum PaneKind;
        QVERIFY((saved.stops[1] == Stop{u"First"_s,
                                        u"Ask the room"_s,
                                        lessonWithId(u"hanoi"_s),
                                        {},
                                        Position::parse(u"call:2-1"_s),
                                        Position::parse(u"move:2"_s),
                                        {StepSize::Move},
                                        {{Stage, Code, Stack, Counters}, {HiddenElement::Totals}}}));
        QCOMPARE(saved.stops[0].first.text(), u"move:1"_s);

        app.relaunch();
        app.choose(u"File/Recent lectures/mine.rlab"_s);
        QVERIFY(lectureIn(app) == saved);
        QCOMPARE(app.headline(), u"Step forward and mark the ground"_s);
        QCOMPARE(app.find("counters")->accessibleDescription(),
                 u"Calls 1 of ?; Moves 1 of ?; Call depth 1 of ?"_s);
    }

    void stopsAreChangedRemovedAndBroughtBack()
    {
        const WindowDriver app;
        app.choose(u"Present/Example lectures/Say what"_s);
        const Lecture shipped = lectureIn(app);
        auto* list = app.find<QListWidget>("stops");
        app.clickAt(list->viewport(), list->visualItemRect(list->item(2)).center());
        QCOMPARE(app.headline(), u"Bring 1 disc from A to C"_s);
        typeInto(app, "last", u"move:9"_s);
        QVERIFY(app.notice().startsWith(u"This run has no move 9"));
        QCOMPARE(app.find<QLineEdit>("last")->text(), u"end"_s);

        app.type("discs", u"2"_s);
        app.click("firstHereButton");
        QVERIFY(app.notice().startsWith(u"This stop belongs to a different run"));
        app.click("useViewButton");
        QCOMPARE(lectureIn(app).stops[2].options[u"discs"_s], u"2"_s);
        QCOMPARE(lectureIn(app).stops[2].note, shipped.stops[2].note);
        app.click("removeButton");
        QCOMPARE(list->count(), shipped.stops.size() - 1);
        app.press(Qt::Key_Z, Qt::ControlModifier | Qt::AltModifier, 2);
        QVERIFY(lectureIn(app) == shipped && !app.window().isWindowModified());

        QVERIFY(!app.find("tree"));
        app.click("closeLectureButton");
        QVERIFY(app.find("tree") && !app.find("lecturePanel"));
    }

    void unsavedWorkIsAskedAbout()
    {
        const WindowDriver app;
        app.press(Qt::Key_T, Qt::ControlModifier);
        QVERIFY(!app.window().close());
        app.reply(u"Cancel"_s);
        app.choose(u"Present/Example lectures/Two patterns"_s);
        app.reply(u"Cancel"_s);
        QCOMPARE(lectureIn(app).stops.size(), 1);

        app.choose(u"Present/Example lectures/Two patterns"_s);
        app.reply(u"Save"_s);
        app.chooseFile(app.path(u"kept.rlab"_s));
        QCOMPARE(readLectureFile(app.path(u"kept.rlab"_s), lessonWithId).lecture.stops.size(), 1);
        QCOMPARE(lectureIn(app).title, u"Two patterns"_s);
    }

    void unsavedWorkSurvivesACrashUntilItIsGivenUp()
    {
        WindowDriver app;
        app.press(Qt::Key_T, Qt::ControlModifier);
        typeInto(app, "stopTitle", u"Not saved"_s);
        QTRY_VERIFY(readFile(QDir(app.path(u"recovery"_s)).entryInfoList({u"*.json"_s}).value(0).filePath())
                        .contains("Not saved"));
        for (int crash = 0; crash < 2; ++crash) {
            app.crashAndRelaunch();
            QCOMPARE(lectureIn(app).stops.value(0).title, u"Not saved"_s);
            QVERIFY(app.window().isWindowModified() && app.notice().contains(u"recovered"));
        }
        app.click("closeLectureButton");
        app.reply(u"Discard"_s);
        app.relaunch();
        QVERIFY(!app.find("lecturePanel"));
    }

    void failuresLeaveTheOpenLectureAlone()
    {
        const WindowDriver app;
        QVERIFY(QDir().mkdir(app.path(u"stick"_s)));
        QVERIFY(QFile::copy(QStringLiteral(TEST_DATA "/version-1.rlab"), app.path(u"stick/a.rlab"_s)));
        app.openFile(app.path(u"stick/a.rlab"_s));
        app.click("downButton");
        writeFile(app.path(u"new.rlab"_s), R"({"format": "recursion-lab lecture", "version": 7})");
        app.openFile(app.path(u"new.rlab"_s));
        QVERIFY(app.notice().contains(u"newer") && !app.find<QMessageBox>());

        QVERIFY(QDir(app.path(u"stick"_s)).removeRecursively());
        app.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(app.notice().contains(u"could not be saved") && app.window().isWindowModified());
        QCOMPARE(lectureIn(app).stops.size(), 6);
    }

    void aLectureEmptiedMeanwhileIsNotExported()
    {
        const WindowDriver app;
        app.choose(u"Present/Add this view"_s);
        app.choose(u"File/Export the stops"_s);
        app.session().lecture.change({});
        app.chooseFile(app.path(u"empty.pdf"_s));
        QVERIFY(app.notice().contains(u"no stop"));
    }

    void studentsGetACopyAndSlides()
    {
        const WindowDriver app;
        app.choose(u"Present/Example lectures/Two patterns"_s);
        app.choose(u"File/Save a copy without notes"_s);
        app.chooseFile(app.path(u"class.rlab"_s));
        Lecture expected = lectureIn(app);
        for (Stop& stop : expected.stops)
            QVERIFY(!std::exchange(stop.note, {}).isEmpty());
        QVERIFY(readLectureFile(app.path(u"class.rlab"_s), lessonWithId).lecture == expected);

        app.choose(u"File/Export the stops"_s);
        app.chooseFile(app.path(u"class.pdf"_s));
        QVERIFY(pagesOfPdf(app.path(u"class.pdf"_s)).last().contains(u"200"));

        app.choose(u"File/Export the stops for PowerPoint"_s);
        app.chooseFile(app.path(u"class.pptx"_s));
        QVERIFY(readFile(app.path(u"class.pptx"_s)).startsWith("PK"));

        app.choose(u"File/Export the stops as a web page"_s);
        QTest::keyClick(app.find("pageQuestions"), Qt::Key_Down);
        QTest::keyClick(app.find("pageNotes"), Qt::Key_Return);
        app.chooseFile(app.path(u"class.html"_s));
        const QJsonObject page = pageData(app.path(u"class.html"_s));
        QCOMPARE(page[u"sections"].toArray().size(), expected.stops.size());
        QCOMPARE(page[u"questions"].toArray().size(), 5);
    }
};

RLAB_REGISTER_TEST(TestLectureWindow, "lecture_window")
#include "test_lecture_window.moc"
