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

    QAction* runAction() const;
    void stopEditing() override;

private:
    void refresh(const Snapshot& snapshot) override;
    void fillProgramList();
    void chooseProgram(int index);
    void showArgument();
    void chooseArgument();
    void connectMenus();
    void runOrStop();
    void askForInput(bool thenRuns);
    void copyExample();
    void showButtons();

    std::unique_ptr<Ui::ProgramControls> m_ui;
    ProgramDocument& m_document;
    /// The name of the draft, while it is the program on show.
    QString m_shownDraft;
};

} // namespace rlab
