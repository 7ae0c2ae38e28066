#include "ui/dialogs/worksheet_dialog.h"

#include "core/input_error.h"
#include "export/worksheets/worksheet_pdf.h"
#include "lessons/catalogue/catalogue.h"
#include "ui/theme/widget_style.h"
#include "ui/widgets/dialogs.h"
#include "ui_worksheet_dialog.h"

#include <QCheckBox>
#include <QPainter>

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
            findPreview();
        });
    };
    bind(m_ui->questions, u"questions"_s, Worksheet::maxQuestions);
    bind(m_ui->versions, u"versions"_s, Worksheet::maxVersions);
    bind(m_ui->firstVersion, u"first-version"_s, Worksheet::lastFirstVersion);
    m_ui->paper->setCurrentIndex(defaults.text(u"paper"_s) == u"a4" ? 0 : 1);
    m_ui->sheetTitle->setMaxLength(Worksheet::maxTitleLength);
    for (int index = 0; index < Worksheet::topicNames().size(); ++index) {
        auto* box = new QCheckBox(Worksheet::topicTitles()[index], this);
        box->setObjectName(u"topic "_s + Worksheet::topicNames()[index]);
        box->setChecked(box->objectName() != u"topic tree");
        m_ui->topics->addWidget(box, index / 2, index % 2);
        connect(box, &QCheckBox::toggled, this, &WorksheetDialog::findPreview);
    }
    connect(m_ui->sheetTitle, &QLineEdit::textChanged, this, &WorksheetDialog::findPreview);
    connect(m_ui->paper, &QComboBox::currentIndexChanged, this, &WorksheetDialog::findPreview);
    findPreview();
    connect(m_ui->start, &QPushButton::clicked, this, &WorksheetDialog::chooseFile);
    connect(m_ui->close, &QPushButton::clicked, this, &QDialog::reject);
}

WorksheetDialog::~WorksheetDialog() = default;

Worksheet WorksheetDialog::chosenWorksheet(const QString& path) const
{
    Options options = m_choices;
    options.insert(
        {{u"output"_s, path}, {u"paper"_s, m_ui->paper->currentIndex() == 0 ? u"a4"_s : u"letter"_s}});
    options.insert(u"title"_s, m_ui->sheetTitle->text());
    QStringList topics;
    for (const QCheckBox* box : findChildren<QCheckBox*>(Qt::FindDirectChildrenOnly)) {
        if (box->isChecked())
            topics << box->objectName().section(u' ', 1);
    }
    if (topics.isEmpty())
        throw InputError(tr("Choose at least one topic."));
    return Worksheet::parse(withList(options, u"topic"_s, topics));
}

void WorksheetDialog::findPreview()
{
    const auto showProblem = [this](const InputError& error) {
        m_ui->preview->clear();
        showStatus(labelledMessage(error, Worksheet::optionSpecs()), true);
    };
    m_previewJobs.cancel();
    try {
        m_previewJobs.submit(
            [sheet = chosenWorksheet(u"preview.pdf"_s), &lesson = m_lesson, options = m_lessonOptions,
             known = m_run](const std::stop_token& stop) {
                const RunPtr run = known ? known : lesson.makeRun(options, stop);
                return run ? WorksheetPages::of(sheet, sheet.firstVersion, lesson, *run, stop)
                           : WorksheetPages();
            },
            [this](const WorksheetPages& pages) { showPreview(pages); }, showProblem);
    } catch (const InputError& error) {
        showProblem(error);
    }
}

/// The first page and the last, side by side.
void WorksheetDialog::showPreview(const WorksheetPages& pages)
{
    constexpr qreal gap = 20;
    const int shown = std::min(2, pages.sheetPages());
    const QSizeF whole(shown * (pages.size.width() + gap) - gap, pages.size.height());
    // Drawn at twice the size and then smoothed, as hairlines would otherwise break up.
    QPixmap picture(
        whole.toSize().scaled(m_ui->preview->minimumSize() * 2 * devicePixelRatioF(), Qt::KeepAspectRatio));
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(picture.width() / whole.width(), picture.height() / whole.height());
    for (int index = 0; index < shown; ++index) {
        painter.setPen(QPen(Qt::gray, 3));
        painter.setBrush(Qt::white);
        painter.drawRect(QRectF(QPointF(), pages.size));
        pages.paintSheet(painter, index * (pages.sheetPages() - 1), *stageFor(m_lesson));
        painter.translate(pages.size.width() + gap, 0);
    }
    painter.end();
    picture = picture.scaled(picture.size() / 2, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    picture.setDevicePixelRatio(devicePixelRatioF());
    m_ui->preview->setPixmap(picture);
    if (!m_job)
        showStatus(tr("A sheet has %n page(s).", nullptr, pages.sheetPages()), false);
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
