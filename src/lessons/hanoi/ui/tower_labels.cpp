#include "lessons/hanoi/ui/tower_labels.h"

#include "lessons/hanoi/model/towers.h"
#include "ui/theme/drawing.h"

#include <QCoreApplication>

#include <numbers>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct TowerLabelsText {
    Q_DECLARE_TR_FUNCTIONS(TowerLabelsText)
};

class TowerLabels {
public:
    TowerLabels(QPainter& painter, const TowerGeometry& geometry, const RenderState& renderState)
        : m_painter(painter),
          m_geometry(geometry),
          m_state(renderState),
          m_theme(renderState.theme),
          m_shown(renderState.snapshot().as<ShowsTowers>()),
          m_puzzle(m_shown.towers().puzzle),
          m_depth(renderState.focusDepth()),
          m_call(m_shown.towerCallAt(m_depth))
    {
    }

    void paint()
    {
        if (m_call && m_shown.keepsPromises() && !m_state.hides(HiddenElement::NextStep) &&
            !m_state.hides(HiddenElement::Code))
            paintStates();
        if (m_call)
            paintRoles();
        paintNames();
        if (m_puzzle == Puzzle::Adjacent)
            paintNeighbourArrows();
        // A trusted call's block stands for many legal moves, and must not look like the forbidden one.
        if (m_puzzle == Puzzle::Adjacent && !m_state.motion.trustedCall())
            paintForbiddenMove();
    }

private:
    void paintNames()
    {
        for (int peg = 0; peg < 3; ++peg) {
            const QRectF row = m_geometry.namesRow();
            drawLabel(m_painter,
                      {m_geometry.pegX(peg) - m_theme.px(20), row.top(), m_theme.px(40), row.height()},
                      QChar(u'A' + peg), m_theme.textFont(22, QFont::Bold), m_theme.ink);
        }
    }

    /// The role names slide between the pegs, to show how a new call's arguments change places.
    void paintRoles()
    {
        const Motion& motion = m_state.motion;
        const TowerVars& call = *m_call;
        const TowerVars* previous = motion.from->as<ShowsTowers>().towerCallAt(motion.from->step().level);
        const bool slides = motion.isBetweenMoves() && m_state.selectedDepth == 0 && previous;
        const TowerVars& origin = slides ? *previous : call;

        const auto paintRole = [&](const QString& name, Peg TowerVars::* role) {
            const qreal x = std::lerp(m_geometry.pegX(origin.*role - 'A'), m_geometry.pegX(call.*role - 'A'),
                                      eased(motion.fraction));
            // Two names that change places move at different heights, so that they do not overlap.
            const int direction = std::clamp(call.*role - origin.*role, -1, 1);
            const qreal lane = direction * std::sin(std::numbers::pi * eased(motion.fraction)) * m_theme.px(12);
            drawPill(m_painter, {x + m_theme.px(38), m_geometry.namesRow().center().y() + lane}, name,
                     m_theme.codeFont(14, QFont::Bold), m_theme.depthColor(m_depth),
                     m_theme.depthTint(m_depth));
        };
        paintRole(u"src"_s, &TowerVars::src);
        paintRole(u"dst"_s, &TowerVars::dst);
        if (m_puzzle == Puzzle::Hanoi)
            paintRole(u"mid"_s, &TowerVars::mid);
    }

    void paintNeighbourArrows()
    {
        const qreal y = m_geometry.namesRow().center().y();
        m_painter.setPen(roundPen(m_theme.muted, m_theme.px(1.8)));
        for (int peg = 0; peg < 2; ++peg) {
            const qreal gap = m_geometry.pegX(1) - m_geometry.pegX(0);
            const qreal middle = m_geometry.pegX(peg) + std::max(gap / 2, std::min(m_theme.px(90), gap * 0.72));
            const QPointF left(middle - m_theme.px(18), y);
            const QPointF right(middle + m_theme.px(18), y);
            m_painter.drawLine(left, right);
            drawArrowHead(m_painter, left, right, m_theme.px(8));
            drawArrowHead(m_painter, right, left, m_theme.px(8));
        }
    }

    void paintForbiddenMove()
    {
        const QRectF flightArea = m_geometry.flightArea();
        const qreal top = flightArea.top() + m_theme.px(14);
        const qreal ends = std::lerp(top, flightArea.bottom(), 0.55);
        const QPointF overA(m_geometry.pegX(0), ends);
        const QPointF overC(m_geometry.pegX(2), ends);
        const QPointF bend(m_geometry.pegX(1), 2 * top - ends);
        QPainterPath arc(overA);
        arc.quadTo(bend, overC);
        const QColor line = mix(m_theme.card, m_theme.danger, 0.55);
        drawShape(m_painter, arc, Qt::NoBrush, roundPen(line, m_theme.px(1.6), Qt::DashLine));
        m_painter.setPen(roundPen(line, m_theme.px(1.6)));
        drawArrowHead(m_painter, bend, overA, m_theme.px(9));
        drawArrowHead(m_painter, bend, overC, m_theme.px(9));
        drawPill(m_painter, {bend.x(), top}, TowerLabelsText::tr("✕ never straight between A and C"),
                 m_theme.textFont(12, QFont::DemiBold), m_theme.danger, m_theme.tint(m_theme.danger));
    }

    void paintStates()
    {
        const QStringList states = towerStates(m_puzzle, m_call->n);
        const QRectF room = m_geometry.statesRow();
        const int count = static_cast<int>(states.size());
        const int inFirstRow = room.height() > m_theme.px(40) && count > 2 ? (count - 1) / 2 : count;
        QString key = TowerLabelsText::tr("Discs on %1:")
                          .arg(m_puzzle == Puzzle::Hanoi ? u"(src, mid, dst)"_s : u"(src, B, dst)"_s);

        QFont font = m_theme.textFont(15, QFont::Medium);
        // On a very narrow stage, the key would make the states too small to read.
        if (widthOfStates(key, states.first(inFirstRow), font) * 0.65 > room.width())
            key.clear();
        const qreal needed = std::max(widthOfStates(key, states.first(inFirstRow), font),
                                      widthOfStates({}, states.sliced(inFirstRow), font));
        if (needed > room.width())
            font.setPixelSize(std::max(1, static_cast<int>(font.pixelSize() * room.width() / needed)));
        const QRectF row(room.topLeft(), QSizeF(room.width(), m_theme.px(28)));
        paintStatesIn(row, key, states.first(inFirstRow), 0, font);
        paintStatesIn(row.translated(0, row.height()), {}, states.sliced(inFirstRow), inFirstRow, font);
    }

    static qreal widthOfStates(const QString& key, const QStringList& states, const QFont& font)
    {
        qreal width = textWidth(font, key);
        for (const QString& state : states)
            width += pillSize(state, font).width() + font.pixelSize() * 0.8;
        return width;
    }

    void paintStatesIn(const QRectF& row, const QString& key, const QStringList& states, int index,
                       const QFont& font)
    {
        const int present = m_call->partsDone;
        const bool waits = m_depth < m_state.snapshot().step().level;
        qreal x = row.center().x() - widthOfStates(key, states, font) / 2;
        const auto take = [&](qreal width) {
            return QRectF(std::exchange(x, x + width), row.top(), width, row.height());
        };
        drawLabel(m_painter, take(textWidth(font, key)), key, font, m_theme.muted);
        for (const QString& state : states) {
            // A waiting call is between two states: both are marked, but lightly.
            const bool isPresent = index == present && !waits;
            const bool isAround = waits && (index == present || index == present + 1);
            drawLabel(m_painter, take(font.pixelSize() * 0.8), index++ == 0 ? QString() : u"›"_s, font,
                      m_theme.muted);
            const QRectF place = take(pillSize(state, font).width());
            if (isPresent || isAround) {
                drawPill(m_painter, place.center(), state, font, isPresent ? m_theme.onColor : m_theme.ink,
                         isPresent ? m_theme.depthColor(m_depth) : m_theme.depthTint(m_depth));
            } else {
                drawLabel(m_painter, place, state, font, m_theme.muted);
            }
        }
    }

    QPainter& m_painter;
    const TowerGeometry& m_geometry;
    const RenderState& m_state;
    const Theme& m_theme;
    const ShowsTowers& m_shown;
    Puzzle m_puzzle;
    int m_depth;
    const TowerVars* m_call;
};

} // namespace

void paintTowerLabels(QPainter& painter, const TowerGeometry& geometry, const RenderState& renderState)
{
    TowerLabels(painter, geometry, renderState).paint();
}

void paintMoveArrow(QPainter& painter, const TowerGeometry& geometry, const TowerMove& move, bool isAllowed,
                    const Theme& theme)
{
    const QRectF flightArea = geometry.flightArea();
    const QPointF tail(geometry.pegX(move.from - 'A'), flightArea.bottom() - theme.px(8));
    const QPointF tip(geometry.pegX(move.to - 'A'), tail.y());
    const QPointF bend((tail.x() + tip.x()) / 2, tail.y() - flightArea.height() * 0.7);
    QPainterPath arc(tail);
    arc.quadTo(bend, tip);

    const QPen pen = roundPen(isAllowed ? theme.accent : theme.danger, theme.px(4));
    painter.setPen(pen);
    if (move.from != move.to) {
        painter.strokePath(arc, pen);
        drawArrowHead(painter, bend, tip, theme.px(16));
    }
    if (isAllowed)
        return;
    const QPointF top = arc.pointAtPercent(0.5);
    painter.setBrush(theme.card);
    painter.drawEllipse(top, theme.px(16), theme.px(16));
    drawCross(painter, top, theme.px(6));
}

} // namespace rlab
