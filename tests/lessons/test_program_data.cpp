#include "lessons/program/model/data/data_picture.h"
#include "lessons/program/model/data/data_question.h"
#include "support/programs.h"
#include "support/runs.h"
#include "support/testing.h"
#include "trace/tree/call_tree.h"

using namespace Qt::StringLiterals;
using namespace rlab;

/// What the data stage shows, apart from how it is painted.
class TestProgramData : public QObject {
    Q_OBJECT

    static SnapshotPtr at(const Run& run, const char* position)
    {
        return run.snapshot(Position::parse(QString::fromLatin1(position)).stepIn(run));
    }

    static QList<Figure> figuresOf(const SnapshotPtr& snapshot)
    {
        return DataPicture::of(snapshot->as<ProgramSnapshot>(), {}).figures;
    }

    static QString bracketsOf(const Figure& figure)
    {
        QStringList brackets;
        for (const PictureBracket& bracket : figure.brackets)
            brackets << u"%1%2..%3"_s.arg(bracket.isFinished ? u"done "_s : QString())
                            .arg(bracket.first)
                            .arg(bracket.last);
        return brackets.join(u", "_s);
    }

    static QString textsOf(const Figure& figure)
    {
        QStringList texts;
        for (const PictureCell& cell : figure.cells)
            texts << cell.text;
        return texts.join(u' ');
    }

private slots:
    void aMergeShowsItsRangeItsIndicesAndWhereAValueComesFrom()
    {
        const RunPtr run = runOf(u"program example=merge-sort"_s);
        const SnapshotPtr here = at(*run, "move:14");
        QCOMPARE(here->caption(),
                 (Caption{u"a[5] becomes 26"_s, u"merge(a, 4, 5, 7) copies it from right[0]."_s}));
        const QList<Figure> figures = figuresOf(here);
        QCOMPARE(figures.size(), 3);
        QCOMPARE(textsOf(figures[0]), u"12 31 41 59 9 26 26 97"_s);
        QCOMPARE(bracketsOf(figures[0]), u"4..7, 4..7, done 0..3, 0..7"_s);
        QVERIFY(figures[0].markers.first().label == u"k" && figures[0].markers.first().column == 5);
        QVERIFY(figures[0].cells[5].event == PictureCell::Event::Written &&
                figures[0].cells[5].source == figures[2].cells[0].key);
        QVERIFY(here->stageInWords().startsWith(
            u"a holds: 12, 31, 41, 59, 9, 26, 26, 97. merge(4, 5, 7) works on 4 to 7. k points at index 5."));
        // One array is one array in every frame.
        for (int depth = 1; depth <= here->step().level; ++depth)
            QVERIFY(here->frame(depth).namedLocals().contains(u"a={12, 31, 41, 59, 9, 26, 26, 97}"));
    }

    void aRangeIsFoundInEachOfItsForms()
    {
        const auto run = StudentProgram(R"(
            int a[50] = {5, 4, 3, 2, 1, 9};
            int halfOpen(int key, int lo, int hi) { return hi - lo < 2 ? a[lo] : halfOpen(key, lo, (lo + hi) / 2) + halfOpen(key, (lo + hi) / 2, hi); }
            int withLength(int* p, int n) { return n == 1 ? *p : withLength(p + n / 2, n - n / 2) + withLength(p, n / 2); }
            int pointers(int* first, int* last) { return first == last ? 0 : *first + pointers(first + 1, last); }
            int from(int i) { return i == 6 ? 0 : a[i] + from(i + 1); }
            int upTo(int p[], int n) { return n ? p[n - 1] + upTo(p, n - 1) : 0; }
            int main() { halfOpen(2, 0, 6); withLength(a, 6); pointers(a, a + 6); from(0); upTo(a, 6); })",
                                        u"a.c"_s)
                             .run();
        QMap<QString, QString> second;
        for (int call = 1; call < run->total().calls; ++call) {
            const SnapshotPtr here = run->snapshot(run->recording().call(call).beginStep);
            if (here->step().level == 3 && !second.contains(run->functionOf(call).name)) {
                QCOMPARE(textsOf(figuresOf(here).first()), u"5 4 3 2 1 9"_s);
                second.insert(run->functionOf(call).name, bracketsOf(figuresOf(here).first()));
            }
        }
        QCOMPARE(second, (QMap<QString, QString>{{u"halfOpen"_s, u"0..2, 0..5"_s},
                                                 {u"withLength"_s, u"3..5, 0..5"_s},
                                                 {u"pointers"_s, u"1..5, 0..5"_s},
                                                 {u"from"_s, u"1..5, 0..5"_s},
                                                 {u"upTo"_s, u"0..4, 0..5"_s}}));
    }

    void aQueenKeepsTheColourOfItsCallUntilThatUndoesIt()
    {
        const RunPtr run = runOf(u"program example=queens"_s);
        for (Count step = 1; step < run->total().steps - 3; ++step) {
            const SnapshotPtr here = run->snapshot(step);
            const Figure board = figuresOf(here).first();
            // place(row) is at depth row + 2.
            for (int index = 0; index < 16; ++index)
                QCOMPARE(board.cells[index].writerDepth,
                         board.cells[index].text == u"1" && here->step().level >= index / 4 + 2 ? index / 4 + 2
                                                                                                : 0);
        }
        QCOMPARE(at(*run, "move:6")->caption(),
                 (Caption{u"board[2][1] goes back to 0"_s,
                          u"place(3) returned false. place(2) undoes its own change."_s}));
    }

    void helpersStartFolded()
    {
        const RunPtr run = runOf(u"program example=queens"_s);
        const auto helpersIn = [&run](const TreeRequest& request) {
            const CallTree tree = CallTree::of(*run, request);
            Count calls = 0;
            for (const TreeNode& node : tree.nodes)
                calls += node.calls;
            return calls == run->total().calls
                       ? std::ranges::count_if(
                             tree.nodes,
                             [](const TreeNode& node) { return node.signature.startsWith(u"isSafe"); })
                       : -1;
        };
        QCOMPARE(helpersIn({.room = {9000, 9000}}), 0);
        QCOMPARE(helpersIn({.around = at(*run, "call:3")->index(), .room = {9000, 9000}}), 1);
        QCOMPARE(helpersIn({.room = {9000, 9000}, .opened = {2}}), 2);
    }

    void aMemoShowsEachFillAndEachHit()
    {
        const RunPtr run = runOf(u"program example=memo-table"_s);
        QMap<PictureCell::Event, int> events;
        for (Count step = 1; step < run->total().steps; ++step) {
            const Figure memo = figuresOf(run->snapshot(step)).first();
            for (const PictureCell& cell : memo.cells)
                ++events[cell.event];
        }
        QCOMPARE(events[PictureCell::Event::Written], 12);
        // Each hit is read once to test it, and once to return it.
        QCOMPARE(events[PictureCell::Event::MemoHit], 2 * 6);
        QCOMPARE(at(*run, "return:19")->caption().reason,
                 u"Back in paths(2, 1), the line now reads: memo[r][c] = 2 + 1;"_s);
    }

    void aResultGoesIntoThePlaceOfItsOwnCall()
    {
        const auto run =
            StudentProgram("int sum(int a, int b) { return a + b; }\nint f(int n) { if (n < 3) return n;\n"
                           "return f(1) + 7 + sum(f(2), f(0)); }\nint main() { f(3); }")
                .run();
        for (int call = 2; call < 5; ++call) {
            const SnapshotPtr here = run->snapshot(run->recording().call(call).returnStep);
            QVERIFY2(!here->caption().reason.section(u':', 1).contains(here->frame(3).signature()),
                     qPrintable(here->caption().reason));
        }
        QVERIFY(at(*run, "return:6")->caption().reason.endsWith(u"return 1 + 7 + 2; }"));
    }

    void nodesStayWhereTheyAre()
    {
        for (const QString& example : {u"search-tree"_s, u"reverse-list"_s}) {
            const RunPtr run = runOf(u"program example="_s + example);
            QHash<QString, QPointF> places;
            for (Count step = 1; step < run->total().steps; ++step) {
                const SnapshotPtr here = run->snapshot(step);
                for (const PictureNode& node :
                     here->step().level > 1 ? figuresOf(here).value(0).nodes : QList<PictureNode>()) {
                    if (node.kind != PictureNode::Kind::Node)
                        continue;
                    QCOMPARE(node.position, places.value(node.cell.text, node.position));
                    places.insert(node.cell.text, node.position);
                }
            }
            QCOMPARE(places.size(), example == u"search-tree" ? 8 : 5);
        }
    }

    void waitingCallsSitOnTheirNodesAndResultsStay()
    {
        QStringList nodes;
        const Figure tree = figuresOf(at(*runOf(u"program example=search-tree"_s), "return:45")).first();
        for (const PictureNode& node : tree.nodes)
            nodes << u"%1:%2:%3"_s.arg(node.cell.text).arg(node.depth).arg(node.result);
        QCOMPARE(nodes.join(u' '), u"8:2: 5:3: 12:0: 2:0:1 7:4:1 10:0: 15:0: 20:0:"_s);
    }

    void theUserPinsHidesAndChangesForms()
    {
        const auto namesWith = [](const QString& options) {
            QStringList names;
            for (const Figure& figure :
                 figuresOf(at(*runOf(u"program example=merge-sort "_s + options), "move:14")))
                names << figure.name + (figure.bars.isEmpty() ? QString() : u" bars"_s);
            return names.join(u", "_s);
        };
        QCOMPARE(namesWith(u"variable=left=hidden"_s), u"a, right"_s);
        QCOMPARE(namesWith(u"variable=a=bars"_s), u"a bars, left, right"_s);
        QCOMPARE(namesWith(u"variable=mid"_s), u"a, mid, left, right"_s);
        QVERIFY(errorOf([&] { namesWith(u"variable=a=cube"_s); }).contains(u"NAME=FORM"));
        QVERIFY(errorOf([&] { namesWith(u"variable=b"_s); }).contains(u"no variable"));
    }

    void largeDataCostsWhatIsShown()
    {
        const auto run = StudentProgram(R"(#include <stdlib.h>
            int a[30000], grid[300][300];
            struct N { int key; struct N *left, *right; };
            struct N* build(int lo, int hi) {
                if (lo > hi) return 0;
                struct N* n = malloc(sizeof *n);
                int mid = (lo + hi) / 2;
                n->key = a[mid] = grid[mid / 100][mid % 300] = mid + 1;
                n->left = build(lo, mid - 1);
                n->right = build(mid + 1, hi);
                return n;
            }
            int main() { build(0, 29999); })",
                                        u"a.c"_s)
                             .run();
        const DataPicture::Limits limits;
        const QList<Figure> figures = figuresOf(at(*run, "call:41000"));
        QCOMPARE(figures.size(), 3);
        for (const Figure& figure : figures)
            QVERIFY(figure.cells.size() <= qsizetype{limits.gridRows} * limits.gridColumns &&
                    figure.bars.size() <= limits.bars && figure.nodes.size() <= qsizetype{3} * limits.nodes);
    }

    void theDataQuestionIsRightByAPlainSort()
    {
        const RunPtr run = runOf(u"program example=merge-sort"_s);
        int asked = 0;
        for (Count number = 1; number <= run->total().calls; ++number) {
            const SnapshotPtr here = run->snapshot(run->stepOf(&Counts::calls, number));
            const std::optional<Question> question = askWhatDataHolds(*here);
            if (!question)
                continue;
            const Frame call = here->frame(here->step().level);
            QStringList items = textsOf(figuresOf(here).first()).split(u' ');
            std::ranges::sort(items.begin() + call.arguments[1].value.toInt(),
                              items.begin() + call.arguments[2].value.toInt() + 1, {},
                              [](const QString& item) { return item.toInt(); });
            QCOMPARE(question->right().text, u'{' + items.join(u", "_s) + u'}');
            ++asked;
        }
        QVERIFY(asked >= 3);
    }
};

RLAB_REGISTER_TEST(TestProgramData, "program_data")
#include "test_program_data.moc"
