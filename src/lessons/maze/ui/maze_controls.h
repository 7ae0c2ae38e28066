#pragma once

#include "ui/stage/lesson_controls.h"

namespace Ui {
class MazeControls;
}

namespace rlab {

class MazeDocument;
class MazeStage;

/// Chooses the maze. Editing it and answering for it each have a bar of their own in here.
class MazeControls final : public LessonControls {
    Q_OBJECT

public:
    MazeControls(Player& player, MazeDocument& document, MazeStage& stage);
    ~MazeControls() override;

    bool handleInputError(const InputError& error) override;
    void stopEditing() override;
    std::optional<Caption> toolCaption(const Snapshot& snapshot) const override;
    void confirmDiscard(const std::function<void()>& proceed) override;

private:
    void refresh(const Snapshot& snapshot) override;
    void showSnapshot(const Snapshot& snapshot) override;
    void fillSourceList();
    void chooseSource(int index);
    void showSource();
    void showBars();
    void setFog(bool fog);
    void setHasTreasure(bool hasTreasure);

    std::unique_ptr<Ui::MazeControls> m_ui;
    MazeDocument& m_document;
    /// Of the source box, without the entry that names a file or a drawing.
    int m_fixedSources = 0;
};

} // namespace rlab
