#include "support/runs.h"
#include "support/testing.h"
#include "support/window_driver.h"
#include "ui/panes/code/code_pane.h"
#include "ui/panes/stack_pane.h"
#include "ui/panes/tree/tree_pane.h"
#include "ui/teaching/teaching_controller.h"

#include <QLabel>

using namespace Qt::StringLiterals;
using namespace rlab;

class TestPractising : public QObject {
    Q_OBJECT

    static const Round& roundOf(const WindowDriver& app) { return app.window().teaching().predictor().round(); }
    static QString feedback(const WindowDriver& app) { return app.find<QLabel>("feedback")->text(); }

    static void give(const WindowDriver& app, const Question& question, const Choice& choice)
    {
        if (!question.isAnsweredOnStage())
            app.press(static_cast<Qt::Key>(Qt::Key_A + question.choices.indexOf(choice)));
        for (const QChar peg : choice.gesture)
            app.press(static_cast<Qt::Key>(peg.unicode()));
    }

    static void verifyNothingIsGivenAway(const WindowDriver& app, const Question& question)
    {
        QCOMPARE(app.snapshot().index(), question.step);
        QCOMPARE(app.headline(), question.prompt.headline);
        QVERIFY(!app.find("timeline") && !app.find("counters") && !app.find("exportButton")->isEnabled());
        QVERIFY(app.find<CodePane>()->renderState().hides(HiddenElement::NextStep));
        const QAbstractItemModel* stack = app.find<StackPane>()->model();
        for (int row = 0; row < stack->rowCount(); ++row) {
            const QString text = stack->index(row, 0).data().toString();
            QVERIFY2(!text.contains(u"then") && !text.contains(u"goes on"), qPrintable(text));
        }
        const TreePane* tree = app.find<TreePane>();
        for (const TreeNode& node : tree->tree().nodes) {
            // Of a finished call, nothing beneath it is shown.
            const TreeNode* parent = node.parent >= 0 ? &tree->tree().nodes[node.parent] : nullptr;
            const bool isBeneathFinished = parent && parent->shape != TreeNode::Shape::Outer &&
                                           parent->stateAt(question.step) == TreeNode::State::Finished;
            QCOMPARE(tree->treePainter().isShown(node),
                     node.stateAt(question.step) != TreeNode::State::Future && !isBeneathFinished);
            QVERIFY(!tree->treePainter().showsCountsOf(node) || node.call.returnStep() <= question.step);
        }
        for (const Qt::Key key : {Qt::Key_End, Qt::Key_O, Qt::Key_Space, Qt::Key_N})
            app.press(key);
        QCOMPARE(app.snapshot().index(), question.step);
    }

private slots:
    void aRoundAsksShowsAndSumsUp_data()
    {
        QTest::addColumn<QString>("description");
        for (const QString& run : {u"hanoi"_s, u"adjacent break=swap"_s, u"hanoi by-hand=AB"_s, u"fractal"_s,
                                   u"maze rows=5 columns=6"_s})
            QTest::newRow(qPrintable(run)) << run;
    }

    void aRoundAsksShowsAndSumsUp()
    {
        QFETCH(QString, description);
        const WindowDriver app;
        app.open(description);
        QVERIFY(!app.find("questionCard"));
        const QString before = everythingIn(app.snapshot());
        app.press(Qt::Key_P);
        const QList<Question> questions = roundOf(app).questions();
        QCOMPARE(questions.size(), 8);
        for (const Question& question : questions) {
            verifyNothingIsGivenAway(app, question);
            give(app, question, question.right());
            QVERIFY2(feedback(app).startsWith(u"Right."), qPrintable(feedback(app)));
            QCOMPARE(app.snapshot().index(), question.answerStep);
            app.press(Qt::Key_Return);
        }
        QCOMPARE(app.headline(), u"8 of 8 right"_s);
        app.click("saveSummaryButton");
        app.chooseFile(app.path(u"round"_s));
        QCOMPARE(readFile(app.path(u"round.txt"_s)).count("Your answer"), 8);
        app.click("endRoundButton");
        QVERIFY(!app.find("questionCard"));
        QCOMPARE(everythingIn(app.snapshot()), before);
        QCOMPARE(app.find("timeline")->isEnabled(), !description.contains(u"break"));
        QCOMPARE(app.stage().isInteractive(), description.contains(u"by-hand"));
        app.press(Qt::Key_Home);
        QCOMPARE(app.snapshot().index(), Count(0));
    }

    void aRoundGoesBackAndEndsWhereItBegan()
    {
        const WindowDriver app;
        app.open(u"fractal"_s);
        app.press(Qt::Key_Right, {}, 5);
        app.press(Qt::Key_P);
        const QList<Question> questions = roundOf(app).questions();
        app.press(static_cast<Qt::Key>(Qt::Key_1 + questions[0].choices.indexOf(questions[0].right())));
        app.press(Qt::Key_PageDown);
        verifyNothingIsGivenAway(app, questions[1]);
        app.press(Qt::Key_PageUp);
        QCOMPARE(app.snapshot().index(), questions[0].answerStep);
        app.press(Qt::Key_PageUp);
        verifyNothingIsGivenAway(app, questions[0]);
        app.press(Qt::Key_PageDown);
        app.press(Qt::Key_Escape);
        QCOMPARE(app.headline(), u"1 of 1 right"_s);
        QCOMPARE(app.snapshot().index(), Count(5));
        app.press(Qt::Key_Escape);
        QVERIFY(!app.find("questionCard"));
        QCOMPARE(app.snapshot().index(), Count(5));
    }

    void aSlipIsNamedBeforeTheStepIsShown()
    {
        const WindowDriver app;
        app.open(u"fractal"_s);
        app.press(Qt::Key_P);
        const Question question = roundOf(app).questions().first();
        const Choice wrong = *std::ranges::find_if_not(question.choices, &Choice::isRight);
        app.click(qPrintable(u"choice%1"_s.arg(question.choices.indexOf(wrong) + 1)));
        QVERIFY(feedback(app).contains(wrong.why) &&
                (wrong.misconception == Misconception::Other ||
                 feedback(app).contains(misconceptionName(wrong.misconception))));
        verifyNothingIsGivenAway(app, question);
        app.press(Qt::Key_PageDown);
        QCOMPARE(app.snapshot().index(), question.answerStep);
        QVERIFY(feedback(app).contains(question.right().text));
        app.click("endRoundButton");
        QCOMPARE(app.headline(), u"0 of 1 right"_s);
    }

    void aWrongMoveOnTheStageIsAnAnswerToo()
    {
        const WindowDriver app;
        app.press(Qt::Key_P);
        while (!roundOf(app).questions()[roundOf(app).answered()].isAnsweredOnStage())
            app.press(Qt::Key_PageDown, {}, 2);
        const QString right = roundOf(app).questions()[roundOf(app).answered()].right().gesture;
        app.press(static_cast<Qt::Key>(right[0].unicode()));
        app.press(static_cast<Qt::Key>('A' + 'B' + 'C' - right[0].unicode() - right[1].unicode()));
        QVERIFY2(feedback(app).startsWith(u"Disc ") && feedback(app).contains(u"Not quite."),
                 qPrintable(feedback(app)));
    }

    void leavingTheRunEndsTheRound()
    {
        const WindowDriver app;
        app.press(Qt::Key_P);
        app.click("mazeTab");
        QVERIFY(!app.find("questionCard") && app.find("controls")->isEnabled());
        app.press(Qt::Key_P);
        app.open(u"maze example"_s);
        QVERIFY(!app.find("questionCard"));
        app.open(u"fractal depth=0"_s);
        app.press(Qt::Key_P);
        QVERIFY(app.notice().contains(u"too small") && !app.find("questionCard"));
    }
};

RLAB_REGISTER_TEST(TestPractising, "practising")
#include "test_practising.moc"
