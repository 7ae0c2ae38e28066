#include "ui/panes/timeline/timeline.h"

#include "trace/run.h"
#include "ui/theme/drawing.h"

#include <QMouseEvent>

namespace rlab {

Timeline::Timeline(QWidget* parent) : QSlider(Qt::Horizontal, parent)
{
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    connect(this, &QSlider::valueChanged, this, [this](int notch) {
        if (!m_state.isEmpty())
            emit stepPicked((lastStep() * notch + maximum() - 1) / maximum());
    });
}

void Timeline::setRenderState(const RenderState& renderState)
{
    constexpr int maxNotches = 1000;
    if (m_state.theme != renderState.theme)
        m_done = {};
    m_state = renderState;
    setFixedHeight(qRound(renderState.theme.px(34)));
    const QSignalBlocker blocker(this);
    setEnabled(!renderState.hides(HiddenElement::Totals) && lastStep() > 0);
    setMaximum(isEnabled() ? static_cast<int>(std::min<Count>(lastStep(), maxNotches)) : 0);
    setValue(
        static_cast<int>(Count(renderState.snapshot().index() * maximum() / std::max<Count>(lastStep(), 1))));
    update();
}

void Timeline::setProfile(const DepthProfile& profile)
{
    m_profile = profile;
    m_done = {};
    update();
}

const Count& Timeline::lastStep() const
{
    return m_state.snapshot().run()->total().steps;
}

QRectF Timeline::track() const
{
    const Theme& theme = m_state.theme;
    return QRectF(rect()).adjusted(theme.px(6), theme.px(4), -theme.px(6), -theme.px(3));
}

Count Timeline::stepAt(qreal x) const
{
    const int length = std::max(1, qRound(track().width()));
    return (lastStep() * std::clamp(qRound(x - track().left()), 0, length) + length / 2) / length;
}

qreal Timeline::xOf(const Count& step) const
{
    return track().left() + track().width() * toDouble(step) / toDouble(lastStep());
}

QPixmap Timeline::drawProfile(bool isDone) const
{
    const Theme& theme = m_state.theme;
    QPixmap pixmap(size() * devicePixelRatioF());
    pixmap.setDevicePixelRatio(devicePixelRatioF());
    pixmap.fill(theme.card);
    QPainter painter(&pixmap);

    // A column is solid up to the least depth of its steps, and pale up to the greatest. In a huge run every
    // column reaches the maximum depth, so the scale follows the solid part.
    int solid = 1;
    for (const DepthRange& column : m_profile.columns)
        solid = std::max(solid, column.least);
    const int ceiling = std::max(1, std::min(m_state.snapshot().run()->maxDepth(), solid + solid / 4));

    const QRectF area = track();
    const qreal pitch = area.width() / static_cast<qreal>(m_profile.columns.size());
    const auto top = [&](int depth) {
        return std::round(area.bottom() - 2 - (area.height() - 2) * std::min(depth, ceiling) / ceiling);
    };
    // Colours that change every few pixels are only noise. Narrow columns are therefore coloured in layers, or
    // in one colour if the run is deep.
    constexpr int maxLayers = 12;
    const bool inLayers = isDone && pitch < 3 && ceiling <= maxLayers;
    for (int index = 0; index < m_profile.columns.size(); ++index) {
        const DepthRange column = m_profile.columns[index];
        const QColor color =
            isDone ? theme.depthColor(pitch < 3 ? 1 : column.least) : mix(theme.card, theme.faint, 0.5);
        const qreal left = std::round(area.left() + index * pitch);
        const QPointF foot(std::max(left + 1, std::round(area.left() + (index + 1) * pitch)),
                           std::round(area.bottom()));
        painter.fillRect(QRectF(QPointF(left, top(column.most)), foot), mix(theme.card, color, 0.3));
        painter.fillRect(QRectF(QPointF(left, top(column.least)), foot), color);
        for (int depth = column.least; inLayers && depth >= 1; --depth)
            painter.fillRect(QRectF(QPointF(left, top(depth)), foot), theme.depthColor(depth));
    }
    return pixmap;
}

void Timeline::paintEvent(QPaintEvent* /*event*/)
{
    if (m_state.isEmpty())
        return;
    const Theme& theme = m_state.theme;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    // Even the handle's position would reveal how much of the run is left.
    if (!isEnabled()) {
        drawBox(painter, track(), theme.px(4), theme.window);
        if (m_state.hides(HiddenElement::Totals))
            drawLabel(painter, track(), tr("The totals are hidden"), theme.textFont(13), theme.muted);
        return;
    }
    const qreal x = xOf(m_state.snapshot().index());
    if (m_done.size() != size() * devicePixelRatioF()) {
        m_done = drawProfile(true);
        m_toCome = drawProfile(false);
    }
    painter.drawPixmap(0, 0, m_toCome);
    painter.setClipRect(0, 0, qRound(x), height());
    painter.drawPixmap(0, 0, m_done);
    painter.setClipping(false);
    drawBox(painter, {x - theme.px(2), 0, theme.px(4), static_cast<qreal>(height())}, theme.px(2),
            hasFocus() ? theme.accent : theme.ink);
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    if (m_state.isEmpty())
        return;
    const qreal x = event->position().x();
    if (event->buttons().testFlag(Qt::LeftButton)) {
        emit hoverEnded();
        emit stepPicked(stepAt(x));
    } else {
        emit hovered(stepAt(x), qRound(x));
    }
}

void Timeline::leaveEvent(QEvent* /*event*/)
{
    emit hoverEnded();
}

} // namespace rlab
