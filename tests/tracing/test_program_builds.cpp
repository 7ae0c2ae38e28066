#include "support/command.h"
#include "support/programs.h"
#include "support/runs.h"
#include "support/testing.h"
#include "tracing/cpp/leading_headers.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace Qt::StringLiterals;
using namespace rlab;

namespace {

/// A program built as a student would build it, but with gcov's counters.
class UsualBuild {
public:
    UsualBuild(const QStringList& sources, const QStringList& arguments, const QByteArray& input)
    {
        QStringList objects;
        for (const QString& source : sources) {
            objects << QString::number(objects.size()) + u".o"_s;
            const QString standard = source.endsWith(u"modern.cpp") ? u"-std=gnu++20"_s : u"-w"_s;
            call(isCSource(source) ? u"gcc"_s : u"g++"_s,
                 {standard, u"--coverage"_s, u"-c"_s, source, u"-o"_s, objects.last()});
        }
        call(u"g++"_s, objects + QStringList{u"--coverage"_s, u"-o"_s, u"plain"_s} + Toolchain::linkFlags());
        outcome = call(m_folder.filePath(u"plain"_s), arguments, input);
        for (const QString& object : std::as_const(objects))
            readCounts(QJsonDocument::fromJson(
                call(u"gcov"_s, {u"--json-format"_s, u"--stdout"_s, object}).out.toUtf8()));
    }

    CommandOutcome outcome;
    /// By "file:line" of the function's name.
    QMap<QString, int> calls;

private:
    CommandOutcome call(const QString& program, const QStringList& arguments,
                        const QByteArray& input = {}) const
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(program, arguments);
        process.write(input);
        process.closeWriteChannel();
        return finishCommand(process);
    }

    void readCounts(const QJsonDocument& report)
    {
        for (const QJsonValue file : report[u"files"].toArray()) {
            for (const QJsonValue function : file[u"functions"].toArray())
                calls[u"%1:%2"_s.arg(QFileInfo(file[u"file"].toString()).fileName())
                          .arg(function[u"start_line"].toInt())] += function[u"execution_count"].toInt();
        }
    }

    QTemporaryDir m_folder;
};

} // namespace

class TestProgramBuilds : public QObject {
    Q_OBJECT

private slots:
    /// Not against gcov, whose own code falls for these names.
    void aProgramMayUseTheLibrarysNames()
    {
        const auto run = playRun(
            recordProgram({{programInTestData(u"own_names.c"_s)}, {}, QByteArray()}).value_or(ProgramTrace()),
            {});
        QCOMPARE(run->failure(), QString());
        QCOMPARE(withUnixLineEnds(run->trace().output), ")0)0)0 8 here 0.025\n");
        QCOMPARE(run->callsOfEachFunction(),
                 (QMap<QString, int>{
                     {u"close"_s, 4}, {u"main"_s, 1}, {u"strchr"_s, 5}, {u"strlen"_s, 9}, {u"strtod"_s, 3}}));
    }

    void behavesAsTheUsualBuildDoes_data()
    {
        QTest::addColumn<QString>("untraced");
        QTest::newRow("control.c") << u"wrapped"_s;
        QTest::newRow("objects.cpp") << u"guarded"_s;
        QTest::newRow("expressions.c") << QString();
        QTest::newRow("expressions.cpp") << QString();
        QTest::newRow("generic.cpp") << QString();
        QTest::newRow("modern.cpp") << QString();
        QTest::newRow("extensions.cpp") << QString();
        // On Windows, printf and cout come out in the order of their statements, and there is no /dev/stdout.
        if (!isWindows) {
            QTest::newRow("contest.cpp") << QString();
            QTest::newRow("streams.cpp") << QString();
        }
        QTest::newRow("several/main.cpp several/tools.cpp several/triple.c") << QString();
        QTest::newRow("values/arrays.c") << QString();
        QTest::newRow("values/nodes.cpp") << QString();
        for (const char* example : {"factorial.c", "merge_sort.cpp", "queens.cpp"})
            QTest::addRow("../../../resources/examples/%s", example) << QString();
    }

    void behavesAsTheUsualBuildDoes()
    {
        QFETCH(QString, untraced);
        QStringList sources;
        for (const QString& name : QString::fromLatin1(QTest::currentDataTag()).split(u' '))
            sources << programInTestData(name);
        const ProgramRequest request{sources,
                                     {u"two words"_s, QString(), u"--x;$HOME"_s},
                                     readFile(sources.first().section(u'.', 0, -2) + u".in"_s)};
        const UsualBuild plain(sources, request.arguments, request.input.value_or(QByteArray()));
        const auto run = playRun(recordProgram(request).value_or(ProgramTrace()), {});

        QCOMPARE(run->failure(), QString());
        QVERIFY(!run->facts().fault);
        QCOMPARE(QString::fromUtf8(run->trace().output), plain.outcome.out);
        QCOMPARE(run->trace().errors, withUnixLineEnds(plain.outcome.error.toUtf8()));
        QCOMPARE(run->trace().status, plain.outcome.status);
        QCOMPARE(run->trace().untracedNames().join(u' '), untraced);

        const Listing& listing = run->listing();
        const auto placeOf = [&listing](const TracedFunction& function) {
            return u"%1:%2"_s.arg(listing.fileOf(function.line)->name).arg(listing.numberOf(function.line));
        };
        QMap<QString, int> calls;
        for (int call = 0; call < run->total().calls; ++call)
            ++calls[placeOf(run->functionOf(call))];
        QVERIFY(calls.size() >= 2);
        for (const TracedFunction& function : run->trace().functions) {
            // There, gcov has stopped counting when the globals are destroyed.
            if (isWindows && function.name.contains(u'~'))
                continue;
            QVERIFY2(calls.value(placeOf(function)) == plain.calls.value(placeOf(function)),
                     qPrintable(u"%1: %2 calls, and gcov has %3"_s.arg(function.name)
                                    .arg(calls.value(placeOf(function)))
                                    .arg(plain.calls.value(placeOf(function)))));
        }
        QCOMPARE(firstInconsistencyIn(*run), QString());
    }

    void aFunctionWhoseProbesDoNotCompileRunsWithout()
    {
        // The local hides the name that the probes use.
        const auto run =
            StudentProgram("#include <stdio.h>\nint odd(int rlabFrame) { return rlabFrame; }\n"
                           "int fine(int n) { return odd(n); }\nint main() { printf(\"%d\", fine(4)); }",
                           u"a.c"_s)
                .run();
        QCOMPARE(run->trace().output, "4");
        QCOMPARE(run->trace().untracedNames(), QStringList{u"odd"_s});
        QCOMPARE(run->total().calls, Count(2));
        QVERIFY(run->snapshot(0)->caption().reason.startsWith(
            u"odd runs without steps: it does not compile together"));
    }

    void precompiledHeadersChangeNothing()
    {
        const QTemporaryDir cache;
        const StudentProgram program(
            "// Sums.\n#include <array>\n#include <cassert>\n#include <cstdio>\nstd::array<int, 2> all{3, 4};\n"
            "template <class T> T sum(T n) { assert(n >= 0); return n == 0 ? 0 : all[n - 1] + sum(n - 1); }\n"
            "int main() { std::printf(\"%d\", sum(2)); }",
            u"a.cpp"_s);
        ProgramRequest request{{program.path()}};
        request.cacheFolder = cache.path();
        const ProgramTrace first = recordProgram(request).value_or(ProgramTrace());
        backendFor(first).prepareNextBuild(first, {});
        const Toolchain tools = Toolchain::find(true);
        const LeadingHeaders headers(first, tools);
        QVERIFY(headers.arePrecompiled());

        for (const bool isDamaged : {false, true}) {
            if (isDamaged) {
                writeFile(headers.fileForParser(), "damaged");
                QFile::remove(headers.fileForCompiler() + u".gch"_s);
                writeFile(headers.fileForCompiler(), "#error damaged\n");
            }
            const ProgramTrace next = recordProgram(request).value_or(ProgramTrace());
            QVERIFY(next.functions == first.functions);
            QCOMPARE(next.output, "7");
            QCOMPARE(playRun(next, {})->total().steps, playRun(first, {})->total().steps);
        }
    }

    void aHeaderThatOnlyLibclangLacksHidesNoFunction()
    {
        const StudentProgram program(
            "#ifdef __clang__\n#include <nowhere.h>\n#endif\n#include <functional>\nint main() {\n"
            "std::function<int(int)> down = [&](int n) { return n ? down(n - 1) : 0; }; return down(3); }",
            u"a.cpp"_s);
        QCOMPARE(program.run()->total().calls, Count(5));
    }

    void aProgramsOwnHeaderIsNeverPrecompiled()
    {
        if (isWindows)
            QSKIP("The compiler that stands in under wine knows no drives.");
        const QTemporaryDir folder;
        const QString header = folder.filePath(u"defs.h"_s);
        const StudentProgram program("#include <cstdio>\n#include <" + header.toUtf8() +
                                         ">\nint main() { std::printf(\"%d\", LIMIT); }",
                                     u"a.cpp"_s);
        ProgramRequest request{{program.path()}};
        request.cacheFolder = folder.filePath(u"cache"_s);
        for (const QByteArray limit : {"1", "2"}) {
            writeFile(header, "#ifndef LIMIT\n#define LIMIT " + limit + "\n#endif\n");
            const ProgramTrace trace = recordProgram(request).value_or(ProgramTrace());
            QCOMPARE(trace.output, limit);
            backendFor(trace).prepareNextBuild(trace, {});
        }
    }

    void theCommandLinePassesEverythingThrough()
    {
        const StudentProgram program(
            "#include <stdio.h>\nint main(int n, char** v) { int k; scanf(\"%d\", &k); fputs(\"oh\", stderr);\n"
            "printf(\"%s|%s|%d\\r\\n\\nend\", v[1], v[2], k); return 5; }",
            u"it's $odd.c"_s);
        const CommandOutcome outcome =
            callCommand(u"run program --source \"%1\" --arg \"a b\" --arg -c"_s.arg(program.path()), "42");
        QCOMPARE(withUnixLineEnds(outcome.out.toUtf8()), "a b|-c|42\r\n\nend");
        QCOMPARE(outcome.error, u"oh"_s);
        QCOMPARE(outcome.status, 0);
    }
};

RLAB_REGISTER_TEST(TestProgramBuilds, "program_builds")
#include "test_program_builds.moc"
