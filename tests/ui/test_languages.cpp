#include "core/language.h"
#include "support/command.h"
#include "support/exports.h"
#include "support/runs.h"
#include "support/testing.h"
#include "support/window_driver.h"
#include "ui/teaching/teaching_controller.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDialog>
#include <QGraphicsView>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace Qt::StringLiterals;
using namespace rlab;

class TestLanguages : public QObject {
    Q_OBJECT

    static QSet<QString> placesIn(const QString& text)
    {
        static const QRegularExpression place(u"%\\d"_s);
        QSet<QString> places;
        for (const QRegularExpressionMatch& match : place.globalMatch(text))
            places << match.captured();
        return places;
    }

    static CommandOutcome callIn(const QString& locale, const QString& arguments)
    {
        QProcess process;
        process.setProcessEnvironment(environmentWith({u"LC_ALL="_s + locale + u".UTF-8"_s}));
        process.start(QStringLiteral(PROGRAM_PATH), QProcess::splitCommand(arguments));
        return finishCommand(process);
    }

    static void chooseGerman(const WindowDriver& app)
    {
        app.choose(u"View/Language/Deutsch"_s);
        QVERIFY(QTest::qWaitForWindowActive(&app.window()));
        app.waitUntilIdle();
    }

private slots:
    void cleanup()
    {
        installLanguage(u"en"_s);
        QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    }

    void everyStringIsTranslated_data()
    {
        QTest::addColumn<QString>("code");
        for (const Language& language : languages())
            QTest::newRow(qPrintable(language.code)) << language.code;
    }

    /// On a copy that lupdate has brought up to date, so that a new string fails too.
    void everyStringIsTranslated()
    {
        QFETCH(QString, code);
        if (isWindows && !QStringLiteral(LUPDATE_COMMAND).contains(u".exe"))
            QSKIP("A cross build has only the lupdate of Linux.");
        const QTemporaryDir folder;
        const QString copy = folder.filePath(u"copy.ts"_s);
        QVERIFY(
            QFile::copy(QStringLiteral(TEST_DATA "/../../translations/recursion-lab_%1.ts").arg(code), copy));
        QStringList command = QStringLiteral(LUPDATE_COMMAND).split(u'|') + QStringList{u"-ts"_s, copy};
        if (code == u"en")
            command.insert(1, u"-pluralonly"_s);
        QCOMPARE(QProcess::execute(command.first(), command.sliced(1)), 0);

        int translations = 0;
        QString source;
        bool isPlural = false;
        for (QXmlStreamReader xml(readFile(copy)); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            QVERIFY2(xml.attributes().value(u"type"_s).isEmpty(), qPrintable(source));
            if (xml.name() == u"message") {
                isPlural = xml.attributes().hasAttribute(u"numerus"_s);
            } else if (xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.name() == (isPlural ? u"numerusform"_s : u"translation"_s)) {
                const QString text = xml.readElementText();
                QVERIFY2(!text.isEmpty() && placesIn(text) == placesIn(source) && !text.contains(u"(s)"),
                         qPrintable(source));
                ++translations;
            }
        }
        QVERIFY(translations > (code == u"en" ? 20 : 1000));
    }

    void outputAndJsonAreTheSameInEveryLocale()
    {
        for (const QString& command :
             {u"run fractal --left 0.5"_s, u"run maze --example"_s, u"count hanoi --discs 30 --json"_s,
              u"state fractal --at call:3 --json"_s, u"count program --json"_s}) {
            const QString english = callCommand(command).out;
            QVERIFY(!english.isEmpty());
            for (const QString& locale : {u"de_DE"_s, u"es_MX"_s, u"zh_CN"_s})
                QCOMPARE(callIn(locale, command).out, english);
        }
    }

    void messagesAndWorksheetsFollowTheSystem()
    {
        if (!isLinux)
            QSKIP("Only Linux takes the language from a variable.");
        QVERIFY(callIn(u"de_AT"_s, u"run hanoi --discs 0"_s).error.contains(u"ganze Zahl"));
        QVERIFY(callIn(u"fr_FR"_s, u"run hanoi --discs 0"_s).error.contains(u"whole number"));
        const QTemporaryDir folder;
        callIn(u"es_ES"_s, u"worksheet hanoi -o \"%1\""_s.arg(folder.filePath(u"a.pdf"_s)));
        QVERIFY(pagesOfPdf(folder.filePath(u"a.pdf"_s)).value(0).contains(u"Nombre"));
    }

    void noButtonIsClippedOnASmallScreen()
    {
        for (const QString& code : {u"en"_s, u"de"_s, u"es"_s, u"zh_CN"_s}) {
            installLanguage(code);
            const WindowDriver app;
            app.window().resize(app.window().minimumSize());
            app.press(Qt::Key_T, Qt::ControlModifier);
            for (const QString& run :
                 {u"hanoi by-hand="_s, u"hanoi break=swap"_s, u"fractal"_s, u"maze"_s, u"program"_s}) {
                app.open(run);
                QVERIFY(app.window().width() <= 960 && app.window().height() <= 500);
                for (const QAbstractButton* button : app.window().findChildren<QAbstractButton*>())
                    QVERIFY2(
                        !button->isVisible() || button->text().size() < 2 ||
                            (button->width() >= button->sizeHint().width() && !button->text().endsWith(u')')),
                        qPrintable(run + u": "_s + button->text()));
            }
            app.press(Qt::Key_E, Qt::ControlModifier);
            QVERIFY(QRect(0, 0, 960, 500).contains(app.find<QDialog>()->rect()));
        }
    }

    void aChangeOfLanguageKeepsEachLessonsPlaceAndTheStop()
    {
        const WindowDriver app;
        app.open(u"adjacent discs=2"_s);
        app.press(Qt::Key_End);
        app.choose(u"Present/Example lectures/Two patterns"_s);
        app.choose(u"Present/Next stop"_s);
        chooseGerman(app);
        const TeachingController& teaching = app.window().teaching();
        QVERIFY(teaching.navigator().index() == 1 && teaching.navigator().isOnStopsRun());
        QCOMPARE(app.window().windowTitle(), u"Zwei Muster[*] – Recursion Lab"_s);
        app.press(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(app.snapshot().done().moves, Count(8));
    }

    void aChangeOfLanguageKeepsAGameAndTypedInputAndStillMendsAStop()
    {
        const WindowDriver app;
        app.open(u"adjacent discs=3 by-hand=AB,BC"_s);
        app.press(Qt::Key_Y);
        app.open(u"hanoi break=swap"_s);
        app.press(Qt::Key_T, Qt::ControlModifier);
        app.choose(u"Present/Previous stop"_s);
        writeFile(app.path(u"a.c"_s), "int main(void) {}\n");
        app.openFile(app.path(u"a.c"_s));
        app.click("inputButton");
        QTest::keyClicks(app.find("programInput"), u"12"_s);
        app.click("accept");
        chooseGerman(app);

        app.click("inputButton");
        QCOMPARE(app.find<QPlainTextEdit>("programInput")->toPlainText(), u"12\n"_s);
        app.click("reject");
        app.click("closeLectureButton");
        app.reply(QCoreApplication::translate("QPlatformTheme", "Discard"));
        app.click("hanoiTab");
        QCOMPARE(app.player().options(), Options());
        app.click("adjacentTab");
        app.choose(u"Üben/Selbst"_s);
        QCOMPARE(app.snapshot().done().moves, Count(2));
    }

    void theLanguageCannotChangeInARoundOfPredict()
    {
        const WindowDriver app;
        app.press(Qt::Key_P);
        auto* menu = app.window().findChild<QMenu*>(u"languageMenu"_s);
        emit menu->aboutToShow();
        QVERIFY(!menu->isEmpty() && std::ranges::none_of(menu->actions(), &QAction::isEnabled));
    }

    void theProgrammingLanguageChangesTheCodeAndKeepsThePlace()
    {
        const auto restore = qScopeGuard([] { setListingLanguage(CodeLanguage::Cpp); });
        const WindowDriver app;
        app.press(Qt::Key_End);
        const Count step = app.snapshot().index();
        const QPointer<QMenu> menu = app.window().findChild<QMenu*>(u"listingMenu"_s);
        emit menu->aboutToShow();
        menu->actions().at(1)->trigger();
        QTRY_VERIFY(!menu);
        QTRY_COMPARE(app.snapshot().run()->listing().lines.first(), u"def hanoi(src, mid, dst, n):"_s);
        QCOMPARE(app.snapshot().index(), step);
    }

    void aChangeOfLanguageOpensNoStopThatWasNotShown()
    {
        const WindowDriver app;
        app.session().lecture.open({shippedLecture(shippedLectures().first(), lessonWithId)});
        app.press(Qt::Key_PageDown, Qt::ControlModifier);
        app.click("removeButton");
        const Options options = app.player().options();
        const Count step = app.snapshot().index();
        chooseGerman(app);
        QCOMPARE(app.player().options(), options);
        QCOMPARE(app.snapshot().index(), step);
        QVERIFY(!app.window().teaching().navigator().isOnStopsRun());
    }

    void aChangeOfLanguageRevealsNothing()
    {
        const WindowDriver app;
        app.press(Qt::Key_T, Qt::ControlModifier);
        app.press(Qt::Key_F5);
        app.press(Qt::Key_Escape);
        app.press(Qt::Key_2, Qt::ControlModifier);
        app.press(Qt::Key_D, Qt::ShiftModifier);
        app.press(Qt::Key_T, Qt::ShiftModifier);
        chooseGerman(app);
        QVERIFY(!app.find("note") && !app.find("timeline")->isEnabled());
        QCOMPARE(app.player().stride().detail, 1);
    }

    void aChangeOfLanguageKeepsUnsavedWorkUnsaved()
    {
        WindowDriver app;
        app.press(Qt::Key_T, Qt::ControlModifier);
        app.press(Qt::Key_Right);
        app.press(Qt::Key_T, Qt::ControlModifier);
        writeFile(app.path(u"room.txt"_s), "S..\n...\n..T\n");
        app.openFile(app.path(u"room.txt"_s));
        app.press(Qt::Key_E);
        app.clickAt(app.find<QGraphicsView>()->viewport(), app.find("stage")->rect().center());
        const Options edited = app.player().options();
        chooseGerman(app);

        QVERIFY(!app.find<QDialog>() && app.window().isWindowModified());
        QCOMPARE(app.player().options(), edited);
        QCOMPARE(app.find<QComboBox>("source")->currentText(), u"room.txt*"_s);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.find<QComboBox>("source")->currentText(), u"room.txt"_s);
        app.press(Qt::Key_Z, Qt::ControlModifier | Qt::AltModifier);
        app.crashAndRelaunch();
        QCOMPARE(app.session().lecture.lecture().stops.size(), 1);
        QCOMPARE(QDir(app.path(u"recovery"_s)).entryList({u"*.json"_s}).size(), 1);
    }

    void aChangeOfLanguageKeepsAProgramsRunAndDoesNotRepeatIt()
    {
        const WindowDriver app;
        writeFile(app.path(u"once.c"_s), "#include <stdio.h>\nint main(void) { fputs(\"x\", fopen(\"" +
                                             app.path(u"runs"_s).toUtf8() + "\", \"a\")); }\n");
        app.openFile(app.path(u"once.c"_s));
        app.press(Qt::Key_R, Qt::ControlModifier);
        app.press(Qt::Key_Right);
        chooseGerman(app);
        QCOMPARE(app.headline(), u"main() beginnt"_s);
        QCOMPARE(readFile(app.path(u"runs"_s)), "x");
        app.click("runButton");
        QCOMPARE(readFile(app.path(u"runs"_s)), "xx");
    }

    void theMenuChoosesALanguageAndItsDecimalMark()
    {
        WindowDriver app;
        chooseGerman(app);
        app.relaunch([&app] {
            installLanguage(
                QSettings(app.settingsPath(), QSettings::IniFormat).value("window/language").toString());
        });
        QCOMPARE(app.headline(), u"Bringe 3 Scheiben von A nach C"_s);

        app.open(u"fractal"_s);
        app.type("left", u"1,5"_s);
        QCOMPARE(app.player().options()[u"left"_s], u"1.5"_s);
        QCOMPARE(app.find("left")->findChild<QLineEdit*>()->text(), u"1,5"_s);
        app.window().teaching().files().open(shippedLectures().at(1));
        app.waitUntilIdle();
        QCOMPARE(app.session().lecture.lecture().title, u"Zwei Muster"_s);
    }
};

RLAB_REGISTER_TEST(TestLanguages, "languages")
#include "test_languages.moc"
