#include "lessons/maze/controls/edit_bar.h"

#include "controls/dialogs.h"
#include "files/whole_file.h"
#include "lessons/maze/files/maze_reader.h"
#include "lessons/maze/files/maze_writer.h"
#include "lessons/maze/maze_stage.h"
#include "lessons/options.h"
#include "trace/refusal.h"
#include "ui_maze_edit_bar.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace rlab {

EditBar::EditBar(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::MazeEditBar>())
{
    m_ui->setupUi(this);
    m_ui->undoButton->setDefaultAction(m_ui->actionUndo);
    m_ui->redoButton->setDefaultAction(m_ui->actionRedo);
    m_ui->saveButton->setDefaultAction(m_ui->actionSave);
    m_ui->actionRedo->setShortcuts({m_ui->actionRedo->shortcut(), Qt::CTRL | Qt::Key_Y});
    for (QAction* action : {m_ui->actionUndo, m_ui->actionRedo})
        action->setProperty("repeats", true);
    m_ui->editRows->setSteps(1, MazeEditor::longestSide);
    m_ui->editColumns->setSteps(1, MazeEditor::longestSide);

    connect(m_ui->actionUndo, &QAction::triggered, this, [this] { edit(&MazeEditor::undo); });
    connect(m_ui->actionRedo, &QAction::triggered, this, [this] { edit(&MazeEditor::redo); });
    connect(m_ui->actionSave, &QAction::triggered, this, [this] { askAndSave([] {}); });
    connect(m_ui->editRows, &NumberField::committed, this, [this](const QString& rows) { resizeTo(rows, {}); });
    connect(m_ui->editColumns, &NumberField::committed, this,
            [this](const QString& columns) { resizeTo({}, columns); });
}

EditBar::~EditBar() = default;

void EditBar::attach(MazeStage& stage)
{
    m_stage = &stage;
    connect(&stage, &Stage::pointerPressed, this, [this](QPointF point) {
        edit([&](MazeEditor& editor) { editor.press(m_stage->toCells(point)); });
    });
    connect(&stage, &Stage::pointerDragged, this, [this](QPointF point) {
        edit([&](MazeEditor& editor) { editor.dragTo(m_stage->toCells(point)); });
    });
    connect(&stage, &Stage::pointerReleased, this, [this] { edit(&MazeEditor::release); });
}

QList<QAction*> EditBar::commands() const
{
    return {m_ui->actionUndo, m_ui->actionRedo, m_ui->actionSave};
}

void EditBar::showMaze(const Maze& maze, const QString& text, const QString& path)
{
    // A refused maze leaves this one on show, and its edits worth asking about again.
    m_isGivenUp = false;
    const auto announce = qScopeGuard([this] { emit unsavedEditsChanged(); });
    const bool isOwn = !text.isEmpty() && text == m_text;
    if (isOwn || (m_editor && m_editor->maze() == maze && path == m_path))
        return;
    m_editor.emplace(maze);
    m_safe = maze;
    m_path = path;
    m_text.clear();
    m_isRecovered = m_isUntouchedDrawing = false;
    setEditing(false);
}

void EditBar::drawNew(Maze::Style style)
{
    m_editor.emplace(MazeEditor::emptyRoom(style, 8, 14));
    m_safe = m_editor->maze();
    m_path.clear();
    m_isUntouchedDrawing = true;
    m_isRecovered = false;
    m_text = mazeAsText(m_editor->maze());
    emit edited(m_text);
}

QString EditBar::plainName() const
{
    return m_path.isEmpty() ? tr("Untitled maze") : QFileInfo(m_path).fileName();
}

QString EditBar::name() const
{
    return hasUnsavedEdits() ? plainName() + u'*' : plainName();
}

bool EditBar::isEditing() const
{
    return m_stage->takesPointer();
}

void EditBar::setEditing(bool editing)
{
    if (!m_editor)
        return;
    if (editing && std::max(m_editor->maze().rows(), m_editor->maze().columns()) > MazeEditor::longestSide) {
        emit complained(tr("This maze is too large to edit. Choose one with up to %1 rows and %1 columns.")
                            .arg(MazeEditor::longestSide));
        return;
    }
    m_stage->setTakesPointer(editing);
    showState();
}

void EditBar::setHasTreasure(bool hasTreasure)
{
    edit([hasTreasure](MazeEditor& editor) { editor.setHasTreasure(hasTreasure); });
}

void EditBar::edit(const std::function<void(MazeEditor&)>& change)
{
    if (!m_editor)
        return;
    const Maze before = m_editor->maze();
    change(*m_editor);
    if (m_editor->maze() != before) {
        m_isGivenUp = m_isUntouchedDrawing = false;
        m_text = mazeAsText(m_editor->maze());
        emit edited(m_text);
        emit unsavedEditsChanged();
    }
    showState();
}

void EditBar::resizeTo(const QString& rows, const QString& columns)
{
    edit([&](MazeEditor& editor) {
        const auto side = [](const QString& typed, int present) {
            return typed.isNull() ? present
                                  : OptionReader({}, {{{}, typed}}).integer({}, 1, MazeEditor::longestSide);
        };
        try {
            editor.resize(side(rows, editor.maze().rows()), side(columns, editor.maze().columns()));
        } catch (const Refusal& refusal) {
            emit complained(refusal.message());
        }
    });
}

void EditBar::showState()
{
    if (!m_editor)
        return;
    m_ui->editRows->setValue(QString::number(m_editor->maze().rows()));
    m_ui->editColumns->setValue(QString::number(m_editor->maze().columns()));
    m_ui->actionUndo->setEnabled(m_editor->canUndo());
    m_ui->actionRedo->setEnabled(m_editor->canRedo());
}

void EditBar::whenEditsAreSafe(const std::function<void()>& proceed)
{
    if (!hasUnsavedEdits()) {
        proceed();
        return;
    }
    askToSaveFirst(
        window(), tr("Unsaved maze"), unsavedQuestion(plainName(), m_isRecovered),
        [this, proceed] { askAndSave(proceed); },
        [this, proceed] {
            m_isGivenUp = true;
            emit unsavedEditsChanged();
            proceed();
        });
}

std::function<QJsonObject()> EditBar::workSerializer() const
{
    return [text = m_text, path = m_path] { return QJsonObject{{u"maze"_s, text}, {u"path"_s, path}}; };
}

QString EditBar::recoverWork(const QJsonObject& work)
{
    try {
        m_editor.emplace(parseMaze(work[u"maze"].toString()));
    } catch (const Refusal&) {
        return {};
    }
    m_safe.reset();
    m_isRecovered = true;
    m_path = work[u"path"].toString();
    m_text = mazeAsText(m_editor->maze());
    emit edited(m_text);
    return plainName();
}

std::function<void(EditBar&)> EditBar::handOver() const
{
    return [editor = m_editor, safe = m_safe, path = m_path, text = m_text, isRecovered = m_isRecovered,
            wasEditing = isEditing()](EditBar& next) {
        next.m_editor = editor;
        next.m_safe = safe;
        next.m_path = path;
        next.m_text = text;
        next.m_isRecovered = isRecovered;
        next.setEditing(wasEditing);
        emit next.unsavedEditsChanged();
    };
}

void EditBar::askAndSave(const std::function<void()>& afterwards)
{
    // Whatever was opened, what is saved is plain text.
    const QFileInfo opened(m_path.isEmpty() ? u"maze"_s : m_path);
    askWhereToSave(window(),
                   {tr("Save the maze"), opened.dir().filePath(opened.completeBaseName() + u".txt"_s),
                    tr("Mazes (*.txt)")},
                   [this, afterwards](const QString& path) {
                       if (save(path))
                           afterwards();
                   });
}

bool EditBar::save(const QString& path)
{
    if (!m_editor)
        return false;
    if (const QString problem = WholeFile::save(path, mazeAsText(m_editor->maze()).toUtf8());
        !problem.isEmpty()) {
        emit complained(notSavedMessage(path, problem));
        return false;
    }
    m_safe = m_editor->maze();
    m_path = path;
    m_isRecovered = false;
    emit nameChanged();
    emit unsavedEditsChanged();
    emit informed(savedMessage(path));
    return true;
}

} // namespace rlab
