#include "lessons/program/model/moves/template_search.h"
#include "marking/tower_judge.h"
#include "support/runs.h"
#include "support/testing.h"

#include <QRandomGenerator>

using namespace Qt::StringLiterals;
using namespace rlab;

class TestMoveReading : public QObject {
    Q_OBJECT

    /// The disc, and the pegs from 0. A peg of 3 is one that does not exist.
    struct Move {
        int disc;
        int from;
        int to;
    };

    struct Wording {
        /// Has {d}, {f} and {t}, and {n} for a running number.
        QString line;
        QStringList pegs;
        QString separator = u"\n"_s;
        QString prompt{};
        QString summary{};

        QByteArray print(const QList<Move>& moves) const
        {
            QString output = prompt;
            int number = 0;
            for (const Move& move : moves)
                output += QString(line)
                              .replace(u"{d}"_s, QString::number(move.disc))
                              .replace(u"{n}"_s, QString::number(++number))
                              .replace(u"{f}"_s, pegs[move.from])
                              .replace(u"{t}"_s, pegs[move.to]) +
                          separator;
            return (output + QString(summary).replace(u"{n}"_s, QString::number(number))).toUtf8();
        }
    };

    static QList<Move> solution(int discs, int from = 0, int spare = 1, int to = 2)
    {
        return discs == 0 ? QList<Move>()
                          : solution(discs - 1, from, to, spare) + QList<Move>{{discs, from, to}} +
                                solution(discs - 1, spare, from, to);
    }

    static Wording anyWording(QRandomGenerator& random)
    {
        const auto oneOf = [&random](const QString& choices) {
            const QStringList all = choices.split(u'|');
            return all[random.bounded(all.size())];
        };
        const auto word = [&] {
            QString made;
            for (int syllables = random.bounded(2, 4); syllables > 0; --syllables)
                made += oneOf(u"ka|lo|pu|zé|ñi|ğa|ko|xy|wü|qe"_s);
            return made;
        };
        const auto colored = [&](const QString& text) {
            return random.bounded(6) == 0 ? u"\x1b[1;32m"_s + text + u"\x1b[0m"_s : text;
        };
        const QString connector =
            oneOf(u" -> |-->| => |→| %1 | %1 %2 |, %1 "_s).replace(u"%1"_s, word()).replace(u"%2"_s, word());
        const QString pegs = colored(u"{f}"_s) + connector + colored(u"{t}"_s);
        const QString disc = word() + u" {d}"_s;
        Wording wording{
            oneOf(u"||{n}. |[{n}] |%1 {n}: "_s).replace(u"%1"_s, word()) +
                oneOf(u"%1 %2 %3|%2: %3|%1 %3|%1 %3 (%2)"_s)
                    .replace(u"%1"_s, word())
                    .replace(u"%2"_s, disc)
                    .replace(u"%3"_s, pegs) +
                oneOf(u"||.|!"_s),
            oneOf(
                u"A B C D|a b c d|1 2 3 4|0 1 2 3|X Y Z W|left middle right floor|src aux dst extra|P Q R S|甲 乙 丙 丁"_s)
                .split(u' ')};
        wording.separator = oneOf(u"\n|\n|\r\n|\n\n|; "_s);
        wording.prompt = oneOf(u"|How many? |Discs (1 to 9):\n|Welcome to Hanoi\nn = "_s);
        wording.summary = oneOf(u"|\nDone in {n} moves\n|\nTotal: {n}"_s);
        return wording;
    }

    static Verdict verdictOf(const QByteArray& output, int discs, const MoveFormat& format = {})
    {
        const Exercise exercise{.puzzle = Puzzle::Hanoi, .goal = 'C'};
        return judgeMoves(ParsedMoves::in(output, findMoveTemplate(output, true), format), exercise, discs)
            .verdict;
    }

    /// There is only one shortest solution, so each of these is wrong.
    static QList<Move> mutated(int discs, bool namesDisc, QRandomGenerator& random)
    {
        QList<Move> moves = solution(discs);
        const qsizetype at = random.bounded(moves.size());
        Move& move = moves[at];
        switch (random.bounded(namesDisc ? 10 : 9)) {
        case 0: moves.remove(at); break;
        case 1: moves.insert(at, Move(move)); break;
        case 2: std::swap(move.from, move.to); break;
        case 3: move.to = 3 - move.from - move.to; break;
        case 4: move.to = 3; break;
        case 5: moves.insert(at, {move.disc, move.from, 3}); break;
        case 6: moves.insert(at, {move.disc, move.from, move.from}); break;
        case 7: return solution(discs, 0, 2, 1);
        case 8: return solution(discs + 1);
        default: ++move.disc; break;
        }
        return moves;
    }

private slots:
    void aSolutionIsRead_data()
    {
        QTest::addColumn<QString>("pegs");
        for (const char* line : {"Move disk {d} from {f} to {t}",
                                 "Move {d} disk from {f} to {t}!",
                                 "Move 1 disk from {f} to {t}",
                                 "disc {d}: {f} -> {t}",
                                 "{f} --> {t}",
                                 "{f}→{t}",
                                 "{f} {t}",
                                 "{f}{t}",
                                 "movedisk{d}from{f}to{t}",
                                 "('{f}', '{t}')",
                                 "Step {n}: move top disc from peg '{f}' to peg '{t}'",
                                 "{n}: {f} to {t}",
                                 "Move disk {d} from tower {f} to tower {t} (move {n})",
                                 "Scheibe {d} von {f} nach {t}",
                                 "Mueve de {f} a {t} el disco {d}",
                                 "Mova o disco {d} da haste {f} para a haste {t}",
                                 "把{d}从{f}移到{t}",
                                 "{d} numaralı diski {f}'dan {t}'ye taşı",
                                 "円盤{d}を{f}から{t}へ",
                                 "Déplacer {d} de {f} vers {t}",
                                 "Movedisk{d}from{f}to{t}",
                                 "Move disk {d} to {t} from {f}",
                                 "{t} <- {f}",
                                 "Переложить диск {d} с {f} на {t}"})
            QTest::newRow(line) << u"A B C"_s;
        QTest::newRow("Move disk {d} from rod {f} to rod {t}.") << u"1 2 3"_s;
        QTest::newRow("{f} -> {t}") << u"0 1 2"_s;
        QTest::newRow("{d} {f} {t}") << u"1 2 3"_s;
        QTest::newRow("{f} to {t}") << u"S A D"_s;
        QTest::newRow("Move disc {d} from the {f} peg to the {t} peg") << u"left middle right"_s;
        QTest::newRow("{f} => {t}") << u"Rome Oslo Lima"_s;
    }

    void aSolutionIsRead()
    {
        QFETCH(QString, pegs);
        const Wording wording{QString::fromUtf8(QTest::currentDataTag()), pegs.split(u' '), u"\n"_s,
                              u"Enter the number of disks: "_s};
        for (const int discs : {3, 4, 11})
            QCOMPARE(verdictName(verdictOf(wording.print(solution(discs)), discs)), u"correct"_s);
    }

    void otherLinesAreNoMoves()
    {
        for (const char* line : {"Total: 7 moves", "Move disk 1 to C", "data -> b", "11 -> 3", "",
                                 "Enter a number: Towers of Hanoi\nTotal moves: 7"})
            QVERIFY2(ParsedMoves::in(line, true).moves.empty(), line);
        const Wording wording{u"Move disk {d} from {f} to {t}"_s,
                              {u"A"_s, u"B"_s, u"C"_s},
                              u"\n"_s,
                              u"Enter a number from 1 to 3\nMoving 3 disks from A to C\n"_s,
                              u"All went from A to C in {n} moves\n"_s};
        QCOMPARE(verdictOf(wording.print(solution(3)), 3), Verdict::Correct);
    }

    void picturesOfTheTowersAreNoMoves()
    {
        for (int discs = 1; discs <= 9; ++discs) {
            Towers towers = Towers::atStart(Puzzle::Hanoi, discs);
            QByteArray lists;
            QByteArray upright;
            for (const Move& move : solution(discs)) {
                towers.make({static_cast<Peg>('A' + move.from), static_cast<Peg>('A' + move.to)});
                for (const auto& peg : towers.pegs) {
                    QByteArrayList numbers;
                    for (const int disc : peg)
                        numbers << QByteArray::number(disc);
                    lists += '[' + numbers.join(", ") + "] ";
                }
                lists += '\n';
                for (int level = discs - 1; level >= 0; --level) {
                    for (const auto& peg : towers.pegs)
                        upright += "  " + (level < peg.size() ? QByteArray::number(peg[level]) : "|");
                    upright += '\n';
                }
            }
            QCOMPARE(verdictName(verdictOf(lists, discs)), u"no-moves"_s);
            QCOMPARE(verdictName(verdictOf(upright, discs)), u"no-moves"_s);
            QCOMPARE(verdictName(verdictOf(upright.replace('|', '0'), discs)), u"no-moves"_s);
        }
        QCOMPARE(verdictOf(Wording{u"{t} {f}"_s, {u"1"_s, u"2"_s, u"3"_s}}.print(solution(3)), 3),
                 Verdict::Illegal);
    }

    void barePegNumbersAreNoPictures()
    {
        for (const QString& line :
             {u"{f} {t}"_s, u"{f} - {t}"_s, u"{f},{t}"_s, u"MOVE {f} TO {t}"_s, u"{d}: {f} {t}"_s}) {
            for (const QString& pegs : {u"0 1 2"_s, u"1 2 3"_s}) {
                for (int discs = 2; discs <= 9; ++discs) {
                    const QByteArray output = Wording{line, pegs.split(u' ')}.print(solution(discs));
                    QVERIFY2(verdictOf(output, discs) == Verdict::Correct, output.left(100));
                }
            }
        }
        QCOMPARE(verdictOf(Wording{u"{t} {f}"_s, {u"0"_s, u"1"_s, u"2"_s}}.print(solution(4)), 4),
                 Verdict::Illegal);
    }

    void aProgramThatSwapsFromAndToIsNotRight()
    {
        for (const QString& line : {u"Move disk {d} from {t} to {f}"_s, u"{t} -> {f}"_s, u"从{t}移到{f}"_s,
                                    u"{t} {f}"_s, u"диск {d} с {t} на {f}"_s})
            QCOMPARE(verdictOf(Wording{line, {u"A"_s, u"B"_s, u"C"_s}}.print(solution(3)), 3),
                     Verdict::Illegal);
    }

    void aWordThatIsAlsoTheConnectorHidesNoDisc()
    {
        const Wording wording{u"mueve a {d} {f} a {t}"_s, {u"X"_s, u"Y"_s, u"Z"_s}};
        QList<Move> moves = solution(3);
        QCOMPARE(verdictOf(wording.print(moves), 3), Verdict::Correct);
        ++moves[4].disc;
        QCOMPARE(verdictOf(wording.print(moves), 3), Verdict::Illegal);
    }

    void aListOfPairsIsRead()
    {
        const Wording wording{u"('{f}', '{t}')"_s, {u"A"_s, u"B"_s, u"C"_s}, u", "_s, u"["_s, u"]"_s};
        QCOMPARE(verdictOf(wording.print(solution(4)), 4), Verdict::Correct);
    }

    void theReadingSaysWhatIsCheckedAndWhatIsAssumed()
    {
        const auto readingOf = [](const QString& line) {
            return ParsedMoves::in(Wording{line, {u"A"_s, u"B"_s, u"C"_s}}.print(solution(3)), true).reading;
        };
        QCOMPARE(readingOf(u"{n}. Move {d} from {f} to {t}"_s),
                 u"Read as “#. Move {disc} from {from} to {to}”, with the pegs A, B, C."_s);
        QVERIFY(readingOf(u"{t} takes {d} off {f}"_s)
                    .contains(u"“{to} takes {disc} off {from}”, with the pegs A, B, C. The target is taken to "
                              u"come first"));
    }

    void theMarkerMaySayHowMovesAreWorded()
    {
        const QByteArray output =
            Wording{u"{t} takes {d} off {f}"_s, {u"Rome"_s, u"Oslo"_s, u"Lima"_s}}.print(solution(3));
        const QString pattern = u"{to} takes {disc} off {from}"_s;
        QCOMPARE(verdictOf(output, 3, {pattern, {u"Rome"_s, u"Oslo"_s, u"Lima"_s}}), Verdict::Correct);
        QCOMPARE(verdictOf(output, 3, {pattern, {u"Rome"_s, u"Lima"_s, u"Oslo"_s}}), Verdict::OtherPeg);
        QVERIFY(errorOf([] { MoveFormat{u"{from}"_s}.requireValid(); }).contains(u"{to}"));
    }

    void inAnyWordingRightIsRightAndWrongIsNot()
    {
        QStringList failures;
        const int rounds =
            qEnvironmentVariableIsSet("RLAB_ROUNDS") ? qEnvironmentVariableIntValue("RLAB_ROUNDS") : 300;
        for (int seed = 0; seed < rounds; ++seed) {
            QRandomGenerator random(seed);
            const Wording wording = anyWording(random);
            const int discs = random.bounded(3, 6);
            if (const QByteArray right = wording.print(solution(discs));
                verdictOf(right, discs) != Verdict::Correct)
                failures << u"%1 is refused: %2"_s.arg(seed).arg(QString::fromUtf8(right.left(150)));
            if (const QByteArray wrong = wording.print(mutated(discs, wording.line.contains(u"{d}"), random));
                verdictOf(wrong, discs) == Verdict::Correct)
                failures << u"%1 passes: %2"_s.arg(seed).arg(QString::fromUtf8(wrong.left(350)));
        }
        for (const QString& failure : failures.mid(0, 25))
            qWarning() << failure;
        QCOMPARE(failures.size(), 0);
    }
};

RLAB_REGISTER_TEST(TestMoveReading, "move_reading")
#include "test_move_reading.moc"
