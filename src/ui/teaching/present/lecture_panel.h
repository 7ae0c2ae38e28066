#pragma once

#include "ui/widgets/card.h"

#include <memory>

namespace Ui {
class LecturePanel;
}

namespace rlab {

class LectureEditor;
class LectureNavigator;
class Session;
struct Theme;

/// The list of a lecture's stops, and the fields of the selected one.
class LecturePanel : public Card {
    Q_OBJECT

public:
    /// The menu actions that the panel has buttons for.
    struct Actions {
        QAction* addStop;
        QAction* present;
        QAction* save;
        QAction* close;
    };

    explicit LecturePanel(QWidget* parent = nullptr);
    ~LecturePanel() override;

    void attach(const Actions& actions, Session& session, LectureNavigator& navigator, LectureEditor& editor);
    void setTheme(const Theme& theme);
    /// A covered note is hidden until the lecturer asks for it, because the window may still be on the
    /// projector.
    void setNoteCovered(bool covered);

private:
    void connectFields(LectureEditor& editor);
    void showStops();
    void showSelectedStop();

    std::unique_ptr<Ui::LecturePanel> m_ui;
    Session* m_session = nullptr;
    const LectureNavigator* m_navigator = nullptr;
};

} // namespace rlab
