#include "lessons/program/model/data/figure_context.h"

#include "lessons/program/model/program_run.h"

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// Draws a table, a row that is wrapped into a square, or a row whose values are columns on a board.
class GridFigureMaker {
public:
    GridFigureMaker(const FigureContext& context, const ShownVariable& shown)
        : m_context(context),
          m_view(context.view()),
          m_grid(shown.datum),
          m_figure(context.emptyFigure(shown)),
          m_isTable(context.plan().isTable(m_view, m_grid))
    {
    }

    Figure make()
    {
        const bool isBoard = m_figure.form == DataForm::Board;
        const int length = m_isTable ? 0 : m_context.plan().usedLength(m_view, m_grid);
        const int side = isBoard ? length : static_cast<int>(std::ceil(std::sqrt(length)));
        std::tie(m_figure.rows, m_figure.columns) =
            m_isTable ? m_context.plan().usedSize(m_view, m_grid) : std::pair(side, side);
        m_figure.form = DataForm::Grid;
        m_figure.longest = m_isTable ? m_context.plan().greatestLength(m_grid) : 0;
        m_figure.isChequered = m_context.plan().isAboutChess() && m_figure.rows == m_figure.columns;
        if (m_isTable) {
            addCalls();
            addFault();
        }

        const int shrink = m_figure.isSmall ? 4 : 1;
        const QPoint centre = focus();
        const auto [top, rows] = windowAround(centre.y(), m_figure.rows, m_context.limits().gridRows / shrink);
        const auto [left, columns] =
            windowAround(centre.x(), m_figure.columns, m_context.limits().gridColumns / shrink);
        m_figure.window = {left, top, columns, rows};
        for (int row = top; row < top + rows; ++row) {
            QList<PictureCell> cells = isBoard ? boardRow(row) : tableRow(row);
            cells.resize(columns);
            m_figure.cells << cells;
        }
        for (PictureCell& cell : m_figure.cells)
            cell.isBlank =
                cell.isBlank || (!cell.isChanged &&
                                 QStringList{u"0"_s, u"-1"_s, u"."_s, u"false"_s, u"␣"_s}.contains(cell.text));
        addRowLabels();
        return m_figure;
    }

private:
    Datum rowAt(int row) const
    {
        const QList<Place> place = m_view.items(m_grid, row, 1);
        return place.isEmpty() ? Datum() : m_view.read(place.first());
    }

    QList<PictureCell> tableRow(int row) const
    {
        const Datum items = m_isTable ? rowAt(row) : m_grid;
        const int first = m_figure.window.left() + (m_isTable ? items.offset : row * m_figure.columns);
        QList<PictureCell> cells;
        for (const Place& place :
             items.isCollection() ? m_view.items(items, first, m_figure.window.width()) : QList<Place>())
            cells << m_context.cellAt(place);
        return cells;
    }

    /// A value counts as a piece while the call that wrote it waits, since such programs leave old values
    /// behind.
    QList<PictureCell> boardRow(int row) const
    {
        const QList<Place> place = m_view.items(m_grid, row, 1);
        const PictureCell own = place.isEmpty() ? PictureCell() : m_context.cellAt(place.first());
        const std::optional<int> column =
            place.isEmpty() ? std::nullopt : m_view.read(place.first()).value.asIndex();
        const int writer = depthOfWaitingWriter(own.writtenAt);
        const bool isPlaced = m_context.calls().isEmpty()
                                  ? m_context.plan().outermostAt(own.writtenAt) != Recording::noCall
                                  : writer > 0;
        const int piece = isPlaced ? column.value_or(-1) : -1;
        QList<PictureCell> cells;
        for (int index = m_figure.window.left(); index <= m_figure.window.right(); ++index) {
            cells << (index == piece ? own : PictureCell{.writtenAt = own.writtenAt, .isBlank = true});
            cells.last().key = own.key ^ (static_cast<quint64>(index + 1) << 20U);
            cells.last().writerDepth = index == piece ? writer : 0;
            cells.last().isChanged = index == piece;
        }
        return cells;
    }

    int depthOfWaitingWriter(int step) const
    {
        const int writer = callAt(m_context.run(), step);
        return m_context.calls().contains(writer) ? m_context.depthOf(writer) : 0;
    }

    /// The cell that the call's code is about: the subscript with plain variables, and best with parameters.
    std::optional<QPoint> cellOf(int call) const
    {
        const TracedFunction& function = m_context.run().functionOf(call);
        const QStringList parameters = function.variables.first(function.parameters);
        std::optional<QPoint> best;
        int bestRank = -1;
        for (const Subscript& subscript : m_context.plan().subscriptsOf(m_context.functionOf(call))) {
            if (subscript.indices.size() != 2)
                continue;
            int rank = 0;
            for (const Subscript::Index& index : subscript.indices)
                rank += (parameters.contains(index.variable) ? 2 : 0) + (index.offset == 0 ? 1 : 0);
            const std::optional<int> row =
                rank > bestRank ? m_context.evaluate(call, subscript.indices[0]) : std::nullopt;
            const std::optional<int> column =
                row ? m_context.evaluate(call, subscript.indices[1]) : std::nullopt;
            const std::optional<Datum> array =
                column ? m_context.values().lookUp(call, subscript.array) : std::nullopt;
            if (row && column && array && array->place == m_grid.place) {
                best = QPoint(*column, *row + array->offset);
                bestRank = rank;
            }
        }
        return best;
    }

    void addCalls()
    {
        constexpr int maxCalls = 60;
        const QRect reach(-1, -1, m_figure.columns + 2, m_figure.rows + 2);
        const QList<int> calls =
            m_context.calls().isEmpty() ? QList{m_context.runningCall()} : m_context.calls().mid(0, maxCalls);
        for (const int call : calls) {
            // A helper that scans the grid shows where it looks through its reads.
            const bool isHelper =
                call == Recording::noCall || (!m_context.plan().isRecursive(call) && calls.size() > 1);
            const std::optional<QPoint> cell = isHelper ? std::nullopt : cellOf(call);
            if (cell && reach.contains(*cell)) {
                m_figure.markers << PictureMarker{
                    {}, cell->x(), cell->y(), m_context.depthOf(call), m_figure.markers.isEmpty()};
                m_markedCalls << call;
            }
        }
    }

    /// Where each call has a row to itself, all are named. Otherwise only the running one is.
    void addRowLabels()
    {
        QSet<int> rows;
        for (const PictureMarker& marker : std::as_const(m_figure.markers))
            rows << marker.row;
        const qsizetype named = rows.size() == m_figure.markers.size() ? rows.size() : 1;
        for (qsizetype index = 0; index < std::min(named, m_figure.markers.size()); ++index) {
            if (m_context.plan().isRecursive(m_markedCalls[index]))
                m_figure.markers[index].label = m_context.labelOf(m_markedCalls[index]);
        }
    }

    void addFault()
    {
        const std::optional<MemoryFault> fault = m_context.fault();
        if (!fault || fault->kind != RlabOutsideArray)
            return;
        const quint64 array = Place{fault->object, fault->firstCell}.key();
        const QPoint running = m_figure.markers.isEmpty()
                                   ? QPoint()
                                   : QPoint(m_figure.markers.first().column, m_figure.markers.first().row);
        const auto index =
            static_cast<int>(std::clamp<qint64>(fault->index, -1, std::max(m_figure.rows, m_figure.columns)));
        if (array == m_figure.key && fault->itemCells == m_view.typeOf(m_grid).cells) {
            m_figure.fault = QPoint(running.x(), index);
            return;
        }
        constexpr int rowsLookedAt = 1000;
        for (int row = 0; row < std::min(m_figure.rows, rowsLookedAt) && !m_figure.fault; ++row) {
            if (rowAt(row).place.key() == array)
                m_figure.fault = QPoint(index, row);
        }
    }

    QPoint focus() const
    {
        if (m_figure.fault)
            return *m_figure.fault;
        if (!m_figure.markers.isEmpty())
            return {m_figure.markers.first().column, m_figure.markers.first().row};
        // A list of results grows at its end.
        const bool grows =
            !m_view.history().writes().entriesOf(m_grid.place.object, DataHistory::linkKey, 0).empty();
        return {0, grows ? m_figure.rows - 1 : 0};
    }

    const FigureContext& m_context;
    const DataView& m_view;
    Datum m_grid;
    Figure m_figure;
    bool m_isTable;
    QList<int> m_markedCalls;
};

} // namespace

Figure gridFigure(const FigureContext& context, const ShownVariable& shown)
{
    return GridFigureMaker(context, shown).make();
}

} // namespace rlab
