#include "support/command.h"
#include "support/generated_class.h"
#include "support/testing.h"
#include "support/window_driver.h"
#include "ui/marking/mark_dialog.h"

#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

using namespace Qt::StringLiterals;
using namespace rlab;

class TestMarkDialog : public QObject {
    Q_OBJECT

    struct OpenMarking : WindowDriver {
        explicit OpenMarking(int students)
        {
            writeClass(path(u"class"_s), students, {u"py"_s}, true);
            press(Qt::Key_M, Qt::ControlModifier);
            wait();
            if (!expectsSandbox())
                QTest::keyClick(find("noIsolation"), Qt::Key_Space);
            QTest::keyClicks(find("classPath"), path(u"class"_s));
            // The driver's click would wait for the end.
            QTest::mouseClick(find("start"), Qt::LeftButton);
        }

        void wait() const
        {
            QVERIFY(QTest::qWaitFor([this] { return find<MarkDialog>()->isIdle(); }, 120'000));
        }
    };

private slots:
    void aDoubleClickOpensTheRunAtItsFault()
    {
        const OpenMarking app(3);
        app.wait();
        const auto* table = app.find<QTreeWidget>("marks");
        QCOMPARE(table->topLevelItemCount(), 3);
        QCOMPARE(table->topLevelItem(1)->text(1), u"✗ Illegal move"_s);
        app.click("saveCsv");
        app.chooseFile(app.path(u"marks.csv"_s));
        QTRY_COMPARE(verdictsIn(app.path(u"marks.csv"_s)).value(u"Student 0"_s), u"not-shortest"_s);
        app.wait();

        const QPoint row = table->visualItemRect(table->topLevelItem(1)).topLeft() + QPoint(9, 5);
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, row);
        QTest::mouseDClick(table->viewport(), Qt::LeftButton, {}, row);
        // My program has no snapshot between being chosen and getting this run.
        QTRY_VERIFY_WITH_TIMEOUT(app.player().snapshot() && app.snapshot().caption().isProblem, 60'000);
        QVERIFY(app.snapshot().step().isMove);
        QCOMPARE(app.snapshot().done().moves, Count(2));
    }

    void theMarksOutliveAChangeOfLanguage()
    {
        const OpenMarking app(1);
        app.wait();
        app.click("close");
        app.choose(u"View/Language/English"_s);
        app.choose(u"File/Mark"_s);
        QCOMPARE(app.find<QTreeWidget>("marks")->topLevelItemCount(), 1);
        QVERIFY(app.find("saveCsv")->isEnabled());
    }

    void markingCanBeStopped()
    {
        const OpenMarking app(40);
        app.click("close");
        QCOMPARE(app.find<QLabel>("status")->text(), u"It was stopped."_s);
        QCOMPARE(app.find<QTreeWidget>("marks")->topLevelItemCount(), 0);
    }
};

RLAB_REGISTER_TEST(TestMarkDialog, "mark_dialog")
#include "test_mark_dialog.moc"
