#include "support/programs.h"
#include "support/runs.h"
#include "support/testing.h"
#include "tracing/cpp/compiler_errors.h"
#include "tracing/cpp/toolchain.h"
#include "tracing/source_files.h"

#include <QScopeGuard>

using namespace Qt::StringLiterals;
using namespace rlab;

class TestOtherToolchains : public QObject {
    Q_OBJECT

    /// Sets a variable until the result is destroyed.
    static auto setting(const char* name, const QByteArray& value)
    {
        const QByteArray before = qgetenv(name);
        qputenv(name, value);
        return qScopeGuard([name, before] { before.isNull() ? qunsetenv(name) : qputenv(name, before); });
    }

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
        const auto record = [&source] { return playRun(recordProgram({{source}}).value_or(ProgramTrace())); };
        const auto usual = record();
        const auto forC = setting("CC", "clang-19");
        const auto forCpp = setting("CXX", "clang++-19");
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

    void libclangIsToldWhereApplesHeadersAre()
    {
        const StudentProgram xcrun("#!/bin/sh\necho '/The SDK'\n", u"xcrun"_s);
        QVERIFY(QFile::setPermissions(xcrun.path(), QFile::ReadOwner | QFile::ExeOwner));
        const auto path = setting("PATH", QFile::encodeName(xcrun.besideIt({})) + ':' + qgetenv("PATH"));
        QCOMPARE(Toolchain::find(false).parserFlags, (QStringList{u"-isysroot"_s, u"/The SDK"_s}));
    }
};

RLAB_REGISTER_TEST(TestOtherToolchains, "other_toolchains")
#include "test_other_toolchains.moc"
