#pragma once

#include "lessons/maze/model/maze_editor.h"
#include "session/lesson_document.h"

namespace rlab {

/// The maze that is open, with its edits, their history and its file. Every edit asks the player for a new run.
class MazeDocument final : public LessonDocument {
    Q_OBJECT

public:
    explicit MazeDocument(const Context& context);

    bool isModified() const override;
    RecoveryFile::Serializer serializer() const override;
    QString recover(const QJsonObject& work) override;

    /// Null until the first run.
    const MazeEditor* editor() const { return m_editor.get(); }
    /// Empty unless the maze was opened from a file or saved to one.
    const QString& path() const { return m_path; }
    QString name() const;
    /// Whether the edits were recovered after a crash.
    bool isRecovered() const { return m_origin == Origin::Recovered; }
    /// Whether it is still the empty grid of drawNew().
    bool isBlankDrawing() const { return m_origin == Origin::BlankDrawing; }
    /// Whether it is being edited or has been, so that every change to it is an edit.
    bool isDrawing() const { return m_isEditing || !m_text.isEmpty(); }
    bool isEditing() const { return m_isEditing; }
    /// The options of the last generated maze, so that the user can return to it from any other maze.
    const Options& generatorOptions() const { return m_generatorOptions; }

    /// Loads another maze, and keeps the fog and the flaw as they are.
    void load(Options maze, Position::Kind position);
    void drawNew(Maze::Style style);
    /// Emits errorOccurred() for a maze that is too large to edit.
    void setEditing(bool editing);
    void edit(const std::function<void(MazeEditor&)>& change);
    /// The edits stay until another maze is loaded, but no longer count as unsaved.
    void discardEdits();
    /// Returns the error message, or an empty string.
    QString save(const QString& path);

private:
    enum class Origin { Ordinary, BlankDrawing, Recovered };

    void followRun();
    void reset(const Maze& maze, const QString& path, Origin origin);
    void loadEditedMaze();

    std::unique_ptr<MazeEditor> m_editor;
    /// The maze as it was opened or last saved.
    std::optional<Maze> m_saved;
    QString m_path;
    /// The value of the option `text` after the last edit.
    QString m_text;
    Options m_generatorOptions;
    Origin m_origin = Origin::Ordinary;
    bool m_isEditing = false;
    bool m_areEditsDiscarded = false;
};

} // namespace rlab
