#include "lessons/hanoi/model/tower_run.h"
#include "support/plain_recursion.h"
#include "support/runs.h"
#include "support/testing.h"

#include <QRandomGenerator>

using namespace Qt::StringLiterals;
using namespace rlab;

class TestTowers : public QObject {
    Q_OBJECT

    using Pegs = decltype(Towers::pegs);

    static Pegs pegsAfter(const Run& run, const Count& move)
    {
        return static_cast<const TowerSnapshot&>(*run.snapshot(run.stepOf(&Counts::moves, move))).towers().pegs;
    }

    /// Whether one top disc went onto a larger one or an empty peg, no further than `reach` pegs away.
    static bool isLegal(const Pegs& before, const Pegs& after, int reach)
    {
        for (int from = 0; from < 3; ++from) {
            for (int to = std::max(0, from - reach); to <= std::min(2, from + reach); ++to) {
                if (before[from].isEmpty() ||
                    (!before[to].isEmpty() && before[to].last() <= before[from].last()))
                    continue;
                Pegs moved = before;
                moved[to] << moved[from].takeLast();
                if (moved == after)
                    return true;
            }
        }
        return false;
    }

private slots:
    void everyStepEqualsPlainRecursion()
    {
        for (int discs = 1; discs <= 6; ++discs) {
            QCOMPARE(firstDifference(*runOf(u"hanoi discs=%1"_s.arg(discs)), plainHanoi(discs)), QString());
            QCOMPARE(firstDifference(*runOf(u"adjacent discs=%1"_s.arg(discs)), plainAdjacent(discs)),
                     QString());
        }
    }

    void theWholeOutputIsThatOfTheSteps()
    {
        for (const char* description :
             {"hanoi discs=5", "hanoi discs=6", "hanoi discs=10", "adjacent discs=6", "adjacent discs=8"}) {
            const RunPtr run = runOf(QString::fromLatin1(description));
            std::string text;
            run->printAll([&text](std::string_view lines) { return !text.append(lines).append("\n").empty(); });
            QCOMPARE(QString::fromStdString(text), outputOf(*run).join(u'\n') + u'\n');
        }
        int pieces = 0;
        runOf(u"hanoi discs=64"_s)->printAll([&pieces](std::string_view) { return ++pieces < 500; });
        QCOMPARE(pieces, 500);
    }

    void countsFollowTheClosedForms()
    {
        Count twos = 1;
        Count threes = 1;
        for (int discs = 1; discs <= maxDiscs; ++discs) {
            twos *= 2;
            threes *= 3;
            const RunPtr hanoi = runOf(u"hanoi discs=%1"_s.arg(discs));
            const RunPtr adjacent = runOf(u"adjacent discs=%1"_s.arg(discs));
            QCOMPARE(hanoi->total().moves, Count(twos - 1));
            QCOMPARE(hanoi->total().calls, Count(twos - 1));
            QCOMPARE(adjacent->total().moves, Count(threes - 1));
            QCOMPARE(adjacent->total().calls, Count((threes - 1) / 2));
            QCOMPARE(adjacent->maxDepth(), discs);
        }
    }

    void everyMoveIsLegal()
    {
        for (const auto& [lesson, reach] : {std::pair{u"hanoi"_s, 2}, std::pair{u"adjacent"_s, 1}}) {
            const RunPtr run = runOf(lesson + u" discs=6"_s);
            for (Count move = 1; move <= run->total().moves; ++move)
                QVERIFY(isLegal(pegsAfter(*run, move - 1), pegsAfter(*run, move), reach));
            QCOMPARE(pegsAfter(*run, run->total().moves)[2], (QList<int>{6, 5, 4, 3, 2, 1}));
        }
    }

    void movesAmongSixtyFourDiscsAreLegal()
    {
        QRandomGenerator random(1);
        for (const auto& [lesson, reach] : {std::pair{u"hanoi"_s, 2}, std::pair{u"adjacent"_s, 1}}) {
            const RunPtr run = runOf(lesson + u" discs=64"_s);
            for (int sample = 0; sample < 200; ++sample) {
                const Count move =
                    ((Count(random.generate64()) << 50) + random.generate()) % run->total().moves + 1;
                QVERIFY(isLegal(pegsAfter(*run, move - 1), pegsAfter(*run, move), reach));
            }
        }
    }

    void aSeekAmongSixtyFourDiscsEqualsSteppingThere()
    {
        QRandomGenerator random(5);
        for (const QString& lesson : {u"hanoi"_s, u"adjacent"_s}) {
            const RunPtr run = runOf(lesson + u" discs=64"_s);
            Count step = ((Count(random.generate64()) << 50) + random.generate()) % run->total().steps;
            const Count last = step + 500;
            // findStep() takes each step in turn, and enters every call on its way.
            const auto reached = run->findStep(Count(step), [&](const Step& taken) {
                return run->snapshot(++step)->step() != taken || step == last;
            });
            QCOMPARE(reached.value_or(0), last);
        }
    }

    void writesTheStatesOfACall()
    {
        QCOMPARE(towerStates(Puzzle::Hanoi, 4).join(u' '),
                 u"(1–4, –, –) (4, 1–3, –) (–, 1–3, 4) (–, –, 1–4)"_s);
        QCOMPARE(towerStates(Puzzle::Adjacent, 3).join(u' '),
                 u"(1–3, –, –) (3, –, 1–2) (–, 3, 1–2) (1–2, 3, –) (1–2, –, 3) (–, –, 1–3)"_s);
        QCOMPARE(towerStates(Puzzle::Adjacent, 1).join(u' '), u"(1, –, –) (–, 1, –) (–, –, 1)"_s);
    }

    void refusesDiscsOutOfRange()
    {
        for (const QString& discs : {u"0"_s, u"65"_s, u"-1"_s, u"three"_s, u"2.5"_s, u""_s}) {
            QCOMPARE(errorOf([&] { runOf(u"hanoi discs="_s + discs); }),
                     u"“%1” is not allowed. Give a whole number from 1 to 64."_s.arg(discs));
        }
    }
};

RLAB_REGISTER_TEST(TestTowers, "towers")
#include "test_towers.moc"
