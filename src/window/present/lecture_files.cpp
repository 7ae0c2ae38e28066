#include "window/present/lecture_files.h"

#include "controls/dialogs.h"
#include "export/lecture_pdf.h"
#include "trace/refusal.h"
#include "ui_main_window.h"
#include "window/present/lecture_tour.h"
#include "window/window_parts.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

constexpr auto recentKey = "lecture/recent";

/// A single ampersand would be taken for the mark of a menu's key.
QString asMenuText(QString text)
{
    return text.replace(u'&', u"&&"_s);
}

} // namespace

LectureFiles::LectureFiles(WindowParts& parts, LectureDocument& document, LectureTour& tour,
                           QSettings& settings)
    : m_parts(parts), m_document(document), m_tour(tour), m_settings(settings)
{
    Ui::MainWindow& ui = parts.ui;
    for (const QString& path : shippedLectures())
        ui.shippedMenu->addAction(shippedLecture(path, lessonWithId).title, this, [this, path] { open(path); });
    connect(ui.recentMenu, &QMenu::aboutToShow, this, &LectureFiles::offerRecent);
    connect(ui.actionNewLecture, &QAction::triggered, this, [this] {
        whenSafe([this] {
            m_document.close();
            m_document.open({}, {});
            m_parts.notice.inform(
                tr("Set up a lesson as the class should see it, then press Add view. Do that for each stop."));
        });
    });
    connect(ui.actionSaveLecture, &QAction::triggered, this, [this] { save([] {}); });
    connect(ui.actionSaveLectureAs, &QAction::triggered, this, [this] { saveAs([] {}); });
    connect(ui.actionSaveForStudents, &QAction::triggered, this, &LectureFiles::saveForStudents);
    connect(ui.actionLecturePdf, &QAction::triggered, this, &LectureFiles::exportPdf);
    connect(ui.actionCloseLecture, &QAction::triggered, this,
            [this] { whenSafe([this] { m_document.close(); }); });
    connect(&document, &LectureDocument::changed, this, &LectureFiles::enableActions);
    connect(&document, &LectureDocument::recoveryFailed, this, [this](const QString& problem) {
        m_parts.notice.complain(
            tr("No safety copy of the lecture can be kept (%1). Save it soon.").arg(problem));
    });
    enableActions();
}

void LectureFiles::enableActions()
{
    const Ui::MainWindow& ui = m_parts.ui;
    for (QAction* action : {ui.actionSaveLecture, ui.actionSaveLectureAs, ui.actionCloseLecture})
        action->setEnabled(m_document.isOpen());
    for (QAction* action :
         {ui.actionSaveForStudents, ui.actionLecturePdf, ui.actionNextStop, ui.actionPreviousStop})
        action->setEnabled(!m_document.lecture().stops.isEmpty());
    ui.actionUndoLecture->setEnabled(m_document.canUndo());
}

void LectureFiles::open(const QString& path)
{
    m_parts.notice.announceWait(tr("Checking the lecture…"));
    m_channel.cancel();
    m_channel.attempt(
        [path](const std::stop_token& cancel) { return readLectureFile(path, lessonWithId, cancel); },
        [this, path](const Lecture& lecture) {
            m_parts.notice.endWait();
            whenSafe([this, path, lecture, wasModified = m_document.isModified()] {
                // Saving may just have changed the very file that was read.
                if (wasModified && !m_document.isModified() && QFileInfo(m_document.path()) == QFileInfo(path))
                    return;
                const bool isShipped = shippedLectures().contains(path);
                m_document.open(lecture, isShipped ? QString() : path);
                if (!isShipped)
                    remember(path);
                m_tour.select(0);
                m_tour.open(0);
            });
        },
        [this](const Refusal& refusal) { m_parts.notice.complain(refusal.message()); });
}

void LectureFiles::remember(const QString& path)
{
    constexpr int mostRecent = 8;
    QStringList recent = m_settings.value(recentKey).toStringList();
    recent.removeAll(path);
    recent.prepend(path);
    m_settings.setValue(recentKey, recent.mid(0, mostRecent));
}

void LectureFiles::offerRecent()
{
    QMenu* menu = m_parts.ui.recentMenu;
    menu->clear();
    for (const QString& path : m_settings.value(recentKey).toStringList()) {
        const QFileInfo file(path);
        menu->addAction(asMenuText(tr("%1, in %2").arg(file.fileName(), QDir::toNativeSeparators(file.path()))),
                        this, [this, path] { open(path); });
    }
    if (menu->isEmpty())
        menu->addAction(tr("None yet"))->setEnabled(false);
}

void LectureFiles::whenSafe(const std::function<void()>& proceed)
{
    if (!m_document.isModified()) {
        proceed();
        return;
    }
    askToSaveFirst(
        &m_parts.window, tr("Unsaved lecture"),
        tr("The lecture has changes that are not saved. Save them first?"), [this, proceed] { save(proceed); },
        proceed);
}

QString LectureFiles::suggestedPath(const QString& ending) const
{
    if (const QFileInfo file(m_document.path()); !m_document.path().isEmpty())
        return file.dir().filePath(file.completeBaseName() + ending);
    static const QRegularExpression gap(uR"([^\p{L}\p{N}]+)"_s);
    const QString name =
        m_document.lecture().title.left(60).toLower().split(gap, Qt::SkipEmptyParts).join(u'-');
    return (name.isEmpty() ? tr("lecture") : name) + ending;
}

void LectureFiles::save(const std::function<void()>& afterwards)
{
    if (m_document.path().isEmpty())
        saveAs(afterwards);
    else
        saveTo(m_document.path(), afterwards);
}

void LectureFiles::saveAs(const std::function<void()>& afterwards)
{
    askWhereToSave(&m_parts.window,
                   {tr("Save the lecture"), suggestedPath(u".rlab"_s), tr("Lectures (*.rlab)")},
                   [this, afterwards](const QString& path) { saveTo(path, afterwards); });
}

void LectureFiles::saveTo(const QString& path, const std::function<void()>& afterwards)
{
    ++m_savesUnderWay;
    m_document.save(path, [this, path, afterwards](const QString& problem) {
        if (!reportSave(path, problem))
            return;
        remember(path);
        afterwards();
    });
}

void LectureFiles::saveForStudents()
{
    askWhereToSave(
        &m_parts.window,
        {tr("Save a copy without notes"), suggestedPath(tr("-students") + u".rlab"_s), tr("Lectures (*.rlab)")},
        [this](const QString& path) {
            if (!m_document.path().isEmpty() && QFileInfo(path) == QFileInfo(m_document.path())) {
                m_parts.notice.complain(
                    tr("That is the lecture itself, and its notes would be lost. Choose another name."));
                return;
            }
            Lecture copy = m_document.lecture();
            for (Stop& stop : copy.stops)
                stop.note.clear();
            ++m_savesUnderWay;
            m_document.saveCopy(copy, path,
                                [this, path](const QString& problem) { reportSave(path, problem); });
        });
}

bool LectureFiles::reportSave(const QString& path, const QString& problem)
{
    --m_savesUnderWay;
    if (problem.isEmpty())
        m_parts.notice.inform(savedMessage(path));
    else
        m_parts.notice.complain(tr("%1 could not be saved (%2). Use Save the lecture as, in the File menu.")
                                    .arg(QDir::toNativeSeparators(path), problem));
    return problem.isEmpty();
}

void LectureFiles::exportPdf()
{
    askWhereToSave(&m_parts.window,
                   {tr("Export the stops"), suggestedPath(u".pdf"_s), tr("PDF documents (*.pdf)")},
                   [this](const QString& path) {
                       if (!path.endsWith(u".pdf", Qt::CaseInsensitive)) {
                           m_parts.notice.complain(tr("Name the file to write, ending in .pdf."));
                           return;
                       }
                       try {
                           m_export = std::make_unique<PdfJob>(
                               lecturePdf(m_document.lecture(), path, m_parts.appearance.kind(), stageFor));
                       } catch (const Refusal& refusal) {
                           m_parts.notice.complain(refusal.message());
                           return;
                       }
                       m_parts.notice.announceWait(tr("Exporting the stops…"));
                       connect(m_export.get(), &PdfJob::finished, this,
                               [this](PdfJob::Outcome outcome, const QString& message) {
                                   m_export.release()->deleteLater();
                                   outcome == PdfJob::Outcome::Done ? m_parts.notice.inform(message)
                                                                    : m_parts.notice.complain(message);
                               });
                   });
}

} // namespace rlab
