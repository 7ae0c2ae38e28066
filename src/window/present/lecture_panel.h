#pragma once

#include "panes/card.h"

#include <memory>

namespace Ui {
class LecturePanel;
class MainWindow;
} // namespace Ui

namespace rlab {

class LectureDocument;
class LectureEditor;
class LectureTour;
struct Theme;

/// The list of a lecture's stops, and the fields of the selected one.
class LecturePanel : public Card {
    Q_OBJECT

public:
    explicit LecturePanel(QWidget* parent = nullptr);
    ~LecturePanel() override;

    void attach(Ui::MainWindow& window, const LectureDocument& document, LectureTour& tour,
                LectureEditor& editor);
    void setTheme(const Theme& theme);
    /// Until the lecturer asks for it, since the window may still be on the projector.
    void coverNote();
    bool coversNote() const;

private:
    void connectFields(LectureEditor& editor);
    void showStops();
    void showSelectedStop();

    std::unique_ptr<Ui::LecturePanel> m_ui;
    const LectureDocument* m_document = nullptr;
    const LectureTour* m_tour = nullptr;
};

} // namespace rlab
