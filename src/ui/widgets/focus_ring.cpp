#include "ui/widgets/focus_ring.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFocusEvent>
#include <QPainter>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

constexpr int ringReach = 3;

class Ring final : public QWidget {
public:
    explicit Ring(QWidget* window) : QWidget(window)
    {
        setObjectName(u"focusRing"_s);
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

protected:
    /// The ring has two colours, so that it is visible on any background.
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(QApplication::palette().base(), 2));
        painter.drawRoundedRect(QRectF(rect()).adjusted(2, 2, -2, -2), 7, 7);
        painter.setPen(QPen(QApplication::palette().text(), 2));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 8, 8);
    }
};

} // namespace

FocusRing::FocusRing(QObject* parent) : QObject(parent)
{
    qApp->installEventFilter(this);
}

bool FocusRing::eventFilter(QObject* watched, QEvent* event)
{
    if (!watched->isWidgetType())
        return false;
    auto* widget = static_cast<QWidget*>(watched);
    switch (event->type()) {
    case QEvent::FocusIn: follow(widget, static_cast<QFocusEvent*>(event)->reason()); return false;
    case QEvent::Move:
    case QEvent::Resize:
    case QEvent::Hide:
        if (m_framed && widget->isAncestorOf(m_framed))
            place();
        return false;
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress: return widget == m_framed && pressButton(event);
    default: return false;
    }
}

void FocusRing::follow(QWidget* focused, Qt::FocusReason reason)
{
    if (focused == m_framed)
        return;
    delete m_ring;
    m_framed = reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason ? focused : nullptr;
    if (m_framed)
        m_ring = new Ring(focused->window());
    place();
}

void FocusRing::place()
{
    if (!m_ring)
        return;
    const QRect framed(m_ring->parentWidget()->mapFromGlobal(m_framed->mapToGlobal(QPoint())),
                       m_framed->size());
    const int sideways = m_framed->inherits("QCheckBox") ? 2 * ringReach : ringReach;
    m_ring->setGeometry(framed.adjusted(-sideways, -ringReach, sideways, ringReach));
    m_ring->setVisible(m_framed->isVisible());
}

bool FocusRing::pressButton(QEvent* event)
{
    auto* button = qobject_cast<QAbstractButton*>(m_framed);
    const auto* key = static_cast<QKeyEvent*>(event);
    if (!button || button->inherits("QCheckBox") || button->inherits("QRadioButton") ||
        (key->key() != Qt::Key_Return && key->key() != Qt::Key_Enter) ||
        key->modifiers().testFlag(Qt::ControlModifier))
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress && !key->isAutoRepeat())
        button->click();
    return true;
}

} // namespace rlab
