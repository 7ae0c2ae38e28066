#include "lessons/maze/model/files/maze_reader.h"
#include "lessons/maze/model/maze_run.h"
#include "support/runs.h"
#include "support/testing.h"
#include "trace/tree/call_tree.h"

#include <QRandomGenerator>

using namespace Qt::StringLiterals;
using namespace rlab;

class TestCallTree : public QObject {
    Q_OBJECT

    static constexpr QSizeF pane{700, 190};

    static QStringList wordsOf(const CallTree& tree)
    {
        QStringList words;
        for (const TreeNode& node : tree.nodes)
            words << (QStringList{node.label} + node.details).join(u' ');
        return words;
    }

    static void verifySound(const Run& run, const TreeRequest& request)
    {
        const CallTree tree = CallTree::of(run, request);
        const SnapshotPtr here = run.snapshot(request.around);
        Count calls = 0;
        int holdingCurrent = 0;
        for (int index = 0; index < tree.nodes.size(); ++index) {
            const TreeNode& node = tree.nodes[index];
            calls += node.calls;
            if (node.holdsCurrentCall(*here)) {
                ++holdingCurrent;
                QCOMPARE(node.call, here->call(here->step().level));
            }
            if (node.parent >= 0 && tree.nodes[node.parent].shape != TreeNode::Shape::Outer)
                QCOMPARE(node.call.depth, tree.nodes[node.parent].call.depth + tree.nodes[node.parent].levels);
            for (int other = 0; other < index; ++other)
                QVERIFY(!node.rect.intersects(tree.nodes[other].rect));
        }
        QCOMPARE(calls, run.total().calls);
        QCOMPARE(holdingCurrent, here->step().level > 0 ? 1 : 0);
        QVERIFY(tree.nodes.size() < 100);
    }

private slots:
    void aSmallTreeIsWhole()
    {
        const CallTree tree = CallTree::of(*runOf(u"hanoi discs=3"_s), {0, pane});
        QCOMPARE(wordsOf(tree).join(u'|'), u"3: A→C|2: A→B|2: B→C|1: A→C|1: C→B|1: B→A|1: A→C"_s);
        QCOMPARE(tree.nodes[2].call.number(), Count(5));
        QCOMPARE(tree.nodes[1].stateAt(3), TreeNode::State::Future);
        QCOMPARE(tree.nodes[1].stateAt(4), TreeNode::State::Active);
        QCOMPARE(tree.nodes[1].stateAt(17), TreeNode::State::Finished);
    }

    static void everyCallIsCountedOnceAtAnySize_data()
    {
        addSmallRunRows();
        for (const char* large :
             {"hanoi discs=64", "adjacent discs=64", "fractal depth=30", "maze rows=200 columns=200 loops"})
            QTest::newRow(large) << QString::fromLatin1(large);
    }

    void everyCallIsCountedOnceAtAnySize()
    {
        QFETCH(QString, description);
        const RunPtr run = runOf(description);
        QRandomGenerator random(6);
        for (int sample = 0; sample < 30; ++sample) {
            const Count anywhere =
                ((Count(random.generate64()) << 50) + random.generate()) % (run->total().steps + 1);
            TreeRequest request{sample < 10 ? std::min<Count>(Count{3} * sample, run->total().steps) : anywhere,
                                pane};
            request.moreOuterCalls = sample % 3;
            request.opened = {2, 3, 7};
            request.folded = {4};
            verifySound(*run, request);
        }
    }

    void aFoldCarriesItsCountAndOpensOnDemand()
    {
        const RunPtr run = runOf(u"hanoi discs=11"_s);
        TreeRequest request{1, pane, 1};
        QCOMPARE(wordsOf(CallTree::of(*run, request)),
                 (QStringList{u"11: A→C"_s, u"10: A→B 1,023 calls"_s, u"10: B→C 1,023 calls"_s}));
        request.opened = {2};
        QCOMPARE(wordsOf(CallTree::of(*run, request)).last(), u"9: C→B 511 calls"_s);
    }

    void aChainThatFitsIsShownCallByCall()
    {
        const RunPtr run = runOf(u"program example=factorial"_s);
        QCOMPARE(CallTree::of(*run, {.room = {600, 400}}).nodes.size(), 6);
        QCOMPARE(CallTree::of(*run, {.room = {600, 150}}).nodes.size(), 3);
    }

    void aLongChainIsOneShape()
    {
        const Maze corridor = parseMaze(u"S"_s + QString(1000, u'.') + u'T');
        const RunPtr run =
            std::make_shared<MazeRun>(corridor, recordSearch(corridor, {}).value_or(MazeSearch{}));
        const CallTree ahead = CallTree::of(*run, {2, pane});
        QCOMPARE(wordsOf(ahead), (QStringList{u"(0, 1)"_s, u"chain of 999 calls"_s, u"(0, 1001)"_s}));
        QCOMPARE(ahead.nodes.last().result, u"true"_s);
        QCOMPARE(wordsOf(CallTree::of(*run, {run->stepOf(&Counts::calls, 1001), pane})).first(),
                 u"997 outer calls"_s);
    }

    void aSearchWithSeveralFirstCallsOrNone()
    {
        for (const auto& [text, roots] : {std::pair{u"#.#\n.S.\n#.#"_s, 4}, std::pair{u"#S#"_s, 0}}) {
            const Maze maze = parseMaze(text);
            const RunPtr run = std::make_shared<MazeRun>(maze, recordSearch(maze, {}).value_or(MazeSearch{}));
            QCOMPARE(CallTree::of(*run, {0, pane}).nodes.size(), roots);
        }
    }
};

RLAB_REGISTER_TEST(TestCallTree, "call_tree")
#include "test_call_tree.moc"
