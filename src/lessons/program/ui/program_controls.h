#pragma once

#include "ui/stage/lesson_controls.h"

namespace Ui {
class ProgramControls;
}

namespace rlab {

class ProgramDocument;

/// Chooses the program and how it is shown, and has its Run button.
class ProgramControls final : public LessonControls {
    Q_OBJECT

public:
    ProgramControls(Player& player, ProgramDocument& document);
    ~ProgramControls() override;

private:
    void refresh(const Snapshot& snapshot) override;
    void fillProgramList();
    void chooseProgram(int index);
    void connectMenus();
    void runOrStop();
    void askForInput(bool thenRuns);
    void copyExample();
    void showButtons();

    std::unique_ptr<Ui::ProgramControls> m_ui;
    ProgramDocument& m_document;
};

} // namespace rlab
