#include "lessons/program/runner/program_draft.h"
#include "support/programs.h"
#include "support/runs.h"
#include "support/testing.h"
#include "tracing/source_files.h"

#include <QDir>
#include <QTextCursor>

using namespace Qt::StringLiterals;
using namespace rlab;

class TestEditedText : public QObject {
    Q_OBJECT

    static void append(EditedFile& file, const QString& text)
    {
        QTextCursor cursor(&file.document());
        cursor.movePosition(QTextCursor::End);
        cursor.insertText(text);
    }

    static void replace(EditedFile& file, const QString& part, const QString& text)
    {
        file.document().find(part).insertText(text);
    }

private slots:
    void savingKeepsTheEncodingAndTheLineEnds_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("encoding");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QByteArray>("added");
        QTest::newRow("UTF-8") << "# gr\xC3\xBCn\xC2\xA0\n"_ba << QByteArray() << u"ü\n"_s << "\xC3\xBC\n"_ba;
        QTest::newRow("Notepad") << "\xEF\xBB\xBF# a\r\n# b\r\n"_ba << QByteArray() << u"x\n"_s << "x\r\n"_ba;
        QTest::newRow("old Mac") << "# a\r# b"_ba << QByteArray() << u"\nx"_s << "\rx"_ba;
        QTest::newRow("unnamed") << "# \x85\xFC\x81\r\n"_ba << QByteArray() << u"é\n"_s << "\xE9\r\n"_ba;
        QTest::newRow("GBK") << "# \xBA\xBA\n"_ba << "GBK"_ba << u"字"_s << "\xD7\xD6"_ba;
        QTest::newRow("wrongly named") << "# \xFC\n"_ba << "GBK"_ba << u"x"_s << "x"_ba;
    }

    void savingKeepsTheEncodingAndTheLineEnds()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, encoding);
        QFETCH(QString, typed);
        QFETCH(QByteArray, added);
        const StudentProgram program(before, u"a.py"_s);
        EditedFile file(program.path(), before, encoding);
        append(file, typed);
        const std::unique_ptr<EditedFile> recovered = EditedFile::fromJson(file.asJson());
        QVERIFY(recovered->isModified());
        recovered->save(program.path());
        QCOMPARE(readFile(program.path()), before + added);
        QVERIFY(!recovered->isModified() && !recovered->changeOnDisk());
    }

    void aLetterThatTheEncodingLacksIsNamedAndNothingIsWritten()
    {
        const StudentProgram program("# \xFC\n", u"a.py"_s);
        EditedFile file(program.path(), readFile(program.path()));
        append(file, u"# 汉"_s);
        QVERIFY(errorOf([&] { file.save(program.path()); }).startsWith(u"Line 2 of a.py has a character"));
        QCOMPARE(readFile(program.path()), "# \xFC\n"_ba);
    }

    void unsavedTextRunsAmongItsOwnFiles_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("otherName");
        QTest::addColumn<QByteArray>("other");
        QTest::newRow("C")
            << u"a.c"_s
            << "#include <stdio.h>\n#include \"sub/own.h\"\nint main() { int n; fscanf(fopen(\"data\", \"r\"), \"%d\", &n); printf(\"%d\\n\", n + 10 + own()); }"_ba
            << u"sub/own.h"_s << "int own() { return 100; }\n"_ba;
        QTest::newRow("Python")
            << u"a.py"_s
            << "import os, own\nprint(int(open(os.path.dirname(__file__) + '/data').read()) + 10 + own.own())\n"_ba
            << u"own.py"_s << "def own():\n    return 100\n"_ba;
        QTest::newRow("Java")
            << u"A.java"_s
            << R"(class A { public static void main(String[] a) throws Exception { System.out.println(new java.util.Scanner(new java.io.File("data")).nextInt() + 10 + Own.own()); } })"_ba
            << u"Own.java"_s << "class Own { static int own() { return 100; } }\n"_ba;
    }

    void unsavedTextRunsAmongItsOwnFiles()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, source);
        QFETCH(QString, otherName);
        QFETCH(QByteArray, other);
        const StudentProgram program(source, name);
        QDir().mkpath(program.besideIt(u"sub"_s));
        writeFile(program.besideIt(otherName), other);
        writeFile(program.besideIt(u"data"_s), "1");
        const auto run = [](const ProgramDraft& draft) {
            return recordProgram(ProgramRequest::forTextOf(draft.asProgram())).value_or(ProgramTrace());
        };

        const auto mainAlone = ProgramDraft::of(readSources({program.path()}));
        replace(mainAlone->mainFile(), u"10"_s, u"20"_s);
        const ProgramTrace first = run(*mainAlone);
        QCOMPARE(withUnixLineEnds(first.output), "121\n"_ba);

        const auto both = ProgramDraft::of(first);
        QCOMPARE(both->files().size(), 2U);
        replace(*both->files().back(), u"100"_s, u"300"_s);
        const ProgramTrace second = run(*both);
        QCOMPARE(withUnixLineEnds(second.output), "311\n"_ba);
        QVERIFY(second.sourceText().contains(u"300"));
        QCOMPARE(readFile(program.path()) + readFile(program.besideIt(otherName)), source + other);
    }

    void aTracebackQuotesTheTextThatRan()
    {
        const StudentProgram program("print(1)\n", u"a.py"_s);
        const auto draft = ProgramDraft::of(readSources({program.path()}));
        replace(draft->mainFile(), u"1"_s, u"1 // 0"_s);
        const QByteArray errors =
            recordProgram(ProgramRequest::forTextOf(draft->asProgram())).value_or(ProgramTrace()).errors;
        QVERIFY2(errors.contains("print(1 // 0)") && !errors.contains("recursion-lab-"), errors);
    }

    void aNameFromALectureNeverLeavesTheFolder()
    {
        ProgramTrace program;
        program.files = {{u"../../up.c"_s, {u"int main() {}"_s}}, {u".bashrc"_s, {}}, {u"/etc/x.h"_s, {}}};
        const auto draft = ProgramDraft::of(program);
        const QTemporaryDir folder;
        draft->saveAs(folder.filePath(draft->mainFile().name()));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), (QStringList{u"up.c"_s, u"x.h"_s}));
    }

    void pastedTextIsToldFromAMaze()
    {
        QVERIFY(guessLanguageOf(u"def f(n):\r\n\treturn n"_s) == CodeLanguage::Python);
        QVERIFY(guessLanguageOf(u"public int f(int n) { return n; }"_s) == CodeLanguage::Java);
        QVERIFY(guessLanguageOf(u"#include <stdio.h>\nint main() { int* p = malloc(4); }"_s) ==
                CodeLanguage::C);
        QVERIFY(guessLanguageOf(u"class A {\npublic:\n  int f(int n) { return n; }\n};"_s) ==
                CodeLanguage::Cpp);
        QVERIFY(!guessLanguageOf(u"#####\n#S.T#\n#####"_s) && !guessLanguageOf(u"[[0, 1], [1, 0]]"_s));
    }
};

RLAB_REGISTER_TEST(TestEditedText, "edited_text")
#include "test_edited_text.moc"
