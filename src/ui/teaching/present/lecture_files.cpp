#include "ui/teaching/present/lecture_files.h"

#include "core/input_error.h"
#include "lessons/catalogue/catalogue.h"
#include "ui/teaching/present/lecture_navigator.h"
#include "ui/widgets/dialogs.h"
#include "ui/window/window_parts.h"
#include "ui_file_menu.h"

#include "core/display_text.h"
#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

constexpr auto recentKey = "lecture/recent";

} // namespace

LectureFiles::LectureFiles(WindowParts& parts, const Ui::FileMenu& menu, QMenu& examplesMenu,
                           LectureNavigator& navigator, QSettings& settings)
    : m_parts(parts),
      m_menu(menu),
      m_document(parts.session.lecture),
      m_navigator(navigator),
      m_settings(settings),
      m_export(parts, menu, [this](const QString& ending) { return suggestedPath(ending); })
{
    for (const QString& path : shippedLectures())
        examplesMenu.addAction(shippedLecture(path, lessonWithId).title, this, [this, path] { open(path); });
    connect(m_menu.recentMenu, &QMenu::aboutToShow, this, &LectureFiles::fillRecentMenu);
    connect(m_menu.actionNewLecture, &QAction::triggered, this, [this] {
        confirmDiscard([this] {
            m_document.close();
            m_document.open({});
            m_parts.notice.showBriefly(
                tr("Set up a lesson as the class should see it, then press Add view. Do that for each stop."));
        });
    });
    connect(m_menu.actionSaveLecture, &QAction::triggered, this, [this] { save([] {}); });
    connect(m_menu.actionSaveLectureAs, &QAction::triggered, this, [this] { saveAs([] {}); });
    connect(m_menu.actionSaveForStudents, &QAction::triggered, this, &LectureFiles::saveForStudents);
    connect(m_menu.actionCloseLecture, &QAction::triggered, this,
            [this] { confirmDiscard([this] { m_document.close(); }); });
    connect(&m_document, &LectureDocument::changed, this, &LectureFiles::enableActions);
    connect(&m_document, &LectureDocument::recoveryFailed, this, [this](const QString& problem) {
        m_parts.notice.showError(tr("No backup of the lecture can be kept (%1). Save it soon.").arg(problem));
    });
    enableActions();
}

void LectureFiles::enableActions()
{
    for (QAction* action : {m_menu.actionSaveLecture, m_menu.actionSaveLectureAs, m_menu.actionCloseLecture})
        action->setVisible(m_document.isOpen());
    for (QAction* action : {m_menu.actionSaveForStudents, m_menu.actionLectureWebPage,
                            m_menu.actionLecturePowerPoint, m_menu.actionLecturePdf})
        action->setVisible(!m_document.lecture().stops.isEmpty());
}

void LectureFiles::open(const QString& path)
{
    m_parts.notice.beginWait(this, tr("Checking the lecture…"));
    m_jobs.cancel();
    m_jobs.submit(
        [this, path](const std::stop_token& cancel) {
            return readLectureFile(path, lessonWithId, cancel, [this, cancel](int tried, int total) {
                const auto show = [this, cancel, tried, total] {
                    if (!cancel.stop_requested())
                        m_parts.notice.beginWait(this,
                                                 tr("Checking the lecture… %1 of %2").arg(tried).arg(total));
                };
                QMetaObject::invokeMethod(this, show, Qt::QueuedConnection);
            });
        },
        [this, path](const LoadedLecture& loaded) {
            m_parts.notice.endWait(this);
            confirmDiscard([this, path, loaded, wasModified = m_document.isModified()] {
                // Saving may just have changed the very file that was read.
                if (wasModified && !m_document.isModified() && QFileInfo(m_document.path()) == QFileInfo(path))
                    return;
                m_document.open(loaded);
                if (!loaded.file.path.isEmpty())
                    remember(path);
                m_navigator.select(0);
                m_navigator.open(0);
            });
        },
        [this](const InputError& error) {
            m_parts.notice.endWait(this);
            m_parts.notice.showError(error.message());
        });
}

void LectureFiles::remember(const QString& path)
{
    constexpr int maxRecent = 8;
    QStringList recent = m_settings.value(recentKey).toStringList();
    recent.removeAll(path);
    recent.prepend(path);
    m_settings.setValue(recentKey, recent.mid(0, maxRecent));
}

void LectureFiles::fillRecentMenu()
{
    QMenu* menu = m_menu.recentMenu;
    menu->clear();
    for (const QString& path : m_settings.value(recentKey).toStringList()) {
        const QFileInfo file(path);
        menu->addAction(asMenuText(tr("%1, in %2").arg(file.fileName(), QDir::toNativeSeparators(file.path()))),
                        this, [this, path] { open(path); });
    }
    if (menu->isEmpty())
        menu->addAction(tr("None yet"))->setEnabled(false);
}

void LectureFiles::confirmDiscard(const std::function<void()>& proceed)
{
    if (!m_document.isModified()) {
        proceed();
        return;
    }
    askToSaveFirst(
        &m_parts.window, tr("Unsaved lecture"), unsavedQuestion(m_document.name(), m_document.isRecovered()),
        [this, proceed] { save(proceed); }, proceed);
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
        saveTo(m_document.path(), false, afterwards);
}

void LectureFiles::saveAs(const std::function<void()>& afterwards, const QString& nameEnding)
{
    askWhereToSave(
        &m_parts.window,
        {tr("Save the lecture"), suggestedPath(nameEnding + u".rlab"_s), tr("Lectures (*.rlab)"), true, true},
        [this, afterwards](const QString& path) { saveTo(path, false, afterwards); });
}

void LectureFiles::saveTo(const QString& path, bool replacesChanges, const std::function<void()>& afterwards)
{
    ++m_savesUnderWay;
    m_document.save(path, replacesChanges, this, [this, path, afterwards](const SaveResult& result) {
        if (reportSave(path, result)) {
            remember(path);
            afterwards();
        } else if (result.outcome == SaveResult::Outcome::ChangedOnDisk) {
            askAboutChangeOnDisk(afterwards);
        }
    });
}

void LectureFiles::askAboutChangeOnDisk(const std::function<void()>& afterwards)
{
    auto* box = new QMessageBox(QMessageBox::Warning, tr("Changed on disk"),
                                tr("%1 has been changed since this window read it, perhaps in another window. "
                                   "Replacing it would lose those changes.")
                                    .arg(quoted(m_document.name())),
                                QMessageBox::Cancel, &m_parts.window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    QPushButton* keepBoth = box->addButton(tr("Save under another name…"), QMessageBox::AcceptRole);
    box->setDefaultButton(keepBoth);
    connect(keepBoth, &QPushButton::clicked, this, [this, afterwards] { saveAs(afterwards, u"-2"_s); });
    connect(box->addButton(tr("Replace"), QMessageBox::DestructiveRole), &QPushButton::clicked, this,
            [this, afterwards] { saveTo(m_document.path(), true, afterwards); });
    box->open();
}

void LectureFiles::saveForStudents()
{
    askWhereToSave(
        &m_parts.window,
        {tr("Save a copy without notes"), suggestedPath(tr("-students") + u".rlab"_s), tr("Lectures (*.rlab)"),
         true, true},
        [this](const QString& path) {
            if (!m_document.path().isEmpty() && QFileInfo(path) == QFileInfo(m_document.path())) {
                m_parts.notice.showError(
                    tr("That is the lecture itself, and its notes would be lost. Choose another name."));
                return;
            }
            ++m_savesUnderWay;
            m_document.saveForStudents(path, this,
                                       [this, path](const SaveResult& result) { reportSave(path, result); });
        });
}

bool LectureFiles::reportSave(const QString& path, const SaveResult& result)
{
    --m_savesUnderWay;
    if (result.outcome == SaveResult::Outcome::Saved)
        m_parts.notice.showBriefly(savedMessage(path));
    else if (result.outcome == SaveResult::Outcome::Failed)
        m_parts.notice.showError(tr("%1 could not be saved (%2). Use Save the lecture as, in the File menu.")
                                     .arg(QDir::toNativeSeparators(path), result.problem));
    return result.outcome == SaveResult::Outcome::Saved;
}

} // namespace rlab
