#include "core/tool_search.h"
#include "support/command.h"
#include "support/exports.h"
#include "support/runs.h"
#include "support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

using namespace Qt::StringLiterals;
using namespace rlab;

class TestCommandLine : public QObject {
    Q_OBJECT

private slots:
    void prints_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("run hanoi --discs 2")
            << u"Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C\n"_s;
        QTest::newRow("run adjacent --discs=1") << u"Move 1 disk from A to B!\nMove 1 disk from B to C!\n"_s;
        QTest::newRow("run fractal --mode alternating --left -3 --depth 1") << u"6.5\n0\n"_s;
        QTest::newRow("count hanoi") << u"calls: 7\nmoves: 7\nmaxDepth: 3\nsteps: 34\n"_s;
        QTest::newRow("count maze --example --json")
            << uR"({"calls": "3", "moves": "14", "maxDepth": "3", "steps": "32", "found": true})"_s + u'\n';
        QTest::newRow("moves adjacent 1 35 41") << u"2\n50031545098999706\n36472996377170786402\n"_s;
        QTest::newRow("--version") << u"recursion-lab 0.1.0\n"_s;
    }

    void prints()
    {
        QFETCH(QString, expected);
        const CommandOutcome outcome = callCommand(QString::fromLatin1(QTest::currentDataTag()));
        QCOMPARE(outcome.error, QString());
        QCOMPARE(outcome.out, expected);
        QCOMPARE(outcome.status, 0);
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("count hanoi --discs 65")
            << u"--discs: “65” is not allowed. Give a whole number from 1 to 64."_s;
        QTest::newRow("show hanoi --discs 0") << u"from 1 to 64"_s;
        QTest::newRow("show hanoi --at call:9") << u"--at: This run has no call 9"_s;
        QTest::newRow("state hanoi") << u"--at"_s;
        QTest::newRow("run") << u"one of: hanoi, adjacent, fractal, maze"_s;
        QTest::newRow("run chess") << u"no lesson “chess”"_s;
        QTest::newRow("run hanoi --rows 3")
            << u"The options here are: --discs, --by-hand, --break, --listing."_s;
        QTest::newRow("run hanoi --discs") << u"Missing value"_s;
        QTest::newRow("run hanoi 4") << u"“4” is not part of any option"_s;
        QTest::newRow("moves maze 3") << u"no minimum number of moves"_s;
        QTest::newRow("moves hanoi -1") << u"from 1 to 64"_s;
        QTest::newRow("export hanoi") << u"--output: Name the file"_s;
        QTest::newRow("export hanoi -o absent/a.gif") << u"does not exist"_s;
        QTest::newRow("frobnicate") << u"not a file or a command"_s;
    }

    void refuses()
    {
        QFETCH(QString, cause);
        const CommandOutcome outcome = callCommand(QString::fromLatin1(QTest::currentDataTag()));
        QVERIFY2(outcome.error.contains(cause), qPrintable(outcome.error));
        QCOMPARE(outcome.out, QString());
        QCOMPARE(outcome.status, 2);
    }

    void givesTheStateAsJson()
    {
        const QJsonObject state =
            QJsonDocument::fromJson(callCommand(u"state hanoi --discs 4 --at move:2 --json"_s).out.toUtf8())
                .object();
        QCOMPARE(state[u"pegs"].toObject(),
                 QJsonDocument::fromJson(R"({"A": [4, 3], "B": [1], "C": [2]})").object());
        QCOMPARE(state[u"calls"].toString(), u"4"_s);
        QCOMPARE(state[u"stack"].toArray().size(), 3);
        QCOMPARE(state[u"stack"][0][u"arguments"][u"n"].toString(), u"4"_s);
        QCOMPARE(QJsonDocument::fromJson(callCommand(u"state maze --at end --json"_s).out.toUtf8())[u"stack"],
                 QJsonValue(QJsonArray()));
    }

    void answersAJudgesInput()
    {
        QCOMPARE(callCommand(u"moves adjacent"_s, "\xEF\xBB\xBF"
                                                  "1\r\n3 12\n\n35")
                     .out,
                 u"2\n26\n531440\n50031545098999706\n"_s);
        const CommandOutcome stray = callCommand(u"moves hanoi"_s, "3\nx\n4\n");
        QCOMPARE(stray.out, u"7\n"_s);
        QCOMPARE(stray.status, 2);
    }

    void guidesFromTheTerminal()
    {
        const QString expected = callCommand(u"run maze --example"_s).out;
        const CommandOutcome whole = callCommand(u"run maze --ask"_s, "n\r\nNO\nNo n\ny\nN\nno\nYES");
        QCOMPARE(whole.out, expected);

        const CommandOutcome cutShort = callCommand(u"run maze --ask"_s, "n maybe y undo n");
        QCOMPARE(cutShort.status, 0);
        QVERIFY(cutShort.out.endsWith(u"Are you facing a wall? No\nIs the ground ahead marked? \n"));
        for (const QString& remark : {u"“maybe” is not an answer"_s, u"Answer undone"_s, u"input ended"_s})
            QVERIFY2(cutShort.error.contains(remark), qPrintable(cutShort.error));

        QVERIFY(callCommand(u"run maze --ask"_s, "n n y").error.contains(u"never took you to the spot ahead"));
        QCOMPARE(callCommand(u"run maze --ask"_s, "n\n"_ba.repeated(6000)).status, 2);
    }

    void helpNamesEveryCommandAndOption()
    {
        const QString help = callCommand(u"--help"_s).out;
        for (const QString& word :
             u"show run count state moves --discs --epsilon --depth --no-treasure --file"_s.split(u' '))
            QVERIFY2(help.contains(word), qPrintable(word));
    }

    void endsQuietlyWhenTheReaderLeaves()
    {
        QProcess reader;
        reader.start(findUsualPython(), {u"-c"_s, uR"py(import subprocess, sys
program = subprocess.Popen([sys.argv[1], "run", "hanoi", "--discs", "64"], stdout=subprocess.PIPE)
print(program.stdout.readline(), program.stdout.close() or program.wait(), end=""))py"_s,
                                         QStringLiteral(PROGRAM_PATH)});
        const CommandOutcome outcome = finishCommand(reader);
        QCOMPARE(outcome.out + outcome.error, uR"(b'Move disk 1 from A to B\n' 0)"_s);
    }

    void aFullDiskIsAFailure()
    {
        if (!isLinux)
            QSKIP("needs Linux");
        QProcess program;
        program.setStandardOutputFile(u"/dev/full"_s);
        startCommand(program, u"run hanoi --discs 64"_s);
        const CommandOutcome outcome = finishCommand(program);
        QVERIFY(outcome.error.contains(u"could not be written"));
        QCOMPARE(outcome.status, 1);
    }

    void exportsWithNoEnvironment()
    {
        const QTemporaryDir folder;
        const CommandOutcome outcome =
            callCommand(u"export hanoi --discs 1 --size 161x91 -o \"%1\""_s.arg(folder.filePath(u"a.mp4"_s)));
        QCOMPARE(outcome.error,
                 u"recursion-lab: An MP4 needs even sides, so the size is padded to 162x92.\n"_s);
        QCOMPARE(outcome.status, 0);
        QCOMPARE(namesIn(folder), QStringList{u"a.mp4"_s});
    }

    void anExportThatRunsOutOfRoomChangesNothing()
    {
        if (!isLinux)
            QSKIP("needs Linux");
        for (const QString& suffix : ExportRequest::suffixes()) {
            const QTemporaryDir folder;
            const QString name = u"a."_s + suffix;
            const bool isSeries = suffix == u"png" || suffix == u"svg";
            const QString old = folder.filePath(isSeries ? u"a-0."_s + suffix : name);
            writeFile(old, "old");
            QProcess shell;
            shell.start(u"sh"_s,
                        {u"-c"_s, uR"(ulimit -f 4; exec "$0" export hanoi --discs 7 --force -o "$1")"_s,
                         QStringLiteral(PROGRAM_PATH), folder.filePath(name)});
            const CommandOutcome outcome = finishCommand(shell);
            QVERIFY2(outcome.status == 1 && outcome.error.contains(u"too large), and nothing was changed"),
                     qPrintable(name + outcome.error));
            QCOMPARE(namesIn(folder).size(), 1);
            QCOMPARE(readFile(old), "old");
        }
    }

    void anInterruptedExportLeavesNothing()
    {
        if (!isLinux)
            QSKIP("needs Linux");
        const QTemporaryDir folder;
        QProcess program;
        startCommand(program, u"export hanoi --discs 14 -o \"%1\""_s.arg(folder.filePath(u"a.png"_s)));
        QTRY_VERIFY_WITH_TIMEOUT(!namesIn(folder).isEmpty(), 60'000);
        QProcess::execute(u"sh"_s, {u"-c"_s, u"kill -INT %1"_s.arg(program.processId())});
        const CommandOutcome outcome = finishCommand(program);
        QVERIFY(outcome.status == 1 && outcome.error.contains(u"interrupted"));
        QCOMPARE(namesIn(folder), QStringList());
    }

    void anExportUnderNohupOutlivesItsTerminal()
    {
        if (!isLinux)
            QSKIP("needs Linux");
        const QTemporaryDir folder;
        QProcess program;
        program.start(u"nohup"_s, QStringList{QStringLiteral(PROGRAM_PATH)} +
                                      u"export hanoi --discs 7 --size 320x180 -o"_s.split(u' ') +
                                      QStringList{folder.filePath(u"a.png"_s)});
        QTRY_VERIFY_WITH_TIMEOUT(!namesIn(folder).isEmpty(), 60'000);
        QProcess::execute(u"sh"_s, {u"-c"_s, u"kill -HUP %1"_s.arg(program.processId())});
        QCOMPARE(finishCommand(program).status, 0);
        QCOMPARE(namesIn(folder).size(), 128);
    }

    void aMissingDisplayIsExplained()
    {
        if (!isLinux)
            QSKIP("needs Linux");
        const CommandOutcome outcome = callCommand(u"show hanoi"_s);
        QVERIFY(outcome.error.contains(u"there is no display"));
        QCOMPARE(outcome.status, 1);
    }
};

RLAB_REGISTER_TEST(TestCommandLine, "command_line")
#include "test_command_line.moc"
