#include "core/atomic_file.h"
#include "lessons/program/model/program_examples.h"
#include "support/programs.h"
#include "support/runs.h"
#include "support/testing.h"
#include "support/window_driver.h"
#include "ui/editor/code_editor.h"

#include <QBitmap>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QTextBlock>
#include <QToolButton>

using namespace Qt::StringLiterals;
using namespace rlab;

class TestEditor : public QObject {
    Q_OBJECT

    static void replace(const WindowDriver& app, const QString& part, const QString& typed)
    {
        app.press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), part);
        app.press(Qt::Key_Escape);
        QTest::keyClicks(QApplication::focusWidget(), typed);
    }

    static QString textIn(const WindowDriver& app)
    {
        return app.find<CodeEditor>() ? app.find<CodeEditor>()->toPlainText() : u"closed"_s;
    }
    static QString printed(const WindowDriver& app) { return outputOf(*app.snapshot().run()).join(u'\n'); }

    static void activate(const WindowDriver& app)
    {
        app.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&app.window()));
        app.waitUntilIdle();
    }

private slots:
    void cleanup() { setListingLanguage(CodeLanguage::Cpp); }

    void anExampleIsChangedAndRunWithoutSaving()
    {
        const WindowDriver app;
        for (const CodeLanguage language : listingLanguages()) {
            setListingLanguage(language);
            app.open(u"program example=fibonacci"_s, {Position::Kind::Call, 5});
            app.press(Qt::Key_F2);
            if (app.find<QMessageBox>()) {
                app.reply(u"Discard"_s);
                activate(app);
            }
            replace(app, u"fib(6)"_s, u"fib(10)"_s);
            app.press(Qt::Key_R, Qt::ControlModifier);
            QCOMPARE(printed(app), u"55"_s);
            QCOMPARE(app.headline(), u"fib(10) begins"_s);
            QCOMPARE(textIn(app), u"closed"_s);
        }
        app.choose(u"Lesson/Side by side with/The run before the edit"_s);
        QCOMPARE(app.headline(), u"Before the edit beside After the edit"_s);
        QCOMPARE(app.snapshot().run()->total().calls, Count(177));
    }

    void anErrorShowsAtItsLineAndThePlaceOutlivesIt()
    {
        setListingLanguage(CodeLanguage::Python);
        const WindowDriver app;
        app.open(u"program example=factorial"_s, {Position::Kind::Return, 4});
        app.press(Qt::Key_F2);
        replace(app, u"n * smaller"_s, u"n +"_s);
        app.press(Qt::Key_R, Qt::ControlModifier);
        const auto* editor = app.find<CodeEditor>();
        QCOMPARE(editor->errors().size(), 1);
        QCOMPARE(editor->textCursor().block().text().trimmed(), u"return n +"_s);
        QCOMPARE(editor->errors().firstKey(), editor->textCursor().blockNumber() + 1);

        app.press(Qt::Key_End);
        QTest::keyClicks(QApplication::focusWidget(), u" smaller"_s);
        QVERIFY(editor->errors().isEmpty());
        app.press(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(app.headline(), u"factorial(3) returns 6"_s);
        QCOMPARE(printed(app), u"15"_s);
    }

    void aLessonsListingDrivesItsStage()
    {
        setListingLanguage(CodeLanguage::Python);
        for (const QString& lesson :
             {u"hanoi discs=3"_s, u"adjacent discs=2"_s, u"fractal"_s, u"maze rows=3 columns=4"_s}) {
            const WindowDriver app;
            app.open(lesson, {Position::Kind::End});
            const SnapshotPtr end = app.player().snapshot();
            app.press(Qt::Key_F2);
            QVERIFY2(textIn(app).contains(u"Promise"), qPrintable(lesson));
            app.press(Qt::Key_Escape);
            app.press(Qt::Key_End);
            const ProgramDrawing& drawing = app.snapshot().run()->as<ProgramRun>().drawing();
            QVERIFY2(!drawing.isEmpty() && drawing.illegalMove == 0, qPrintable(lesson + drawing.violation));
            if (drawing.heights.empty())
                QCOMPARE(app.snapshot().stageState(), end->stageState());
        }
    }

    void anExampleThatWasOnlyLookedAtKeepsItsBoxAndFollowsTheLanguage()
    {
        setListingLanguage(CodeLanguage::Java);
        const WindowDriver app;
        app.window().lessonViews().open(*lessonWithId(u"program"_s), {{u"argument"_s, u"7"_s}},
                                        makeProgramRun({{u"argument"_s, u"7"_s}}), 0);
        app.waitUntilIdle();
        app.press(Qt::Key_F2);
        app.press(Qt::Key_F5);
        QCOMPARE(QApplication::focusWidget(), app.find<CodeEditor>());
        app.press(Qt::Key_Escape, {}, 2);
        QCOMPARE(app.find<QComboBox>("argument")->currentText(), u"7"_s);
        app.choose(u"View/Programming language/Python"_s);
        QVERIFY(app.snapshot().run()->listing().language == CodeLanguage::Python);
        QCOMPARE(printed(app), u"5040"_s);
    }

    void anExampleStaysAtItsEndInEveryLanguage()
    {
        const WindowDriver app;
        app.open(u"program example=merge-sort"_s, {Position::Kind::End});
        for (const QString& language : {u"Python"_s, u"Java"_s, u"C++"_s}) {
            app.choose(u"View/Programming language/"_s + language);
            QCOMPARE(app.snapshot().index(), app.snapshot().run()->total().steps);
        }
    }

    void keysIndentAndUndo()
    {
        const WindowDriver app;
        app.choose(u"File/New program/C++"_s);
        app.press(Qt::Key_A, Qt::ControlModifier);
        const auto type = [&app](const QString& line) {
            QTest::keyClicks(QApplication::focusWidget(), line);
            app.press(Qt::Key_Return);
        };
        for (const QString& line : {u"int f() {"_s, u"if (p) {"_s, u"g();"_s, u"}"_s})
            type(line);
        app.press(Qt::Key_Backspace);
        QCOMPARE(textIn(app), u"int f() {\n    if (p) {\n        g();\n    }\n"_s);
        app.press(Qt::Key_A, Qt::ControlModifier);
        app.press(Qt::Key_Backtab, Qt::ShiftModifier);
        QCOMPARE(textIn(app), u"int f() {\nif (p) {\n    g();\n}\n"_s);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(textIn(app), u"int f() {\n    if (p) {\n        g();\n    }\n"_s);

        const int size = app.find<CodeEditor>()->font().pixelSize();
        app.press(Qt::Key_Plus, Qt::ControlModifier);
        QVERIFY(app.find<CodeEditor>()->font().pixelSize() > size);
    }

    void aPastedProgramIsShownAndNotRun()
    {
        const WindowDriver app;
        QApplication::clipboard()->setText(
            u"public class Towers {\r\n  public static void main(String[] a) { System.out.println(7); }\r\n}\r\n"_s);
        app.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(app.headline(), u"Towers.java has not been run"_s);
        app.press(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(printed(app), u"7"_s);
    }

    void unsavedTextOutlivesOtherProgramsALanguageAndACrash()
    {
        WindowDriver app;
        app.choose(u"File/New program/Python"_s);
        replace(app, u"total(4)"_s, u"total(9)"_s);
        app.open(u"program example=queens"_s);
        QVERIFY(!app.find<QMessageBox>());
        app.choose(u"View/Programming language/Java"_s);
        QVERIFY(!app.window().close());
        app.reply(u"Cancel"_s);

        app.crashAndRelaunch();
        QVERIFY(textIn(app).contains(u"total(9)") && app.notice().contains(u"main.py"));
        app.press(Qt::Key_S, Qt::ControlModifier);
        app.chooseFile(app.path(u"mine"_s));
        QVERIFY(readFile(app.path(u"mine.py"_s)).contains("total(9)"));
        app.press(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(printed(app), u"45"_s);
        QVERIFY(app.window().close());
    }

    void errorsFollowTheFileToItsNewName()
    {
        const WindowDriver app;
        app.choose(u"File/New program/Python"_s);
        replace(app, u"total(4)"_s, u"total(4 4)"_s);
        app.press(Qt::Key_R, Qt::ControlModifier);
        const QString reason = app.snapshot().caption().reason;
        app.choose(u"File/Save the program as"_s);
        app.chooseFile(app.path(u"other"_s));
        QVERIFY2(app.headline().startsWith(u"other.py does not"), qPrintable(app.headline()));
        QCOMPARE(app.snapshot().caption().reason, reason);
    }

    void aChangeOnDiskIsTakenUnlessTheTextIsChangedToo()
    {
        const WindowDriver app;
        const QString path = app.path(u"a.py"_s);
        writeFile(path, "print(1)\n");
        app.openFile(path);
        app.press(Qt::Key_F2);
        AtomicFile::save(path, "print(2)\n");
        QTRY_COMPARE(textIn(app), u"print(2)\n"_s);

        replace(app, u"2"_s, u"3"_s);
        AtomicFile::save(path, "print(4)\n");
        QTRY_VERIFY(app.notice().contains(u"keeps your text"));
        app.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readFile(path), "print(4)\n"_ba);
        app.reply(u"Replace"_s);
        QCOMPARE(readFile(path), "print(3)\n"_ba);
    }

    void theGalleryOpensAnExampleWhoseArgumentIsInABox()
    {
        setListingLanguage(CodeLanguage::Python);
        const WindowDriver app;
        app.click("examplesButton");
        for (const ProgramExample& example : programExamples()) {
            const auto* tile = app.find<QToolButton>(qPrintable(example.name));
            const QImage picture = tile->icon().pixmap(tile->iconSize()).toImage();
            QVERIFY2(!QRegion(QBitmap::fromImage(picture.createAlphaMask())).isEmpty(),
                     qPrintable(example.name));
        }
        app.click("factorial");
        activate(app);
        for (const auto& [typed, result] :
             {std::pair{u"10"_s, u"3628800"_s}, {u"7"_s, u"5040"_s}, {u"21"_s, u"5040"_s}}) {
            QLineEdit* box = app.find<QComboBox>("argument")->lineEdit();
            app.clickAt(box, box->rect().center());
            app.press(Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(QApplication::focusWidget(), typed);
            app.press(Qt::Key_Return);
            QCOMPARE(printed(app), result);
        }
        QCOMPARE(app.notice(), u"“21” is not allowed. Give a whole number from 0 to 20."_s);
    }

    void growthIsMeasuredAndStaysWithAStop()
    {
        const WindowDriver app;
        app.choose(u"File/New program/Python"_s);
        app.press(Qt::Key_R, Qt::ControlModifier);
        app.choose(u"Lesson/Measure the growth"_s);
        QVERIFY(app.find<QComboBox>("sizeSource")->currentText().startsWith(u"the 4 in line 8"));
        app.find<QLineEdit>("lastSize")->setText(u"3"_s);
        app.clickAt(app.find<QDialogButtonBox>()->button(QDialogButtonBox::Ok), {5, 5});
        activate(app);
        QVERIFY(app.find("growth"));
        app.press(Qt::Key_T, Qt::ControlModifier);
        const Stop stop = app.session().lecture.lecture().stops.first();
        QCOMPARE(stop.lesson->makeRun(stop.options)->growth().curve.valueAt(3), 4);
    }
};

RLAB_REGISTER_TEST(TestEditor, "editor")
#include "test_editor.moc"
