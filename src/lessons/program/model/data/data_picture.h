#pragma once

#include "lessons/program/model/data/variable_forms.h"

#include <QPointF>
#include <QRect>

namespace rlab {

class ProgramSnapshot;

/// One cell of a row or a grid, or the value in a node.
struct PictureCell {
    /// What the step has done to it.
    enum class Event { None, Read, MemoHit, Written, Undone, Fault };

    /// The same at every step. 0 for a place that a short row does not have.
    quint64 key = 0;
    QString text{};
    /// Its index, or its key in a map.
    QString heading{};
    Event event = Event::None;
    /// For a written cell, the key of the cell that its value has come from, or 0.
    quint64 source = 0;
    /// The depth of the waiting call whose change it holds, or 0.
    int writerDepth = 0;
    /// The step that last wrote it, or else made it.
    int writtenAt = 0;
    bool isUnset = false;
    /// It has the value that stands for "nothing here", such as a memo's -1.
    bool isBlank = false;
    /// The recursion has changed it.
    bool isChanged = false;
};

/// A variable that points at a cell, or a call that is at one.
struct PictureMarker {
    QString label;
    int column = 0;
    int row = 0;
    int depth = 0;
    bool isRunning = true;
};

/// A call's range.
struct PictureBracket {
    int call = 0;
    QString label;
    int first = 0;
    int last = 0;
    int depth = 0;
    /// 0 for the innermost, which is next to the cells.
    int lane = 0;
    bool isFinished = false;
};

struct PictureNode {
    enum class Kind { Node, Null, Freed, More };

    Kind kind = Kind::Node;
    PictureCell cell{};
    /// x counts columns and y levels.
    QPointF position{};
    /// The depth of the innermost waiting call that is at it, or 0.
    int depth = 0;
    bool isVisited = false;
    /// The variables that point at it.
    QString names{};
    /// What the latest call that was at it has returned.
    QString result{};
    bool hasJustReturned = false;
    /// A further field that the step has changed: "height=3".
    QString change{};
};

struct PictureEdge {
    /// That of the cell which holds the link.
    quint64 key = 0;
    int from = 0;
    int to = 0;
    /// The depth of the waiting call that has come along it, or 0.
    int depth = 0;
    bool isWritten = false;
    bool isBackward = false;
};

/// One variable on the data stage, or all of its lists and trees.
struct Figure {
    QString name;
    quint64 key = 0;
    DataForm form = DataForm::Row;
    /// The depth of the call whose own data it is, or 0.
    int depth = 0;
    bool isSmall = false;

    /// What there is to show. A row has one row. For a list or a tree, the size of its layout.
    int rows = 1;
    int columns = 0;
    /// How many more items are declared but never used.
    int spare = 0;
    /// The part that `cells` holds, row by row.
    QRect window{};
    QList<PictureCell> cells{};
    /// For Bars, evenly spaced samples of the whole. One that is no number is NaN.
    QList<double> bars{};
    QList<PictureMarker> markers{};
    QList<PictureBracket> brackets{};
    /// How many lanes to keep free for brackets.
    int lanes = 0;
    /// The cell outside the array that the step has used.
    std::optional<QPoint> fault{};
    bool isChequered = false;
    /// Each call is about one cell, which holds its result.
    bool isMemo = false;
    /// Each call fills in the cell at its index, and leaves the rest to the calls that it makes.
    bool growsByIndex = false;
    /// The most items that a row ever has.
    int longest = 0;

    QList<PictureNode> nodes{};
    QList<PictureEdge> edges{};
};

/// What the data stage shows at one step. Its cost depends on its limits, not on the size of the data.
struct DataPicture {
    struct Limits {
        int rowCells = 24;
        int bars = 200;
        int gridRows = 16;
        int gridColumns = 24;
        int nodes = 40;

        bool operator==(const Limits&) const = default;
    };

    QList<Figure> figures;
    /// The depth of the running call.
    int level = 0;
    bool keepsRoomForSmall = false;

    /// The run must have a DataPlan.
    static DataPicture of(const ProgramSnapshot& snapshot, const Limits& limits);
};

} // namespace rlab
