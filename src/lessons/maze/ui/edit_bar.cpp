#include "lessons/maze/ui/edit_bar.h"

#include "core/input_error.h"
#include "core/options.h"
#include "lessons/maze/ui/maze_stage.h"
#include "ui/widgets/dialogs.h"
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
    m_ui->editRows->setSteps(1, MazeEditor::maxSide);
    m_ui->editColumns->setSteps(1, MazeEditor::maxSide);

    connect(m_ui->actionUndo, &QAction::triggered, this, [this] { m_document->edit(&MazeEditor::undo); });
    connect(m_ui->actionRedo, &QAction::triggered, this, [this] { m_document->edit(&MazeEditor::redo); });
    connect(m_ui->actionSave, &QAction::triggered, this, [this] { askAndSave([] {}); });
    connect(m_ui->editRows, &NumberField::committed, this, [this](const QString& rows) { resizeTo(rows, {}); });
    connect(m_ui->editColumns, &NumberField::committed, this,
            [this](const QString& columns) { resizeTo({}, columns); });
}

EditBar::~EditBar() = default;

void EditBar::attach(MazeDocument& document, MazeStage& stage)
{
    m_document = &document;
    m_stage = &stage;
    showState();
    connect(&document, &MazeDocument::changed, this, &EditBar::showState);
    connect(&stage, &Stage::pointerPressed, this, [this](QPointF point) {
        m_document->edit([&](MazeEditor& editor) { editor.press(m_stage->toCells(point)); });
    });
    connect(&stage, &Stage::pointerDragged, this, [this](QPointF point) {
        m_document->edit([&](MazeEditor& editor) { editor.dragTo(m_stage->toCells(point)); });
    });
    connect(&stage, &Stage::pointerReleased, this, [this] { m_document->edit(&MazeEditor::release); });
}

QList<QAction*> EditBar::commands() const
{
    return {m_ui->actionUndo, m_ui->actionRedo, m_ui->actionSave};
}

void EditBar::resizeTo(const QString& rows, const QString& columns)
{
    m_document->edit([&](MazeEditor& editor) {
        const auto side = [](const QString& typed, int present) {
            return typed.isNull() ? present
                                  : OptionReader({}, {{{}, typed}}).integer({}, 1, MazeEditor::maxSide);
        };
        try {
            editor.resize(side(rows, editor.maze().rows()), side(columns, editor.maze().columns()));
        } catch (const InputError& error) {
            emit errorOccurred(error.message());
        }
    });
    showState();
}

void EditBar::showState()
{
    const MazeEditor* editor = m_document->editor();
    if (!editor)
        return;
    if (m_stage->isInteractive() != m_document->isEditing())
        m_stage->setInteractive(m_document->isEditing());
    m_ui->editRows->setValue(QString::number(editor->maze().rows()));
    m_ui->editColumns->setValue(QString::number(editor->maze().columns()));
    m_ui->actionUndo->setEnabled(editor->canUndo());
    m_ui->actionRedo->setEnabled(editor->canRedo());
}

void EditBar::confirmDiscard(const std::function<void()>& proceed)
{
    if (!m_document->isModified()) {
        proceed();
        return;
    }
    askToSaveFirst(
        window(), tr("Unsaved maze"), unsavedQuestion(m_document->name(), m_document->isRecovered()),
        [this, proceed] { askAndSave(proceed); },
        [this, proceed] {
            m_document->discardEdits();
            proceed();
        });
}

void EditBar::askAndSave(const std::function<void()>& afterwards)
{
    if (!m_document->editor())
        return;
    // A maze is always saved as plain text, whatever format it was opened from.
    const QFileInfo opened(m_document->path().isEmpty() ? u"maze"_s : m_document->path());
    askWhereToSave(window(),
                   {tr("Save the maze"), opened.dir().filePath(opened.completeBaseName() + u".txt"_s),
                    tr("Mazes (*.txt)")},
                   [this, afterwards](const QString& path) {
                       if (const QString problem = m_document->save(path); !problem.isEmpty()) {
                           emit errorOccurred(notSavedMessage(path, problem));
                           return;
                       }
                       emit messageRaised(savedMessage(path));
                       afterwards();
                   });
}

} // namespace rlab
