#pragma once

#include <QObject>

namespace Ui {
class PractiseMenu;
}

namespace rlab {

struct WindowParts;

/// Handles the menu entries "Do it yourself" and "Break it", and the entry that returns to the correct listing.
class PracticeModes : public QObject {
    Q_OBJECT

public:
    PracticeModes(WindowParts& parts, const Ui::PractiseMenu& menu);

private:
    void fillFlawMenu();
    void showState();

    WindowParts& m_parts;
    const Ui::PractiseMenu& m_menu;
};

} // namespace rlab
