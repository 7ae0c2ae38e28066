#include "ui/widgets/notice.h"

#include "ui/theme/widget_style.h"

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
    for (QTimer* timer : {&m_expiry, &m_waitDelay})
        timer->setSingleShot(true);
    connect(&m_expiry, &QTimer::timeout, this, &Notice::dismiss);
    connect(&m_waitDelay, &QTimer::timeout, this, &Notice::showWait);
}

void Notice::moveOnto(QWidget* parent)
{
    const bool wasShown = !isHidden();
    parentWidget()->removeEventFilter(this);
    setParent(parent);
    parent->installEventFilter(this);
    place();
    setVisible(wasShown);
}

void Notice::showBriefly(const QString& text)
{
    showMessage(text, false);
    m_expiry.start(4000);
}

void Notice::showUntilDismissed(const QString& text)
{
    showMessage(text, false);
}

void Notice::showError(const QString& text)
{
    showMessage(text, true);
}

void Notice::showMessage(const QString& text, bool isError)
{
    m_hasMessage = true;
    m_expiry.stop();
    present(text, isError);
}

void Notice::dismiss()
{
    m_hasMessage = false;
    m_expiry.stop();
    showWait();
}

void Notice::beginWait(const QObject* owner, const QString& text)
{
    if (m_waits.isEmpty())
        m_waitDelay.start(200);
    // An error message is about the previous attempt, so a new attempt clears it.
    if (!m_waits.contains(owner) && property("isError").toBool())
        m_hasMessage = false;
    m_waits.insert(owner, text);
    showWait();
}

void Notice::endWait(const QObject* owner)
{
    if (m_waits.remove(owner) > 0)
        showWait();
}

void Notice::showWait()
{
    if (m_hasMessage)
        return;
    if (m_waits.isEmpty() || m_waitDelay.isActive())
        hide();
    else
        present(m_waits.first(), false);
}

void Notice::present(const QString& text, bool isError)
{
    setText(text);
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
    restyle(*this, "isError", isError);
    place();
    raise();
    show();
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
