#include "lessons/hanoi/ui/tower_stage.h"

#include "lessons/hanoi/model/tower_questions.h"
#include "lessons/hanoi/ui/disc_item.h"
#include "lessons/hanoi/ui/tower_labels.h"
#include "ui/theme/drawing.h"

namespace rlab {
namespace {

/// The list is indexed by disc number. Entry 0 is unused.
QList<DiscPlace> placesOf(const Snapshot& snapshot)
{
    const Towers towers = snapshot.as<ShowsTowers>().towers();
    const auto& pegs = towers.pegs;
    QList<DiscPlace> places(towers.discs() + 1);
    for (int peg = 0; peg < 3; ++peg) {
        for (int slot = 0; slot < pegs[peg].size(); ++slot)
            places[pegs[peg][slot]] = {peg, slot};
    }
    return places;
}

/// The keys for the pegs are A, B and C, or 1, 2 and 3.
std::optional<Peg> pegOfKey(int key)
{
    for (const int first : {Qt::Key_A, Qt::Key_1}) {
        if (key >= first && key < first + 3)
            return static_cast<Peg>('A' + key - first);
    }
    return std::nullopt;
}

} // namespace

TowerStage::TowerStage()
{
    addLayer([this](QPainter& painter) {
        paintTowerLabels(painter, m_geometry, renderState());
        paintLastMovePath(painter);
        paintBoard(painter);
    });
    addLayer([this](QPainter& painter) { paintTrustedBlock(painter); })->setZValue(0.5);
    addLayer([this](QPainter& painter) {
        paintDiscCallout(painter);
        paintArrow(painter);
    })->setZValue(2);

    const auto pegAt = [this](QPointF point) { return static_cast<Peg>('A' + m_geometry.pegAt(point.x())); };
    connect(this, &Stage::pointerPressed, this, [this, pegAt](QPointF point) {
        const auto touched = std::ranges::find_if(
            m_discs, [point](const DiscItem* disc) { return disc->sceneBoundingRect().contains(point); });
        m_touchedDisc = touched == m_discs.end() ? 0 : (*touched)->number();
        updateDrag([&] { return m_drag.touch(pegAt(point), m_towers, point); });
    });
    connect(this, &Stage::pointerDragged, this, [this](QPointF point) {
        m_drag.drag(point);
        // A click anywhere on a tower takes its top disc, but a drag takes the disc under the pointer.
        const Peg peg = m_drag.peg().value_or('A');
        if (m_drag.draggedTo() && m_touchedDisc > m_towers.topOf(peg)) {
            m_drag = {};
            emit gestureMade(TowerMove{peg, peg}.pegs() + QString::number(m_touchedDisc));
        }
        redraw();
    });
    connect(this, &Stage::pointerReleased, this, [this, pegAt] {
        if (const std::optional<QPointF> point = m_drag.draggedTo())
            updateDrag([&] { return m_drag.releaseOver(pegAt(*point)); });
    });
}

const ShowsTowers& TowerStage::shown() const
{
    return renderState().snapshot().as<ShowsTowers>();
}

bool TowerStage::takesKey(int key) const
{
    return isInteractive() && pegOfKey(key);
}

void TowerStage::pressKey(int key)
{
    updateDrag([&] { return m_drag.touch(pegOfKey(key).value_or('A'), m_towers); });
}

QString TowerStage::describeGesture(const QString& gesture) const
{
    const Peg from = gesture[0].toLatin1();
    return gesture[0] == gesture[1] ? QString()
                                    : moveAsChoice(m_towers.topOf(from), from, gesture[1].toLatin1());
}

QString TowerStage::gestureHelp() const
{
    return tr("Answer on the stage: drag the disc, or type its peg and then the peg that it goes to.");
}

void TowerStage::updateDrag(const std::function<std::optional<TowerMove>()>& action)
{
    const std::optional<QPointF> seat = draggedDiscPosition();
    const std::optional<TowerMove> move = action();
    m_arrow.reset();
    m_droppedAt = seat.value_or(QPointF());
    m_droppedIn = move && seat ? renderState().motion.to : nullptr;
    redraw();
    if (move)
        emit gestureMade(move->pegs());
}

std::optional<QPointF> TowerStage::draggedDiscPosition() const
{
    if (const std::optional<QPointF> point = m_drag.draggedTo())
        return *point + QPointF(0, m_geometry.pitch() / 2);
    if (const std::optional<Peg> peg = m_drag.peg())
        return QPointF(m_geometry.pegX(*peg - 'A'), m_geometry.flightArea().bottom() - theme().px(6));
    return std::nullopt;
}

void TowerStage::showMoveArrow(const TowerMove& move, bool isAllowed)
{
    m_drag = {};
    m_droppedIn.reset();
    m_arrow = {move, isAllowed};
    redraw();
}

/// Disc n is moved by the calls with that n, so it has their colour.
int TowerStage::depthOfDisc(int disc) const
{
    return m_towers.discs() - disc + 1;
}

void TowerStage::arrange()
{
    if (std::exchange(m_dragSnapshot, renderState().motion.to).lock() != renderState().motion.to ||
        !isInteractive()) {
        m_drag = {};
        m_arrow.reset();
    }
    m_towers = shown().towers();
    const int discs = m_towers.discs();
    m_geometry = TowerGeometry(sceneRect(), discs, theme());
    while (m_discs.size() > discs)
        delete m_discs.takeLast();
    while (m_discs.size() < discs) {
        m_discs << new DiscItem(static_cast<int>(m_discs.size()) + 1);
        addItem(m_discs.last());
    }

    const QList<DiscPlace> places = placesOf(renderState().snapshot());
    for (int disc = 1; disc <= discs; ++disc) {
        placeDisc(disc, m_geometry.discRect(disc, m_geometry.seat(places[disc])));
        m_discs[disc - 1]->setZValue(0);
        m_discs[disc - 1]->setOpacity(1);
    }
    m_flights = flights();
    for (const Flight& flight : std::as_const(m_flights)) {
        // Discs with different routes fade, because in flight they would pass through each other.
        if (m_flights.size() == 1)
            fly(flight, eased(renderState().motion.progress()));
        else
            fade(flight, eased(renderState().motion.progress()));
    }
    if (const std::optional<QPointF> seat = draggedDiscPosition()) {
        const int disc = m_towers.topOf(m_drag.peg().value_or('A'));
        placeDisc(disc, m_geometry.discRect(disc, *seat));
        m_discs[disc - 1]->setZValue(1);
    }
}

QList<TowerStage::Flight> TowerStage::flights() const
{
    const Motion& motion = renderState().motion;
    // Each move by hand makes a new run.
    if (!motion.withinOneRun() && !isInteractive())
        return {};
    const QList<DiscPlace> before = placesOf(motion.earlier());
    const QList<DiscPlace> after = placesOf(motion.later());

    QList<Flight> flights;
    for (int disc = m_towers.discs(); disc >= 1 && before.size() == after.size(); --disc) {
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
    // When a frame is selected, the discs that its call does not move are pale.
    const bool isOutsideSelectedCall = depthOfDisc(disc) < renderState().selectedDepth;
    const QColor color = theme().depthColor(depthOfDisc(disc));
    m_discs[disc - 1]->place(rect, color, isOutsideSelectedCall, theme());
}

void TowerStage::fly(const Flight& flight, qreal progress)
{
    const bool wasDropped =
        m_droppedIn.lock() == renderState().motion.from && !renderState().motion.backwards();
    const QPainterPath path = wasDropped ? m_geometry.dropPath(m_droppedAt, flight.to)
                                         : m_geometry.flightPath(flight.from, flight.to);
    QPointF seat = path.pointAtPercent(path.percentAtLength(path.length() * progress));
    // A block too tall for the flight area is flattened. If that is not enough, it flies lower.
    const qreal ceiling = m_geometry.flightArea().top() + theme().px(8);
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
            mix(theme().muted, theme().ink, theme().isDark() ? 0 : 0.4));
}

/// Shows where the last disc came from, so that the move is visible in a still image too.
void TowerStage::paintLastMovePath(QPainter& painter) const
{
    const Motion& motion = renderState().motion;
    if (!showsFlight() || motion.trustedCall() || !motion.withinOneRun())
        return;
    const Flight& flight = m_flights.first();
    const int depth = depthOfDisc(flight.discs.first());
    if (motion.later().done().moves - motion.earlier().done().moves != 1 ||
        (!motion.later().step().isMove && motion.later().step().level != depth))
        return;

    const QPen dashed = roundPen(theme().depthColor(depth), theme().px(1.6), Qt::DashLine);
    const QRectF origin = m_geometry.discRect(flight.discs.first(), m_geometry.seat(flight.from));
    drawShape(painter, m_geometry.flightPath(flight.from, flight.to), Qt::NoBrush, dashed);
    drawBox(painter, origin, origin.height() * 0.3, Qt::NoBrush, dashed);
}

void TowerStage::paintArrow(QPainter& painter) const
{
    if (const std::optional<TowerMove> refused = shown().rejectedMove())
        paintMoveArrow(painter, m_geometry, *refused, false, theme());
    else if (m_arrow)
        paintMoveArrow(painter, m_geometry, m_arrow->first, m_arrow->second, theme());
}

void TowerStage::paintTrustedBlock(QPainter& painter) const
{
    const std::optional<Call> trusted = renderState().motion.trustedCall();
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
    const Motion& motion = renderState().motion;
    return m_flights.size() == 1 && (!motion.backwards() || motion.fraction < 1);
}

/// Where the discs are too thin for numbers, the current call's own disc gets a label.
void TowerStage::paintDiscCallout(QPainter& painter) const
{
    const TowerVars* call = shown().towerCallAt(renderState().focusDepth());
    if (!call || call->n < 1 || m_geometry.pitch() >= 10)
        return;
    const DiscItem* disc = m_discs[call->n - 1];
    drawPill(painter, disc->pos(), QString::number(disc->number()), theme().textFont(12, QFont::Bold),
             theme().card, theme().ink);
}

} // namespace rlab
