#include "lessons/maze/model/maze_run.h"
#include "lessons/maze/ui/maze_view.h"
#include "support/runs.h"
#include "support/testing.h"
#include "trace/navigation.h"
#include "trace/tree/call_tree.h"

using namespace Qt::StringLiterals;
using namespace rlab;

/// Searches in which less than the whole maze is known.
class TestGuidedMaze : public QObject {
    Q_OBJECT

    static QString answersIn(const QStringList& output)
    {
        QString answers;
        for (const QString& line : output.filter(u"?"_s))
            answers += line.endsWith(u"Yes") ? u'y' : u'n';
        return answers;
    }

    static RunPtr guidedBy(const QString& answers) { return runOf(u"maze ask answers="_s + answers); }

private slots:
    void trueAnswersGiveTheSameSearchAtEveryStage()
    {
        for (int seed = 0; seed < 6; ++seed) {
            const RunPtr known = runOf(u"maze rows=3 columns=4 loops seed=%1 %2"_s.arg(seed).arg(
                seed % 2 == 0 ? u"no-treasure"_s : QString()));
            const QStringList output = outputOf(*known);
            const QString answers = answersIn(output);
            QCOMPARE(outputOf(*guidedBy(answers)), output);
            for (int given = 0; given < answers.size(); ++given) {
                const RunPtr run = guidedBy(answers.first(given));
                const SnapshotPtr last = run->snapshot(run->total().steps);
                QCOMPARE(outputOf(*run), output.first(static_cast<int>(run->total().outputLines)));
                QCOMPARE(last->step().level, known->snapshot(last->index())->step().level);
                QVERIFY(last->caption().headline.endsWith(u'?'));
            }
        }
    }

    void callsThatWaitForAnAnswerStayActive()
    {
        const RunPtr run = guidedBy(u"nnnnnn"_s);
        const Count last = run->total().steps;
        QCOMPARE(run->maxDepth(), 3);
        QCOMPARE(stepOut(*run, 3), last);
        QCOMPARE(run->snapshot(last)->call(1).height, 3);
        for (const TreeNode& node : CallTree::of(*run, {last, {600, 200}}).nodes)
            QCOMPARE(node.stateAt(last), TreeNode::State::Active);
    }

    void contradictionsAreRefused()
    {
        QVERIFY(errorOf([] { guidedBy(u"nny"_s); }).contains(u"never took you"));
        // Three left turns lead back to the start.
        QVERIFY(errorOf([] { guidedBy(u"nnnnnnnnn"_s); }).contains(u"told you to mark"));
        // The first spot's left wall, met again from behind after going round it.
        QVERIFY(errorOf([] { guidedBy(u"nynnnnnnnnnn"_s); }).contains(u"there is a wall here"));
        QVERIFY(errorOf([] { guidedBy(u"yn"_s); }).contains(u"more answers than the search needs"));
    }

    void fogLiftsOnlyWhereTheExplorerHasLooked()
    {
        const RunPtr run = runOf(u"maze example fog"_s);
        MazeView view;
        view.run = static_cast<const MazeRun*>(run.get());
        const auto seenAfterLine = [&](int line) {
            view.step = static_cast<int>(run->stepOf(&Counts::outputLines, line));
            QString seen;
            for (int cell = 0; cell < 20; ++cell)
                seen += view.isSeen({cell % 5, cell / 5}) ? u'o' : u'.';
            return seen;
        };
        QCOMPARE(seenAfterLine(0), u".............o......"_s);
        QCOMPARE(seenAfterLine(4), u".......oo....o......"_s);
        QCOMPARE(seenAfterLine(23), u"......ooo...oo......"_s);
        QCOMPARE(outputOf(*run), outputOf(*runOf(u"maze example"_s)));
    }

    void eachGalleryMazeMakesItsPoint()
    {
        const auto gallery = [](const QString& name) { return runOf(u"maze gallery="_s + name); };
        QVERIFY(outputOf(*gallery(u"loop"_s)).contains(u"Is the ground ahead marked? Yes"));
        QVERIFY(!gallery(u"unreachable"_s)->outcome().value(u"found").toBool());
        QCOMPARE(gallery(u"middle"_s)->callsAtDepth(1), Count(4));
        QCOMPARE(gallery(u"worst"_s)->total().calls, Count(200));
        const RunPtr nearMiss = gallery(u"near-miss"_s);
        QCOMPARE(nearMiss->total().calls, Count(static_cast<const MazeRun&>(*nearMiss).maze().floorCells()));
        QVERIFY(nearMiss->outcome().value(u"found").toBool());
    }
};

RLAB_REGISTER_TEST(TestGuidedMaze, "guided_maze")
#include "test_guided_maze.moc"
