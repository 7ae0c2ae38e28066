#include "support/programs.h"
#include "support/runs.h"
#include "support/testing.h"

using namespace Qt::StringLiterals;
using namespace rlab;

/// Memory that was never written, has been freed, or is not the program's.
class TestProgramMemory : public QObject {
    Q_OBJECT

    /// The variables of the outermost call as the first call of `look` begins.
    static QByteArray valuesSeenIn(const ProgramRun& run)
    {
        for (int call = 0; call < run.total().calls; ++call) {
            if (run.functionOf(call).name == u"look")
                return run.snapshot(run.recording().call(call).beginStep)->valuesAsJson(1);
        }
        return {};
    }

private slots:
    void nothingShowsGarbageInC()
    {
        const auto run = StudentProgram(R"(#include <stdlib.h>
            #include <string.h>
            struct N { int v; struct N* next; };
            void look(void) {}
            int* dangling(void) { int local = 1; int* p = &local; return p; }
            int main(void) {
                int x, a[3], *wild;
                a[1] = 0;
                unsigned char bytes[2];
                bytes[0] = 0xF7;
                char s[8];
                strcpy(s, "hi");
                int *one = malloc(sizeof(int)), *none = calloc(2, sizeof(int));
                struct N* n = malloc(sizeof *n);
                n->next = n;
                int *gone = malloc(8), *same = gone, *dead = dangling();
                free(gone);
                look();
            })",
                                        u"a.c"_s)
                             .run();
        QCOMPARE(valuesSeenIn(*run).replace("{\"unset\":true}", "?").replace("{\"freed\":true}", "F"),
                 R"({"x":?,"a":[?,0,?],"wild":?,"bytes":[247,?],"s":"hi","one":[?],"none":[0,0],)"
                 R"("n":{"v":?,"next":{"cycle":true}},"gone":F,"same":F,"dead":F})");
        QCOMPARE(run->warning(), QString());
    }

    void nothingShowsGarbageInCpp()
    {
        const auto run = StudentProgram(R"(#include <string>
            struct Half { int set = 1; int left; std::string name; };
            struct Made { int a, b, c; Made(int a) : a(a) { c = 3; } };
            struct Filled { int a; int b = fill(); int fill() { return a = 4; } };
            void look() {}
            int main() {
                Half half;
                Made made(1);
                Filled filled;
                int n = 2;
                int sized[n];
                sized[0] = 5;
                Made* heap = new Made(2);
                int *one = new int, *many = new int[1];
                std::string* texts = new std::string[2]{"a", "b"};
                look();
            })")
                             .run();
        QCOMPARE(
            valuesSeenIn(*run).replace("{\"unset\":true}", "?"),
            R"({"half":{"set":1,"left":?,"name":""},"made":{"a":1,"b":?,"c":3},"filled":{"a":4,"b":4},"n":2,)"
            R"("sized":[5,?],"heap":{"a":2,"b":?,"c":3},"one":?,"many":[?],"texts":["a","b"]})");
    }

    void aProgramThatCountsOnFreshZerosStillWorks()
    {
        const auto run = StudentProgram(R"(#include <stdio.h>
            #include <stdlib.h>
            #include <string.h>
            struct N { int v; struct N* next; };
            int length(struct N* n) { return n ? 1 + length(n->next) : 0; }
            int main(void) {
                int* counts = malloc(4 * sizeof(int));
                counts[2]++;
                char* s = malloc(20);
                s[0] = 'a';
                strcat(s, "b");
                printf("%d %d %s", length(malloc(sizeof(struct N))), counts[2] + counts[3], s);
            })",
                                        u"a.c"_s)
                             .run();
        QCOMPARE(run->trace().output, "1 1 ab");
    }

    void theFirstFaultIsPointedOut_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* name, const char* code, const char* warning) {
            QTest::newRow(name) << QByteArray(code) << QString::fromUtf8(warning);
        };
        row("stack.c", "int a[3] = {0}; n = a[3] + a[4];",
            "A read outside an array, at line 5. The index is 3, but those of a go from 0 to 2.");
        row("parameter.c", "int a[2] = {0}, b[2] = {0}; n = at(a, -1) + b[0];",
            "A read outside an array, at line 3. The index is -1, but those of p go from 0 to 1.");
        row("row.c", "static int g[2][3]; g[0][3] = 1;",
            "A write outside an array, at line 5. The index is 3, but those of g[0] go from 0 to 2.");
        row("heap.c", "int* p = malloc(2 * sizeof(int)); *(p + 2) = 1;",
            "A write outside an array, at line 5. The index is 2, but those of p go from 0 to 1.");
        row("freed.c", "struct { long long a, b, c; }* p = malloc(24); p->c = 1;\nfree(p);\nn = p->c;",
            "A read of freed memory, at line 7. It was freed at line 6.");
        row("vector.cpp", "std::vector<int> v{1, 2}; v.reserve(9); v[2] = 1;",
            "A write outside an array, at line 5. The index is 2, but those of v go from 0 to 1.");
        row("moved.cpp", "std::vector<int> v{1}; int& first = v[0];\nv.resize(99);\nn = first;",
            "A read of freed memory, at line 7. It was freed at line 6.");
        row("small.c", "struct P { long long a, b; }* p = malloc(sizeof p); p->b = 1;",
            "Too little memory was allocated for what line 5 uses. It has only 8 bytes. Check the size that "
            "malloc is given.");
        row("unset.c", "int sum; sum += 2; n = sum;",
            "sum is read before it has a value, at line 5. It counts as zero here, but in another build it may "
            "hold anything.");
        row("global.c", "static int g[4]; for (n = 0; n < 600; n++) g[n] = -1;",
            "A write outside an array, at line 5. The index is 4, but those of g go from 0 to 3.");
        row("fine.cpp",
            "int a[2] = {1, 2}, b[2] = {3, 4}; int *end = &a[2], *c = b + 2; n = end[-1] + at(a + 1, -1) + "
            "at(b, 1) + c[-2];"
            "std::vector<int> v{1}; for (int* p = a; p != end; ++p) v.push_back(*p); n += v[2] + \"ab\"[2];",
            "");
    }

    void theFirstFaultIsPointedOut()
    {
        QFETCH(QByteArray, code);
        QFETCH(QString, warning);
        const QString name = QString::fromLatin1(QTest::currentDataTag());
        const auto run =
            StudentProgram(
                (name.endsWith(u".c") ? "#include <stdlib.h>" : "#include <vector>") +
                    "\n#include <stdio.h>\nint at(int* p, int i) { return p[i]; }\nint main() { int n;\n"_ba +
                    code + "\nputs(\"on\"); }",
                name)
                .run();
        QCOMPARE(run->warning(), warning);
        QCOMPARE(withUnixLineEnds(run->trace().output), "on\n");
        const Caption caption = run->snapshot(run->facts().faultStep)->caption();
        QCOMPARE(caption.isProblem ? caption.headline + u". "_s + caption.reason : QString(), warning);
    }

    void aPointerPastOneArrayIsNotTheNextArray()
    {
        const auto run =
            StudentProgram("int a[8] = {1}, b[8] = {2}, c[8] = {3};\nvoid look(int* p, int* q) {}\n"
                           "int main() { look(b + 7, b + 8); look(a + 7, b); look(c + 7, b); }",
                           u"a.c"_s)
                .run();
        const auto argumentsOf = [&run](int call) {
            return run->snapshot(run->recording().call(call).beginStep)->valuesAsJson(2);
        };
        QCOMPARE(argumentsOf(1), R"({"p":[0],"q":[]})");
        QCOMPARE(argumentsOf(2), R"({"p":[0],"q":[2,0,0,0,0,0,0,0]})");
        QCOMPARE(argumentsOf(3), argumentsOf(2));
    }

    void aWriteThatNoProbeSeesIsFoundAllTheSame()
    {
        const auto run =
            StudentProgram(
                "#define BODY { total = 7; }\nint total, table[2];\n#define BUMP table[1]++\nvoid set(void) "
                "BODY\n"
                "void look(void) {}\nvoid bump(void) { BUMP; }\nvoid outer(void) { set(); }\n"
                "int main() { for (int i = 0; i < 30000; i++) {}\nouter(); look(); bump(); look(); }",
                u"a.c"_s)
                .run();
        const auto globalsAt = [&run](int call) {
            return run->snapshot(run->recording().call(call).beginStep)->valuesAsJson(0);
        };
        QCOMPARE(globalsAt(2), R"({"total":7,"table":[0,0]})");
        QCOMPARE(globalsAt(4), R"({"total":7,"table":[0,1]})");
    }

    void aStepCostsWhatItChanges()
    {
        const auto bytesFor = [](int size) {
            return StudentProgram("#include <string.h>\nint a[" + QByteArray::number(size) +
                                      "];\nvoid f(int* p, int n) { if (n) { p[n] = n; f(p, n - 1); } }\n"
                                      "int main() { memset(a, -1, sizeof a); f(a, 50); }",
                                  u"a.c"_s)
                .run()
                ->trace()
                .records.size();
        };
        QVERIFY(bytesFor(1'000'000) < bytesFor(100) + 20);
    }
};

RLAB_REGISTER_TEST(TestProgramMemory, "program_memory")
#include "test_program_memory.moc"
