#include "lessons/program/model/program_examples.h"
#include "support/testing.h"
#include "support/window_driver.h"
#include "ui/panes/code/code_pane.h"
#include "ui/panes/stack_pane.h"
#include "ui/panes/tree/tree_pane.h"
#include "ui/run_view/run_view.h"
#include "ui/teaching/teaching_controller.h"
#include "ui/window/appearance.h"

#include <QPainterPath>
#include <QToolButton>

using namespace Qt::StringLiterals;
using namespace rlab;

class TestLayoutRules : public QObject {
    Q_OBJECT

    static QString brokenCodeRule(const WindowDriver& app)
    {
        const auto* code = app.find<CodePane>();
        const Listing::Function* function =
            app.snapshot().run()->listing().functionAround(code->renderState().focusLine());
        if (!function || !function->isRecursive)
            return {};
        const QRect whole = code->statementRect(function->firstLine) | code->statementRect(function->lastLine);
        return whole.top() >= 0 && whole.bottom() <= code->viewport()->height() ? QString()
                                                                                : u"the function is cut; "_s;
    }

    static QString brokenStackRule(const WindowDriver& app)
    {
        const auto* stack = app.find<StackPane>();
        const int frames = app.snapshot().step().level;
        if (frames == 0)
            return {};
        const int shown = stack->viewport()->height() / stack->rowHeight(0);
        const Theme& theme = app.find<CodePane>()->renderState().theme;
        if (shown < std::min(frames, 2) || stack->viewport()->height() % stack->rowHeight(0) != 0)
            return u"a frame is cut; "_s;
        const int fitting = static_cast<int>(stack->parentWidget()->height() / compactFrameHeight(theme));
        return shown < std::min(frames, fitting - 1) ? u"frames scroll although they would fit; "_s : QString();
    }

    static QString brokenTreeRule(const WindowDriver& app)
    {
        const auto* pane = app.find<TreePane>();
        if (!pane)
            return {};
        const TreePainter painter = pane->treePainter();
        for (const TreeNode& node : pane->tree().nodes) {
            if (!QRectF(pane->rect()).contains(painter.rectOf(node)))
                return u"the tree is sliced; "_s;
            QPainterPath edge;
            edge.addPolygon(node.parent < 0 ? QPolygonF() : painter.edgeTo(node));
            const QPainterPath line = QPainterPathStroker(QPen(Qt::black, 0.1)).createStroke(edge);
            const auto isCrossed = [&](const TreeNode& other) {
                return line.intersects(painter.rectOf(other).adjusted(1, 1, -1, -1));
            };
            if (std::ranges::any_of(pane->tree().nodes, isCrossed))
                return u"an edge crosses a node; "_s;
        }
        return painter.scale < 0.6 ? u"the tree is tiny, at %1; "_s.arg(painter.scale) : QString();
    }

    static QStringList everyLessonAndExample()
    {
        QStringList all{u"hanoi"_s, u"adjacent"_s, u"fractal"_s, u"maze"_s};
        for (const QString& name : exampleNames())
            all << u"program example="_s + name;
        return all;
    }

    /// A full screen would have the size of the test's screen.
    static void setUp(const WindowDriver& app, const QSize& size, bool isPresenting)
    {
        app.choose(u"View/Animate"_s);
        if (isPresenting) {
            app.press(Qt::Key_F5);
            app.window().showNormal();
        }
        app.window().resize(isPresenting ? size : size - QSize(8, 32));
        app.waitUntilIdle();
    }

private slots:
    void cleanup() { setListingLanguage(CodeLanguage::Cpp); }

    void hold_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<bool>("isPresenting");
        QTest::addColumn<CodeLanguage>("language");
        QTest::newRow("small window") << QSize(1024, 768) << false << CodeLanguage::Cpp;
        QTest::newRow("small projector") << QSize(1024, 768) << true << CodeLanguage::Cpp;
        QTest::newRow("small projector, Java") << QSize(1024, 768) << true << CodeLanguage::Java;
        QTest::newRow("large window, Python") << QSize(1920, 1080) << false << CodeLanguage::Python;
        QTest::newRow("large projector") << QSize(1920, 1080) << true << CodeLanguage::Cpp;
    }

    void hold()
    {
        QFETCH(QSize, size);
        QFETCH(bool, isPresenting);
        QFETCH(CodeLanguage, language);
        setListingLanguage(language);
        const WindowDriver app;
        setUp(app, size, isPresenting);
        QStringList broken;
        const auto check = [&](const QString& where) {
            app.waitUntilIdle();
            if (const QString rules = brokenCodeRule(app) + brokenStackRule(app) + brokenTreeRule(app);
                !rules.isEmpty())
                broken << where + u": "_s + rules;
        };
        for (const QString& description : everyLessonAndExample()) {
            app.open(description);
            const Counts total = app.snapshot().run()->total();
            for (const Position& position :
                 {Position{Position::Kind::Call, total.calls / 2 + 1},
                  Position{Position::Kind::Return, total.calls}, Position{Position::Kind::End}}) {
                app.player().seek(position);
                check(description + u' ' + position.text());
            }
            app.press(Qt::Key_P);
            check(description + u" in Predict"_s);
            if (app.window().teaching().predictor().isActive())
                app.press(Qt::Key_Escape);
        }
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join(u'\n')));
    }

    void allFramesOfFactorialShowOnAProjector()
    {
        for (const QSize size : {QSize(1024, 768), QSize(1920, 1080)}) {
            const WindowDriver app;
            setUp(app, size, true);
            app.open(u"program example=factorial"_s, {Position::Kind::Call, 6});
            const auto* stack = app.find<StackPane>();
            QCOMPARE(stack->viewport()->height(), 6 * stack->rowHeight(0));
        }
    }

    void theLeapOfFaithTrustsTheCallsBelowTheFirst()
    {
        const WindowDriver app;
        app.open(u"program example=factorial"_s);
        QVERIFY(!app.find("detail"));
        app.click("leapButton");
        QCOMPARE(app.player().stride().detail, 2);
        app.press(Qt::Key_Right, {}, 6);
        QCOMPARE(app.headline(), u"factorial(4) returns 24"_s);
        app.press(Qt::Key_J);
        QVERIFY(!app.find("detail") && !app.find<QToolButton>("leapButton")->isChecked());
    }
};

RLAB_REGISTER_TEST(TestLayoutRules, "layout_rules")
#include "test_layout_rules.moc"
