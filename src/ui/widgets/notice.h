#pragma once

#include <QLabel>
#include <QMap>
#include <QTimer>

namespace rlab {

/// A message that floats over the top of its parent. Unlike a dialog it never stops a lecture.
class Notice : public QLabel {
    Q_OBJECT

public:
    explicit Notice(QWidget* parent);

    void moveOnto(QWidget* parent);
    /// The message disappears after a few seconds.
    void showBriefly(const QString& text);
    // These two stay until they are clicked or dismissed.
    void showUntilDismissed(const QString& text);
    void showError(const QString& text);
    /// Hides the message. A text from beginWait() stays.
    void dismiss();

    /// Shows `text` after a short delay, unless `owner` calls endWait() first. Other messages have priority.
    void beginWait(const QObject* owner, const QString& text);
    void endWait(const QObject* owner);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showMessage(const QString& text, bool isError);
    void showWait();
    void present(const QString& text, bool isError);
    void place();

    bool m_hasMessage = false;
    QTimer m_expiry;
    QMap<const QObject*, QString> m_waits;
    QTimer m_waitDelay;
};

} // namespace rlab
