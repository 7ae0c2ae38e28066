#include "lessons/maze/model/files/maze_reader.h"
#include "lessons/maze/model/maze_generator.h"
#include "lessons/maze/model/maze_run.h"
#include "support/plain_recursion.h"
#include "support/runs.h"
#include "support/testing.h"

#include <QRandomGenerator>

using namespace Qt::StringLiterals;
using namespace rlab;

class TestMaze : public QObject {
    Q_OBJECT

    static RunPtr search(const Maze& maze)
    {
        return std::make_shared<MazeRun>(maze, recordSearch(maze, {}).value_or(MazeSearch{}));
    }

    /// Open ground, islands, starts at the edge, and from no treasure to several.
    static QList<Maze> assortedMazes()
    {
        QRandomGenerator random(3);
        QList<Maze> mazes;
        for (int sample = 0; sample < 40; ++sample) {
            QString cells;
            for (int cell = 0; cell < 30; ++cell)
                cells += random.bounded(3) == 0 ? u'#' : u'.';
            for (int treasure = 0; treasure < sample % 3; ++treasure)
                cells[random.bounded(30)] = u'T';
            cells[random.bounded(30)] = u'S';
            for (int end = 24; end > 0; end -= 6)
                cells.insert(end, u'\n');
            mazes << parseMaze(cells);
        }
        for (int seed = 0; seed < 12; ++seed)
            mazes << generateMaze(
                {1 + seed % 5, 1 + seed % 6, static_cast<std::uint64_t>(seed), seed % 2 == 0});
        return mazes;
    }

    static QString passagesOf(const Maze& maze)
    {
        QString passages;
        for (int cell = 0; cell < maze.rows() * maze.columns(); ++cell) {
            const QPoint spot(cell % maze.columns(), cell / maze.columns());
            passages += QString::number(int{maze.isOpen(spot, Heading::East)} +
                                        2 * int{maze.isOpen(spot, Heading::South)});
        }
        return passages;
    }

private slots:
    void walksTheWorkedExample()
    {
        const RunPtr run = runOf(u"maze example"_s);
        const QStringList output = outputOf(*run);
        QCOMPARE(output.size(), 23);
        QCOMPARE(output[14], u"Pick up the treasure and step backward"_s);
        QCOMPARE(output.last(), u"You found it!"_s);
        QCOMPARE(run->total().calls, Count(3));
        QCOMPARE(run->total().moves, Count(14));
    }

    void everyStepEqualsPlainRecursion()
    {
        for (const Maze& maze : assortedMazes())
            QCOMPARE(firstDifference(*search(maze), plainMaze(maze)), QString());
    }

    void eachCallLeavesTheExplorerAsItFoundThem()
    {
        for (const Maze& maze : assortedMazes()) {
            const RunPtr run = search(maze);
            const auto poseAt = [&](const Count& step) {
                return static_cast<const MazeSnapshot&>(*run->snapshot(step)).explorer();
            };
            for (Count number = 1; number <= run->total().calls; ++number) {
                const SnapshotPtr begun = run->snapshot(run->stepOf(&Counts::calls, number));
                const Call call = begun->call(begun->step().level);
                QCOMPARE(poseAt(call.returnStep()), poseAt(call.beginStep() - 1));
            }
        }
    }

    void aMazeWithoutTreasureTakesACallForEachCell()
    {
        for (int seed = 0; seed < 10; ++seed) {
            const RunPtr run =
                runOf(u"maze no-treasure seed=%1 %2"_s.arg(seed).arg(seed % 2 == 0 ? u"loops"_s : QString()));
            QCOMPARE(run->total().calls, Count(200));
            QCOMPARE(run->outcome().value(u"found").toBool(true), false);
        }
    }

    void loopsAreThereOnlyWhenAskedFor()
    {
        const auto meetsAMark = [](const QString& options) {
            return outputOf(*runOf(u"maze no-treasure "_s + options))
                .contains(u"Is the ground ahead marked? Yes");
        };
        QVERIFY(!meetsAMark(u"rows=20"_s));
        QVERIFY(meetsAMark(u"rows=2 columns=2 loops"_s));
        QVERIFY(!meetsAMark(u"rows=1 loops"_s));
    }

    /// Users keep seeds, so these mazes may never change.
    void aSeedAlwaysGivesTheSameMaze()
    {
        QCOMPARE(passagesOf(generateMaze({5, 8, 1, false})), u"1311303222121222112122023111012201111110"_s);
        QCOMPARE(passagesOf(generateMaze({5, 8, 2, true})), u"3113231233001222211230121302333011110110"_s);
    }

    void recursesAMillionDeep()
    {
        const RunPtr run = search(parseMaze(QString::fromLatin1(openField(Maze::maxSide))));
        const int cells = Maze::maxSide * Maze::maxSide;
        QCOMPARE(run->total().calls, Count(cells - 1));
        QVERIFY(run->maxDepth() > 1'000'000);
        const SnapshotPtr deep = run->snapshot(run->stepOf(&Counts::calls, 1'000'000));
        QCOMPARE(deep->frame(1).label, u"(0, 1)"_s);
        QCOMPARE(deep->call(1).size.calls, Count(cells - 1));
    }

    void aStoppedSearchGivesNothing()
    {
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!recordSearch(generateMaze({30, 30, 1, false}), stop.get_token()));
    }

    void refusesSizesAndMixturesItCannotMake()
    {
        QVERIFY(errorOf([] { runOf(u"maze rows=1025"_s); }).contains(u"from 1 to 1,024"));
        QVERIFY(errorOf([] { runOf(u"maze file=a.txt rows=3"_s); }).contains(u"together with --rows"));
    }
};

RLAB_REGISTER_TEST(TestMaze, "maze")
#include "test_maze.moc"
