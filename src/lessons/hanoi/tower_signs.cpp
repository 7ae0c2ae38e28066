#include "lessons/hanoi/tower_signs.h"

#include "lessons/hanoi/tower_run.h"
#include "look/drawing.h"

#include <QObject>

#include <numbers>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

class TowerSigns {
public:
    TowerSigns(QPainter& painter, const TowerGeometry& geometry, const Picture& picture)
        : m_painter(painter),
          m_geometry(geometry),
          m_picture(picture),
          m_theme(picture.theme),
          m_snapshot(static_cast<const TowerSnapshot&>(picture.snapshot())),
          m_puzzle(m_snapshot.towerRun().puzzle()),
          m_depth(picture.focusDepth())
    {
    }

    void paint()
    {
        paintStates();
        if (m_depth > 0)
            paintRoles();
        paintNames();
        if (m_puzzle == Puzzle::Adjacent)
            paintNeighbourArrows();
        // A trusted call's block stands for many legal moves, and must not look like the forbidden one.
        if (m_puzzle == Puzzle::Adjacent && !m_picture.motion.trustedCall())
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

    /// The names slide from peg to peg, which is how a new call's arguments change places.
    void paintRoles()
    {
        const Motion& motion = m_picture.motion;
        const TowerVars& call = m_snapshot.varsAt(m_depth);
        const auto& previous = static_cast<const TowerSnapshot&>(*motion.from);
        const bool slides =
            motion.isBetweenMoves() && m_picture.selectedDepth == 0 && previous.step().level > 0;
        const TowerVars& origin = slides ? previous.varsAt(previous.step().level) : call;

        const auto paintRole = [&](const QString& name, Peg TowerVars::* role) {
            const qreal x = std::lerp(m_geometry.pegX(origin.*role - 'A'), m_geometry.pegX(call.*role - 'A'),
                                      eased(motion.fraction));
            // Two names that change places pass in different lanes.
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
        const QRectF sky = m_geometry.sky();
        const qreal top = sky.top() + m_theme.px(14);
        const qreal ends = std::lerp(top, sky.bottom(), 0.55);
        const QPointF overA(m_geometry.pegX(0), ends);
        const QPointF overC(m_geometry.pegX(2), ends);
        const QPointF bend(m_geometry.pegX(1), 2 * top - ends);
        QPainterPath arc(overA);
        arc.quadTo(bend, overC);
        const QColor line = mix(m_theme.card, m_theme.danger, 0.55);
        m_painter.strokePath(arc, roundPen(line, m_theme.px(1.6), Qt::DashLine));
        m_painter.setPen(roundPen(line, m_theme.px(1.6)));
        drawArrowHead(m_painter, bend, overA, m_theme.px(9));
        drawArrowHead(m_painter, bend, overC, m_theme.px(9));
        drawPill(m_painter, {bend.x(), top}, QObject::tr("✕ never straight between A and C"),
                 m_theme.textFont(12, QFont::DemiBold), m_theme.danger, m_theme.tint(m_theme.danger));
    }

    void paintStates()
    {
        const int n = m_depth > 0 ? m_snapshot.varsAt(m_depth).n : m_snapshot.towerRun().discs();
        const int present = m_depth > 0 ? m_snapshot.varsAt(m_depth).partsDone : 0;
        const bool waits = m_depth < m_snapshot.step().level;
        const QStringList states = towerStates(m_puzzle, n);
        const QString key = m_puzzle == Puzzle::Hanoi ? u"(src, mid, dst):"_s : u"(src, B, dst):"_s;

        const QRectF row = m_geometry.statesRow();
        const auto widthIn = [&](const QFont& font) {
            qreal width = textWidth(font, key);
            for (const QString& state : states)
                width += pillSize(state, font).width() + font.pixelSize() * 0.8;
            return width;
        };
        QFont font = m_theme.textFont(15, QFont::Medium);
        if (const qreal needed = widthIn(font); needed > row.width())
            font.setPixelSize(std::max(1, static_cast<int>(font.pixelSize() * row.width() / needed)));

        qreal x = row.center().x() - widthIn(font) / 2;
        const auto take = [&](qreal width) {
            return QRectF(std::exchange(x, x + width), row.top(), width, row.height());
        };
        drawLabel(m_painter, take(textWidth(font, key)), key, font, m_theme.muted);
        for (int index = 0; index < states.size(); ++index) {
            // A waiting call is between two states: both are marked, but lightly.
            const bool isPresent = index == present && !waits;
            const bool isAround = waits && (index == present || index == present + 1);
            drawLabel(m_painter, take(font.pixelSize() * 0.8), index == 0 ? QString() : u"›"_s, font,
                      m_theme.muted);
            const QRectF place = take(pillSize(states[index], font).width());
            if (isPresent || isAround) {
                drawPill(m_painter, place.center(), states[index], font,
                         isPresent ? m_theme.onColor : m_theme.ink,
                         isPresent ? m_theme.depthColor(m_depth) : m_theme.depthTint(m_depth));
            } else {
                drawLabel(m_painter, place, states[index], font, m_theme.muted);
            }
        }
    }

    QPainter& m_painter;
    const TowerGeometry& m_geometry;
    const Picture& m_picture;
    const Theme& m_theme;
    const TowerSnapshot& m_snapshot;
    Puzzle m_puzzle;
    int m_depth;
};

} // namespace

void paintTowerSigns(QPainter& painter, const TowerGeometry& geometry, const Picture& picture)
{
    TowerSigns(painter, geometry, picture).paint();
}

} // namespace rlab
