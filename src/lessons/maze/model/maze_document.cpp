#include "lessons/maze/model/maze_document.h"

#include "core/atomic_file.h"
#include "lessons/maze/model/files/maze_reader.h"
#include "lessons/maze/model/files/maze_writer.h"
#include "lessons/maze/model/maze_run.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace rlab {

MazeDocument::MazeDocument(const Context& context) : LessonDocument(context)
{
    connect(&player(), &Player::loaded, this, &MazeDocument::followRun);
    connect(&player(), &Player::requestFailed, this, &MazeDocument::followRun);
}

bool MazeDocument::isModified() const
{
    return m_editor && m_editor->maze() != m_saved && !m_areEditsDiscarded;
}

RecoveryFile::Serializer MazeDocument::serializer() const
{
    return [text = m_text, path = m_path] { return QJsonObject{{u"maze"_s, text}, {u"path"_s, path}}; };
}

QString MazeDocument::recover(const QJsonObject& work)
{
    try {
        reset(parseMaze(work[u"maze"].toString()), work[u"path"].toString(), Origin::Recovered);
    } catch (const InputError&) {
        return {};
    }
    m_saved.reset();
    loadEditedMaze();
    return name();
}

QString MazeDocument::name() const
{
    return m_path.isEmpty() ? tr("Untitled maze") : QFileInfo(m_path).fileName();
}

void MazeDocument::reset(const Maze& maze, const QString& path, Origin origin)
{
    m_editor = std::make_unique<MazeEditor>(maze);
    m_saved = maze;
    m_path = path;
    m_text.clear();
    m_origin = origin;
    m_isEditing = false;
}

/// Loading any maze other than this document's own drawing ends the editing and clears its history.
void MazeDocument::followRun()
{
    if (!player().snapshot())
        return;
    const Options& options = player().options();
    const QStringList sources{u"file"_s, u"text"_s, u"example"_s, u"gallery"_s, u"ask"_s};
    if (std::ranges::none_of(sources, [&options](const QString& name) { return options.contains(name); }))
        m_generatorOptions = options;

    // After a failed load this maze is still shown, and its edits are worth asking about again.
    m_areEditsDiscarded = false;
    const Maze& maze = player().snapshot()->run()->as<MazeRun>().maze();
    const QString path = options.value(u"file"_s);
    const bool isOwnDrawing = !m_text.isEmpty() && options.value(u"text"_s) == m_text;
    if (!isOwnDrawing && !(m_editor && m_editor->maze() == maze && path == m_path))
        reset(maze, path, Origin::Ordinary);
    emit changed();
}

void MazeDocument::load(Options maze, Position::Kind position)
{
    for (const QString& kept : {u"fog"_s, u"break"_s}) {
        maze.remove(kept);
        if (player().requestedOptions().contains(kept))
            maze.insert(kept, player().requestedOptions().value(kept));
    }
    player().load(maze, {position});
}

/// Goes to the end of the search, which shows the effect of an edit. A blank grid has no edit, so it goes to
/// the start.
void MazeDocument::loadEditedMaze()
{
    m_text = mazeAsText(m_editor->maze());
    load({{u"text"_s, m_text}}, isBlankDrawing() ? Position::Kind::Start : Position::Kind::End);
}

void MazeDocument::drawNew(Maze::Style style)
{
    reset(MazeEditor::emptyRoom(style, 8, 14), {}, Origin::BlankDrawing);
    loadEditedMaze();
    setEditing(true);
}

void MazeDocument::setEditing(bool editing)
{
    if (!m_editor)
        return;
    if (editing && std::max(m_editor->maze().rows(), m_editor->maze().columns()) > MazeEditor::maxSide) {
        emit errorOccurred(tr("This maze is too large to edit. Choose one with up to %1 rows and %1 columns.")
                               .arg(MazeEditor::maxSide));
    } else {
        m_isEditing = editing;
        player().seek(Position{editing && !isBlankDrawing() ? Position::Kind::End : Position::Kind::Start});
    }
    emit changed();
}

void MazeDocument::edit(const std::function<void(MazeEditor&)>& change)
{
    if (!m_editor)
        return;
    const Maze before = m_editor->maze();
    const bool couldUndo = m_editor->canUndo();
    const bool couldRedo = m_editor->canRedo();
    change(*m_editor);
    if (m_editor->maze() == before && m_editor->canUndo() == couldUndo && m_editor->canRedo() == couldRedo)
        return;
    if (m_editor->maze() != before) {
        m_areEditsDiscarded = false;
        if (isBlankDrawing())
            m_origin = Origin::Ordinary;
        loadEditedMaze();
    }
    emit changed();
}

void MazeDocument::discardEdits()
{
    m_areEditsDiscarded = true;
    emit changed();
}

QString MazeDocument::save(const QString& path)
{
    QString problem = AtomicFile::save(path, mazeAsText(m_editor->maze()).toUtf8());
    if (problem.isEmpty()) {
        m_saved = m_editor->maze();
        m_path = path;
        m_origin = Origin::Ordinary;
        emit changed();
    }
    return problem;
}

} // namespace rlab
