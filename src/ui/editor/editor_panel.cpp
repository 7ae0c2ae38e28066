#include "ui/editor/editor_panel.h"

#include "core/display_text.h"
#include "lessons/program/model/source_run.h"
#include "lessons/program/runner/program_draft.h"
#include "ui_editor_panel.h"

#include <QKeyEvent>
#include <QShortcut>
#include <ranges>

namespace rlab {

EditorPanel::EditorPanel(QAction* run, QAction* save) : m_ui(std::make_unique<Ui::EditorPanel>())
{
    m_ui->setupUi(this);
    m_ui->findRow->hide();
    m_ui->runEditedButton->setDefaultAction(run);
    m_ui->saveProgramButton->setDefaultAction(save);
    setFocusProxy(m_ui->editor);
    connect(m_ui->closeEditorButton, &QToolButton::clicked, this, &EditorPanel::closeRequested);
    connect(m_ui->editedFile, &QComboBox::activated, this, &EditorPanel::showFile);

    new QShortcut(QKeySequence::Find, this, this, &EditorPanel::beginFinding);
    new QShortcut(Qt::Key_F3, this, this, [this] { find(true, false); });
    new QShortcut(Qt::SHIFT | Qt::Key_F3, this, this, [this] { find(false, false); });
    connect(m_ui->findText, &QLineEdit::textEdited, this, [this] { find(true, true); });
    connect(m_ui->findText, &QLineEdit::returnPressed, this, [this] { find(true, false); });
    connect(m_ui->findNextButton, &QToolButton::clicked, this, [this] { find(true, false); });
    connect(m_ui->findPreviousButton, &QToolButton::clicked, this, [this] { find(false, false); });
}

EditorPanel::~EditorPanel() = default;

void EditorPanel::setDraft(ProgramDraft* draft)
{
    m_draft = draft;
    m_errors.clear();
    m_ui->editedFile->clear();
    if (!draft) {
        m_ui->editor->setSource(nullptr, CodeLanguage::Cpp);
        return;
    }
    connect(draft, &ProgramDraft::stateChanged, this, &EditorPanel::showNames);
    m_ui->editedFile->addItems(QStringList(std::ssize(draft->files())));
    m_ui->editedFile->setVisible(draft->files().size() > 1);
    m_ui->editedName->setVisible(draft->files().size() == 1);
    showNames();
    showFile();
}

void EditorPanel::setTheme(const Theme& theme)
{
    m_ui->editor->setTheme(theme);
}

void EditorPanel::showNames()
{
    for (int index = 0; index < m_ui->editedFile->count(); ++index) {
        const EditedFile& file = *m_draft->files().at(index);
        m_ui->editedFile->setItemText(index,
                                      file.isModified() ? tr("%1, not saved").arg(file.name()) : file.name());
    }
    m_ui->editedName->setText(m_ui->editedFile->itemText(0));
}

void EditorPanel::showFile()
{
    EditedFile& file = *m_draft->files().at(m_ui->editedFile->currentIndex());
    if (m_ui->editor->document() != &file.document())
        m_ui->editor->setSource(&file.document(), codeLanguageOfFile(m_draft->mainFile().name()));
    m_ui->editor->setErrors(m_errors.value(file.name()));
    if (isVisible())
        m_ui->editor->setFocus();
}

void EditorPanel::showErrors(const SourceRun* run)
{
    m_errors.clear();
    const QList<Diagnostic> diagnostics = run ? run->diagnostics() : QList<Diagnostic>();
    // Where a line has several errors, the first is the one to mend.
    for (const Diagnostic& diagnostic : diagnostics | std::views::reverse) {
        if (const Listing::File* file = run->listing().fileOf(diagnostic.line))
            m_errors[file->name].insert(run->listing().numberOf(diagnostic.line),
                                        displayText(diagnostic.words()));
    }
    if (m_draft)
        showFile();
    if (!diagnostics.isEmpty())
        goTo(run->listing(), diagnostics.first().line);
}

void EditorPanel::goTo(const Listing& listing, int line)
{
    const Listing::File* file = listing.fileOf(line);
    if (!file || !m_draft)
        return;
    const auto found = std::ranges::find(m_draft->files(), file->name, &EditedFile::name);
    if (found == m_draft->files().end())
        return;
    m_ui->editedFile->setCurrentIndex(static_cast<int>(found - m_draft->files().begin()));
    showFile();
    m_ui->editor->goToLine(listing.numberOf(line));
}

void EditorPanel::beginFinding()
{
    if (const QString selected = m_ui->editor->textCursor().selectedText();
        !selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
        m_ui->findText->setText(selected);
    m_ui->findRow->show();
    m_ui->findText->setFocus();
    m_ui->findText->selectAll();
}

void EditorPanel::find(bool isForward, bool staysOnMatch)
{
    const QString wanted = m_ui->findText->text();
    const QTextDocument& document = *m_ui->editor->document();
    const QTextDocument::FindFlags flags = isForward ? QTextDocument::FindFlags() : QTextDocument::FindBackward;
    QTextCursor from = m_ui->editor->textCursor();
    if (staysOnMatch)
        from.setPosition(from.selectionStart());
    QTextCursor found = document.find(wanted, from, flags);
    if (found.isNull())
        found = document.find(wanted, isForward ? 0 : document.characterCount() - 1, flags);
    m_ui->editor->setTextCursor(found.isNull() ? from : found);
    m_ui->findResult->setText(found.isNull() && !wanted.isEmpty() ? tr("Not found") : QString());
}

/// Esc closes the row for finding, and then the editor, before it does anything else.
bool EditorPanel::event(QEvent* event)
{
    if ((event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) ||
        static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
        return QWidget::event(event);
    event->accept();
    if (event->type() == QEvent::KeyPress && m_ui->findRow->isVisible()) {
        m_ui->editor->setFocus();
        m_ui->findRow->hide();
    } else if (event->type() == QEvent::KeyPress) {
        emit closeRequested();
    }
    return true;
}

} // namespace rlab
