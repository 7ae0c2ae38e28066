#pragma once

#include "ui/stage/lesson_controls.h"

namespace Ui {
class MazeControls;
}

namespace rlab {

class MazeDocument;
class MazeStage;

/// Chooses the maze. It contains one bar for editing and one for answering in a guided search.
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
    /// The number of entries in the source box, not counting the one for a file or a drawing.
    int m_fixedSources = 0;
};

} // namespace rlab
