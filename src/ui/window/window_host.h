#pragma once

#include "ui/window/main_window.h"

namespace rlab {

/// Owns the session and its window. Forms are translated only when they are created, so a change of language
/// replaces the window.
class WindowHost : public QObject {
    Q_OBJECT

public:
    /// Opens any work that a crash left in `recoveryFolder`. The window is not shown yet.
    WindowHost(QSettings& settings, const QString& recoveryFolder);

    MainWindow& window() const { return *m_window; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeWindow();
    void changeLanguage(const QString& code, CodeLanguage listing);

    QSettings& m_settings;
    Session m_session;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace rlab
