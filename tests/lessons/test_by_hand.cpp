#include "lessons/hanoi/ui/tower_stage.h"
#include "support/runs.h"
#include "support/testing.h"
#include "support/window_driver.h"
#include "ui/panes/stage_view.h"

using namespace Qt::StringLiterals;
using namespace rlab;

namespace {

/// The peg of each disc, smallest first. The rules are written again here, on this other form.
using PegWord = std::string;

std::optional<PegWord> afterMove(PegWord word, Puzzle puzzle, char from, char to)
{
    const std::size_t disc = word.find(from);
    if (from == to || disc == PegWord::npos || word.find(to) < disc ||
        (puzzle == Puzzle::Adjacent && std::abs(from - to) == 2))
        return std::nullopt;
    word[disc] = to;
    return word;
}

std::map<PegWord, int> distancesToGoal(Puzzle puzzle, int discs)
{
    std::map<PegWord, int> distances{{PegWord(discs, 'C'), 0}};
    for (QList<PegWord> queue{PegWord(discs, 'C')}; !queue.isEmpty(); queue.removeFirst()) {
        for (int move = 0; move < 9; ++move) {
            const std::optional<PegWord> next = afterMove(
                queue.first(), puzzle, static_cast<char>('A' + move / 3), static_cast<char>('A' + move % 3));
            if (next && distances.emplace(*next, distances[queue.first()] + 1).second)
                queue << *next;
        }
    }
    return distances;
}

Towers towersOf(const PegWord& word, Puzzle puzzle)
{
    Towers towers{puzzle};
    for (int disc = static_cast<int>(word.size()); disc >= 1; --disc)
        towers.pegs[word[disc - 1] - 'A'] << disc;
    return towers;
}

} // namespace

class TestByHand : public QObject {
    Q_OBJECT

    static QPoint overPeg(const WindowDriver& app, int peg)
    {
        return static_cast<TowerStage&>(app.stage()).geometry().pegRect(peg).topLeft().toPoint();
    }

private slots:
    void hintsAndRulesAgreeWithBreadthFirstSearch_data()
    {
        QTest::addColumn<bool>("adjacent");
        QTest::addColumn<int>("discs");
        for (int discs = 1; discs <= 6; ++discs) {
            QTest::addRow("hanoi %d", discs) << false << discs;
            QTest::addRow("adjacent %d", discs) << true << discs;
        }
    }

    void hintsAndRulesAgreeWithBreadthFirstSearch()
    {
        QFETCH(bool, adjacent);
        QFETCH(int, discs);
        const Puzzle puzzle = adjacent ? Puzzle::Adjacent : Puzzle::Hanoi;
        const std::map<PegWord, int> distances = distancesToGoal(puzzle, discs);
        QCOMPARE(Count(distances.size()), power(3, discs));
        for (const auto& [word, distance] : distances) {
            const Towers towers = towersOf(word, puzzle);
            const Towers::Way way = towers.shortestSolution();
            QCOMPARE(way.moves, Count(distance));
            QCOMPARE(way.firstMove.has_value(), distance > 0);
            if (way.firstMove) {
                QCOMPARE(way.firstMove->disc, towers.topOf(way.firstMove->from));
                QCOMPARE(distances.at(
                             afterMove(word, puzzle, way.firstMove->from, way.firstMove->to).value_or(word)),
                         distance - 1);
            }
            for (int index = 0; index < 9; ++index) {
                const TowerMove move{static_cast<Peg>('A' + index / 3), static_cast<Peg>('A' + index % 3)};
                QCOMPARE(towers.violationOf(move).isEmpty(),
                         afterMove(word, puzzle, move.from, move.to).has_value());
            }
        }
    }

    void theMinimumIsExactForTheLargestPuzzles()
    {
        QCOMPARE(Towers::atStart(Puzzle::Hanoi, 64).shortestSolution().moves,
                 runOf(u"hanoi discs=64"_s)->total().moves);
        QCOMPARE(Towers::atStart(Puzzle::Adjacent, 64).shortestSolution().moves,
                 runOf(u"adjacent discs=64"_s)->total().moves);
    }

    void movesAreAnOption()
    {
        QCOMPARE(outputOf(*runOf(u"hanoi discs=2 by-hand=a->b,AC;bc"_s)), outputOf(*runOf(u"hanoi discs=2"_s)));
        QCOMPARE(errorOf([] { runOf(u"hanoi by-hand=AB,AB"_s); }),
                 u"Move 2 is not allowed. Disc 2 may not lie on the smaller disc 1."_s);
        QVERIFY(errorOf([] { runOf(u"hanoi by-hand=AD"_s); }).startsWith(u"Give two pegs"));
    }

    void keysSolveThePuzzle()
    {
        const WindowDriver app;
        app.open(u"hanoi discs=2"_s);
        app.press(Qt::Key_Y);
        QCOMPARE(app.headline(), u"Your turn: bring 2 discs to C"_s);
        QVERIFY(!app.find("code") && !app.find("tree"));
        for (const Qt::Key key : {Qt::Key_A, Qt::Key_C, Qt::Key_1, Qt::Key_3})
            app.press(key);
        QCOMPARE(app.notice(), u"Disc 2 may not lie on the smaller disc 1."_s);
        app.press(Qt::Key_B);
        QCOMPARE(app.notice(), u"There is no disc on B."_s);
        app.press(Qt::Key_Question);
        QCOMPARE(app.notice(), u"Move disc 1 from C to B. From here, the shortest way takes 3 moves."_s);
        for (const Qt::Key key : {Qt::Key_3, Qt::Key_2, Qt::Key_1, Qt::Key_3, Qt::Key_2, Qt::Key_3})
            app.press(key);
        QCOMPARE(app.headline(), u"Solved in 4 moves"_s);
        QCOMPARE(app.snapshot().caption().reason, u"The minimum is 3 moves, so you took 1 more."_s);
        app.press(Qt::Key_Z, Qt::ControlModifier, 2);
        QCOMPARE(app.player().options()[u"by-hand"_s], u"AC,CB"_s);
        app.click("restoreButton");
        QCOMPARE(app.headline(), u"Bring 2 discs from A to C"_s);
        QVERIFY(app.find("code") && app.find("tree"));
        app.press(Qt::Key_Y);
        QCOMPARE(app.headline(), u"Disc 1 went from C to B"_s);
    }

    void theKeyNeverLeavesAnotherLesson()
    {
        const WindowDriver app;
        app.click("mazeTab");
        app.press(Qt::Key_Y);
        QCOMPARE(app.player().lesson().id(), u"maze"_s);
        QVERIFY(!app.window().findChild<QAction*>(u"actionByHand"_s)->isEnabled());
    }

    void theMouseClicksAndDrags()
    {
        const WindowDriver app;
        app.open(u"adjacent by-hand="_s);
        QWidget* stage = app.find<StageView>()->viewport();
        app.clickAt(stage, overPeg(app, 0));
        app.clickAt(stage, overPeg(app, 2));
        QCOMPARE(app.notice(), u"No disc may go straight from A to C: it must stop on B."_s);
        const TowerGeometry& geometry = static_cast<TowerStage&>(app.stage()).geometry();
        QTest::mousePress(stage, Qt::LeftButton, {},
                          geometry.discRect(3, geometry.seat({0, 0})).center().toPoint());
        QTest::mouseMove(stage, overPeg(app, 1));
        QTest::mouseRelease(stage, Qt::LeftButton, {}, overPeg(app, 1));
        QCOMPARE(app.notice(), u"Disc 3 cannot move while disc 1 lies on it."_s);
        app.clickAt(stage, overPeg(app, 0));
        app.clickAt(stage, overPeg(app, 1));
        QTest::mousePress(stage, Qt::LeftButton, {}, overPeg(app, 1));
        QTest::mouseMove(stage, overPeg(app, 2));
        QTest::mouseRelease(stage, Qt::LeftButton, {}, overPeg(app, 2));
        app.waitUntilIdle();
        QCOMPARE(app.player().options()[u"by-hand"_s], u"AB,BC"_s);

        // A move made after stepping back replaces those that followed.
        app.press(Qt::Key_Left);
        app.press(Qt::Key_B);
        app.press(Qt::Key_A);
        QCOMPARE(app.player().options()[u"by-hand"_s], u"AB,BA"_s);
        app.type("discs", u"5"_s);
        QCOMPARE(app.headline(), u"Your turn: bring 5 discs to C"_s);
    }
};

RLAB_REGISTER_TEST(TestByHand, "by_hand")
#include "test_by_hand.moc"
