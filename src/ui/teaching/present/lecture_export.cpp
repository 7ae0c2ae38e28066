#include "ui/teaching/present/lecture_export.h"

#include "core/input_error.h"
#include "lessons/catalogue/catalogue.h"
#include "ui/widgets/dialogs.h"
#include "ui/window/window_parts.h"
#include "ui_file_menu.h"
#include "ui_web_page_dialog.h"

using namespace Qt::StringLiterals;

namespace rlab {

LectureExport::LectureExport(WindowParts& parts, const Ui::FileMenu& menu, PathSuggester suggestPath)
    : m_parts(parts), m_suggestPath(std::move(suggestPath))
{
    connect(menu.actionLectureWebPage, &QAction::triggered, this, &LectureExport::askAboutWebPage);
    connect(menu.actionLecturePowerPoint, &QAction::triggered, this,
            [this] { askForFile(u".pptx"_s, tr("PowerPoint slides (*.pptx)")); });
    connect(menu.actionLecturePdf, &QAction::triggered, this,
            [this] { askForFile(u".pdf"_s, tr("PDF documents (*.pdf)")); });
}

void LectureExport::askAboutWebPage()
{
    auto* dialog = new QDialog(&m_parts.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    Ui::WebPageDialog ui{};
    ui.setupUi(dialog);
    for (const int count : {0, 5, 10, 20})
        ui.pageQuestions->addItem(QString::number(count));
    connect(ui.buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(ui.buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [this, ui] {
        Options options{{u"questions"_s, ui.pageQuestions->currentText()}};
        if (ui.pageNotes->isChecked())
            options.insert(u"notes"_s, {});
        // The page follows each student's device, whatever theme the lecturer uses.
        options.insert(u"theme"_s, Theme::names().first());
        askForFile(u".html"_s, tr("Web pages (*.html)"), options);
    });
    dialog->open();
}

void LectureExport::askForFile(const QString& ending, const QString& filter, const Options& options)
{
    askWhereToSave(&m_parts.window,
                   {.title = tr("Export the stops"),
                    .suggestedPath = m_suggestPath(ending),
                    .filter = filter,
                    .needsThatEnding = true},
                   [this, options](const QString& path) {
                       Options all{{u"output"_s, path},
                                   {u"theme"_s, Theme::names()[static_cast<int>(m_parts.appearance.kind())]},
                                   {u"force"_s, {}}};
                       all.insert(options);
                       plan(all);
                   });
}

void LectureExport::plan(const Options& options)
{
    if (!isIdle()) {
        m_parts.notice.showError(tr("Another export is still running. Try again when it is done."));
        return;
    }
    const LectureDocument& document = m_parts.session.lecture;
    m_parts.notice.beginWait(this, tr("Exporting the stops…"));
    m_jobs.submit(
        [lecture = document.lecture(), runs = document.runs(), options](const std::stop_token& cancel) {
            return Storyboard::plan(lecture, runs, ExportRequest::parseForLecture(options), cancel);
        },
        [this](const Storyboard& board) { start(board); },
        [this](const InputError& error) { end(true, error.message()); });
}

void LectureExport::start(const Storyboard& board)
{
    try {
        m_exporter = std::make_unique<Exporter>(board, stageFor);
    } catch (const InputError& error) {
        end(true, error.message());
        return;
    }
    connect(
        m_exporter.get(), &Exporter::finished, this,
        [this](Exporter::Outcome outcome, const QString& message) {
            end(outcome != Exporter::Outcome::Done, message);
        },
        Qt::QueuedConnection);
}

void LectureExport::end(bool isError, const QString& message)
{
    m_exporter.reset();
    m_parts.notice.endWait(this);
    isError ? m_parts.notice.showError(message) : m_parts.notice.showBriefly(message);
}

} // namespace rlab
