#include "lessons/hanoi/ui/tower_geometry.h"

#include <algorithm>

namespace rlab {

TowerGeometry::TowerGeometry(const QRectF& scene, int discs, const Theme& theme) : m_discs(discs)
{
    const QRectF area = scene.adjusted(theme.px(16), theme.px(4), -theme.px(16), -theme.px(8));
    // On a narrow stage that can spare the height, the states take two rows.
    const qreal statesHeight =
        theme.px(area.width() < theme.px(480) && area.height() > theme.px(250) ? 56 : 28);
    const qreal rows = theme.px(8 + 42) + statesHeight;
    const qreal room = std::max(area.height() - rows, 10.0);

    // The flight area takes a third of the height for a few discs, and less for a tall tower.
    const qreal towerShare = discs <= 8 ? 0.64 : 0.78;
    m_pitch = std::min(room * towerShare / (std::max(discs, 3) + 0.6), area.width() / 13);
    const qreal pegHeight = m_pitch * (std::max(discs, 3) + 0.6);
    const qreal flightAreaHeight = std::min(room - pegHeight, pegHeight * 1.1);
    const qreal top = area.top() + (room - pegHeight - flightAreaHeight) / 2;
    const qreal width = std::min(area.width(), room * 4.6);

    m_flightArea = {area.center().x() - width / 2, top, width, flightAreaHeight};
    m_board = {m_flightArea.left(), m_flightArea.bottom() + pegHeight, width, theme.px(8)};
    m_namesRow = {m_flightArea.left(), m_board.bottom(), width, theme.px(42)};
    m_statesRow = {area.left(), m_namesRow.bottom(), area.width(), statesHeight};
    m_pegWidth = std::clamp(m_pitch * 0.22, theme.px(5), theme.px(12));
}

QRectF TowerGeometry::pegRect(int peg) const
{
    return {QPointF(pegX(peg) - m_pegWidth / 2, m_flightArea.bottom()),
            QPointF(pegX(peg) + m_pegWidth / 2, m_board.bottom())};
}

QRectF TowerGeometry::discRect(int disc, QPointF seat, qreal squash) const
{
    const qreal widest = m_board.width() / 3 * 0.92;
    const qreal narrowest = widest * (m_discs <= 8 ? 0.36 : 0.16);
    const qreal width = std::lerp(narrowest, widest, (disc - 1.0) / (std::max(m_discs, 3) - 1));
    const qreal pitch = m_pitch * squash;
    const qreal gap = pitch < 6 ? 0 : std::clamp(pitch * 0.06, 1.0, 3.0);
    return {seat.x() - width / 2, seat.y() - pitch, width, pitch - gap};
}

QPainterPath TowerGeometry::flightPath(DiscPlace from, DiscPlace to) const
{
    const QPointF start = seat(from);
    const QPointF end = seat(to);
    const qreal clear = m_flightArea.bottom();
    const qreal rise = m_flightArea.height() * 0.24;
    const qreal turn = (end.x() > start.x() ? 1 : -1) * m_board.width() / 9;

    QPainterPath path(start);
    path.lineTo(start.x(), clear);
    path.quadTo(start.x(), clear - rise, start.x() + turn, clear - rise);
    path.lineTo(end.x() - turn, clear - rise);
    path.quadTo(end.x(), clear - rise, end.x(), clear);
    path.lineTo(end);
    return path;
}

QPainterPath TowerGeometry::dropPath(QPointF from, DiscPlace to) const
{
    QPainterPath path(from);
    path.lineTo(pegX(to.peg), std::min(from.y(), seat(to).y()));
    path.lineTo(seat(to));
    return path;
}

} // namespace rlab
