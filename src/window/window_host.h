#pragma once

#include "window/main_window.h"

namespace rlab {

/// Owns the window. A change of language takes a new one, which goes on where the old one stood.
class WindowHost : public QObject {
    Q_OBJECT

public:
    /// As for MainWindow. The window is not shown yet, and has any lecture that a crash left behind.
    WindowHost(QSettings& settings, QString recoveryFolder);

    MainWindow& window() const { return *m_window; }

private:
    void makeWindow();
    void changeLanguage(const QString& code);

    QSettings& m_settings;
    QString m_recoveryFolder;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace rlab
