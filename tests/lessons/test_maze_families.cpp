#include "lessons/maze/model/files/maze_reader.h"
#include "lessons/maze/model/files/maze_writer.h"
#include "lessons/maze/model/maze_editor.h"
#include "lessons/maze/model/maze_gallery.h"
#include "lessons/maze/model/maze_generator.h"
#include "support/runs.h"
#include "support/testing.h"

#include <QBuffer>
#include <QImage>
#include <QRandomGenerator>

using namespace Qt::StringLiterals;
using namespace rlab;

/// Random mazes are written in each family's way, and must read back the same.
class TestMazeFamilies : public QObject {
    Q_OBJECT

    static constexpr int samples = 600;
    QRandomGenerator m_random{7};

    QChar anyOf(const QString& characters) { return characters[m_random.bounded(characters.size())]; }
    QPoint anyCell(const Maze& maze)
    {
        return {m_random.bounded(maze.columns()), m_random.bounded(maze.rows())};
    }

    /// With floor, and a wall in its first and last row, but no start yet.
    Maze anyBlocks()
    {
        Maze maze(Maze::Style::Blocks, 3 + m_random.bounded(6), 4 + m_random.bounded(8));
        for (int cell = 0; cell < maze.rows() * maze.columns(); ++cell) {
            const QPoint spot(cell % maze.columns(), cell / maze.columns());
            const bool isPost =
                (spot.y() == 0 || spot.y() == maze.rows() - 1) && (spot.x() == 1 || spot.x() == 2);
            maze.setBlock(spot, isPost || m_random.bounded(3) == 0);
        }
        return maze;
    }

    QPoint openInnerCell(Maze& maze)
    {
        const QPoint spot(1 + m_random.bounded(maze.columns() - 2), 1 + m_random.bounded(maze.rows() - 2));
        maze.setBlock(spot, false);
        return spot;
    }

    Maze anyMarkedBlocks()
    {
        Maze maze = anyBlocks();
        maze.setStart(openInnerCell(maze));
        for (int treasure = m_random.bounded(3); treasure > 0; --treasure) {
            if (const QPoint spot = openInnerCell(maze); spot != maze.start())
                maze.addTreasure(spot);
        }
        return maze;
    }

    /// `letters` are wall, floor, start and treasure.
    QString written(const Maze& maze, const QString& letters)
    {
        const QString separator = QStringList{{}, {}, u" "_s, u"\t"_s, u","_s, u";"_s}[m_random.bounded(6)];
        QStringList rows;
        for (int y = 0; y < maze.rows(); ++y) {
            QStringList cells;
            for (int x = 0; x < maze.columns(); ++x) {
                const int kind = maze.hasTreasure({x, y}) ? 3 : int{maze.isFloor({x, y})};
                cells << letters[QPoint(x, y) == maze.start() ? 2 : kind];
            }
            rows << cells.join(separator);
        }
        return dressed(rows);
    }

    QString dressed(const QStringList& rows)
    {
        const QString header =
            QStringList{{}, {}, u"12 34\n"_s, u"Homework 3\n\n"_s, u"\n"_s}[m_random.bounded(5)];
        const QString text = header + rows.join(u'\n') + QString(m_random.bounded(3), u'\n');
        return m_random.bounded(2) == 0 ? text : QString(text).replace(u'\n', u"\r\n"_s);
    }

    /// The product's own thin walls, at another pitch and with other letters.
    QString asOtherThinWalls(const Maze& maze, std::optional<Pose> exit = {})
    {
        QStringList lines = mazeAsText(maze).split(u'\n', Qt::SkipEmptyParts);
        if (exit) {
            const QPoint side = exit->spot * 2 + ahead({1, 1}, exit->heading);
            QString& line = lines[side.y()];
            const qsizetype column = qsizetype{side.x()} * 2;
            side.y() % 2 == 0 ? line.replace(column - 1, 3, u"   "_s) : line.replace(column, 1, u' ');
            lines.replaceInStrings(u"T"_s, u" "_s);
        }
        const int pitch = 2 + m_random.bounded(3);
        const QChar post = anyOf(u"+o"_s);
        for (QString& line : lines) {
            for (qsizetype cell = line.size() - 4; cell > 0 && pitch < 4; cell -= 4)
                line.replace(cell, 3, line.mid(cell + 1, pitch - 1));
            line.replace(u'+', post).replace(u'S', anyOf(u"SPsp"_s)).replace(u'T', anyOf(u"TGtg"_s));
        }
        return dressed(lines);
    }

    Maze anyGenerated()
    {
        return generateMaze({2 + m_random.bounded(5), 2 + m_random.bounded(5), m_random.generate(), true});
    }

    static void verifyReadsAs(const QString& text, const Maze& maze)
    {
        QString read;
        const QString error = errorOf([&] { read = mazeAsText(parseMaze(text)); });
        QVERIFY2(read == mazeAsText(maze) && parseMaze(text) == maze,
                 qPrintable(error + u'\n' + text + u'\n' + read));
    }

private slots:
    void whatTheProductSavesReadsBack()
    {
        for (const GalleryMaze& entry : mazeGallery())
            verifyReadsAs(mazeAsText(entry.maze), entry.maze);
        for (int sample = 0; sample < samples; ++sample) {
            MazeEditor editor(MazeEditor::emptyRoom(static_cast<Maze::Style>(sample % 2),
                                                    1 + m_random.bounded(5), 1 + m_random.bounded(5)));
            const auto anyPoint = [&] { return QPointF(m_random.bounded(7.0) - 1, m_random.bounded(7.0) - 1); };
            for (int stroke = 0; stroke < 12 && !QTest::currentTestFailed(); ++stroke) {
                editor.press(stroke % 3 == 0 ? QPointF(editor.maze().start()) + QPointF(0.5, 0.5) : anyPoint());
                editor.dragTo(anyPoint());
                editor.release();
                if (stroke % 5 == 4)
                    editor.resize(1 + m_random.bounded(6), 1 + m_random.bounded(6));
                if (stroke == 7)
                    editor.setHasTreasure(sample % 4 < 2);
                verifyReadsAs(mazeAsText(editor.maze()), editor.maze());
            }
        }
    }

    void blocks()
    {
        for (int sample = 0; sample < samples; ++sample) {
            const Maze maze = anyMarkedBlocks();
            verifyReadsAs(written(maze, QString(anyOf(u"#X*"_s)) + anyOf(u" ."_s) + anyOf(u"SAsa"_s) +
                                            anyOf(u"TEGFBtegfb"_s)),
                          maze);
        }
    }

    void pacman()
    {
        for (int sample = 0; sample < samples; ++sample) {
            const Maze maze = anyMarkedBlocks();
            verifyReadsAs(written(maze, u"%"_s + anyOf(u" oG"_s) + u"P."_s), maze);
        }
    }

    void stanford()
    {
        for (int sample = 0; sample < samples; ++sample) {
            Maze maze = anyBlocks();
            const QPoint corner(maze.columns() - 1, maze.rows() - 1);
            maze.setBlock({}, false);
            maze.setBlock(corner, false);
            maze.addTreasure(corner);
            verifyReadsAs(written(maze, u"@---"_s), maze);
        }
    }

    void runestone()
    {
        for (int sample = 0; sample < samples; ++sample) {
            Maze maze = anyBlocks();
            maze.setStart(openInnerCell(maze));
            for (int cell = 0; cell < maze.rows() * maze.columns(); ++cell) {
                const QPoint spot(cell % maze.columns(), cell / maze.columns());
                if (maze.isFloor(spot) && !QRect(1, 1, maze.columns() - 2, maze.rows() - 2).contains(spot))
                    maze.addTreasure(spot);
            }
            verifyReadsAs(written(maze, u"+ S "_s), maze);
        }
    }

    void thinWallsWithMarkers()
    {
        for (int sample = 0; sample < samples; ++sample) {
            Maze maze = anyGenerated();
            if (const QPoint start = anyCell(maze); !maze.hasTreasure(start) && sample % 2 == 0)
                maze.setStart(start);
            verifyReadsAs(asOtherThinWalls(maze), maze);
        }
    }

    void thinWallsWithTwoGaps()
    {
        for (int sample = 0; sample < samples; ++sample) {
            Maze maze = anyGenerated();
            maze.removeTreasures();
            maze.setStart(sample % 2 == 0 ? QPoint(anyCell(maze).x(), -1) : QPoint(-1, 0));
            const Pose exit = sample % 3 == 0 ? Pose{{maze.columns() - 1, anyCell(maze).y()}, Heading::East}
                                              : Pose{{anyCell(maze).x(), maze.rows() - 1}, Heading::South};
            maze.addTreasure(exit.spot);
            verifyReadsAs(asOtherThinWalls(maze, exit), maze);
        }
    }

    void pictures()
    {
        for (int sample = 0; sample < samples / 5; ++sample) {
            Maze maze = anyBlocks();
            const QPoint entrance(anyCell(maze).x(), 0);
            const QPoint exit(anyCell(maze).x(), maze.rows() - 1);
            QImage picture(maze.columns(), maze.rows(), QImage::Format_RGB32);
            for (int cell = 0; cell < maze.rows() * maze.columns(); ++cell) {
                const QPoint spot(cell % maze.columns(), cell / maze.columns());
                if (spot.y() == entrance.y() || spot.y() == exit.y())
                    maze.setBlock(spot, spot != entrance && spot != exit);
                picture.setPixel(spot, maze.isFloor(spot) ? qRgb(240, 235, 200) : qRgb(20, 30, 90));
            }
            maze.setStart(entrance);
            maze.addTreasure(exit);
            QBuffer file;
            QVERIFY(picture.save(&file, sample % 2 == 0 ? "PNG" : "BMP"));
            QCOMPARE(mazeAsText(decodeMaze(file.data())), mazeAsText(maze));
        }
    }

    void aStartOnTheTreasureNeedsNoCall()
    {
        const Maze maze = parseMaze(u"+S+\n+ +\n+++"_s);
        verifyReadsAs(mazeAsText(maze), maze);
        QCOMPARE(outputOf(*runOf(u"maze text=+S+\n+++"_s)), QStringList{u"You found it!"_s});
    }
};

RLAB_REGISTER_TEST(TestMazeFamilies, "maze_families")
#include "test_maze_families.moc"
