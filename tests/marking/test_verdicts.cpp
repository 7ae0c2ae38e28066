#include "support/command.h"
#include "support/generated_class.h"
#include "support/programs.h"
#include "support/runs.h"
#include "support/testing.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;
using namespace rlab;

class TestVerdicts : public QObject {
    Q_OBJECT

    static QByteArray towersWith(const QByteArray& body)
    {
        return "#include <stdio.h>\nvoid t(int n, char a, char b, char c) { if (n > 1) t(n - 1, a, c, b);\n"
               "printf(\"%c -> %c\\n\", a, c); if (n > 1) t(n - 1, b, a, c); }\n"
               "int main() { int n; printf(\"How many? \"); scanf(\"%d\", &n); " +
               body + '}';
    }

    static CommandOutcome callToMark(const QString& arguments)
    {
        return callCommand(expectsSandbox() ? arguments : arguments + u" --no-isolation"_s);
    }

private slots:
    void checkSaysWhatHappened_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<int>("status");
        const QByteArray right = "t(n, 65, 66, 67);";
        QTest::newRow("correct") << right << u"hanoi --require-recursion"_s << u"fewest moves"_s << 0;
        QTest::newRow("correct at 20") << right << u"hanoi --discs 20"_s << u"fewest moves"_s << 0;
        QTest::newRow("correct by a call")
            << ""_ba << uR"re(hanoi --input - --call "t({discs}, 65, 66, 67)")re"_s << u"fewest moves"_s << 0;
        QTest::newRow("correct on B") << "t(n, 65, 67, 66);"_ba << u"hanoi --goal any"_s << u"fewest moves"_s
                                      << 0;
        QTest::newRow("illegal")
            << right << u"adjacent"_s
            << u"must stop on B. It was printed by t(1, 'A', 'B', 'C'), which t(2, 'A', 'C', 'B') called."_s
            << 1;
        QTest::newRow("illegal fourth peg") << "t(n, 65, 68, 67);"_ba << u"hanoi --pegs A,B,C"_s << u"D"_s << 1;
        QTest::newRow("not-shortest") << "t(n, 65, 67, 66); t(n, 66, 65, 67);"_ba << u"hanoi"_s
                                      << u"The minimum is 7."_s << 1;
        QTest::newRow("unsolved") << R"(t(n - 1, 65, 67, 66); puts("A -> C");)"_ba << u"hanoi"_s
                                  << u"not all the discs are on C"_s << 1;
        QTest::newRow("other-peg") << "t(n, 65, 67, 66);"_ba << u"hanoi"_s << u"to B, but the goal is C"_s << 1;
        QTest::newRow("other-size") << "t(4, 65, 66, 67);"_ba << u"hanoi"_s << u"for 4 discs"_s << 1;
        QTest::newRow("not-recursive")
            << "t(1, 65, 66, 67);"_ba << u"hanoi --discs 1 --require-recursion"_s << u"calls itself"_s << 1;
        QTest::newRow("crashed") << right + "*(int*)0 = 0;" << u"hanoi"_s << u"Crashed at line 4 of main()"_s
                                 << 1;
        QTest::newRow("stopped") << "for (;;) {}"_ba << u"hanoi --seconds 1"_s << u"after 1 second"_s << 1;
        QTest::newRow("no-moves") << R"(puts("7");)"_ba << u"hanoi"_s << u"No move was found"_s << 1;
        QTest::newRow("does-not-build") << "t(n"_ba << u"hanoi"_s << u"Line 4"_s << 2;
    }

    void checkSaysWhatHappened()
    {
        QFETCH(QByteArray, body);
        QFETCH(QString, options);
        QFETCH(QString, reason);
        QFETCH(int, status);
        const StudentProgram program(
            body.isEmpty() ? towersWith({}).replace("main", "unused") : towersWith(body), u"a.c"_s);
        const CommandOutcome outcome =
            callToMark(u"check %1 --json --source \"%2\""_s.arg(options, program.path()));
        const QJsonObject found = QJsonDocument::fromJson(outcome.out.toUtf8()).object();
        QVERIFY2(found[u"reason"].toString().contains(reason), qPrintable(outcome.out + outcome.error));
        QCOMPARE(found[u"verdict"].toString(),
                 QString::fromLatin1(QTest::currentDataTag()).section(u' ', 0, 0));
        QCOMPARE(outcome.status, status);
    }

    void checkPrintsItsFieldsInOrder()
    {
        const StudentProgram program(towersWith("t(n, 65, 67, 66); t(n, 66, 65, 67);"), u"a.c"_s);
        const CommandOutcome outcome = callToMark(u"check hanoi --source \"%1\""_s.arg(program.path()));
        QCOMPARE(
            outcome.out.section(u'\n', 0, 7),
            u"moves: 14\nfewest: 7\nlegal: true\nsolved: true\nminimal: false\nadjacent: false\nrecursive: true\nverdict: not-shortest"_s);
        QVERIFY(outcome.error.contains(u"The minimum is 7."));
    }

    void withoutTheSandboxACompilerNeedsNoPath()
    {
        const StudentProgram program(towersWith("t(n, 65, 66, 67);"), u"a.c"_s);
        const CommandOutcome outcome =
            callCommand(u"check hanoi --no-isolation --source \"%1\""_s.arg(program.path()));
        QVERIFY2(outcome.out.contains(u"verdict: correct"), qPrintable(outcome.error));
    }

    void aProgramMayWaitForReturnAfterEachMove()
    {
        const StudentProgram program(
            "def t(n, a, b, c):\n  if n:\n    t(n - 1, a, c, b)\n    print(f'{n}: {a} to {c}')\n"
            "    input('Press Enter for next move')\n    t(n - 1, b, a, c)\nt(int(input('1 to 20? ')), *'ABC')",
            u"a.py"_s);
        for (const int discs : {1, 4})
            QCOMPARE(
                callToMark(u"check hanoi --discs %1 --source \"%2\""_s.arg(discs).arg(program.path())).error,
                QString());
    }

    void aClassGetsTheVerdictsThatWerePlanted()
    {
        const QTemporaryDir folder;
        const QMap<QString, QString> planted =
            writeClass(folder.filePath(u"class"_s), 13, {u"py"_s, u"c"_s, u"java"_s, u"cpp"_s}, true);
        const CommandOutcome outcome = callToMark(
            u"mark hanoi %1/class -o %1/marks.csv --require-recursion --seconds 2"_s.arg(folder.path()));
        QCOMPARE(outcome.out + outcome.error, u"Correct: 2 of 13.\n"_s);
        QCOMPARE(outcome.status, 0);
        QCOMPARE(verdictsIn(folder.filePath(u"marks.csv"_s)).values(), planted.values());
    }

    void anyExerciseIsMarkedByItsOutput()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkpath(u"cases"_s) && QDir(folder.path()).mkpath(u"class"_s));
        writeFile(folder.filePath(u"cases/five.in"_s), "5\r\n");
        writeFile(folder.filePath(u"cases/five.out"_s), "\xEF\xBB\xBF"
                                                        "5\r25\r\n\r\n");
        writeFile(folder.filePath(u"class/right.py"_s), "n = int(input())\nprint(n, '')\nprint(n * n, end='')");
        writeFile(folder.filePath(u"class/wrong.py"_s), "n = int(input())\nprint(n)\nprint(n + n)");
        const QString command = u"mark output %1/class --cases %1/cases -o %1/marks.csv"_s.arg(folder.path());
        QCOMPARE(callToMark(command).status, 0);
        const QList<QStringList> rows = rowsOfMarks(folder.filePath(u"marks.csv"_s));
        QCOMPARE(rows.value(0).value(2), u"correct"_s);
        QCOMPARE(rows.value(1).mid(2, 2),
                 (QStringList{u"wrong-output"_s, u"Case five: Line 2 is “10”, and should be “25”."_s}));
        QVERIFY(callToMark(command).error.contains(u"--force"));
    }

    void reportsKeepTextAsTextAndStudentsApart()
    {
        if (isWindows)
            QSKIP("No file can have these names here.");
        const QTemporaryDir folder;
        const QDir all(folder.filePath(u"class"_s));
        QVERIFY(all.mkpath(u"."_s));
        writeFile(all.filePath(u"=1+1.c"_s), towersWith("t(n, 65, 66, 67);"));
        writeFile(all.filePath(u"<b>Zoë.c"_s),
                  towersWith("puts(\"</script><i>\"); t(n, 65, 66, 67); t(n, 65, 66, 67);"));
        writeFile(all.filePath(u"Quentin.c"_s), "#error <u>broken");
        QCOMPARE(callToMark(u"mark hanoi %1/class -o %1/m.csv -o %1/m.html"_s.arg(folder.path())).error,
                 QString());

        QVERIFY(
            readFile(folder.filePath(u"m.csv"_s)).startsWith("\xEF\xBB\xBFstudent,submission,verdict,reason"));
        QCOMPARE(verdictsIn(folder.filePath(u"m.csv"_s)).keys(),
                 (QStringList{u"'=1+1"_s, u"<b>Zoë"_s, u"Quentin"_s}));
        const QByteArray table = readFile(folder.filePath(u"m.html"_s));
        QVERIFY(table.contains("&lt;b&gt;Zoë") && !table.contains("<b>") && !table.contains("<u>"));
        const QFileInfoList pages = QDir(folder.filePath(u"m-pages"_s)).entryInfoList(QDir::Files, QDir::Name);
        QCOMPARE(pages.size(), 2);
        const QByteArray stepped = readFile(pages[0].filePath());
        QVERIFY(table.contains(QUrl::toPercentEncoding(pages[0].fileName())) && stepped.contains("<script"));
        QVERIFY(!stepped.contains("Quentin") && !stepped.contains("<i>") &&
                !stepped.contains(folder.path().toUtf8()));
        QVERIFY(readFile(pages[1].filePath()).contains("&lt;u&gt;broken"));
    }
};

RLAB_REGISTER_TEST(TestVerdicts, "verdicts")
#include "test_verdicts.moc"
