#pragma once

#include <QObject>
#include <QPointer>

class QDialog;
class QMenuBar;
class QTextBrowser;

namespace Ui {
class HelpMenu;
}

namespace rlab {

struct WindowParts;

/// Shows the manual, the list of shortcuts and the About box.
class HelpMenu : public QObject {
    Q_OBJECT

public:
    /// The list of shortcuts is made from `bar`.
    HelpMenu(WindowParts& parts, const Ui::HelpMenu& menu, const QMenuBar& bar);

private:
    QTextBrowser& openBrowser();
    QString shortcutsAsHtml() const;
    void showAbout();

    WindowParts& m_parts;
    const QMenuBar& m_bar;
    QPointer<QDialog> m_dialog;
};

} // namespace rlab
