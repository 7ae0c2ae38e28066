#include "support/exports.h"
#include "support/runs.h"
#include "support/testing.h"
#include "support/window_driver.h"
#include "ui/dialogs/export_dialog.h"
#include "ui/dialogs/export_preview.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>

using namespace Qt::StringLiterals;
using namespace rlab;

class TestExportDialog : public QObject {
    Q_OBJECT

    struct OpenExport : WindowDriver {
        explicit OpenExport(const QString& description, const Position& position = {})
        {
            open(description, position);
            click("exportButton");
            wait();
        }

        void wait() const
        {
            QVERIFY(QTest::qWaitFor([this] { return find<ExportDialog>()->isIdle(); }, 120'000));
        }
        QString status() const { return find<QLabel>("status")->text(); }

        void fill(const char* field, const QString& text) const
        {
            find<QLineEdit>(field)->selectAll();
            QTest::keyClicks(find(field), text);
            wait();
        }

        void choose(const char* box, Qt::Key key, int times) const
        {
            for (int press = 0; press < times; ++press)
                QTest::keyClick(find(box), key);
            wait();
        }
    };

private slots:
    void countsAndPreviewsBeforeStarting()
    {
        const OpenExport app(u"hanoi"_s);
        QCOMPARE(app.status(), storyboardOf(u"hanoi"_s, {}, u"a.gif"_s).summary());
        app.choose("format", Qt::Key_Up, 1);
        app.fill("to", u"move:4"_s);
        QCOMPARE(app.status(), u"5 pages"_s);
        QVERIFY(app.find<QLineEdit>("file")->text().endsWith(u"hanoi.pdf"));
        QVERIFY(app.find<QPlainTextEdit>("beamer")->toPlainText().contains(u"{1,...,5}"));

        const QImage first = app.find<ExportPreview>()->picture(0.5);
        app.choose("shot", Qt::Key_End, 1);
        QVERIFY(app.find<ExportPreview>()->picture(0.5) != first);
    }

    void takesARangeAndANameAsPeopleGiveThem()
    {
        const OpenExport app(u"hanoi"_s);
        app.choose("format", Qt::Key_Up, 1);
        app.fill("file", app.path(u"week 3.1"_s));
        app.fill("to", u"6"_s);
        app.choose("shot", Qt::Key_Up, 2);
        app.click("beginHere");
        app.wait();
        QCOMPARE(app.find<QLineEdit>("from")->text(), u"move:2"_s);
        app.click("start");
        app.wait();
        QCOMPARE(app.status(),
                 u"Wrote %1: 5 pages."_s.arg(QDir::toNativeSeparators(app.path(u"week 3.1.pdf"_s))));
    }

    void writesWhatItPreviewsAndWhatTheCommandLineWould()
    {
        const OpenExport app(u"fractal"_s, {Position::Kind::Move, 5});
        app.fill("file", app.path(u"a.png"_s));
        app.choose("content", Qt::Key_Down, 1);
        QTest::keyClick(app.find("codeBox"), Qt::Key_Space);
        app.wait();
        app.click("copyPicture");
        app.click("start");
        app.wait();
        QCOMPARE(app.status(), u"Wrote %1: 1 picture."_s.arg(QDir::toNativeSeparators(app.path(u"a.png"_s))));
        exportTo(app.path(u"b.png"_s), u"fractal"_s, u"at=move:5 panes=stage,code,counters"_s);
        QCOMPARE(readFile(app.path(u"a.png"_s)), readFile(app.path(u"b.png"_s)));
        QCOMPARE(QApplication::clipboard()->image().convertToFormat(QImage::Format_RGB32),
                 QImage(app.path(u"a.png"_s)));
    }

    void writesAWebPageWithQuestions()
    {
        const OpenExport app(u"hanoi"_s);
        QVERIFY(!app.find("questions"));
        app.fill("file", app.path(u"a.html"_s));
        app.fill("questions", u"2"_s);
        app.click("start");
        app.wait();
        QCOMPARE(pageData(app.path(u"a.html"_s))[u"questions"].toArray().size(), 2);
    }

    void exportsTheStageAsItIsZoomed()
    {
        const WindowDriver app;
        app.open(u"fractal depth=6"_s, {Position::Kind::End});
        app.stage().setCamera({4, {0.25, 0.5}}, false);
        app.click("exportButton");
        app.find<QLineEdit>("file")->setText(app.path(u"a.png"_s));
        app.find<QComboBox>("content")->setCurrentIndex(1);
        const auto isIdle = [&app] { return app.find<ExportDialog>()->isIdle(); };
        QVERIFY(QTest::qWaitFor(isIdle, 120'000));
        app.click("start");
        QVERIFY(QTest::qWaitFor(isIdle, 120'000));
        exportTo(app.path(u"zoomed.png"_s), u"fractal depth=6"_s, u"at=end zoom=4 centre=0.25,0.5"_s);
        exportTo(app.path(u"whole.png"_s), u"fractal depth=6"_s, u"at=end"_s);
        QCOMPARE(QImage(app.path(u"a.png"_s)), QImage(app.path(u"zoomed.png"_s)));
        QVERIFY(QImage(app.path(u"a.png"_s)) != QImage(app.path(u"whole.png"_s)));
    }

    void aRequestPastTheLimitCannotStartUntilNarrowed()
    {
        const OpenExport app(u"hanoi discs=64"_s);
        QVERIFY(app.status().contains(u"more than 20,000 steps"));
        QVERIFY(!app.find("start")->isEnabled());
        app.choose("exportDetail", Qt::Key_Home, 1);
        QCOMPARE(app.status(), storyboardOf(u"hanoi discs=64"_s, u"detail=1"_s, u"a.gif"_s).summary());
        QVERIFY(app.find("start")->isEnabled());
    }

    void asksBeforeReplacing()
    {
        const OpenExport app(u"hanoi"_s);
        const QString path = app.path(u"a.txt"_s);
        writeFile(path, "mine");
        app.fill("file", path);
        for (const QMessageBox::ButtonRole role : {QMessageBox::RejectRole, QMessageBox::DestructiveRole}) {
            QCOMPARE(readFile(path), "mine");
            app.click("start");
            const auto* question = app.find<QMessageBox>();
            for (QAbstractButton* button : question->buttons()) {
                if (question->buttonRole(button) == role)
                    QTest::mouseClick(button, Qt::LeftButton);
            }
            app.wait();
        }
        QCOMPARE(readFile(path).count('\n'), 7);
    }

    void showsProgressAndCancels()
    {
        const OpenExport app(u"hanoi discs=14"_s);
        const QTemporaryDir folder;
        app.fill("file", folder.filePath(u"a.png"_s));
        app.click("start");
        QTRY_VERIFY_WITH_TIMEOUT(app.find<QProgressBar>()->value() > 2, 60'000);
        QCOMPARE(app.find<QPushButton>("close")->text(), u"Cancel"_s);
        app.click("close");
        app.wait();
        QVERIFY(app.status().contains(u"cancelled"));
        QCOMPARE(namesIn(folder), QStringList());
    }

    void theWindowCopiesItsPicture()
    {
        const WindowDriver app;
        QApplication::clipboard()->clear();
        app.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->image().width(), app.window().width());
    }
};

RLAB_REGISTER_TEST(TestExportDialog, "export_dialog")
#include "test_export_dialog.moc"
