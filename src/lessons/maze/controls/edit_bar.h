#pragma once

#include "lessons/maze/maze_editor.h"

#include <QJsonObject>
#include <QWidget>

#include <optional>

namespace Ui {
class MazeEditBar;
}

namespace rlab {

class MazeStage;

/// Edits the maze on the stage, saves it, and looks after what is unsaved.
class EditBar : public QWidget {
    Q_OBJECT

public:
    explicit EditBar(QWidget* parent = nullptr);
    ~EditBar() override;

    void attach(MazeStage& stage);
    QList<QAction*> commands() const;

    /// Tells of the maze on show, and the text or file it came from. Any but this bar's own drawing
    /// ends the editing and its history.
    void showMaze(const Maze& maze, const QString& text, const QString& path);
    void drawNew(Maze::Style style);
    /// The file's name, or else a word for the maze, marked while it has unsaved edits.
    QString name() const;

    bool isEditing() const;
    /// Whether the maze on show is being edited or has been, so that every change to it is an edit.
    bool holdsDrawing() const { return isEditing() || !m_text.isEmpty(); }
    /// It is the empty grid of drawNew().
    bool isUntouchedDrawing() const { return m_isUntouchedDrawing; }
    /// A maze too large to edit gets a complaint.
    void setEditing(bool editing);
    void setHasTreasure(bool hasTreasure);

    bool hasUnsavedEdits() const { return m_editor && m_editor->maze() != m_safe && !m_isGivenUp; }
    void whenEditsAreSafe(const std::function<void()>& proceed);
    // As LessonControls has them.
    std::function<QJsonObject()> workSerializer() const;
    QString recoverWork(const QJsonObject& work);
    /// What gives another bar the drawing, its history and its file.
    std::function<void(EditBar&)> handOver() const;

signals:
    void edited(const QString& text);
    void nameChanged();
    void unsavedEditsChanged();
    void informed(const QString& message);
    void complained(const QString& message);

private:
    void edit(const std::function<void(MazeEditor&)>& change);
    void resizeTo(const QString& rows, const QString& columns);
    QString plainName() const;
    void showState();
    void askAndSave(const std::function<void()>& afterwards);
    bool save(const QString& path);

    std::unique_ptr<Ui::MazeEditBar> m_ui;
    MazeStage* m_stage = nullptr;
    /// Holds every maze on show, so that any can be saved.
    std::optional<MazeEditor> m_editor;
    /// The maze as it was opened or last saved.
    std::optional<Maze> m_safe;
    /// The user has agreed to drop the edits, though they stay until another maze is on show.
    bool m_isGivenUp = false;
    bool m_isRecovered = false;
    bool m_isUntouchedDrawing = false;
    QString m_path;
    /// What edited() last carried.
    QString m_text;
};

} // namespace rlab
