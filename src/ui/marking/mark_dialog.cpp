#include "ui/marking/mark_dialog.h"

#include "core/display_text.h"
#include "lessons/catalogue/catalogue.h"
#include "lessons/program/model/program_lesson.h"
#include "marking/fault_run.h"
#include "ui/marking/report_writer.h"
#include "ui/theme/widget_style.h"
#include "ui/widgets/dialogs.h"
#include "ui_mark_dialog.h"

#include <QApplication>
#include <QFileDialog>
#include <QHeaderView>
#include <QStyledItemDelegate>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

constexpr int verdictColumn = 1;
constexpr int reasonColumn = 3;

/// Shows a failure in the theme's colour for danger.
class VerdictDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.data(Qt::UserRole).toBool())
            option->palette.setBrush(QPalette::Text, QApplication::palette().brightText());
    }
};

} // namespace

MarkDialog::MarkDialog(QWidget* parent) : QDialog(parent), m_ui(std::make_unique<Ui::MarkDialog>())
{
    m_ui->setupUi(this);
    m_ui->discList->setText(OptionReader(Exercise::optionSpecs(true), {}).text(u"discs"_s));
    m_ui->marks->setHeaderLabels({tr("Student"), tr("Verdict"), tr("Recursive"), tr("Reason")});
    m_ui->marks->setItemDelegateForColumn(verdictColumn, new VerdictDelegate(this));
    m_ui->noIsolation->hide();
    resize(parent->size() * 0.85);

    connect(m_ui->chooseFolder, &QPushButton::clicked, this, [this] { browse(m_ui->classPath, false); });
    connect(m_ui->chooseZip, &QPushButton::clicked, this, [this] { browse(m_ui->classPath, true); });
    connect(m_ui->chooseCases, &QPushButton::clicked, this, [this] { browse(m_ui->casesPath, false); });
    connect(m_ui->exercise, &QComboBox::currentIndexChanged, this, &MarkDialog::showState);
    connect(m_ui->start, &QPushButton::clicked, this, &MarkDialog::start);
    connect(m_ui->close, &QPushButton::clicked, this, &MarkDialog::reject);
    connect(m_ui->saveCsv, &QPushButton::clicked, this, [this] { save(u"csv"_s); });
    connect(m_ui->saveHtml, &QPushButton::clicked, this, [this] { save(u"html"_s); });
    connect(m_ui->marks, &QTreeWidget::currentItemChanged, this, &MarkDialog::showRow);
    connect(m_ui->marks, &QTreeWidget::itemActivated, this, &MarkDialog::openRun);
    connect(this, &MarkDialog::progressed, this, [this](int done, int total) {
        m_ui->progress->setRange(0, total);
        m_ui->progress->setValue(done);
    });

    m_jobs.submit([](const std::stop_token&) { return Sandbox::whyUnavailable(); },
                  [this](const QString& problem) {
                      m_ui->noIsolation->setVisible(!problem.isEmpty());
                      if (!problem.isEmpty())
                          showStatus(problem, true);
                      else if (m_marked.marks.isEmpty())
                          showStatus(tr("Each program runs in a sandbox, without your files or the network."),
                                     false);
                      else
                          showState();
                  });
    showState();
}

MarkDialog::~MarkDialog() = default;

void MarkDialog::browse(QLineEdit* field, bool isForZip)
{
    auto* dialog = new QFileDialog(this, {}, {}, isForZip ? tr("Zip files (*.zip)") : QString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(isForZip ? QFileDialog::ExistingFile : QFileDialog::Directory);
    connect(dialog, &QFileDialog::fileSelected, field,
            [field](const QString& path) { field->setText(QDir::toNativeSeparators(path)); });
    dialog->open();
}

void MarkDialog::start()
{
    // Return in the table opens a run, and then reaches the default button too.
    if (m_ui->marks->hasFocus() || !isIdle())
        return;
    const QString path = QDir::fromNativeSeparators(m_ui->classPath->text().trimmed());
    if (path.isEmpty() || (m_ui->noIsolation->isVisible() && !m_ui->noIsolation->isChecked())) {
        showStatus(path.isEmpty() ? tr("Choose the folder or the zip with the submissions.")
                                  : Sandbox::whyUnavailable(),
                   true);
        return;
    }
    const bool isPuzzle = !m_ui->puzzleFields->isHidden();
    const std::optional<Puzzle> puzzle =
        isPuzzle ? std::optional(m_ui->exercise->currentIndex() == 0 ? Puzzle::Hanoi : Puzzle::Adjacent)
                 : std::nullopt;
    Options options{{u"cases"_s, QDir::fromNativeSeparators(m_ui->casesPath->text().trimmed())}};
    if (isPuzzle)
        options = {{u"discs"_s, m_ui->discList->text()},
                   {u"goal"_s, u"c b any"_s.split(u' ').at(m_ui->goal->currentIndex())}};
    if (m_ui->requireRecursion->isChecked())
        options.insert(u"require-recursion"_s, {});
    if (m_ui->noIsolation->isChecked())
        options.insert(u"no-isolation"_s, {});

    m_jobs.submit(
        [this, path, puzzle, options](const std::stop_token& stop) {
            return MarkedClass::of(
                path, Exercise::parse(puzzle, options, true),
                [this](int done, int total) { emit progressed(done, total); }, stop);
        },
        [this](const MarkedClass& marked) { showMarks(marked); },
        [this](const InputError& error) {
            showStatus(labelledMessage(error, Exercise::optionSpecs(true)), true);
        });
    m_ui->progress->setRange(0, 0);
    showStatus(tr("Marking…"));
}

void MarkDialog::showMarks(const MarkedClass& marked)
{
    m_ui->marks->clear();
    m_marked = marked;
    m_ui->marks->setSortingEnabled(false);
    for (int index = 0; index < marked.marks.size(); ++index) {
        const Mark& mark = marked.marks[index];
        const bool hasRun = mark.replay || mark.verdict == Verdict::Correct;
        auto* row = new QTreeWidgetItem(
            m_ui->marks,
            {displayText(marked.submissions[index].student).left(60),
             (mark.verdict == Verdict::Correct ? u"✓ "_s : u"✗ "_s) + verdictTitle(mark.verdict),
             hasRun ? (mark.isRecursive ? tr("yes") : tr("no")) : QString(), mark.reason.simplified()});
        row->setData(0, Qt::UserRole, index);
        row->setData(verdictColumn, Qt::UserRole, mark.verdict != Verdict::Correct);
        row->setToolTip(reasonColumn, u"<p>"_s + mark.reason.toHtmlEscaped() + u"</p>"_s);
    }
    m_ui->marks->header()->setSortIndicator(-1, Qt::AscendingOrder);
    m_ui->marks->setSortingEnabled(true);
    m_ui->marks->header()->resizeSections(QHeaderView::ResizeToContents);
    showStatus(marked.summary() + u' ' + tr("Double-click a row to see its run."), !marked.isAllJudged());
}

void MarkDialog::showRow(const QTreeWidgetItem* row)
{
    if (row && isIdle()) {
        const Mark& mark = m_marked.marks.at(row->data(0, Qt::UserRole).toInt());
        showStatus(u"%1 %2 %3"_s
                       .arg(mark.program.isEmpty() ? QString() : displayText(mark.program) + u" ·"_s,
                            mark.reason, mark.reading)
                       .simplified());
    }
}

void MarkDialog::openRun(const QTreeWidgetItem* row)
{
    if (!isIdle())
        return;
    const int index = row->data(0, Qt::UserRole).toInt();
    const Submission submission = m_marked.submissions.at(index);
    const Mark mark = m_marked.marks.at(index);
    m_jobs.submit(
        [submission, mark,
         exercise = m_marked.exercise](const std::stop_token& stop) -> std::optional<FaultRun> {
            const std::optional<ProgramTrace> trace = FaultRun::record(submission, mark, exercise, stop);
            return trace ? FaultRun::of(*trace, mark, exercise) : std::nullopt;
        },
        [this, mark, student = displayText(submission.student)](const std::optional<FaultRun>& fault) {
            showStatus(fault ? m_marked.summary() : tr("There is no run to show. %1").arg(mark.reason), !fault);
            if (fault)
                emit runChosen({lessonWithId(ProgramLesson().id()), fault->options, fault->run},
                               fault->faultStep, u"%1: %2"_s.arg(student, mark.reason));
        });
    m_ui->progress->setRange(0, 0);
    showStatus(tr("Recording its run…"));
}

void MarkDialog::save(const QString& suffix)
{
    const QString filter = suffix == u"csv" ? tr("CSV files (*.csv)") : tr("Web pages (*.html)");
    askWhereToSave(this, {tr("Save the marks"), u"marks."_s + suffix, filter, true, true},
                   [this](const QString& path) {
                       m_writer = std::make_unique<ReportWriter>(m_marked, path);
                       connect(m_writer.get(), &ReportWriter::progressed, this, &MarkDialog::progressed);
                       connect(
                           m_writer.get(), &ReportWriter::finished, this,
                           [this, path](const QString& problem) {
                               m_writer.reset();
                               showStatus(problem.isEmpty() ? savedMessage(path) : problem, !problem.isEmpty());
                           },
                           Qt::QueuedConnection);
                       m_ui->progress->setRange(0, 0);
                       showStatus(tr("Saving…"));
                   });
}

void MarkDialog::reject()
{
    if (isIdle()) {
        QDialog::reject();
        return;
    }
    m_jobs.cancel();
    m_writer.reset();
    showStatus(tr("It was stopped."));
}

void MarkDialog::showStatus(const QString& message, bool isProblem)
{
    m_ui->status->setText(message);
    restyle(*m_ui->status, "isError", isProblem);
    showState();
}

void MarkDialog::showState()
{
    const bool isByOutput = m_ui->exercise->currentIndex() == m_ui->exercise->count() - 1;
    m_ui->puzzleFields->setVisible(!isByOutput);
    m_ui->caseFields->setVisible(isByOutput);
    m_ui->start->setEnabled(isIdle());
    m_ui->progress->setVisible(!isIdle());
    m_ui->close->setText(isIdle() ? tr("Close") : tr("Stop"));
    for (QPushButton* button : {m_ui->saveCsv, m_ui->saveHtml})
        button->setEnabled(isIdle() && !m_marked.marks.isEmpty());
}

} // namespace rlab
