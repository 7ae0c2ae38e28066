#include "ui/teaching/practise/choice_button.h"

#include "ui/theme/drawing.h"

#include <QPainter>
#include <QShortcut>

using namespace Qt::StringLiterals;

namespace rlab {

ChoiceButton::ChoiceButton(int number, QWidget* parent) : QAbstractButton(parent), m_number(number)
{
    setObjectName(u"choice%1"_s.arg(number));
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    new QShortcut(static_cast<Qt::Key>(Qt::Key_0 + number), this, this, &QAbstractButton::click);
}

void ChoiceButton::setChoice(const QString& text, Mark mark)
{
    m_mark = mark;
    setAccessibleName(text);
    update();
}

void ChoiceButton::setTheme(const Theme& theme)
{
    m_theme = theme;
    setFixedHeight(qRound(theme.px(34)));
    update();
}

void ChoiceButton::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool isMarked = m_mark != Mark::None;
    const QColor marked = m_mark == Mark::Right ? m_theme.comment : m_theme.danger;
    const QColor color = isMarked ? marked : m_theme.accent;
    const bool isLit = isMarked || (isEnabled() && (underMouse() || hasFocus()));
    const QRectF box = QRectF(rect()).adjusted(1, 1, -1, -1);
    drawBox(painter, box, m_theme.px(7), isLit ? m_theme.tint(color) : m_theme.card,
            QPen(isLit ? color : m_theme.faint, isLit ? 2 : 1));

    const QString sign = m_mark == Mark::Right ? u"✓"_s : u"✕"_s;
    const QRectF badge(box.topLeft(), QSizeF(box.height() + m_theme.px(4), box.height()));
    if (isMarked) {
        drawLabel(painter, badge, sign, m_theme.textFont(16, QFont::Bold), color);
    } else {
        // The letter is drawn as a keyboard key, so that it is not read as part of the answer.
        QRectF key(0, 0, m_theme.px(18), m_theme.px(18));
        key.moveCenter(badge.center());
        drawBox(painter, key, m_theme.px(4), m_theme.window, QPen(m_theme.faint, 1));
        drawLabel(painter, key, QString(QChar(u'A' + m_number - 1)), m_theme.textFont(12, QFont::DemiBold),
                  m_theme.muted);
    }
    drawLabel(painter, box.adjusted(badge.width(), 0, -m_theme.px(6), 0), accessibleName(),
              m_theme.textFont(16, QFont::Medium), isEnabled() || isMarked ? m_theme.ink : m_theme.muted,
              Qt::AlignLeft);
}

} // namespace rlab
