#include "window/notice.h"

#include "look/widget_style.h"

#include <QAccessible>
#include <QEvent>

namespace rlab {

Notice::Notice(QWidget* parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAlignment(Qt::AlignCenter);
    hide();
    parent->installEventFilter(this);
    m_toggle.setSingleShot(true);
    connect(&m_toggle, &QTimer::timeout, this, [this] { setVisible(isHidden()); });
}

void Notice::standOn(QWidget* parent)
{
    const bool wasShown = !isHidden();
    parentWidget()->removeEventFilter(this);
    setParent(parent);
    parent->installEventFilter(this);
    place();
    setVisible(wasShown);
}

void Notice::inform(const QString& text)
{
    prepare(text, false);
    show();
    m_toggle.start(4000);
}

void Notice::complain(const QString& text)
{
    prepare(text, true);
    show();
}

void Notice::announceWait(const QString& text)
{
    // News that is still on show goes away by itself.
    if (!m_isWaiting && m_toggle.isActive())
        return;
    prepare(text, false);
    m_isWaiting = true;
    m_toggle.start(200);
}

void Notice::endWait()
{
    if (m_isWaiting)
        dismiss();
}

void Notice::dismiss()
{
    m_isWaiting = false;
    m_toggle.stop();
    hide();
}

void Notice::prepare(const QString& text, bool isComplaint)
{
    dismiss();
    setText(text);
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
    restyle(*this, "complaint", isComplaint);
    place();
    raise();
}

void Notice::place()
{
    const int margin = fontMetrics().height() / 2;
    const int width = parentWidget()->width() - 2 * margin;
    setGeometry(margin, margin, width, heightForWidth(width));
}

void Notice::mousePressEvent(QMouseEvent* /*event*/)
{
    dismiss();
}

bool Notice::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

} // namespace rlab
