#include "lessons/hanoi/tower_stage.h"

#include "lessons/hanoi/disc_item.h"
#include "lessons/hanoi/tower_run.h"
#include "lessons/hanoi/tower_signs.h"
#include "look/drawing.h"

namespace rlab {
namespace {

/// By disc number; entry 0 is unused.
QList<DiscPlace> placesOf(const Snapshot& snapshot)
{
    const auto& tower = static_cast<const TowerSnapshot&>(snapshot);
    const TowerSnapshot::Pegs pegs = tower.pegs();
    QList<DiscPlace> places(tower.towerRun().discs() + 1);
    for (int peg = 0; peg < 3; ++peg) {
        for (int slot = 0; slot < pegs[peg].size(); ++slot)
            places[pegs[peg][slot]] = {peg, slot};
    }
    return places;
}

} // namespace

TowerStage::TowerStage()
{
    addLayer([this](QPainter& painter) {
        paintTowerSigns(painter, m_geometry, picture());
        paintTrail(painter);
        paintBoard(painter);
    });
    addLayer([this](QPainter& painter) { paintTrustedBlock(painter); })->setZValue(0.5);
    addLayer([this](QPainter& painter) { paintDiscCallout(painter); })->setZValue(2);
}

const TowerSnapshot& TowerStage::shown() const
{
    return static_cast<const TowerSnapshot&>(picture().snapshot());
}

/// Disc n is moved by the calls with that n, so it wears their colour.
int TowerStage::depthOfDisc(int disc) const
{
    return shown().towerRun().discs() - disc + 1;
}

void TowerStage::arrange()
{
    const int discs = shown().towerRun().discs();
    m_geometry = TowerGeometry(sceneRect(), discs, theme());
    while (m_discs.size() > discs)
        delete m_discs.takeLast();
    while (m_discs.size() < discs) {
        m_discs << new DiscItem(static_cast<int>(m_discs.size()) + 1);
        addItem(m_discs.last());
    }

    const QList<DiscPlace> places = placesOf(shown());
    for (int disc = 1; disc <= discs; ++disc) {
        placeDisc(disc, m_geometry.discRect(disc, m_geometry.seat(places[disc])));
        m_discs[disc - 1]->setZValue(0);
        m_discs[disc - 1]->setOpacity(1);
    }
    m_flights = flights();
    for (const Flight& flight : std::as_const(m_flights)) {
        // Discs that go different ways would pass through each other.
        if (m_flights.size() == 1)
            fly(flight, eased(picture().motion.progress()));
        else
            fade(flight, eased(picture().motion.progress()));
    }
}

QList<TowerStage::Flight> TowerStage::flights() const
{
    const Motion& motion = picture().motion;
    if (!motion.withinOneRun())
        return {};
    const QList<DiscPlace> before = placesOf(motion.earlier());
    const QList<DiscPlace> after = placesOf(motion.later());

    QList<Flight> flights;
    for (int disc = shown().towerRun().discs(); disc >= 1; --disc) {
        if (before[disc].peg == after[disc].peg)
            continue;
        const bool joins = !flights.isEmpty() && flights.last().discs.last() == disc + 1 &&
                           flights.last().from.peg == before[disc].peg &&
                           flights.last().to.peg == after[disc].peg;
        if (!joins)
            flights << Flight{{}, before[disc], after[disc]};
        flights.last().discs << disc;
    }
    return flights;
}

void TowerStage::placeDisc(int disc, const QRectF& rect)
{
    // A selected frame's share of the stage is the discs it was asked to bring.
    const bool othersWork = depthOfDisc(disc) < picture().selectedDepth;
    const QColor color = theme().depthColor(depthOfDisc(disc));
    m_discs[disc - 1]->place(rect, color, othersWork, theme());
}

void TowerStage::fly(const Flight& flight, qreal progress)
{
    const QPainterPath path = m_geometry.flightPath(flight.from, flight.to);
    QPointF seat = path.pointAtPercent(path.percentAtLength(path.length() * progress));
    // A block too tall for the sky is flattened, and if that is not enough it flies lower.
    const qreal ceiling = m_geometry.sky().top() + theme().px(8);
    const qreal height = flight.discs.size() * m_geometry.pitch();
    const qreal squash = std::clamp((seat.y() - ceiling) / height, 0.6, 1.0);
    seat.setY(std::max(seat.y(), ceiling + height * squash));
    for (int above = 0; above < flight.discs.size(); ++above) {
        const int disc = flight.discs[above];
        placeDisc(disc,
                  m_geometry.discRect(disc, seat - QPointF(0, above * m_geometry.pitch() * squash), squash));
        m_discs[disc - 1]->setZValue(1);
    }
}

void TowerStage::fade(const Flight& flight, qreal progress)
{
    DiscPlace place = progress < 0.5 ? flight.from : flight.to;
    for (const int disc : flight.discs) {
        placeDisc(disc, m_geometry.discRect(disc, m_geometry.seat(place)));
        m_discs[disc - 1]->setOpacity(std::abs(2 * progress - 1));
        ++place.slot;
    }
}

void TowerStage::paintBoard(QPainter& painter) const
{
    for (int peg = 0; peg < 3; ++peg)
        drawBox(painter, m_geometry.pegRect(peg), theme().px(6), theme().faint);
    drawBox(painter, m_geometry.baseRect(), theme().px(4),
            mix(theme().muted, theme().ink, theme().isDark ? 0 : 0.4));
}

/// Shows where the last disc came from, so that a still picture tells the move too.
void TowerStage::paintTrail(QPainter& painter) const
{
    const Motion& motion = picture().motion;
    if (!showsFlight() || motion.trustedCall())
        return;
    const Flight& flight = m_flights.first();
    const int depth = depthOfDisc(flight.discs.first());
    if (motion.later().done().moves - motion.earlier().done().moves != 1 ||
        motion.later().step().level != depth)
        return;

    const QPen dashed = roundPen(theme().depthColor(depth), theme().px(1.6), Qt::DashLine);
    const QRectF origin = m_geometry.discRect(flight.discs.first(), m_geometry.seat(flight.from));
    painter.strokePath(m_geometry.flightPath(flight.from, flight.to), dashed);
    drawBox(painter, origin, origin.height() * 0.3, Qt::NoBrush, dashed);
}

void TowerStage::paintTrustedBlock(QPainter& painter) const
{
    const std::optional<Call> trusted = picture().motion.trustedCall();
    if (!showsFlight() || !trusted)
        return;
    QRectF block;
    for (const int disc : m_flights.first().discs)
        block |= m_discs[disc - 1]->sceneBoundingRect();
    const qreal margin = theme().px(6);
    drawBox(painter, block.adjusted(-margin, -margin, margin, 0), margin, theme().depthTint(trusted->depth),
            roundPen(theme().depthColor(trusted->depth), theme().px(1.6), Qt::DashLine));
}

bool TowerStage::showsFlight() const
{
    const Motion& motion = picture().motion;
    return m_flights.size() == 1 && (!motion.backwards() || motion.fraction < 1);
}

/// Where the discs are too thin for numbers, the current call's own disc gets a label.
void TowerStage::paintDiscCallout(QPainter& painter) const
{
    const int depth = picture().focusDepth();
    if (depth == 0 || m_geometry.pitch() >= 10)
        return;
    const DiscItem* disc = m_discs[shown().varsAt(depth).n - 1];
    drawPill(painter, disc->pos(), QString::number(disc->number()), theme().textFont(12, QFont::Bold),
             theme().card, theme().ink);
}

} // namespace rlab
