#pragma once

#include "stage/lesson_controls.h"

namespace Ui {
class MazeControls;
}

namespace rlab {

class MazeRun;

/// Chooses the maze. Editing it and answering for it each have a bar of their own in here.
class MazeControls final : public LessonControls {
    Q_OBJECT

public:
    explicit MazeControls(const QList<OptionSpec>& specs);
    ~MazeControls() override;

    void showSnapshot(const SnapshotPtr& snapshot) override;
    void attach(Stage& stage) override;
    bool settle(const Refusal& refusal) override;
    void putToolsAway() override;
    std::optional<Caption> toolCaption(const Snapshot& snapshot) const override;
    bool hasUnsavedWork() const override;
    std::function<QJsonObject()> workSerializer() const override;
    QString recoverWork(const QJsonObject& work) override;
    void whenWorkIsSafe(const std::function<void()>& proceed) override;
    std::function<void(LessonControls&)> handOver() const override;

private:
    void refresh(const Snapshot& snapshot) override;
    void offerSources();
    void chooseSource(int index);
    void showSource();
    void showBars(const MazeRun& run);
    void setEditing(bool editing);
    void setFog(bool fog);
    void setHasTreasure(bool hasTreasure);
    /// Keeps the fog and the flaw as they are.
    void requestMaze(Options maze, Position::Kind position);

    std::unique_ptr<Ui::MazeControls> m_ui;
    /// The generated maze to come back to from any other.
    Options m_recipe;
    /// Of the source box, without the entry that names a file or a drawing.
    int m_fixedSources = 0;
};

} // namespace rlab
