#pragma once

#include <QPointer>
#include <QWidget>

namespace rlab {

/// A frame around whatever the user has reached with Tab, in every window. A click shows none.
/// Return presses the button that it frames.
class FocusRing : public QObject {
    Q_OBJECT

public:
    explicit FocusRing(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow(QWidget* focused, Qt::FocusReason reason);
    void place();
    bool pressButton(QEvent* event);

    QPointer<QWidget> m_framed;
    /// A child of the window of m_framed.
    QPointer<QWidget> m_ring;
};

} // namespace rlab
