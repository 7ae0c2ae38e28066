#pragma once

#include <QKeyEvent>

namespace rlab {

/// Tracks whether the user reached a pane with Tab. Only then do the arrow keys go to the pane and not to
/// stepping. A click in the pane does not change what the keys do.
class KeyCursor {
public:
    bool isActive() const { return m_isActive; }

    /// Follows the focus, and keeps `keys` from the window's shortcuts. Returns the key if `event` presses one
    /// of them.
    std::optional<Qt::Key> keyOf(QEvent* event, const QList<Qt::Key>& keys)
    {
        if (const auto* focus = dynamic_cast<QFocusEvent*>(event);
            focus && event->type() != QEvent::FocusAboutToChange)
            m_isActive = focus->gotFocus() &&
                         (focus->reason() == Qt::TabFocusReason || focus->reason() == Qt::BacktabFocusReason);
        const auto* key = dynamic_cast<QKeyEvent*>(event);
        if (!m_isActive || !key || !keys.contains(key->key()))
            return std::nullopt;
        event->accept();
        return event->type() == QEvent::KeyPress ? std::optional(static_cast<Qt::Key>(key->key()))
                                                 : std::nullopt;
    }

private:
    bool m_isActive = false;
};

} // namespace rlab
