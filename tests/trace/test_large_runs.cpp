#include "support/runs.h"
#include "support/testing.h"
#include "support/window_driver.h"
#include "ui/panes/code/code_pane.h"
#include "ui/panes/output_pane.h"
#include "ui/panes/stack_pane.h"
#include "ui/panes/stage_view.h"
#include "ui/panes/timeline/timeline_preview.h"
#include "ui/panes/tree/tree_pane.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>

using namespace Qt::StringLiterals;
using namespace rlab;

/// The parts of the window that are for seeing the whole of a run.
class TestLargeRuns : public QObject {
    Q_OBJECT

    static const TreeNode* nodeOf(const TreePane& tree, const Count& number)
    {
        const auto found = std::ranges::find(tree.tree().nodes, number,
                                             [](const TreeNode& node) { return node.call.number(); });
        return found == tree.tree().nodes.end() ? nullptr : &*found;
    }

    static QPoint placeOf(const TreePane& tree, const Count& number)
    {
        return tree.treePainter().rectOf(*nodeOf(tree, number)).center().toPoint();
    }

    static bool showsCurrentCall(const TreePane& tree, const Snapshot& snapshot)
    {
        return std::ranges::any_of(tree.tree().nodes, [&](const TreeNode& node) {
            return node.holdsCurrentCall(snapshot) && node.call.depth == snapshot.step().level &&
                   QRectF(tree.rect()).contains(tree.treePainter().rectOf(node));
        });
    }

private slots:
    void aReplacedRunIsFreedWithoutAnotherStep_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::newRow("towers") << "hanoi discs=5" << "hanoi discs=6";
        QTest::newRow("fractal") << "fractal depth=3" << "fractal depth=4";
        QTest::newRow("maze") << "maze rows=40 columns=40" << "maze rows=50 columns=50";
        QTest::newRow("data") << "program example=merge-sort" << "program example=fibonacci";
    }

    void aReplacedRunIsFreedWithoutAnotherStep()
    {
        QFETCH(QString, first);
        QFETCH(QString, second);
        const WindowDriver app;
        app.open(first);
        app.press(Qt::Key_Right, {}, 3);
        const QWidget* timeline = app.find("timeline");
        QTest::mouseMove(app.window().windowHandle(),
                         timeline->mapTo(&app.window(), timeline->rect().center()));
        QTRY_VERIFY(app.find<TimelinePreview>());
        QTest::mouseMove(app.window().windowHandle(), QPoint(300, 300));
        const std::weak_ptr<const Run> replaced = app.snapshot().run();
        app.open(second);
        QTRY_VERIFY(replaced.expired());
    }

    void clickingACallGoesThereUnlessItIsHidden()
    {
        const WindowDriver app;
        auto* tree = app.find<TreePane>();
        app.clickAt(tree, placeOf(*tree, 5));
        QCOMPARE(app.headline(), u"hanoi(B, A, C, 2) begins"_s);
        app.press(Qt::Key_H);
        app.clickAt(tree, placeOf(*tree, 7));
        QCOMPARE(app.snapshot().done().calls, Count(5));
    }

    void clickingAFoldOpensIt()
    {
        const WindowDriver app;
        app.open(u"hanoi discs=64"_s);
        app.press(Qt::Key_D, Qt::ShiftModifier);
        auto* tree = app.find<TreePane>();
        QCOMPARE(tree->tree().nodes.size(), 3);
        app.clickAt(tree, placeOf(*tree, 2));
        QCOMPARE(tree->tree().nodes.size(), 5);
        QCOMPARE(app.snapshot().index(), Count(0));
    }

    void whatOpensComesIntoView()
    {
        const WindowDriver app;
        auto* tree = app.find<TreePane>();
        const auto isInView = [tree](const TreeNode& node) {
            return QRectF(tree->rect()).contains(tree->treePainter().rectOf(node));
        };
        app.open(u"hanoi discs=20"_s, {Position::Kind::Call, 300});
        const int outerCalls = tree->tree().nodes.first().levels;
        app.clickAt(tree, tree->treePainter().rectOf(tree->tree().nodes.first()).center().toPoint());
        QCOMPARE(tree->tree().nodes.first().levels, outerCalls - 4);
        QVERIFY(isInView(tree->tree().nodes[0]) && isInView(tree->tree().nodes[1]));

        app.open(u"hanoi discs=64"_s, {Position::Kind::Call, 1});
        const Count fold =
            std::ranges::find(tree->tree().nodes, TreeNode::Shape::Fold, &TreeNode::shape)->call.number();
        app.clickAt(tree, placeOf(*tree, fold));
        QVERIFY(isInView(*nodeOf(*tree, fold + 1)));
    }

    void zoomingKeepsTheCurrentCallInView()
    {
        const WindowDriver app;
        app.open(u"hanoi discs=4"_s, {Position::Kind::Call, 4});
        app.press(Qt::Key_X, {}, 4);
        QVERIFY(showsCurrentCall(*app.find<TreePane>(), app.snapshot()));
    }

    void theTreeFollowsTheCurrentCall()
    {
        const WindowDriver app;
        const auto* tree = app.find<TreePane>();
        for (const QString& description :
             {u"adjacent discs=64"_s, u"fractal depth=30"_s, u"maze rows=30 columns=30"_s}) {
            app.open(description, {Position::Kind::Call, 100});
            for (int step = 0; step < 30; ++step) {
                app.press(Qt::Key_R);
                QVERIFY(showsCurrentCall(*tree, app.snapshot()));
            }
        }
    }

    void theTreePansZoomsAndFits()
    {
        const WindowDriver app;
        auto* tree = app.find<TreePane>();
        const QPoint before = placeOf(*tree, 1);
        QTest::mousePress(tree, Qt::LeftButton, {}, before);
        QTest::mouseMove(tree, before + QPoint(50, 20));
        QTest::mouseRelease(tree, Qt::LeftButton, {}, before + QPoint(50, 20));
        QVERIFY((placeOf(*tree, 1) - before - QPoint(50, 20)).manhattanLength() <= 2); // Rounding.
        QCOMPARE(app.snapshot().index(), Count(0));

        app.press(Qt::Key_X, {}, 5);
        QVERIFY(!tree->rect().contains(placeOf(*tree, 3)));
        app.click("actionTreeFitButton");
        for (int call = 1; call <= 7; ++call)
            QVERIFY(tree->rect().contains(placeOf(*tree, call)));
    }

    void goesToAnyMoveAndExplainsOnesThatAreNot()
    {
        const WindowDriver app;
        app.open(u"adjacent discs=64"_s);
        app.press(Qt::Key_G, Qt::ControlModifier);
        auto* number = app.find<QLineEdit>("number");
        QTest::keyClicks(number, u"9"_s.repeated(31));
        QTest::keyClick(number, Qt::Key_Return);
        QVERIFY(app.find<QLabel>("problem")->text().endsWith(
            u"from 0 to 3,433,683,820,292,512,484,657,849,089,280."));
        QTest::keyClicks(number, u"3 433 683 820 292 512 484 657 849 089 279"_s);
        QTest::keyClick(number, Qt::Key_Return);
        app.waitUntilIdle();
        QVERIFY(!app.find<QDialog>());
        QCOMPARE(app.snapshot().done().moves, Count(app.snapshot().run()->total().moves - 1));
    }

    void runsToAClickedLineOrTheNextBaseCase()
    {
        const WindowDriver app;
        auto* code = app.find<CodePane>();
        app.clickAt(code->viewport(), code->statementRect(8).center());
        QCOMPARE(app.headline(), u"Move disc 2 from A to B"_s);
        app.press(Qt::Key_N);
        QCOMPARE(app.headline(), u"hanoi(C, A, B, 1) begins"_s);
        app.press(Qt::Key_End);
        app.clickAt(code->viewport(), code->statementRect(8).center());
        QCOMPARE(app.notice(), u"Line 8 does not run again."_s);
    }

    void detailOpensLevelByLevel()
    {
        const WindowDriver app;
        app.open(u"hanoi discs=64"_s);
        app.press(Qt::Key_M);
        app.press(Qt::Key_D, Qt::ShiftModifier);
        app.press(Qt::Key_Right);
        QCOMPARE(app.headline(), u"hanoi(A, C, B, 63) keeps its promise"_s);
        app.press(Qt::Key_Left);
        QCOMPARE(app.headline(), u"Back to before hanoi(A, C, B, 63)"_s);
        app.press(Qt::Key_D);
        app.press(Qt::Key_Right);
        QCOMPARE(app.headline(), u"hanoi(A, B, C, 62) keeps its promise"_s);
        app.click("mazeTab");
        QCOMPARE(app.window().findChild<QComboBox*>(u"detail"_s)->currentText(), u"all calls"_s);
        app.click("hanoiTab");
        QCOMPARE(app.window().findChild<QComboBox*>(u"detail"_s)->currentText(), u"to depth 2"_s);
    }

    void hoveringPreviewsWithoutMoving()
    {
        const WindowDriver app;
        QWidget* timeline = app.find("timeline");
        QTest::mouseMove(app.window().windowHandle(),
                         timeline->mapTo(&app.window(), timeline->rect().center()));
        QTRY_VERIFY(app.find<TimelinePreview>());
        QCOMPARE(app.find<TimelinePreview>()->renderState().snapshot().index(), Count(17));
        QCOMPARE(app.snapshot().index(), Count(0));
        QTest::mouseMove(app.window().windowHandle(), QPoint(300, 300));
        QTRY_VERIFY(!app.find<TimelinePreview>());
    }

    void theStageZooms()
    {
        const WindowDriver app;
        app.open(u"fractal depth=30"_s, {Position::Kind::Call, 1000});
        const Stage* stage = app.find<StageView>()->stage();
        app.press(Qt::Key_Z, {}, 3);
        QCOMPARE(stage->zoom(), 8);
        app.click("actionFollowButton");
        QVERIFY(stage->zoom() > 1e7);
        app.press(Qt::Key_W);
        QCOMPARE(stage->zoom(), 1);
    }

    void growthOffersTheOtherPuzzle()
    {
        const WindowDriver app;
        app.press(Qt::Key_3, Qt::AltModifier);
        QImage before = app.find("growth")->grab().toImage();
        for (const char* option : {"comparison", "logScale"}) {
            app.clickAt(app.find(option), QPoint(12, app.find(option)->height() / 2));
            const QImage after = app.find("growth")->grab().toImage();
            QVERIFY(std::exchange(before, after) != after);
        }
        app.click("mazeTab");
        QVERIFY(!app.find("comparison"));
    }

    void olderOutputArrivesWhenScrolledTo()
    {
        const WindowDriver app;
        app.open(u"hanoi discs=64"_s, {Position::Kind::Move, (Count(1) << 63) + OutputModel::maxRows - 1});
        app.press(Qt::Key_2, Qt::AltModifier);
        const auto* output = app.find<OutputPane>();
        QCOMPARE(output->verticalScrollBar()->value(), output->verticalScrollBar()->maximum());
        QTRY_COMPARE(output->model()->index(0, 0).data().toString(), u"Move disk 64 from A to C"_s);
    }

    void theFirstOfAMillionFramesCanBeSelected()
    {
        const WindowDriver app;
        const QString field = app.path(u"field.txt"_s);
        writeFile(field, openField(1024));
        app.window().lessonViews().open(lessonForFile(), {{u"file"_s, field}},
                                        {Position::Kind::Call, 1'000'000});
        app.waitUntilIdle();
        auto* stack = app.find<StackPane>();
        QCOMPARE(stack->model()->rowCount(), 1'000'000);
        stack->verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMaximum);
        app.clickAt(stack->viewport(), stack->viewport()->rect().bottomLeft() + QPoint(40, -20));
        QCOMPARE(app.player().selectedDepth(), 1);
    }
};

RLAB_REGISTER_TEST(TestLargeRuns, "large_runs")
#include "test_large_runs.moc"
