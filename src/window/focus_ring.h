#pragma once

#include <QPointer>
#include <QWidget>

namespace rlab {

/// A frame around whatever the user has reached with Tab, in every window. A click shows none.
class FocusRing : public QObject {
    Q_OBJECT

public:
    explicit FocusRing(QObject* parent);
    ~FocusRing() override;
    Q_DISABLE_COPY_MOVE(FocusRing)

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// A child of the widget that it frames.
    QPointer<QWidget> m_ring;
};

} // namespace rlab
