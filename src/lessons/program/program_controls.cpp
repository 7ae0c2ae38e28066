#include "lessons/program/program_controls.h"

#include "controls/dialogs.h"
#include "files/whole_file.h"
#include "lessons/maze/maze_lesson.h"
#include "lessons/program/program_examples.h"
#include "lessons/program/recorder/source_files.h"
#include "look/widget_style.h"
#include "trace/refusal.h"
#include "ui_program_controls.h"
#include "ui_program_input_dialog.h"

#include <QAbstractItemView>
#include <QFileDialog>
#include <QMenu>
#include <QProcess>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// Where something has gone wrong, that is what the student wants to see.
Position firstToShow(const ProgramRun& run)
{
    if (run.ending() == ProgramTrace::Ending::NotCompiled)
        return {Position::Kind::Output, 1};
    if (run.drawing().illegalMove > 0 && run.drawing().illegalMove <= run.total().moves)
        return {Position::Kind::Move, run.drawing().illegalMove};
    return {run.ending() == ProgramTrace::Ending::Exited ? Position::Kind::Start : Position::Kind::End};
}

/// The window's options never hold what would run a program again by itself.
Options harmless(Options options)
{
    if (options.contains(u"source"_s))
        options.insert(u"open"_s, options.take(u"source"_s));
    for (const QString& name : {u"arg"_s, u"input"_s, u"maze"_s, u"seconds"_s})
        options.remove(name);
    return options;
}

} // namespace

ProgramControls::ProgramControls(const QList<OptionSpec>& specs)
    : LessonControls(specs), m_ui(std::make_unique<Ui::ProgramControls>())
{
    m_ui->setupUi(this);
    m_ui->runButton->setDefaultAction(m_ui->actionRunProgram);
    m_ui->inputButton->setDefaultAction(m_ui->actionInput);
    m_ui->copyButton->setDefaultAction(m_ui->actionCopyExample);
    m_ui->functionsButton->setMenu(new QMenu(this));
    addActions({m_ui->actionRunProgram, m_ui->actionInput, m_ui->actionCopyExample});
    offerPrograms();
    showButtons();

    connect(m_ui->program, &QComboBox::activated, this, &ProgramControls::chooseProgram);
    connect(m_ui->actionRunProgram, &QAction::triggered, this, &ProgramControls::runOrStop);
    connect(m_ui->actionInput, &QAction::triggered, this, [this] { askForInput(false); });
    connect(m_ui->actionCopyExample, &QAction::triggered, this, &ProgramControls::copyExample);
    connect(m_ui->functionsButton->menu(), &QMenu::aboutToShow, this, &ProgramControls::offerFunctions);
    connect(m_ui->draw, &QComboBox::activated, this, [this](int choice) {
        Options changed = options();
        changed.insert(u"draw"_s, ProgramDrawing::choiceNames()[choice]);
        replay(changed, {Position::Kind::End});
    });
    connect(&m_watcher, &SourceWatcher::changed, this, [this](const QString& path) {
        // Until the first run, what is on show is what Run will run.
        if (m_run->ending() == ProgramTrace::Ending::NotRun) {
            if (!isBusy())
                request(options(), {});
            return;
        }
        m_isOutOfDate = true;
        showButtons();
        if (!isHidden())
            emit informed(
                tr("%1 has changed. Press Run (Ctrl+R) to run it again.").arg(QFileInfo(path).fileName()));
    });
}

ProgramControls::~ProgramControls() = default;

std::function<void(LessonControls&)> ProgramControls::handOver() const
{
    return [hasRun = m_run != nullptr, arguments = m_arguments, input = m_input, readAt = m_readAt,
            isOutOfDate = m_isOutOfDate](LessonControls& next) {
        auto& controls = static_cast<ProgramControls&>(next);
        controls.m_isResuming = hasRun;
        controls.m_isOutOfDate = isOutOfDate;
        controls.m_arguments = arguments;
        controls.m_input = input;
        controls.m_readAt = readAt;
    };
}

void ProgramControls::offerPrograms()
{
    QComboBox* box = m_ui->program;
    box->clear();
    for (const ProgramExample& example : programExamples())
        box->addItem(example.title, example.name);
    box->insertSeparator(box->count());
    box->addItem(tr("Open your own…"), u"open"_s);
    if (options().contains(u"trace"_s) || (m_run && !m_run->trace().sourcePaths.isEmpty())) {
        box->addItem(m_run->trace().files.first().name);
        box->setCurrentIndex(box->count() - 1);
    } else {
        box->setCurrentIndex(std::max(0, box->findData(options().value(u"example"_s).trimmed().toLower())));
    }
    box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + box->height());
}

void ProgramControls::chooseProgram(int index)
{
    const QString name = m_ui->program->itemData(index).toString();
    QMetaObject::invokeMethod(this, &ProgramControls::offerPrograms, Qt::QueuedConnection);
    if (name == u"open")
        emit fileRequested();
    else if (!name.isEmpty())
        request({{u"example"_s, name}}, {});
}

void ProgramControls::refresh(const Snapshot& snapshot)
{
    const auto before = std::exchange(m_run, std::static_pointer_cast<const ProgramRun>(snapshot.run()));
    if (before == m_run)
        return;
    const ProgramTrace& trace = m_run->trace();
    const bool isSameRun = std::exchange(m_isResuming, false);
    if (!isSameRun && (!before || before->trace().sourcePaths != trace.sourcePaths)) {
        m_channel.cancel();
        m_arguments = reader().list(u"arg"_s);
        m_input.reset();
        if (QFile input(reader().text(u"input"_s));
            QFileInfo(input).isFile() && input.open(QIODevice::ReadOnly))
            m_input = input.read(qint64{ProgramRequest::mostInputMiB} << 20U);
        m_readAt = QDateTime::currentDateTime();
    } else if (!isSameRun && trace.ending == ProgramTrace::Ending::NotRun) {
        m_channel.cancel();
        m_readAt = QDateTime::currentDateTime();
    }
    m_isOutOfDate = m_isOutOfDate && isSameRun;
    m_ui->draw->setCurrentIndex(reader().choice(u"draw"_s, ProgramDrawing::choiceNames()));
    offerPrograms();
    showButtons();
    m_watcher.watch(trace.sourcePaths + trace.headerPaths, m_readAt);
}

void ProgramControls::showButtons()
{
    const bool isOwn = m_run && !m_run->trace().sourcePaths.isEmpty();
    const bool isDue = isOwn && (m_isOutOfDate || m_run->ending() == ProgramTrace::Ending::NotRun);
    m_ui->actionRunProgram->setText(isBusy() ? tr("&Stop") : (m_isOutOfDate ? tr("&Run again") : tr("&Run")));
    restyle(*m_ui->runButton, "isDue", isDue || isBusy());
    m_ui->runningLabel->setVisible(isOwn && isBusy());
    for (QToolButton* button : {m_ui->runButton, m_ui->inputButton, m_ui->copyButton}) {
        button->setVisible(isOwn == (button != m_ui->copyButton));
        button->defaultAction()->setEnabled(m_run && !button->isHidden());
    }
    m_ui->functionsButton->setEnabled(m_run && !m_run->trace().functions.isEmpty() && !isBusy());
    m_ui->draw->setEnabled(m_run && !isBusy());
}

void ProgramControls::offerFunctions()
{
    QMenu* menu = m_ui->functionsButton->menu();
    menu->clear();
    const QStringList hidden = reader().list(u"hide"_s);
    QStringList names;
    for (const TracedFunction& function : m_run->trace().functions)
        names << function.name;
    names.removeDuplicates();
    for (const QString& name : std::as_const(names)) {
        QAction* action =
            menu->addAction(QString(name).replace(u'&', u"&&"_s), this, [this, name, hidden](bool isShown) {
                QStringList now = hidden;
                if (now.removeAll(name); !isShown)
                    now << name;
                replay(withList(options(), u"hide"_s, now), {});
            });
        action->setCheckable(true);
        action->setChecked(!hidden.contains(name));
    }
    for (const UntracedFunction& function : m_run->trace().untraced)
        menu->addAction(
                tr("%1 runs without steps: %2").arg(function.name, function.reason()).replace(u'&', u"&&"_s))
            ->setEnabled(false);
}

bool ProgramControls::wantsMaze() const
{
    const auto choice = static_cast<ProgramDrawing::Choice>(m_ui->draw->currentIndex());
    return choice == ProgramDrawing::Choice::Maze ||
           (choice == ProgramDrawing::Choice::Automatic && !m_input && asksAboutMaze(m_run->trace()));
}

void ProgramControls::runOrStop()
{
    if (isBusy()) {
        m_channel.cancel();
        showButtons();
        emit informed(tr("The program was stopped."));
    } else if (!m_input && !wantsMaze() && readsInput(m_run->trace())) {
        askForInput(true);
    } else {
        run();
    }
}

void ProgramControls::run()
{
    ProgramRequest request{m_run->trace().sourcePaths, m_arguments, m_input.value_or(QByteArray())};
    if (m_run->ending() == ProgramTrace::Ending::NotRun)
        request.expectedText = m_run->trace().files;
    m_readAt = QDateTime::currentDateTime();
    make(
        options(),
        [request, usesMaze = wantsMaze(), open = runOfLesson(MazeLesson().id())](const std::stop_token& stop) {
            ProgramRequest whole = request;
            if (usesMaze)
                whole.maze = static_cast<const MazeRun&>(open ? *open : *MazeLesson().makeRun({})).maze();
            return recordProgram(whole, stop);
        },
        std::nullopt);
}

void ProgramControls::replay(const Options& options, const Position& position)
{
    make(options, [run = m_run](const std::stop_token&) { return run->trace(); }, position);
}

void ProgramControls::make(const Options& options,
                           const std::function<std::optional<ProgramTrace>(const std::stop_token&)>& record,
                           const std::optional<Position>& position)
{
    using Made = std::pair<RunPtr, Count>;
    m_channel.attempt(
        [options, record, position](const std::stop_token& stop) -> Made {
            const std::optional<ProgramTrace> trace = record(stop);
            if (!trace)
                return {};
            const auto run = ProgramLesson::play(*trace, options);
            return {run, position.value_or(firstToShow(*run)).stepIn(*run)};
        },
        [this, options, wasToRun = !position](const Made& made) {
            showButtons();
            const auto& [run, step] = made;
            emit runMade(harmless(options), run, step);
            if (wasToRun && static_cast<const ProgramRun&>(*run).ending() == ProgramTrace::Ending::NotRun)
                emit informed(tr("The source has changed on disk, so nothing was run. This is its new text: "
                                 "press Run to run it."));
            const bool wasAskedToDraw =
                options.value(u"draw"_s, u"auto"_s) != u"auto" && options[u"draw"_s] != u"tree";
            if (wasAskedToDraw && !run->hasPicture() && run->total().calls > 0)
                emit informed(options[u"draw"_s] == u"maze"
                                  ? tr("The open maze will answer the program the next time it runs.")
                                  : tr("Its output has nothing of that kind to draw."));
        },
        [this](const Refusal& refusal) {
            showButtons();
            emit complained(refusal.message());
        });
    showButtons();
}

void ProgramControls::askForInput(bool thenRuns)
{
    auto* dialog = new QDialog(window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    Ui::ProgramInputDialog form;
    form.setupUi(dialog);
    QStringList words;
    for (QString argument : std::as_const(m_arguments))
        words << (argument.contains(u' ') || argument.contains(u'"')
                      ? u'"' + argument.replace(u'"', uR"(""")"_s) + u'"'
                      : argument);
    form.programArguments->setText(words.join(u' '));
    form.programInput->setPlainText(QString::fromUtf8(m_input.value_or(QByteArray())));
    form.programInput->setFocus();
    form.accept->setText(thenRuns ? tr("Run") : tr("OK"));

    connect(dialog, &QDialog::accepted, this, [this, form, thenRuns] {
        m_arguments = QProcess::splitCommand(form.programArguments->text());
        const QByteArray typed = form.programInput->toPlainText().toUtf8();
        m_input = typed.isEmpty() || typed.endsWith('\n') ? typed : typed + '\n';
        m_isOutOfDate = m_run->ending() != ProgramTrace::Ending::NotRun;
        thenRuns ? run() : showButtons();
    });
    dialog->open();
}

/// Into a folder of the user's, where their editor can get at it. Nothing there is replaced.
void ProgramControls::copyExample()
{
    auto* dialog = new QFileDialog(window(), tr("Choose a folder for the copy"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, files = m_run->trace().files](const QString& folder) {
                QStringList paths;
                for (const SourceText& file : files) {
                    // The names may come from a stranger's lecture, and must not lead out of the folder or into
                    // a hidden file.
                    paths << QDir(folder).filePath(QFileInfo(file.name).fileName());
                    if ((!isSource(paths.last()) && !isHeader(paths.last())) || file.name.startsWith(u'.') ||
                        QFileInfo::exists(paths.last())) {
                        emit complained(tr("%1 exists, or is no name for a source. Choose another folder.")
                                            .arg(QDir::toNativeSeparators(paths.last())));
                        return;
                    }
                }
                for (qsizetype index = 0; index < files.size(); ++index) {
                    if (const QString problem =
                            WholeFile::save(paths[index], files[index].lines.join(u'\n').toUtf8() + '\n');
                        !problem.isEmpty()) {
                        emit complained(notSavedMessage(paths[index], problem));
                        return;
                    }
                }
                request(withList({{u"draw"_s, ProgramLesson::drawnAs(options())}}, u"open"_s, paths), {});
                emit informed(tr("Edit %1 in your own editor, and then press Run.")
                                  .arg(QDir::toNativeSeparators(paths.first())));
            });
    dialog->open();
}

} // namespace rlab
