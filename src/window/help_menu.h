#pragma once

#include <QObject>
#include <QPointer>

class QDialog;
class QTextBrowser;

namespace rlab {

struct WindowParts;

/// The manual, the list of shortcuts and the box about the program.
class HelpMenu : public QObject {
    Q_OBJECT

public:
    explicit HelpMenu(WindowParts& parts);

private:
    QTextBrowser& openBrowser();
    QString shortcutsAsHtml() const;
    void showAbout();

    WindowParts& m_parts;
    QPointer<QDialog> m_dialog;
};

} // namespace rlab
