#include "playback/output_page.h"
#include "practice/question_draw.h"
#include "support/programs.h"
#include "support/runs.h"
#include "support/testing.h"
#include "trace/tree/call_tree.h"

using namespace Qt::StringLiterals;
using namespace rlab;

class TestProgramValues : public QObject {
    Q_OBJECT

    /// The argument of each call of `see`, in full.
    static QStringList seenIn(const ProgramRun& run)
    {
        QStringList seen;
        for (int call = 0; call < run.total().calls; ++call) {
            if (run.functionOf(call).name.startsWith(u"see"))
                seen << StepValues::atStartOf(run, call).argumentsOf(call, 60).first().value;
        }
        return seen;
    }

private slots:
    void cppValuesReadAsABeginnerWritesThem()
    {
        const QList<std::pair<QByteArray, QString>> values{
            {"-5", u"-5"_s},
            {"18446744073709551615ULL", u"18446744073709551615"_s},
            {"2.5", u"2.5"_s},
            {"1.0 / 3", u"0.333333"_s},
            {"1e10", u"10000000000"_s},
            {"true", u"true"_s},
            {"'\\n'", u"'\\n'"_s},
            {"\"é\\\"\"", u"\"é\\\"\""_s},
            {"string(\"hi\")", u"\"hi\""_s},
            {"vector<int>{1, 2}", u"{1, 2}"_s},
            {"vector<vector<char>>{{'a'}, {}}", u"{{'a'}, {}}"_s},
            {"vector<bool>{true}", u"{true}"_s},
            {"pair<int, string>{1, \"x\"}", u"{1, \"x\"}"_s},
            {"map<int, int>{{1, 2}}", u"{{1, 2}}"_s},
            {"stack<int>({3})", u"{3}"_s},
            {"Point{1, 2}", u"{1, 2}"_s},
            {"Spot{{1, 2}, 3}", u"{1, 2, 3}"_s},
            {"&node", u"→{7, →cycle}"_s},
            {"(Node*)nullptr", u"nullptr"_s},
            {"(Node*)8", u"…"_s},
            {"(const char*)8", u"…"_s},
            {"cout", u"…"_s},
            {"Color::Green", u"Green"_s},
            {"Color(7)", u"7"_s},
            {"tuple<int, char, bool>{1, 'b', true}", u"{1, 'b', true}"_s},
            {"optional<int>(4)", u"4"_s},
            {"optional<int>()", u"nullptr"_s},
            {"string_view(\"abcd\").substr(1, 2)", u"\"bc\""_s},
            {"make_unique<Point>(Point{3, 4})", u"→{3, 4}"_s},
            {"numbers.begin() + 1", u"{5, 6}"_s},
            {"numbers.end()", u"{}"_s},
            {"ages.find(2)", u"→{2, 20}"_s},
            {"vector<int>(1000, 123456789)",
             u"{123456789, 123456789, 123456789, 123456789, 123456789, 123456789, …}"_s}};
        QByteArray source =
            "#include <iostream>\n#include <map>\n#include <memory>\n#include <optional>\n#include "
            "<stack>\n#include <vector>\nusing namespace "
            "std;\nstruct Point { int x, y; }; struct Spot : Point { int z; };\nclass Node { int value = 7; "
            "Node* next = this; } node;\nenum class Color { Red, Green }; vector<int> numbers{4, 5, 6}; "
            "map<int, int> ages{{2, 20}};\ntemplate <class T> void see(const T& value) {}\nint main() {\n";
        QStringList expected;
        for (const auto& [code, text] : values) {
            source += "see((" + code + "));\n";
            expected << text;
        }
        QCOMPARE(seenIn(*StudentProgram(source + '}').run()), expected);
    }

    void cValuesDoToo()
    {
        const auto run =
            StudentProgram(
                "struct P { short x; double y; char name[4]; int more[2]; struct P* next; };\nvoid see1(struct "
                "P p) {} void see2(struct P* p) {} void see3(char s[]) {} void see4(int a[]) {} void "
                "see5(unsigned u) {}\nint main() { struct P p = {-1, 0.5, \"ab\", {3, 4}, 0}; see1(p); p.next "
                "= &p; see2(&p); see2((void*)8);\nsee3(p.name); see4(p.more); see5(-1); }",
                u"a.c"_s)
                .run();
        QCOMPARE(seenIn(*run),
                 (QStringList{u"{-1, 0.5, \"ab\", {3, 4}, NULL}"_s, u"→{-1, 0.5, \"ab\", {3, 4}, →cycle}"_s,
                              u"…"_s, u"\"ab\""_s, u"{3, 4}"_s, u"4294967295"_s}));
    }

    void eachStepShowsWhatItsLineDid()
    {
        const StudentProgram program(
            "#include <stdio.h>\nint twice(int n) { n *= 2; return n; }\nint main(void) {\n    int unset;\n    "
            "int a = 1;\n    scanf(\"%d\", &unset);\n    for (int i = 0; i < 2; i++)\n        printf(\"%d \", "
            "i);\n    printf(\"%d\\nmore\\n\", twice(a));\n}",
            u"a.c"_s);
        const auto run = program.run({}, "9");
        QCOMPARE(headlinesOf(*run),
                 (QStringList{u"main() begins"_s, u"a is now 1"_s, u"unset is now 9"_s, u"i is now 0"_s,
                              u"Print: 0"_s, u"i is now 1"_s, u"Print: 0 1"_s, u"i is now 2"_s,
                              u"Line 9 calls twice"_s, u"twice(1) begins"_s, u"n is now 2"_s,
                              u"twice(1) returns 2"_s, u"Print: 0 1 2"_s, u"Print: more"_s, u"main() returns"_s,
                              u"The program has ended"_s}));
        QCOMPARE(run->snapshot(2)->frame(1).namedLocals(), u"unset=?, a=1"_s);
        QCOMPARE(run->snapshot(5)->frame(1).namedLocals(), u"unset=9, a=1, i=0"_s);
        QCOMPARE(run->snapshot(9)->frame(1).namedLocals(), u"unset=9, a=1"_s);
        QCOMPARE(OutputPage::tail(*run->snapshot(6), 9).lines, QStringList{u"0 "_s});
        QCOMPARE(outputOf(*run), (QStringList{u"0 1 2"_s, u"more"_s}));

        const auto brief = playRun(run->trace(), optionsOf(u"hide=twice"_s));
        QCOMPARE(brief->total().calls, Count(1));
        QCOMPARE(headlinesOf(*brief).mid(8, 2), (QStringList{u"Print: 0 1 2"_s, u"Print: more"_s}));
    }

    void outputIsPlacedEvenWhenCoutHoldsItBack()
    {
        const auto run =
            StudentProgram(
                "#include <iostream>\nvoid f(int n) { if (n) f(n - 1);\nstd::cout << n << '\\n'; }\nint main() "
                "{ std::ios::sync_with_stdio(false); f(2); std::cout << 3 << std::endl; }")
                .run();
        for (int line = 1; line <= 4; ++line) {
            const SnapshotPtr printing = run->snapshot(run->stepOf(&Counts::outputLines, line));
            QCOMPARE(printing->frame(printing->step().level).signature(),
                     line < 4 ? u"f(%1)"_s.arg(line - 1) : u"main()"_s);
        }
    }

    void labelsKeepTheArgumentsThatChange()
    {
        const auto run =
            StudentProgram("#include <string>\nint f(std::string all, std::string rest, int at) {\n"
                           "return at == 2 ? 0 : f(all, rest.substr(1), at + 1); }\n"
                           "int main() { f(\"never changes at all\", \"abcdefghijklmnopqrstuvwxyz\", 0); }")
                .run();
        const Frame frame = run->snapshot(run->callNumbered(4).beginStep())->frame(4);
        QCOMPARE(frame.label, u"f(…, \"cdefg…uvwxyz\", 2)"_s);
        QVERIFY(frame.briefSignature().startsWith(u"f(…, \"cdef") && frame.briefSignature().endsWith(u", 2)"));
        QCOMPARE(runOf(u"fractal mode=alternating"_s)->snapshot(1)->frame(1).label, u"w=8 0→0"_s);
    }

    void aLoopOfCallsKeepsTheTreeSmall()
    {
        const auto run =
            StudentProgram(
                "void g(void) {} void f(int n) { g(); }\nint main() { for (int i = 0; i < 5000; i++) f(i); }",
                u"a.c"_s)
                .run();
        for (const int call : {1, 2, 5001, 10'000}) {
            const SnapshotPtr here = run->snapshot(run->stepOf(&Counts::calls, call));
            const CallTree tree = CallTree::of(*run, {here->index(), {900, 500}});
            Count calls = 0;
            for (const TreeNode& node : tree.nodes)
                calls += node.calls;
            QCOMPARE(calls, run->total().calls);
            QVERIFY(tree.nodes.size() < 40);
            const auto current = std::ranges::find_if(
                tree.nodes, [&here](const TreeNode& node) { return node.holdsCurrentCall(*here); });
            QCOMPARE(current->call.number(), Count(call));
        }
    }

    void noFigureOfAWorksheetShowsACallThatIsAskedFor()
    {
        const RunPtr run = runOf(u"program example=fibonacci"_s);
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            const QList<Question> sheet =
                QuestionDraw{ProgramLesson().questionMakers(*run), 5, seed, 0, true}.from(*run);
            for (const Question& asked : sheet) {
                const SnapshotPtr here = run->snapshot(asked.step);
                const Count callerEnds = here->call(here->step().level).returnStep();
                for (const Question& figure : sheet)
                    QVERIFY(asked.topic != Question::Topic::NextCall || figure.step < asked.answerStep ||
                            figure.step > callerEnds);
            }
        }
    }

    void questionsAreRightByPlainFibonacci()
    {
        const std::function<int(int)> fib = [&fib](int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); };
        const RunPtr run = runOf(u"program example=fibonacci"_s);
        std::set<Question::Topic> asked;
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            for (const Question& question :
                 QuestionDraw{ProgramLesson().questionMakers(*run), 8, seed}.from(*run)) {
                const SnapshotPtr here = run->snapshot(question.step);
                const int level = here->step().level;
                const int n = here->frame(level).arguments.first().value.toInt();
                // Lines 7 and 8 of fib each store a result, and the line after starts next. So does main's.
                const int nextLine = here->lineAt(level - 1) + 1;
                const QMap<Question::Topic, QString> answers{
                    {Question::Topic::NextCall, u"fib(%1)"_s.arg(n - (here->step().line == 7 ? 1 : 2))},
                    {Question::Topic::AfterReturn,
                     u"Line %1 of %2"_s.arg(nextLine).arg(here->frame(level - 1).signature())},
                    {Question::Topic::Result, QString::number(fib(n))},
                    {Question::Topic::Calls, callsPhrase(2 * fib(n + 1) - 1)},
                    {Question::Topic::Depth, u"Depth %1"_s.arg(level + n - 1)}};
                QCOMPARE(question.right().text, answers[question.topic]);
                QCOMPARE(std::ranges::count(question.choices, question.right().text, &Choice::text), 1);
                asked.insert(question.topic);
            }
        }
        QCOMPARE(std::ssize(asked), 5);
    }
};

RLAB_REGISTER_TEST(TestProgramValues, "program_values")
#include "lessons/program/model/step_values.h"
#include "test_program_values.moc"
