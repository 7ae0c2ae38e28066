#include "core/seeded_random.h"
#include "support/command.h"
#include "support/programs.h"
#include "support/runs.h"
#include "support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace Qt::StringLiterals;
using namespace rlab;

/// The values of a trace are those that gdb sees in a plain build.
class TestProgramOracle : public QObject {
    Q_OBJECT

    static QJsonObject stateAt(const ProgramRun& run, int call, int passes)
    {
        const SnapshotPtr snapshot = run.snapshot(run.recording().call(call).beginStep);
        QJsonArray stack;
        for (int depth = 1; depth <= snapshot->step().level; ++depth)
            stack << QJsonDocument::fromJson(snapshot->valuesAsJson(depth)).object();
        return {{u"place"_s, run.functionOf(call).name},
                {u"passes"_s, passes},
                {u"file"_s, run.trace().files.first().name},
                {u"stack"_s, stack},
                {u"globals"_s, QJsonDocument::fromJson(snapshot->valuesAsJson(0)).object()}};
    }

    /// Two in three of the calls. gdb stops in a constructor before its initializers, so those are left out.
    static QJsonArray someStatesOf(const ProgramRun& run)
    {
        SeededRandom random(1);
        QJsonArray states;
        QHash<QString, int> passes;
        for (int call = 0; call < run.total().calls; ++call) {
            const QString name = run.functionOf(call).name;
            const int earlier = passes[name]++;
            if (random.below(3) > 0 && name.section(u"::"_s, 0, 0) != name.section(u"::"_s, 1))
                states << stateAt(run, call, earlier);
        }
        return states;
    }

private slots:
    void everyFrameHoldsWhatGdbSees_data()
    {
        QTest::addColumn<QString>("compiler");
        QTest::newRow("arrays.c") << u"gcc"_s;
        QTest::newRow("containers.cpp") << u"g++"_s;
        QTest::newRow("nodes.cpp") << u"g++"_s;
    }

    void everyFrameHoldsWhatGdbSees()
    {
        QFETCH(QString, compiler);
        const QString name = QString::fromLatin1(QTest::currentDataTag());
        // For its first steps the runtime compares all data, which would hide a write that is not reported.
        const StudentProgram program(
            readFile(programInTestData(u"values/"_s + name)) +
                "__attribute__((constructor)) void idle() { for (int i = 0; i < 20000; i++) {} }\n",
            name);
        const auto run = program.run();
        writeFile(program.besideIt(u"states.json"_s), QJsonDocument(someStatesOf(*run)).toJson());
        QCOMPARE(QProcess::execute(compiler,
                                   {u"-g"_s, u"-w"_s, program.path(), u"-o"_s, program.besideIt(u"plain"_s)}),
                 0);

        QProcess gdb;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"ORACLE_STATES"_s, program.besideIt(u"states.json"_s));
        gdb.setProcessEnvironment(environment);
        gdb.start(u"gdb"_s,
                  {u"-batch"_s, u"-nh"_s, u"-x"_s, QStringLiteral(TEST_DATA "/../tracing/gdb_oracle.py"),
                   program.besideIt(u"plain"_s)});
        const CommandOutcome outcome = finishCommand(gdb);
        const QStringList lines = outcome.out.split(u'\n');
        QCOMPARE(lines.filter(u"DIFFERENT"_s).mid(0, 3).join(u'\n'), QString());
        QVERIFY2(lines.filter(u"COMPARED"_s).value(0).section(u' ', 1).toInt() > 500,
                 qPrintable(outcome.error.right(600)));
    }
};

RLAB_REGISTER_TEST(TestProgramOracle, "program_oracle_linux")
#include "test_program_oracle_linux.moc"
