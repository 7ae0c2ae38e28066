#include "support/programs.h"
#include "support/runs.h"
#include "support/testing.h"

using namespace Qt::StringLiterals;
using namespace rlab;

/// Programs as students write them with other compilers and editors.
class TestProgramHabits : public QObject {
    Q_OBJECT

private slots:
    void turboCAndVisualStudioProgramsRun_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("C") << u"a.c"_s;
        QTest::newRow("C++") << u"a.cpp"_s;
    }

    void turboCAndVisualStudioProgramsRun()
    {
        QFETCH(QString, name);
        const auto run = StudentProgram(R"(#include "pch.h"
            #include <conio.h>
            #include <Windows.h>
            // void main() was once usual, and so was <iostream.h>.
            void main(int count, char* words[]) {
                char name[8];
                int n;
                clrscr();
                scanf_s("%s %d", name, (unsigned)sizeof name, &n);
                Sleep(60000);
                system("pause");
                printf("%s %d %d %d", name, n, count, CLK_TCK > 0);
                getch();
                if (n) return;
            })",
                                        name)
                             .run({}, "Ada 3");
        QCOMPARE(run->trace().output, "Ada 3 1 1");
        QCOMPARE(run->trace().errors, "");
        QCOMPARE(run->trace().status, 0);
        QCOMPARE(run->callsOfEachFunction(), (QMap<QString, int>{{u"main"_s, 1}}));
        QCOMPARE(
            run->remarks(),
            QStringList{
                u"Not standard C or C++, so other compilers may refuse it: pch.h, conio.h, Windows.h, scanf_s, CLK_TCK, void main."_s});
    }

    void aMissingIncludeGetsAHint()
    {
        const auto run =
            StudentProgram("#include <iostream>\nint main() {\nstd::vector<int> v;\ncout << sqrt(2.0); }")
                .tryToRun();
        const QString errors = outputOf(*run).join(u'\n');
        QVERIFY(errors.startsWith(u"Line 3: vector needs the line #include <vector> at the top of the file."));
        QVERIFY(errors.contains(u"Line 4: sqrt needs the line #include <cmath>"));
        QVERIFY(errors.contains(u"Line 4: Write std::cout, or add the line: using namespace std;"));
    }

    void aSourceInAnotherEncodingRunsAsItIs()
    {
        const StudentProgram program(
            "#include <stdio.h>\nvoid say(const char* s) { puts(s); }\nint main() { say(\"Gr\xf6\xdf"
            "e\"); }",
            u"a.c"_s);
        const auto run = program.run();
        QCOMPARE(withUnixLineEnds(run->trace().output), "Gr\xf6\xdf"
                                                        "e\n");
        QVERIFY(run->remarks().value(0).startsWith(u"a.c is not UTF-8"));

        const auto read =
            playRun(ProgramTrace::decode(run->trace().encode()), optionsOf(u"encoding=windows-1252"_s));
        QVERIFY(read->remarks().isEmpty() && read->listing().lines.last().contains(u"Größe"));
        QCOMPARE(outputOf(*read), QStringList{u"Größe"_s});
        QCOMPARE(read->argumentsOf(1).first().value, u"\"Größe\""_s);
        QVERIFY(errorOf([&run] {
                    playRun(run->trace(), optionsOf(u"encoding=runes"_s));
                }).contains(u"not a known encoding"));
    }
};

RLAB_REGISTER_TEST(TestProgramHabits, "program_habits")
#include "test_program_habits.moc"
