#include "lessons/maze/model/files/maze_reader.h"
#include "lessons/maze/model/files/maze_writer.h"
#include "lessons/maze/model/maze_editor.h"
#include "support/testing.h"

using namespace Qt::StringLiterals;
using namespace rlab;

class TestMazeEditor : public QObject {
    Q_OBJECT

    static void stroke(MazeEditor& editor, QPointF from, QPointF to)
    {
        editor.press(from);
        editor.dragTo(to);
        editor.release();
    }

private slots:
    void aStrokeDrawsOrErasesButSparesTheMarkers()
    {
        MazeEditor editor(parseMaze(u"..S.T.\n.##..."_s));
        stroke(editor, {0.5, 0.5}, {9, 0.5});
        QCOMPARE(mazeAsText(editor.maze()), u"##S#T#\n.##...\n"_s);
        stroke(editor, {1.5, 1.5}, {1.5, 0.5});
        QCOMPARE(mazeAsText(editor.maze()), u"#.S#T#\n..#...\n"_s);
    }

    void markersMoveOntoOpenGroundOnly()
    {
        MazeEditor editor(parseMaze(u"S..#\nT..#"_s));
        stroke(editor, {0.5, 0.5}, {3.5, 0.5});
        stroke(editor, {0.5, 1.5}, {1.5, 1.5});
        QCOMPARE(mazeAsText(editor.maze()), u"..S#\n.T.#\n"_s);
    }

    void thinWallsAreDrawnAlongAndCutAcross()
    {
        MazeEditor editor(MazeEditor::emptyRoom(Maze::Style::ThinWalls, 2, 3));
        stroke(editor, {0.5, 1.05}, {2.9, 0.95});
        stroke(editor, {1.5, 0.5}, {1.5, 1.5});
        stroke(editor, {0.5, 1.5}, {-0.5, 1.5});
        QCOMPARE(mazeAsText(editor.maze()),
                 u"+---+---+---+\n|         T |\n+---+   +---+\n            |\n+---+---+---+\n"_s);
    }

    void resizingKeepsWhatFitsAndTheMarkers()
    {
        MazeEditor editor(parseMaze(u".#.T\n..#.\n...S"_s));
        editor.resize(2, 3);
        QCOMPARE(mazeAsText(editor.maze()), u".#T\n..S\n"_s);
        editor.resize(3, 4);
        QCOMPARE(mazeAsText(editor.maze()), u".#T.\n..S.\n....\n"_s);
    }

    void eachStrokeIsOneStepOfHistory()
    {
        MazeEditor editor(parseMaze(u"S...."_s));
        stroke(editor, {0.5, 0.5}, {0.6, 0.5});
        QVERIFY(!editor.canUndo());
        stroke(editor, {1.5, 0.5}, {3.5, 0.5});
        editor.setHasTreasure(true);
        editor.undo();
        editor.undo();
        QCOMPARE(mazeAsText(editor.maze()), u"S....\n"_s);
        editor.redo();
        QCOMPARE(mazeAsText(editor.maze()), u"S###.\n"_s);
        editor.resize(1, 2);
        QVERIFY(!editor.canRedo());
    }
};

RLAB_REGISTER_TEST(TestMazeEditor, "maze_editor")
#include "test_maze_editor.moc"
