#pragma once

#include <QLabel>
#include <QTimer>

namespace rlab {

/// A message that floats over the top of its parent. Unlike a dialog it never stops a lecture.
class Notice : public QLabel {
    Q_OBJECT

public:
    explicit Notice(QWidget* parent);

    void standOn(QWidget* parent);
    /// Goes away by itself.
    void inform(const QString& text);
    /// Stays until it is clicked or dismissed.
    void complain(const QString& text);
    /// Appears only if endWait() has not been called within a moment.
    void announceWait(const QString& text);
    void endWait();
    void dismiss();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void prepare(const QString& text, bool isComplaint);
    void place();

    /// Shows a hidden notice, and hides a shown one.
    QTimer m_toggle;
    bool m_isWaiting = false;
};

} // namespace rlab
