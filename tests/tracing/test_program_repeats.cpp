#include "support/programs.h"
#include "support/runs.h"
#include "support/testing.h"
#include "trace/tree/call_tree.h"

using namespace Qt::StringLiterals;
using namespace rlab;

class TestProgramRepeats : public QObject {
    Q_OBJECT

private slots:
    void onlyARecursionThatIsDoneAgainIsWasted()
    {
        const RunPtr run = runOf(u"program example=fibonacci"_s);
        QCOMPARE(run->outcome()[u"repeats"].toString(), u"18"_s);
        const CallTree tree = CallTree::of(*run, {.room = {9000, 9000}, .foldsChains = false});
        QSet<QString> met;
        for (int number = 1; number <= 26; ++number) {
            const auto node = std::ranges::find(tree.nodes, Count(number),
                                                [](const TreeNode& each) { return each.call.number(); });
            const Repeat::Kind again = node->call.height > 1 ? Repeat::Kind::Wasted : Repeat::Kind::BaseCase;
            QCOMPARE(node->repeat.kind, met.contains(node->signature) ? again : Repeat::Kind::None);
            met << node->signature;
        }
    }

    void aMemoHitIsNoRepeat()
    {
        const RunPtr run = runOf(u"program example=fibonacci-memo"_s);
        QCOMPARE(run->outcome()[u"repeats"].toString(), u"0"_s);
        QCOMPARE(run->outcome()[u"memoHits"].toString(), u"3"_s);
        const Frame last = run->snapshot(run->callNumbered(12).beginStep())->frame(3);
        QCOMPARE(last.signature(), u"fib(4)"_s);
        QVERIFY(last.repeat == (Repeat{Repeat::Kind::MemoHit, 4}));
    }

    void newWorkIsNoRepeat_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("C") << u"a.c"_s;
        QTest::newRow("C++") << u"a.cpp"_s;
    }

    void newWorkIsNoRepeat()
    {
        QFETCH(QString, name);
        const auto run = StudentProgram(R"(#include <stdio.h>
            int total, limit = 2, seen[9];
            struct { int count; } log;
            int nested(int n) { static int next; if (next++ < n) nested(n); return 7; }
            int adds(int n) { if (n == 0) total += 2; else adds(n - 1), adds(n - 1); return 0; }
            int marks(int n) { seen[n]++; return n ? marks(n - 1) + marks(n - 1) : 0; }
            void note(void) { log.count++; }
            int helped(int n) { note(); return n ? helped(n - 1) + helped(n - 1) : 0; }
            int prints(int n) { putchar('x'); return n ? prints(n - 1) + prints(n - 1) : 0; }
            void acts(int n) { if (n) acts(n - 1), acts(n - 1); }
            int climbs(int n) { return n < limit ? climbs(n + 1) : 0; }
            int leaves(const int* p, int n) { return !p ? 0 : n ? leaves(0, 0) + leaves(0, 0) : 1; }
            int counts(int n) { return ++total; }
            int rounded(double x) { return x > 1 ? rounded(x - 1) : 0; }
            int reads(int n) { return n < limit ? seen[n] : reads(n - 1) + reads(n - 1); }
            int main() {
                nested(3); adds(3); marks(3); helped(3); prints(3); acts(3); leaves(&limit, 1);
                counts(1); counts(1); rounded(3.00000001); rounded(3.00000002);
                climbs(0); limit = 3; climbs(0);
                reads(4);
            })",
                                        name)
                             .run();
        QCOMPARE(run->failure(), QString());
        QStringList repeated;
        for (int call = 0; call < run->total().calls; ++call) {
            if (run->repeatOf(call).kind != Repeat::Kind::None)
                repeated << run->functionOf(call).name;
        }
        // It only reads its globals, and they stay as they are meanwhile.
        QCOMPARE(repeated, QStringList(4, u"reads"_s));
    }

    void aFunctionThatIsNotFollowedMayDoNewWork()
    {
        const auto run = StudentProgram("#define BODY { total++; }\nint total;\nvoid note(void) BODY\n"
                                        "int f(int n) { note(); return n ? f(n - 1) + f(n - 1) : 0; }\n"
                                        "int main() { f(3); }",
                                        u"a.c"_s)
                             .run();
        QCOMPARE(run->total().calls, Count(16));
        QCOMPARE(run->repeatsAmong(16), 0);
    }

    void aLambdasCapturesCountAsGlobals()
    {
        const auto run = StudentProgram(R"(#include <functional>
            #include <vector>
            int main() {
                std::vector<int> visits(9);
                std::function<int(int)> walk = [&](int n) { ++visits[n]; return n ? walk(n - 1) + walk(n - 1) : 0; };
                std::function<int(int)> pure = [&](int n) { return n ? pure(n - 1) + pure(n - 1) : visits[0]; };
                walk(2);
                pure(2);
            })")
                             .run();
        QCOMPARE(run->repeatsAmong(8), 0);
        QCOMPARE(run->repeatsAmong(15), 4);
    }

    void theEndNamesEachFunctionsCalls()
    {
        const RunPtr run = runOf(u"program example=fibonacci"_s);
        QVERIFY(run->snapshot(run->total().steps)
                    ->caption()
                    .reason.startsWith(u"It made 26 calls: 25 of fib and 1 of main."));
        QCOMPARE(run->remarkOnCalls(), u"with main"_s);
    }
};

RLAB_REGISTER_TEST(TestProgramRepeats, "program_repeats")
#include "test_program_repeats.moc"
