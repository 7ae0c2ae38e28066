#include "export/worksheets/worksheet.h"
#include "support/command.h"
#include "support/exports.h"
#include "support/programs.h"
#include "support/runs.h"
#include "support/testing.h"
#include "support/window_driver.h"
#include "ui/widgets/number_field.h"

#include <QDialog>
#include <QLabel>
#include <QRegularExpression>
#include <QSignalSpy>

using namespace Qt::StringLiterals;
using namespace rlab;

class TestWorksheets : public QObject {
    Q_OBJECT

private slots:
    void theKeyNamesTheRightChoiceOfEachSheet_data()
    {
        QTest::addColumn<QString>("lesson");
        for (const CatalogueEntry& entry : catalogue())
            QTest::newRow(qPrintable(entry.lesson->id())) << entry.lesson->id();
    }

    void theKeyNamesTheRightChoiceOfEachSheet()
    {
        QFETCH(QString, lesson);
        const QTemporaryDir folder;
        const CommandOutcome outcome =
            callCommand(u"worksheet %1 -o \"%2\" --versions 3"_s.arg(lesson, folder.filePath(u"a.pdf"_s)));
        QCOMPARE(outcome.error, QString());
        QCOMPARE(namesIn(folder), (QStringList{u"a-key.pdf"_s, u"a.pdf"_s}));
        const QStringList sheets = pagesOfPdf(folder.filePath(u"a.pdf"_s));
        const QStringList keys = pagesOfPdf(folder.filePath(u"a-key.pdf"_s));
        QCOMPARE(sheets.size(), 6);
        QCOMPARE(keys.size(), 3);

        QList<QList<Question>> versions;
        for (qsizetype version = 1; version <= 3; ++version) {
            const QString sheet = QString(sheets[2 * version - 2] + sheets[2 * version - 1]).remove(u' ');
            versions << Worksheet::parse({{u"output"_s, u"a.pdf"_s}})
                            .questionsOf(static_cast<int>(version), *lessonWithId(lesson), *runOf(lesson));
            for (int number = 0; const Question& question : versions.last()) {
                const QString answer =
                    u"(%1)%2"_s
                        .arg(QChar(u'a' + static_cast<int>(question.choices.indexOf(question.right()))),
                             question.right().text)
                        .remove(u' ');
                QVERIFY2(sheet.contains(answer), qPrintable(answer));
                QVERIFY2(
                    QString(keys[version - 1]).remove(u' ').contains(QString::number(++number) + u'.' + answer),
                    qPrintable(answer));
            }
            QVERIFY(!sheet.contains(u"goeson") && !sheet.contains(u",then"));
            QCOMPARE(versions.count(versions.last()), 1);
        }
    }

    void aVersionCanBePrintedAgain()
    {
        const QTemporaryDir folder;
        callCommand(u"worksheet hanoi -o \"%1\" --versions 2"_s.arg(folder.filePath(u"both.pdf"_s)));
        callCommand(u"worksheet hanoi -o \"%1\" --first-version 2"_s.arg(folder.filePath(u"second.pdf"_s)));
        QCOMPARE(pagesOfPdf(folder.filePath(u"second.pdf"_s)),
                 pagesOfPdf(folder.filePath(u"both.pdf"_s)).mid(2));
        QCOMPARE(pagesOfPdf(folder.filePath(u"second.pdf"_s)).size(), 2);
    }

    void refusalsLeaveNoFile_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("hanoi --discs 1 -o DIR/a.pdf") << u"too small"_s;
        QTest::newRow("hanoi --discs 2 --questions 30 -o DIR/a.pdf") << u"Ask for fewer"_s;
        QTest::newRow("hanoi --questions 41 -o DIR/a.pdf") << u"from 1 to 40"_s;
        QTest::newRow("hanoi --break swap -o DIR/a.pdf") << u"correct code"_s;
        QTest::newRow("hanoi -o DIR/a.png") << u".pdf"_s;
        QTest::newRow("hanoi -o DIR/none/a.pdf") << u"no folder"_s;
        QTest::newRow("hanoi -o DIR/old.pdf") << u"old-key.pdf exists"_s;
    }

    void refusalsLeaveNoFile()
    {
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        writeFile(folder.filePath(u"old-key.pdf"_s), "old");
        const CommandOutcome outcome = callCommand(
            u"worksheet "_s + QString::fromLatin1(QTest::currentDataTag()).replace(u"DIR"_s, folder.path()));
        QVERIFY2(outcome.error.contains(cause), qPrintable(outcome.error));
        QCOMPARE(outcome.status, 2);
        QCOMPARE(namesIn(folder), QStringList{u"old-key.pdf"_s});
    }

    void aHalfTypedNumberIsDroppedAlongWithItsDialog()
    {
        WindowDriver app;
        app.choose(u"Practise/Worksheets"_s);
        QVERIFY(QTest::qWaitForWindowActive(app.find<QDialog>()));
        auto* field = app.find<NumberField>("questions");
        field->setFocus();
        QTest::keyClicks(field->focusProxy(), u"7"_s);
        const QSignalSpy commits(field, &NumberField::committed);
        app.crashAndRelaunch();
        QCOMPARE(commits.size(), 0);
    }

    void topicsAndTheTitleCanBeChosen()
    {
        const RunPtr run = runOf(u"hanoi discs=4"_s);
        const Lesson& lesson = *lessonWithId(u"hanoi"_s);
        const Options options{{u"output"_s, u"a.pdf"_s}, {u"questions"_s, u"3"_s}};
        const QList<Question> questions =
            Worksheet::parse(withList(options, u"topic"_s, {u"next-call"_s})).questionsOf(1, lesson, *run);
        QCOMPARE(std::ranges::count(questions, Question::Topic::NextCall, &Question::topic), 3);
        QVERIFY(errorOf([&] {
                    Worksheet::parse(withList(options, u"topic"_s, {u"data"_s})).questionsOf(1, lesson, *run);
                }).contains(u"no question on these topics"));

        const QTemporaryDir folder;
        const QString command = u"worksheet %1 --topic tree --title \"Week <b>3\" -o %2"_s;
        QVERIFY(callCommand(command.arg(u"hanoi --discs 6"_s, folder.filePath(u"a.pdf"_s)))
                    .error.contains(u"this run has 63"));
        QCOMPARE(callCommand(command.arg(u"program --example fibonacci"_s, folder.filePath(u"a.pdf"_s))).status,
                 0);
        const QByteArray sheet = outputOfTool({u"pdftotext"_s, folder.filePath(u"a.pdf"_s), u"-"_s});
        QVERIFY(sheet.contains("Week <b>3") && sheet.contains("Begin with main()") &&
                !sheet.contains("fib(3)"));
        QCOMPARE(
            outputOfTool({u"pdftotext"_s, u"-raw"_s, folder.filePath(u"a-key.pdf"_s), u"-"_s}).count("(3)"), 3);
    }

    void theDialogPreviewsTheSheet()
    {
        const WindowDriver app;
        app.choose(u"Practise/Worksheets"_s);
        QTRY_COMPARE(app.find<QLabel>("status")->text(), u"A sheet has 2 pages."_s);
        const QImage before = app.find<QLabel>("preview")->pixmap().toImage();
        app.clickAt(app.find<QDialog>()->findChild<QWidget*>(u"topic tree"_s), {8, 8});
        QTRY_COMPARE(app.find<QLabel>("status")->text(), u"A sheet has 3 pages."_s);
        QVERIFY(app.find<QLabel>("preview")->pixmap().toImage() != before);
    }

    void theDialogWritesBothFiles()
    {
        const WindowDriver app;
        writeFile(app.path(u"sheet-key.pdf"_s), "old");
        app.choose(u"Practise/Worksheets"_s);
        app.clickAt(app.find("questions")->findChild<QWidget*>(u"more"_s), {5, 5});
        app.click("start");
        app.chooseFile(app.path(u"sheet"_s));
        app.reply(u"Replace"_s);
        QTRY_VERIFY(app.notice().startsWith(u"Wrote"));
        QCOMPARE(pagesOfPdf(app.path(u"sheet.pdf"_s)).size(), 3);
        QCOMPARE(pagesOfPdf(app.path(u"sheet-key.pdf"_s)).size(), 2);
    }
};

RLAB_REGISTER_TEST(TestWorksheets, "worksheets")
#include "test_worksheets.moc"
