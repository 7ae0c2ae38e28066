#include "panes/timeline.h"

#include "look/drawing.h"
#include "trace/run.h"

#include <QMouseEvent>

namespace rlab {

Timeline::Timeline(QWidget* parent) : QSlider(Qt::Horizontal, parent)
{
    setFocusPolicy(Qt::TabFocus);
    connect(this, &QSlider::valueChanged, this, [this](int notch) {
        if (!m_picture.isEmpty())
            emit stepPicked((lastStep() * notch + maximum() - 1) / maximum());
    });
}

void Timeline::setPicture(const Picture& picture)
{
    constexpr int mostNotches = 1000;
    m_picture = picture;
    setFixedHeight(qRound(picture.theme.px(34)));
    const QSignalBlocker blocker(this);
    setMaximum(std::min<Count>(lastStep(), mostNotches).convert_to<int>());
    setValue(Count(picture.snapshot().index() * maximum() / lastStep()).convert_to<int>());
    update();
}

const Count& Timeline::lastStep() const
{
    return m_picture.snapshot().run()->total().steps;
}

QRectF Timeline::track() const
{
    const Theme& theme = m_picture.theme;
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

void Timeline::paintEvent(QPaintEvent* /*event*/)
{
    if (m_picture.isEmpty())
        return;
    const Theme& theme = m_picture.theme;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal x = xOf(m_picture.snapshot().index());
    QRectF bar(track().left(), track().center().y() - theme.px(3), track().width(), theme.px(6));
    drawBox(painter, bar, theme.px(3), theme.border);
    bar.setRight(x);
    drawBox(painter, bar, theme.px(3), theme.accent);
    drawBox(painter, {x - theme.px(2), 0, theme.px(4), static_cast<qreal>(height())}, theme.px(2),
            hasFocus() ? theme.accent : theme.ink);
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_picture.isEmpty() && event->buttons().testFlag(Qt::LeftButton))
        emit stepPicked(stepAt(event->position().x()));
}

} // namespace rlab
