#include "support/plain_recursion.h"

#include "support/runs.h"

#include <QJsonArray>
#include <QLocale>

#include <set>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct Notebook {
    PlainRun run;
    PlainStep now;
    std::function<QJsonObject()> stage;

    void note(StepKind kind)
    {
        now.kind = kind;
        now.outputLines = static_cast<int>(run.output.size());
        now.stage = stage();
        run.steps << now;
    }

    void begin(const QString& label)
    {
        ++now.calls;
        now.stack << label;
        note(StepKind::Call);
    }

    void line(const QString& output = {})
    {
        if (!output.isEmpty())
            run.output << output;
        note(StepKind::Line);
    }

    void move(const QString& output = {})
    {
        ++now.moves;
        line(output);
    }

    void end()
    {
        note(StepKind::Return);
        now.stack.removeLast();
    }
};

struct PlainTowers : Notebook {
    QMap<char, QJsonArray> pegs;

    explicit PlainTowers(int discs)
    {
        for (int disc = discs; disc >= 1; --disc)
            pegs['A'] << disc;
        stage = [this] {
            return QJsonObject{
                {u"pegs"_s, QJsonObject{{u"A"_s, pegs['A']}, {u"B"_s, pegs['B']}, {u"C"_s, pegs['C']}}}};
        };
        note(StepKind::Start);
    }

    void send(const QString& form, char from, char to)
    {
        const int disc = pegs[from].takeAt(pegs[from].size() - 1).toInt();
        pegs[to] << disc;
        move(form.arg(disc).arg(from).arg(to));
    }

    void hanoi(char src, char mid, char dst, int n)
    {
        const auto smaller = [&](char from, char spare, char to) {
            if (n > 1) {
                line();
                hanoi(from, spare, to, n - 1);
            }
        };
        begin(u"%1: %2→%3"_s.arg(n).arg(src).arg(dst));
        line();
        smaller(src, dst, mid);
        send(u"Move disk %1 from %2 to %3"_s, src, dst);
        smaller(mid, src, dst);
        end();
    }

    void adjacent(char src, char dst, int n)
    {
        const auto smaller = [&](char from, char to) {
            if (n > 1) {
                line();
                adjacent(from, to, n - 1);
            }
        };
        begin(u"%1: %2→%3"_s.arg(n).arg(src).arg(dst));
        line();
        smaller(src, dst);
        send(u"Move %1 disk from %2 to %3!"_s, src, 'B');
        smaller(dst, src);
        send(u"Move %1 disk from %2 to %3!"_s, 'B', dst);
        smaller(src, dst);
        end();
    }
};

struct PlainLine : Notebook {
    static constexpr int shortest = QLocale::FloatingPointShortest;
    FractalShape shape;

    void draw(double left, double right, double width, double epsilon, Span span)
    {
        begin(u"%1 %2 %3"_s.arg(left, 0, 'g', shortest)
                  .arg(right, 0, 'g', shortest)
                  .arg(width, 0, 'g', shortest));
        line();
        if (width <= epsilon) {
            move(QString::asprintf("%.10g", right));
        } else {
            const double mid = (left + right) / 2 + shape.displacement(span);
            line();
            move();
            line();
            draw(left, mid, width / 2, epsilon, span.leftHalf());
            line();
            draw(mid, right, width / 2, epsilon, span.rightHalf());
        }
        end();
    }
};

struct PlainExplorer : Notebook {
    const Maze& maze;
    QPoint spot = maze.start();
    int facing = 0;
    bool carries = false;
    std::set<int> marks{maze.indexOf(spot)};

    explicit PlainExplorer(const Maze& searched) : maze(searched)
    {
        stage = [this] {
            const QStringList names{u"north"_s, u"east"_s, u"south"_s, u"west"_s};
            return QJsonObject{{u"explorer"_s, QJsonObject{{u"row"_s, spot.y()},
                                                           {u"column"_s, spot.x()},
                                                           {u"facing"_s, names[facing]},
                                                           {u"hasTreasure"_s, carries}}}};
        };
    }

    QPoint next(int way) const { return ahead(spot, static_cast<Heading>(way % 4)); }
    bool isOpen(int way) const { return maze.isOpen(spot, static_cast<Heading>(way)); }
    bool isMarked(int way) const { return marks.contains(maze.indexOf(next(way))); }

    bool ask(const QString& question, bool answer)
    {
        line(question + (answer ? u" Yes"_s : u" No"_s));
        return answer;
    }

    void turn(int quarters, const QString& words)
    {
        facing = (facing + quarters) % 4;
        move(words);
    }

    bool traverse()
    {
        begin(u"(%1, %2)"_s.arg(next(facing).y()).arg(next(facing).x()));
        spot = next(facing);
        marks.insert(maze.indexOf(spot));
        move(u"Step forward & mark the ground"_s);
        bool found = ask(u"Have you found the treasure?"_s, maze.hasTreasure(spot));
        if (found) {
            carries = true;
            spot = next(facing + 2);
            move(u"Pick up the treasure and step backward"_s);
        } else {
            turn(3, u"Turn left 90 degrees"_s);
            for (int direction = 0; direction < 3; ++direction) {
                if (!found && !ask(u"Are you facing a wall?"_s, !isOpen(facing)) &&
                    !ask(u"Is the ground ahead marked?"_s, isMarked(facing))) {
                    line();
                    found = traverse();
                }
                turn(1, u"Turn right 90 degrees"_s);
            }
            spot = next(facing);
            turn(2, u"Step forward, then turn 180 degrees"_s);
        }
        end();
        return found;
    }

    void search()
    {
        for (int way = 3; way >= 0; --way)
            facing = isOpen(way) ? way : facing;
        note(StepKind::Start);
        bool found = false;
        for (int way = 0; way < 4 && !found; ++way) {
            if (!isOpen(way) || isMarked(way))
                continue;
            while (facing != way)
                turn(1, u"Turn right 90 degrees"_s);
            line();
            found = traverse();
        }
        line(found ? u"You found it!"_s : u"There is no treasure within reach."_s);
    }
};

QString identityOf(const Frame& frame)
{
    const QList<Variable>& arguments = frame.arguments;
    if (arguments.value(0).exact.isEmpty())
        return frame.label;
    return u"%1 %2 %3"_s.arg(arguments[0].exact, arguments[1].exact, arguments[2].exact);
}

} // namespace

PlainRun plainHanoi(int discs)
{
    PlainTowers towers(discs);
    towers.hanoi('A', 'B', 'C', discs);
    return towers.run;
}

PlainRun plainAdjacent(int discs)
{
    PlainTowers towers(discs);
    towers.adjacent('A', 'C', discs);
    return towers.run;
}

PlainRun plainFractal(const FractalShape& shape, double epsilon)
{
    PlainLine line{{}, shape};
    line.stage = [&line] { return QJsonObject{{u"pieces"_s, QString::number(line.run.output.size())}}; };
    line.note(StepKind::Start);
    line.draw(shape.left, shape.right, shape.width, epsilon, {});
    return line.run;
}

PlainRun plainMaze(const Maze& maze)
{
    PlainExplorer explorer(maze);
    explorer.search();
    return explorer.run;
}

QString firstDifference(const Run& run, const PlainRun& plain)
{
    if (run.total().steps != plain.steps.size() - 1)
        return u"%1 steps, not %2"_s.arg(toDigits(run.total().steps)).arg(plain.steps.size() - 1);
    if (outputOf(run) != plain.output)
        return u"the output differs"_s;
    for (int index = 0; index < plain.steps.size(); ++index) {
        const PlainStep& expected = plain.steps[index];
        const SnapshotPtr snapshot = run.snapshot(index);
        QStringList stack;
        for (int depth = 1; depth <= snapshot->step().level; ++depth)
            stack << identityOf(snapshot->frame(depth));
        if (snapshot->step().kind != expected.kind || stack != expected.stack ||
            snapshot->stageState() != expected.stage ||
            snapshot->done() != Counts{index, expected.calls, expected.moves, expected.outputLines})
            return everythingIn(*snapshot);
    }
    return {};
}

} // namespace rlab
