#include "ui/dialogs/worksheet_dialog.h"

#include "core/input_error.h"
#include "export/worksheets/worksheet_pdf.h"
#include "lessons/catalogue/catalogue.h"
#include "ui/theme/widget_style.h"
#include "ui/widgets/dialogs.h"
#include "ui_worksheet_dialog.h"

using namespace Qt::StringLiterals;

namespace rlab {

WorksheetDialog::WorksheetDialog(const Lesson& lesson, Options options, RunPtr run, QWidget* parent)
    : QDialog(parent),
      m_ui(std::make_unique<Ui::WorksheetDialog>()),
      m_lesson(lesson),
      m_lessonOptions(std::move(options)),
      m_run(std::move(run))
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    const OptionReader defaults(Worksheet::optionSpecs(), {});
    const auto bind = [&](NumberField* field, const QString& name, int most) {
        field->setSteps(1, most);
        field->setValue(defaults.text(name));
        connect(field, &NumberField::committed, this, [this, field, name](const QString& value) {
            m_choices.insert(name, value);
            field->setValue(value);
        });
    };
    bind(m_ui->questions, u"questions"_s, Worksheet::maxQuestions);
    bind(m_ui->versions, u"versions"_s, Worksheet::maxVersions);
    bind(m_ui->firstVersion, u"first-version"_s, Worksheet::lastFirstVersion);
    m_ui->paper->setCurrentIndex(defaults.text(u"paper"_s) == u"a4" ? 0 : 1);
    connect(m_ui->start, &QPushButton::clicked, this, &WorksheetDialog::chooseFile);
    connect(m_ui->close, &QPushButton::clicked, this, &QDialog::reject);
}

WorksheetDialog::~WorksheetDialog() = default;

Worksheet WorksheetDialog::chosenWorksheet(const QString& path) const
{
    Options options = m_choices;
    options.insert(
        {{u"output"_s, path}, {u"paper"_s, m_ui->paper->currentIndex() == 0 ? u"a4"_s : u"letter"_s}});
    return Worksheet::parse(options);
}

void WorksheetDialog::chooseFile()
{
    m_ui->start->setFocus(); // Commits a number that is still being typed.
    try {
        const Worksheet sheet = chosenWorksheet(tr("%1-worksheet").arg(m_lesson.id()) + u".pdf"_s);
        askWhereToSave(this, {windowTitle(), sheet.path, tr("PDF documents (*.pdf)"), false},
                       [this](const QString& path) { confirmAndWrite(path); });
    } catch (const InputError& error) {
        showStatus(labelledMessage(error, Worksheet::optionSpecs()), true);
    }
}

void WorksheetDialog::confirmAndWrite(const QString& path)
{
    try {
        const Worksheet sheet = chosenWorksheet(path);
        if (const QStringList existing = sheet.existingFiles(); existing.isEmpty())
            write(sheet);
        else
            askToReplace(this, tr("Replace %1?").arg(QLocale().createSeparatedList(existing)),
                         [this, sheet] { write(sheet); });
    } catch (const InputError& error) {
        showStatus(labelledMessage(error, Worksheet::optionSpecs()), true);
    }
}

void WorksheetDialog::write(const Worksheet& sheet)
{
    showStatus(tr("Writing…"), false);
    m_ui->start->setEnabled(false);
    m_job = std::make_unique<PdfJob>(worksheetPdf(sheet, m_lesson, m_lessonOptions, m_run, stageFor));
    connect(
        m_job.get(), &PdfJob::finished, this,
        [this](PdfJob::Outcome outcome, const QString& message) {
            m_job.reset();
            m_ui->start->setEnabled(true);
            if (outcome != PdfJob::Outcome::Done) {
                showStatus(message, true);
                return;
            }
            emit written(message);
            accept();
        },
        Qt::QueuedConnection);
}

void WorksheetDialog::showStatus(const QString& message, bool isProblem)
{
    m_ui->status->setText(message);
    restyle(*m_ui->status, "isError", isProblem);
}

} // namespace rlab
