#include "lessons/program/ui/program_controls.h"

#include "core/atomic_file.h"
#include "core/input_error.h"
#include "lessons/program/model/program_examples.h"
#include "tracing/source_files.h"
#include "ui/theme/widget_style.h"
#include "ui/widgets/dialogs.h"
#include "ui_program_controls.h"
#include "ui_program_input_dialog.h"

#include "lessons/program/model/program_lesson.h"
#include "lessons/program/model/program_snapshot.h"
#include "lessons/program/runner/program_document.h"
#include "lessons/program/ui/program_menus.h"
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QProcess>

using namespace Qt::StringLiterals;

namespace rlab {

ProgramControls::ProgramControls(Player& player, ProgramDocument& document)
    : LessonControls(player), m_ui(std::make_unique<Ui::ProgramControls>()), m_document(document)
{
    m_ui->setupUi(this);
    m_ui->runButton->setDefaultAction(m_ui->actionRunProgram);
    m_ui->inputButton->setDefaultAction(m_ui->actionInput);
    m_ui->argument->setCompleter(nullptr);
    // Otherwise each change of theme measures every entry of this long list several times.
    static_cast<QListView*>(m_ui->program->view())->setUniformItemSizes(true);
    connectMenus();
    addActions({m_ui->actionRunProgram, m_ui->actionInput, m_ui->actionCopyExample});
    fillProgramList();
    showButtons();

    connect(m_ui->program, &QComboBox::activated, this, &ProgramControls::chooseProgram);
    connect(m_ui->argument, &QComboBox::activated, this, &ProgramControls::chooseArgument);
    connect(m_ui->argument->lineEdit(), &QLineEdit::returnPressed, this, &ProgramControls::chooseArgument);
    connect(m_ui->editCodeButton, &QToolButton::clicked, this, &LessonControls::editorRequested);
    connect(&document, &ProgramDocument::measuring, this, [this](int size) {
        if (m_document.isBusy())
            emit messageRaised(tr("Measuring n = %1…").arg(toGroupedDigits(size)));
    });
    connect(m_ui->actionRunProgram, &QAction::triggered, this, &ProgramControls::runOrStop);
    connect(m_ui->actionInput, &QAction::triggered, this, [this] { askForInput(false); });
    connect(m_ui->actionCopyExample, &QAction::triggered, this, &ProgramControls::copyExample);
    connect(m_ui->draw, &QComboBox::activated, this, [this](int choice) {
        Options changed = options();
        changed.insert(u"draw"_s, ProgramDrawing::choiceNames()[choice]);
        m_document.replay(changed, {Position::Kind::End});
    });
    connect(&document, &ProgramDocument::changed, this, &ProgramControls::showButtons);
    connect(&document, &ProgramDocument::sourceChanged, this, [this](const QString& path) {
        if (!isHidden())
            emit messageRaised(
                tr("%1 has changed. Press Run (Ctrl+R) to run it again.").arg(QFileInfo(path).fileName()));
    });
}

ProgramControls::~ProgramControls() = default;

QAction* ProgramControls::runAction() const
{
    return m_ui->actionRunProgram;
}

void ProgramControls::stopEditing()
{
    m_document.setEditing(false);
}

void ProgramControls::fillProgramList()
{
    QComboBox* box = m_ui->program;
    box->clear();
    for (const ProgramExample& example : programExamples())
        box->addItem(example.title, example.name);
    box->insertSeparator(box->count());
    box->addItem(tr("Open your own…"), u"open"_s);
    if (m_document.draft())
        box->addItem(m_document.draft()->mainFile().name(), u"draft"_s);
    if (m_document.trace() && !ProgramLesson::isExample(options())) {
        if (!m_document.isOnDraft())
            box->addItem(m_document.trace()->files.first().name);
        box->setCurrentIndex(box->count() - 1);
    } else {
        box->setCurrentIndex(std::max(0, box->findData(options().value(u"example"_s).trimmed().toLower())));
    }
    box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + box->height());
}

void ProgramControls::chooseProgram(int index)
{
    const QString name = m_ui->program->itemData(index).toString();
    QMetaObject::invokeMethod(this, &ProgramControls::fillProgramList, Qt::QueuedConnection);
    if (name == u"open")
        emit fileRequested();
    else if (name == u"draft")
        m_document.isOnDraft() ? m_document.setEditing(true) : m_document.showDraft();
    else if (!name.isEmpty())
        request({{u"example"_s, name}}, {});
}

void ProgramControls::showArgument()
{
    const Options& shown = m_document.shownOptions();
    const ProgramExample example = exampleIn(shown);
    const bool isShown = ProgramLesson::isExample(shown) && example.argument;
    m_ui->argumentLabel->setVisible(isShown);
    m_ui->argument->setVisible(isShown);
    if (!isShown)
        return;
    QStringList recorded = example.argument->recorded;
    m_ui->argumentLabel->setText(example.argument->label);
    m_ui->argument->setAccessibleName(example.argument->label);
    // The box counts its width in capital Xs, and digits and commas are narrower.
    const QFontMetrics metrics = m_ui->argument->fontMetrics();
    m_ui->argument->setMinimumContentsLength(std::clamp(
        metrics.horizontalAdvance(example.argumentIn(shown)) / metrics.horizontalAdvance(u'X') + 1, 2, 24));
    std::ranges::sort(recorded, {}, [](const QString& text) { return std::pair(text.size(), text); });
    m_ui->argument->clear();
    m_ui->argument->addItems(recorded);
    m_ui->argument->setCurrentIndex(static_cast<int>(recorded.indexOf(example.argumentIn(shown))));
    m_ui->argument->setEditText(example.argumentIn(shown));
    m_ui->argument->lineEdit()->setCursorPosition(0);
    m_ui->argument->view()->setMinimumWidth(m_ui->argument->view()->sizeHintForColumn(0) +
                                            m_ui->argument->height());
}

void ProgramControls::chooseArgument()
{
    // Enter may send two signals, and the first has moved the focus away.
    if (!m_ui->argument->hasFocus() && !m_ui->argument->view()->hasFocus())
        return;
    Options changed = options();
    changed.insert(u"argument"_s, m_ui->argument->currentText());
    window()->setFocus();
    m_document.showExample(changed);
}

void ProgramControls::refresh(const Snapshot& /*snapshot*/)
{
    m_ui->draw->setCurrentIndex(reader().choice(u"draw"_s, ProgramDrawing::choiceNames()));
    fillProgramList();
    showArgument();
    showButtons();
}

void ProgramControls::showButtons()
{
    const ProgramTrace* trace = m_document.trace();
    const bool isOwn = m_document.canRun();
    const bool isDue = isOwn && (m_document.isOutOfDate() || trace->ending == ProgramTrace::Ending::NotRun);
    m_ui->actionRunProgram->setText(
        m_document.isBusy() ? tr("&Stop") : (m_document.isOutOfDate() ? tr("&Run again") : tr("&Run")));
    restyle(*m_ui->runButton, "isDue", isDue || m_document.isBusy());
    m_ui->runningLabel->setVisible(m_document.isBusy());
    // The editor has a Run button of its own.
    m_ui->runButton->setVisible((isOwn || m_document.isBusy()) && !m_document.isEditing());
    m_ui->inputButton->setVisible(isOwn);
    m_ui->actionRunProgram->setEnabled(isOwn || m_document.isBusy());
    m_ui->actionInput->setEnabled(isOwn);
    m_ui->actionCopyExample->setEnabled(trace && !isOwn);
    m_ui->editCodeButton->setVisible(!m_document.isEditing());
    if (const QString draft = m_document.isOnDraft() ? m_document.draft()->mainFile().name() : QString();
        std::exchange(m_shownDraft, draft) != draft) {
        fillProgramList();
        showArgument();
    }
    m_ui->functionsButton->setEnabled(trace && !trace->functions.isEmpty() && !m_document.isBusy());
    const auto* run = snapshot() ? dynamic_cast<const ProgramRun*>(snapshot()->run().get()) : nullptr;
    m_ui->dataButton->setVisible(run && run->dataPlan());
    m_ui->encodingButton->setVisible(trace && std::ranges::any_of(trace->files, [](const SourceText& file) {
                                         return !file.foreignBytes.isEmpty();
                                     }));
    m_ui->dataButton->setEnabled(!m_document.isBusy());
    m_ui->encodingButton->setEnabled(!m_document.isBusy());
    m_ui->draw->setEnabled(trace && !m_document.isBusy());
}

void ProgramControls::connectMenus()
{
    const auto addMenu = [this](QToolButton* button, const std::function<void(QMenu&)>& fill) {
        button->setMenu(new QMenu(this));
        connect(button->menu(), &QMenu::aboutToShow, this, [button, fill] { fill(*button->menu()); });
    };
    // Hiding a function changes the steps. The other choices leave them as they are.
    const OptionsChosen replayFromStart = [this](const Options& chosen) { m_document.replay(chosen, {}); };
    const OptionsChosen replayHere = [this](const Options& chosen) {
        m_document.replay(chosen, {Position::Kind::Step, snapshot()->index()});
    };
    addMenu(m_ui->functionsButton, [=, this](QMenu& menu) {
        fillFunctionMenu(menu, *m_document.trace(), options(), replayFromStart);
    });
    addMenu(m_ui->encodingButton, [=, this](QMenu& menu) { fillEncodingMenu(menu, options(), replayHere); });
    addMenu(m_ui->dataButton, [=, this](QMenu& menu) {
        if (const auto* step = dynamic_cast<const ProgramSnapshot*>(snapshot().get()))
            fillDataMenu(menu, *step, options(), replayHere);
    });
}

void ProgramControls::runOrStop()
{
    if (m_document.isBusy()) {
        m_document.stop();
    } else if (m_document.needsInput()) {
        askForInput(true);
    } else {
        m_document.run();
    }
}

void ProgramControls::askForInput(bool thenRuns)
{
    auto* dialog = new QDialog(window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    Ui::ProgramInputDialog form;
    form.setupUi(dialog);
    QStringList words;
    for (QString argument : m_document.arguments())
        words << (argument.contains(u' ') || argument.contains(u'"')
                      ? u'"' + argument.replace(u'"', uR"(""")"_s) + u'"'
                      : argument);
    form.programArguments->setText(words.join(u' '));
    form.programInput->setPlainText(QString::fromUtf8(m_document.input()));
    form.programCall->setText(m_document.call());
    form.programCall->setVisible(m_document.takesCall());
    form.callLabel->setVisible(m_document.takesCall());
    (m_document.takesCall() ? static_cast<QWidget*>(form.programCall) : form.programInput)->setFocus();
    form.accept->setText(thenRuns ? tr("Run") : tr("OK"));

    connect(dialog, &QDialog::accepted, this, [this, form, thenRuns] {
        const QByteArray typed = form.programInput->toPlainText().toUtf8();
        m_document.setInput(QProcess::splitCommand(form.programArguments->text()),
                            typed.isEmpty() || typed.endsWith('\n') ? typed : typed + '\n',
                            form.programCall->text());
        if (thenRuns)
            m_document.run();
    });
    dialog->open();
}

/// Copies the sources into a folder that the user chooses, for editing. It never overwrites a file.
void ProgramControls::copyExample()
{
    auto* dialog = new QFileDialog(window(), tr("Choose a folder for the copy"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, files = m_document.trace()->files](const QString& folder) {
                QStringList paths;
                for (const SourceText& file : files) {
                    // The names may come from an untrusted lecture. They must not point outside the folder or
                    // to a hidden file.
                    paths << QDir(folder).filePath(QFileInfo(file.name).fileName());
                    if ((!isSource(paths.last()) && !isHeader(paths.last())) || file.name.startsWith(u'.') ||
                        QFileInfo::exists(paths.last())) {
                        emit errorOccurred(tr("%1 exists, or is not a source file name. Choose another folder.")
                                               .arg(QDir::toNativeSeparators(paths.last())));
                        return;
                    }
                }
                for (qsizetype index = 0; index < files.size(); ++index) {
                    if (const QString problem =
                            AtomicFile::save(paths[index], files[index].lines.join(u'\n').toUtf8() + '\n');
                        !problem.isEmpty()) {
                        emit errorOccurred(notSavedMessage(paths[index], problem));
                        return;
                    }
                }
                request(withList({{u"draw"_s, ProgramLesson::drawnAs(options())}}, u"open"_s, paths), {});
                emit messageRaised(tr("Edit %1 in your own editor, and then press Run.")
                                       .arg(QDir::toNativeSeparators(paths.first())));
            });
    dialog->open();
}

} // namespace rlab
