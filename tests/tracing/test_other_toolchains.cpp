#include "support/programs.h"
#include "support/runs.h"
#include "support/testing.h"
#include "support/variables.h"
#include "tracing/cpp/compiler_errors.h"
#include "tracing/cpp/compiler_setup.h"
#include "tracing/source_files.h"

using namespace Qt::StringLiterals;
using namespace rlab;

class TestOtherToolchains : public QObject {
    Q_OBJECT

private slots:
    void clangGivesTheSameRun_data()
    {
        QTest::addColumn<QString>("source");
        for (const char* example : {"factorial.c", "merge_sort.cpp"})
            QTest::newRow(example) << programInTestData(u"../../../resources/examples/"_s +
                                                        QLatin1StringView(example));
    }

    void clangGivesTheSameRun()
    {
        QFETCH(QString, source);
        if (!isLinux)
            QSKIP("Only Debian has Clang under these names.");
        const auto record = [&source] { return playRun(recordProgram({{source}}).value_or(ProgramTrace())); };
        const auto usual = record();
        const VariableOverride forC("CC", u"clang-19"_s);
        const VariableOverride forCpp("CXX", u"clang++-19"_s);
        const auto other = record();
        QCOMPARE(other->trace().output, usual->trace().output);
        QCOMPARE(headlinesOf(*other), headlinesOf(*usual));
    }

    void eachLinkersErrorsAreUnderstood_data()
    {
        QTest::addColumn<QString>("message");
        const QString missing = u"solve is needed, but none of these files defines it."_s;
        const QString twice = u"solve is defined more than once."_s;
        QTest::newRow("a.c:(.text+0xa): undefined reference to `solve'") << missing;
        QTest::newRow("0.o:a.c:function main:(.text+0xa): error: undefined reference to 'solve'") << missing;
        QTest::newRow("ld.lld: error: undefined symbol: solve") << missing;
        QTest::newRow(R"(  "_solve", referenced from:)") << missing;
        QTest::newRow(
            "b.c:(.text+0x0): multiple definition of `solve'; 0.o:a.c:(.text+0x0): first defined here")
            << twice;
        QTest::newRow("ld.lld: error: duplicate symbol: solve") << twice;
        QTest::newRow("duplicate symbol '_solve' in:") << twice;
    }

    void eachLinkersErrorsAreUnderstood()
    {
        QFETCH(QString, message);
        ProgramTrace program = readSources({StudentProgram("int main() {}", u"a.c"_s).path()});
        program.errors = QTest::currentDataTag();
        QVERIFY(comesFromLinker(program.errors));
        QCOMPARE(parseCompilerErrors(program).first().message.left(message.size()), message);
    }

    void libclangGetsTheCompilersFoldersButNotItsOwnHeaders()
    {
        const StudentProgram builtIn("", u"stdarg.h"_s);
        const CompilerSetup setup = CompilerSetup::parse(
            u"Apple clang version 16\nTarget: arm64-apple-darwin24\n#include \"...\" search starts here:\n"
            "#include <...> search starts here:\n /The SDK/c++/v1\n %1\n /The SDK/include\n"
            " /The SDK/Frameworks (framework directory)\nEnd of search list.\n"_s.arg(builtIn.besideIt({})));
        QCOMPARE(
            setup.parserFlags.join(u'|'),
            u"--target=arm64-apple-darwin24|-nostdlibinc|-isystem|/The SDK/c++/v1|-idirafter|/The SDK/include|"
            "-iframework|/The SDK/Frameworks"_s);
    }
};

RLAB_REGISTER_TEST(TestOtherToolchains, "other_toolchains")
#include "test_other_toolchains.moc"
