#include "marking/marker.h"
#include "support/command.h"
#include "support/programs.h"
#include "support/runs.h"
#include "support/testing.h"

#include <QDir>
#include <QTcpServer>
#include <QUuid>

#include <thread>

using namespace Qt::StringLiterals;
using namespace rlab;

class TestIsolation : public QObject {
    Q_OBJECT

    /// The verdict and reason of a program that should print "safe". Any other output is quoted in the reason.
    static QString markOf(const QByteArray& source, const QString& name = u"a.py"_s, bool isolates = true)
    {
        const Exercise exercise{
            .puzzle = std::nullopt, .cases = {{u"guard"_s, {}, "safe"}}, .seconds = 20, .isolates = isolates};
        const Mark mark = markSubmission({name, name, {{name, source}}}, exercise, {});
        return mark.verdict == Verdict::Correct
                   ? u"safe"_s
                   : verdictName(mark.verdict) + u' ' + mark.reason + mark.messages;
    }

    static QByteArray trying(const QByteArray& statement)
    {
        return "import os, resource, socket, time\ntry:\n    " + statement +
               "\n    print('it worked')\nexcept (OSError, KeyError, ValueError):\n    print('safe')\n";
    }

    static bool isRunning(const QByteArray& word)
    {
        return std::ranges::any_of(QDir(u"/proc"_s).entryList({u"[0-9]*"_s}), [&word](const QString& process) {
            return readFile(u"/proc/%1/cmdline"_s.arg(process)).contains(word);
        });
    }

    /// Leaves a process of that name in a session of its own, which ends by itself after a minute.
    static QByteArray leaving(const QByteArray& name)
    {
        return "import subprocess\nsubprocess.Popen(['" + name +
               "', '60'], executable='sleep', start_new_session=True)\nprint('safe', flush=True)\n";
    }

private slots:
    void initTestCase()
    {
        if (!expectsSandbox())
            QSKIP("This system allows no sandbox.");
        QCOMPARE(Sandbox::whyUnavailable(), QString());
    }

    void theMarkersThingsAreOutOfReach()
    {
        const StudentProgram marks("int secret;", u"marks.h"_s);
        Sandbox::letOthersUse(QFileInfo(marks.path()).path(), true);
        const QByteArray path = marks.path().toUtf8();
        qputenv("MARKERS_WORD", "1");
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        for (const QByteArray& statement : QByteArrayList{"open('" + path + "')", "os.environ['MARKERS_WORD']",
                                                          "socket.create_connection(('127.0.0.1', " +
                                                              QByteArray::number(server.serverPort()) + "), 2)",
                                                          "os.remove('" + path + "')"}) {
            QCOMPARE(markOf(trying(statement)), u"safe"_s);
            QVERIFY(QFileInfo::exists(marks.path()));
            // Without the sandbox it works, so the test would notice a leak.
            QVERIFY(markOf(trying(statement), u"a.py"_s, false).contains(u"it worked"));
        }
    }

    void theCompilerIsIsolatedToo()
    {
        const StudentProgram answer("#error the model answer", u"model.h"_s);
        Sandbox::letOthersUse(QFileInfo(answer.path()).path(), false);
        const QString mark = markOf("#include \"" + answer.path().toUtf8() + "\"\nint main() {}", u"a.c"_s);
        QVERIFY2(mark.startsWith(u"does-not-build") && !mark.contains(u"model answer"), qPrintable(mark));
    }

    void limitsAreHard_data()
    {
        QTest::addColumn<QByteArray>("statement");
        QTest::newRow("lifting") << "resource.setrlimit(resource.RLIMIT_AS, (-1, -1))"_ba;
        QTest::newRow("disk") << "[open(str(n), 'wb').write(bytes(1 << 20)) for n in range(300)]"_ba;
        QTest::newRow("memory") << "b'x' * (3 << 30)"_ba;
        QTest::newRow("processes") << "[os.fork() or time.sleep(5) or os._exit(0) for n in range(200)]"_ba;
        QTest::newRow("what was built")
            << "open(os.path.dirname(__import__('rlab_plain').__file__) + '/kept', 'w')"_ba;
    }

    void limitsAreHard()
    {
        QFETCH(QByteArray, statement);
        const QString mark = markOf(trying(statement));
        QVERIFY2(mark == u"safe" || mark.endsWith(u"than is allowed.") || mark.endsWith(u"than are allowed."),
                 qPrintable(mark));
    }

    void nothingOutlivesARun()
    {
        const QByteArray name = QUuid::createUuid().toByteArray(QUuid::Id128);
        QCOMPARE(markOf(leaving(name)), u"safe"_s);
        QTRY_VERIFY(!isRunning(name));
    }

    void stopEndsAChildThatLeftTheGroup()
    {
        const QByteArray name = QUuid::createUuid().toByteArray(QUuid::Id128);
        const StudentProgram program(leaving(name) + "import time\ndef wait(): time.sleep(60)\nwait()",
                                     u"a.py"_s);
        {
            const std::jthread run([&program](const std::stop_token& stop) {
                recordProgram({.sources = {program.path()}}, stop);
            });
            QTRY_VERIFY_WITH_TIMEOUT(isRunning(name), 20'000);
        }
        QTRY_VERIFY(!isRunning(name));
    }

    void withoutASandboxNothingRunsUnlessAskedFor()
    {
        const StudentProgram program("print('A -> C')", u"a.py"_s);
        const QString python = QString::fromUtf8(
            outputOfTool({u"python3"_s, u"-c"_s, u"import sys; print(sys.executable, end='')"_s}));
        const auto check = [&](const QStringList& options) {
            return outputOfTool(QStringList{u"env"_s, u"PATH="_s + program.besideIt(u"none"_s),
                                            u"PYTHON="_s + python, QStringLiteral(PROGRAM_PATH), u"check"_s,
                                            u"hanoi"_s, u"--discs=1"_s, u"--json"_s, u"--source"_s,
                                            program.path()} +
                                options);
        };
        QVERIFY(check({}).contains("Nothing was run. With --no-isolation"));
        QVERIFY(check({u"--no-isolation"_s}).contains("\"correct\""));
    }
};

RLAB_REGISTER_TEST(TestIsolation, "isolation_linux")
#include "test_isolation_linux.moc"
