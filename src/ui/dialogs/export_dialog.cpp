#include "ui/dialogs/export_dialog.h"

#include "core/input_error.h"
#include "export/beamer.h"
#include "export/writers/mp4_writer.h"
#include "lessons/catalogue/catalogue.h"
#include "ui/theme/widget_style.h"
#include "ui/widgets/dialogs.h"
#include "ui_export_dialog.h"

#include <QClipboard>
#include <QDir>

namespace rlab {

ExportDialog::ExportDialog(Worker& worker, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::ExportDialog>()), m_planJobs(worker), m_frameJobs(worker)
{
    m_ui->setupUi(this);
    m_choices = std::make_unique<ExportChoices>(*m_ui);
    connect(m_choices.get(), &ExportChoices::changed, this, &ExportDialog::plan);
    connect(m_ui->shot, &QSlider::valueChanged, this, &ExportDialog::showShot);
    connect(m_ui->start, &QPushButton::clicked, this, &ExportDialog::confirmAndStart);
    connect(m_ui->close, &QPushButton::clicked, this, &ExportDialog::reject);
    for (const auto& [button, end] :
         {std::pair{m_ui->beginHere, m_ui->from}, std::pair{m_ui->endHere, m_ui->to}}) {
        connect(button, &QPushButton::clicked, this, [this, field = end] {
            if (m_ui->preview->hasPicture())
                ExportChoices::setEnd(*field, m_ui->preview->snapshot());
        });
    }
    connect(m_ui->copyPicture, &QPushButton::clicked, this, [this] {
        if (!m_ui->preview->hasPicture())
            return;
        QApplication::clipboard()->setImage(m_ui->preview->picture(1));
        showStatus(tr("The picture is on the clipboard."), false);
    });
    connect(m_ui->copyBeamer, &QPushButton::clicked, this, [this] {
        QApplication::clipboard()->setText(m_ui->beamer->toPlainText());
        showStatus(tr("The lines are on the clipboard."), false);
    });
}

ExportDialog::~ExportDialog() = default;

void ExportDialog::openFor(const ExportChoices::Start& start)
{
    m_run = start.here->run();
    m_ui->preview->clear();
    m_choices->begin(start);
    resize(sizeHint().expandedTo(parentWidget()->size() * 0.9).boundedTo(parentWidget()->size()));
    open();
}

void ExportDialog::plan()
{
    m_board.reset();
    m_planJobs.cancel();
    m_frameJobs.cancel();
    m_planJobs.submit(
        [run = m_run, lesson = m_choices->start().lesson, options = m_choices->options(),
         hidden = m_choices->start().hidden](const std::stop_token&) {
            ExportRequest request = ExportRequest::parse(options, *run);
            if (hidden.contains(HiddenElement::Totals))
                request.style.hidden = hidden;
            return Storyboard::plan(*lesson, run, request);
        },
        [this](const Storyboard& board) { adopt(board); },
        [this](const InputError& error) {
            m_ui->preview->clear();
            rejectInput(error);
            showState();
        });
}

void ExportDialog::adopt(const Storyboard& board)
{
    m_board = board;
    m_ui->beamer->setPlainText(m_choices->start().hidesTotals() ? QString() : beamerLines(board));
    const QString missing = board.request.format == Format::Mp4 ? Mp4Writer::missingFfmpegMessage() : QString();
    showStatus(missing.isEmpty() ? (summaryOf(board) + u'\n' + board.remark).trimmed() : missing,
               !missing.isEmpty());

    // The slider keeps its relative position.
    const QSignalBlocker blocker(m_ui->shot);
    const int last = std::max(0, static_cast<int>(board.shots.size()) - 1);
    const int kept = m_ui->shot->value() * last / std::max(1, m_ui->shot->maximum());
    m_ui->shot->setMaximum(last);
    m_ui->shot->setValue(kept);
    m_ui->preview->setStoryboard(board, stageFor(*board.lesson));
    showShot();
    showState();
}

QString ExportDialog::summaryOf(const Storyboard& board) const
{
    if (board.request.style.hidden.contains(HiddenElement::Totals))
        return tr("The totals are hidden, here and in the pictures. To export them, show them first.");
    return m_choices->start().hidesTotals() ? tr("Ready to export") : board.summary();
}

void ExportDialog::showShot()
{
    if (!m_board || m_board->shots.isEmpty())
        return;
    const Storyboard::Shot shot = m_board->shots[m_ui->shot->value()];
    m_frameJobs.submit(
        [board = *m_board, shot](const std::stop_token&) { return FrameData::of(board, shot.stop); },
        [this, shot](const FrameData& frameData) {
            m_ui->preview->setFrameData(frameData, shot.fraction);
            m_ui->shotPlace->setText(Position::at(*frameData.motion.to).text());
        });
}

void ExportDialog::rejectInput(const InputError& error)
{
    showStatus(labelledMessage(m_choices->start().hidesTotals() ? withoutTotals(error) : error,
                               ExportRequest::optionSpecs()),
               true);
}

void ExportDialog::showStatus(const QString& message, bool isProblem)
{
    m_ui->status->setText(message);
    restyle(*m_ui->status, "isError", isProblem);
}

void ExportDialog::confirmAndStart()
{
    if (!m_board)
        return;
    const QStringList existing = Destination(*m_board).existingFiles();
    if (existing.isEmpty()) {
        start(false);
        return;
    }
    const QString first = QDir::toNativeSeparators(existing.first());
    const int others = static_cast<int>(existing.size()) - 1;
    askToReplace(
        this,
        others == 0
            ? tr("%1 exists. Replace it?").arg(first)
            : tr("%1 and %n more file(s) of that series exist. Replace them all?", nullptr, others).arg(first),
        [this] { start(true); });
}

void ExportDialog::start(bool replaces)
{
    if (!m_board)
        return;
    Storyboard board = *m_board;
    board.request.replaces = replaces;
    try {
        m_exporter = std::make_unique<Exporter>(board, stageFor);
    } catch (const InputError& error) {
        rejectInput(error);
        return;
    }
    m_ui->progress->setRange(0, board.drawings());
    m_ui->progress->setValue(0);
    connect(m_exporter.get(), &Exporter::progressed, m_ui->progress, &QProgressBar::setValue);
    connect(m_exporter.get(), &Exporter::finished, this, &ExportDialog::finish, Qt::QueuedConnection);
    showStatus(summaryOf(board), false);
    showState();
}

void ExportDialog::finish(Exporter::Outcome outcome, const QString& message)
{
    m_exporter.reset();
    const bool revealsTotals = outcome == Exporter::Outcome::Done && m_choices->start().hidesTotals();
    showStatus(revealsTotals ? tr("The export is done.") : message, outcome == Exporter::Outcome::Failed);
    showState();
}

void ExportDialog::reject()
{
    if (m_exporter)
        m_exporter->cancel();
    else
        QDialog::reject();
}

void ExportDialog::showState()
{
    const bool isRunning = m_exporter != nullptr;
    m_ui->choices->setEnabled(!isRunning);
    m_ui->start->setEnabled(m_board && !isRunning);
    m_ui->copyPicture->setEnabled(m_board && !m_board->shots.isEmpty());
    m_ui->shotRow->setEnabled(m_board && m_board->shots.size() > 1);
    for (QPushButton* button : {m_ui->beginHere, m_ui->endHere})
        button->setEnabled(m_ui->shotRow->isEnabled() && !isRunning);
    m_ui->beamerRow->setVisible(m_board && !m_ui->beamer->toPlainText().isEmpty());
    m_ui->progress->setVisible(isRunning);
    m_ui->close->setText(isRunning ? tr("Cancel") : tr("Close"));
}

} // namespace rlab
