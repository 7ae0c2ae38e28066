#include "lessons/maze/model/files/maze_reader.h"
#include "support/runs.h"
#include "support/testing.h"

#include <QStringEncoder>
#include <QTemporaryFile>

using namespace Qt::StringLiterals;
using namespace rlab;

class TestMazeReader : public QObject {
    Q_OBJECT

    static Maze read(const QByteArray& bytes)
    {
        QTemporaryFile file;
        if (file.open())
            file.write(bytes);
        file.close();
        return readMazeFile(file.fileName());
    }

    static QString drawn(const Maze& maze)
    {
        QString text;
        for (int cell = 0; cell < maze.rows() * maze.columns(); ++cell) {
            const QPoint spot(cell % maze.columns(), cell / maze.columns());
            QChar mark = maze.isFloor(spot) ? u'.' : u'#';
            if (spot == maze.start())
                mark = u'S';
            else if (maze.hasTreasure(spot))
                mark = u'T';
            text += spot.x() == 0 && spot.y() > 0 ? u"/"_s + mark : QString(mark);
        }
        return text;
    }

private slots:
    void readsAFileHoweverItWasSaved_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("clean") << ".###\n#S..\n#.#T\n"_ba;
        QTest::newRow("no last newline") << ".###\n#S..\n#.#T"_ba;
        QTest::newRow("CRLF") << ".###\r\n#S..\r\n#.#T\r\n"_ba;
        QTest::newRow("CR") << ".###\r#S..\r#.#T\r"_ba;
        QTest::newRow("byte-order mark") << "\xEF\xBB\xBF.###\n#S..\n#.#T\n"_ba;
        QTest::newRow("UTF-16") << QByteArray(QStringEncoder(
            QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(u".###\r\n#S..\r\n#.#T\r\n"));
        QTest::newRow("blank lines around") << "\n  \n.###\n#S..\n#.#T\n\n \n"_ba;
        QTest::newRow("spaces and a short line") << " ###\n#S\n# #T\n"_ba;
        QTest::newRow("lower case") << ".###\n#s..\n#.#t\n"_ba;
        QTest::newRow("Markdown") << "```text\n.###\n#S..\n#.#T\n```\n"_ba;
        QTest::newRow("a title far above") << QByteArray("Title" + QByteArray(60, '\n') + ".###\n#S..\n#.#T");
        QTest::newRow("doubled CR") << ".###\r\r\n#S..\r\r\n#.#T\r\r\n"_ba;
        QTest::newRow("double-spaced") << ".###\n\n#S..\n\n#.#T\n"_ba;
        QTest::newRow("indented with a tab") << "\t.###\n\t#S..\n\t#.#T\n"_ba;
        QTest::newRow("tabs") << "\t#\t#\t#\n#\tS\t\t\n#\t\t#\tT\n"_ba;
        QTest::newRow("commas") << "Maze 1,,,\n,,,\n.,#,#,#\n#,S,,\n#,\" \",#,T\n,,,\n"_ba;
        QTest::newRow("closing semicolons") << ".; #; #; #;\n#; S; .; .;\n#; .; #; T;\n"_ba;
        QTest::newRow("indented and set apart") << " . # # #\n # S . .\n # . # T\n"_ba;
        for (const char* header :
             {"3 4", "3x4", "Ex. 3", "# 1", "--- 1 ---", "Maze 1\n######", "Maze\n####\n", "3\n4", "Test",
              "# My maze\n", "Q1", "Level 2: easy\n=====", "rows=3, cols=4", "迷宫"})
            QTest::addRow("beneath %s", header) << QByteArray(header + "\n.###\n#S..\n#.#T\n"_ba);
        QTest::newRow("cells set apart") << ". # # #\n# S . .\n# . # T\n"_ba;
    }

    void readsAFileHoweverItWasSaved()
    {
        QFETCH(QByteArray, bytes);
        QCOMPARE(drawn(read(bytes)), u".###/#S../#.#T"_s);
    }

    void refusesByCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << "\n\n"_ba << u"no maze in it"_s;
        QTest::newRow("no start") << "#.T#"_ba << u"no start"_s;
        QTest::newRow("two starts") << "S..\n.#S"_ba << u"Line 2, column 3: this is a second start"_s;
        QTest::newRow("stray letter") << "\nS..\n.q."_ba << u"Line 3, column 2: “q” has no meaning"_s;
        QTest::newRow("stray in the first row") << "#q#\n#S#\n#.#"_ba << u"Line 1, column 2"_s;
        QTest::newRow("two kinds of wall") << "My maze\n####\n#S*#"_ba << u"Line 3, column 3: “*”"_s;
        QTest::newRow("digits") << "0 1\n0 0"_ba << u"--wall"_s;
        QTest::newRow("empty row of digits") << "0,1\n,\n0,0"_ba << u"Line 2, column 1: this line is empty"_s;
        QTest::newRow("row of spaces") << "S.#\n   \n#.T"_ba << u"Line 2, column 1: this line is empty"_s;
        QTest::newRow("row of commas") << "S,.,#\n,,\n#,.,T"_ba << u"Line 2, column 1: this line is empty"_s;
        QTest::newRow("Python") << "def f(n):\n    return f(n)\nprint(f(1))"_ba << u"This is not a maze"_s;
        QTest::newRow("word in the first row") << "inf,1,0\n0,0,1\n1,0,1\n0,0,0"_ba << u"“inf”"_s;
        QTest::newRow("two mazes") << "--\n@-\n\n-@\n--"_ba << u"Line 3, column 1: this line is empty"_s;
        QTest::newRow("wide cell") << "#,#\n#,ST"_ba << u"Line 2, column 3: “ST”"_s;
        QTest::newRow("prose") << "Sphinx of black quartz judge my vow"_ba << u"This is not a maze"_s;
        QTest::newRow("broken picture") << QByteArray("\x89PNG\r\n\x1a\n\0\0", 10) << u"picture is damaged"_s;
        QTest::newRow("no bottom wall") << "+--+\n|S |"_ba << u"bottom wall is missing"_s;
        QTest::newRow("crooked post") << "+--+--+\n|S    |\n+---+-+"_ba << u"Line 3, column 5"_s;
        QTest::newRow("crooked wall") << "+--+--+\n|S  | |\n+--+--+"_ba << u"Line 2, column 5"_s;
        QTest::newRow("closed thin walls") << "+--+\n|  |\n+--+"_ba << u"--start"_s;
        QTest::newRow("binary") << "S.\x01."_ba << u"U+0001"_s;
        QTest::newRow("too wide") << "S"_ba.leftJustified(1025, '.') << u"up to 1,024 rows"_s;
        QTest::newRow("too tall") << QByteArray("S" + "\n."_ba.repeated(1024)) << u"up to 1,024 rows"_s;
        QTest::newRow("huge") << QByteArray(21 << 20, '#') << u"at most 20 MiB"_s;
    }

    void refusesByCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QString message = errorOf([&] { read(bytes); });
        QVERIFY2(message.contains(cause), qPrintable(message));
    }

    void tellsRowsFromWhatSurroundsThem()
    {
        QCOMPARE(drawn(parseMaze(u"SXXXT\n....."_s)), u"S###T/....."_s);
        QCOMPARE(drawn(parseMaze(u"Maze 1\n------\n\n  -@- \n  ---"_s)), u"S#./..T"_s);
        QCOMPARE(drawn(parseMaze(u"Maze\n####\n#S T"_s)), u"####/#S.T"_s);
        QCOMPARE(drawn(parseMaze(u"S #\n\n# T\n###"_s)), u"S.#/.../#.T/###"_s);
    }

    void hintsSayWhatTheFileDoesNot()
    {
        QCOMPARE(drawn(parseMaze(u"2 3\n0 1 0\n0 0 0"_s, {u"1"_s})), u"S#./..T"_s);
        QCOMPARE(drawn(parseMaze(u"2 2\n0 1\n0 0"_s, {u"1"_s})), u"S#/.T"_s);
        QCOMPARE(drawn(parseMaze(u"10\n010\n000"_s, {u"1"_s})), u"S#./..T"_s);
        QCOMPARE(drawn(parseMaze(u"010\n000"_s, {u"1"_s})), u"S#./..T"_s);
        QCOMPARE(drawn(parseMaze(u"type grid\nmap\n@.T\n@S@"_s, {u"@T"_s, QPoint(1, 0), QPoint(1, 1)})),
                 u"#S#/#T#"_s);
        QCOMPARE(drawn(parseMaze(u"001\n001"_s, {.walls = u"1"_s, .noTreasure = true})), u"S.#/..#"_s);
        QVERIFY(errorOf([] {
                    parseMaze(u"001\n001"_s, {u"1"_s});
                }).contains(u"--treasure ROW,COLUMN or --no-treasure"));
        QVERIFY(errorOf([] { parseMaze(u"S#"_s, {.start = QPoint(1, 0)}); }).startsWith(u"0,1 is a wall"));
        QVERIFY(errorOf([] { parseMaze(u"S#"_s, {.treasure = QPoint(0, 5)}); }).contains(u"a row from 0 to 0"));
    }

    void namesAFileThatCannotBeOpened()
    {
        QVERIFY(errorOf([] {
                    readMazeFile(u"absent %2.txt"_s);
                }).startsWith(u"absent %2.txt: It cannot be opened"));
        QVERIFY(errorOf([] { readMazeFile(u"."_s); }).contains(u"folder"));
    }
};

RLAB_REGISTER_TEST(TestMazeReader, "maze_reader")
#include "test_maze_reader.moc"
