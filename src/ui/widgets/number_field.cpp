#include "ui/widgets/number_field.h"

#include <QAccessible>
#include <QApplication>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace rlab {

NumberField::NumberField(QWidget* parent)
    : QFrame(parent), m_layout(new QHBoxLayout(this)), m_edit(new QLineEdit(this))
{
    m_layout->setContentsMargins(0, 0, 0, 0);
    m_layout->setSpacing(0);
    m_layout->addWidget(m_edit);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setFocusProxy(m_edit);

    m_edit->setAlignment(Qt::AlignCenter);
    m_edit->installEventFilter(this);
    connect(m_edit, &QLineEdit::returnPressed, this, &NumberField::commitTyped);
    connect(m_edit, &QLineEdit::returnPressed, this, [this] { window()->setFocus(); }, Qt::QueuedConnection);
}

void NumberField::setValue(const QString& value)
{
    m_value = value;
    if (hasSteps()) {
        m_less->setEnabled(value.toInt() > m_least);
        m_more->setEnabled(value.toInt() < m_most);
    }
    if (m_edit->hasFocus() && m_edit->isModified())
        return;
    m_edit->setText(QString(value).replace(u'.', locale().decimalPoint()));
    if (m_edit->hasFocus())
        m_edit->selectAll();
    else
        m_edit->setCursorPosition(0);
    fitWidth();
}

void NumberField::setSteps(int least, int most)
{
    m_least = least;
    m_most = most;
    m_less = addStepButton(-1);
    m_more = addStepButton(1);
}

QToolButton* NumberField::addStepButton(int change)
{
    const bool isLess = change < 0;
    auto* button = new QToolButton(this);
    button->setObjectName(isLess ? u"less"_s : u"more"_s);
    button->setText(isLess ? u"−"_s : u"+"_s);
    button->setAccessibleName(isLess ? tr("One less") : tr("One more"));
    button->setFocusPolicy(Qt::NoFocus);
    button->setAutoRepeat(true);
    connect(button, &QToolButton::clicked, this, [this, change] { stepBy(change); });
    m_layout->insertWidget(isLess ? 0 : -1, button);
    return button;
}

void NumberField::setDigits(int digits)
{
    m_digits = digits;
    fitWidth();
}

void NumberField::stepBy(int change)
{
    const int stepped = m_value.toInt() + change;
    if (!hasSteps() || stepped < m_least || stepped > m_most)
        return;
    m_edit->setModified(false);
    setValue(QString::number(stepped));
    emit committed(m_value);
}

void NumberField::commitTyped()
{
    if (!m_edit->isModified())
        return;
    m_edit->setModified(false);
    const QString typed = m_edit->text().trimmed().replace(locale().decimalPoint(), u"."_s);
    if (typed != m_value)
        emit committed(typed);
}

void NumberField::fitWidth()
{
    const QFontMetrics metrics = m_edit->fontMetrics();
    const int digit = metrics.horizontalAdvance(u'0');
    const int text =
        std::clamp(metrics.horizontalAdvance(m_edit->text()), digit * m_digits, digit * (m_digits + 3));
    m_edit->setFixedWidth(text + digit + 4);
}

bool NumberField::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        fitWidth();
    // A label names the frame, but the line edit takes the focus, so it needs the name too.
    if (event->type() == QEvent::Show && m_edit->accessibleName().isEmpty())
        m_edit->setAccessibleName(QAccessible::queryAccessibleInterface(this)->text(QAccessible::Name));
    if (event->type() == QEvent::FocusIn)
        QMetaObject::invokeMethod(m_edit, &QLineEdit::selectAll, Qt::QueuedConnection);
    // Commit on losing the focus, but not to the field's own context menu. Nor when the whole window loses it:
    // the window may be closing, and the receivers destroyed.
    if (const QWidget* popup = QApplication::activePopupWidget();
        event->type() == QEvent::FocusOut &&
        static_cast<QFocusEvent*>(event)->reason() != Qt::ActiveWindowFocusReason &&
        (!popup || popup->parent() != m_edit))
        commitTyped();
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;

    const int key = static_cast<QKeyEvent*>(event)->key();
    if (event->type() == QEvent::ShortcutOverride)
        return key == Qt::Key_Space; // A number has no spaces, so Space stays the key for Play.
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        stepBy(key == Qt::Key_Up ? 1 : -1);
        return true;
    }
    if (key == Qt::Key_Escape) {
        const bool wasTyping = m_edit->isModified();
        m_edit->setModified(false);
        setValue(m_value);
        window()->setFocus();
        return wasTyping || !window()->inherits("QDialog");
    }
    return false;
}

} // namespace rlab
