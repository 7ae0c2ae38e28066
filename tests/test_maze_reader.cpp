#include "lessons/maze/maze_reader.h"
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
        QTest::newRow("binary") << "S.\x01."_ba << u"U+0001"_s;
        QTest::newRow("too wide") << "S"_ba.leftJustified(1025, '.') << u"up to 1,024 rows"_s;
        QTest::newRow("too tall") << QByteArray("S" + "\n."_ba.repeated(1024)) << u"up to 1,024 rows"_s;
        QTest::newRow("huge") << QByteArray(9 << 20, '#') << u"at most 8 MiB"_s;
    }

    void refusesByCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QString message = refusalOf([&] { read(bytes); });
        QVERIFY2(message.contains(cause), qPrintable(message));
    }

    void namesAFileThatCannotBeOpened()
    {
        QVERIFY(refusalOf([] {
                    readMazeFile(u"absent %2.txt"_s);
                }).startsWith(u"absent %2.txt: It cannot be opened"));
        QVERIFY(refusalOf([] { readMazeFile(u"."_s); }).contains(u"folder"));
    }
};

RLAB_REGISTER_TEST(TestMazeReader, "maze_reader")
#include "test_maze_reader.moc"
