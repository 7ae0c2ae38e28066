#include "window/focus_ring.h"

#include <QApplication>
#include <QFocusEvent>
#include <QPainter>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

class Ring final : public QWidget {
public:
    explicit Ring(QWidget* parent) : QWidget(parent)
    {
        setObjectName(u"focusRing"_s);
        setAttribute(Qt::WA_TransparentForMouseEvents);
        resize(parent->size());
        show();
    }

protected:
    /// In two colours, so that it stands out from any background.
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(QApplication::palette().base(), 3));
        painter.drawRoundedRect(QRectF(rect()).adjusted(2, 2, -2, -2), 5, 5);
        painter.setPen(QPen(QApplication::palette().text(), 2));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 6, 6);
    }
};

} // namespace

FocusRing::FocusRing(QObject* parent) : QObject(parent)
{
    qApp->installEventFilter(this);
}

FocusRing::~FocusRing() = default;

bool FocusRing::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize && m_ring && watched == m_ring->parent())
        m_ring->resize(m_ring->parentWidget()->size());
    if (event->type() != QEvent::FocusIn || !watched->isWidgetType())
        return false;
    const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
    if (m_ring && m_ring->parent() == watched)
        return false;
    delete m_ring;
    // A check box has no room for one, and underlines its text.
    if ((reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason) && !watched->inherits("QCheckBox") &&
        !watched->inherits("QRadioButton"))
        m_ring = new Ring(static_cast<QWidget*>(watched));
    return false;
}

} // namespace rlab
