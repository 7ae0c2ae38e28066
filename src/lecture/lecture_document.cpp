#include "lecture/lecture_document.h"

#include "core/input_error.h"

#include "core/replace_command.h"
#include <QFileInfo>
#include <QPointer>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

LectureDocument::Done whileAlive(const QObject* context, const LectureDocument::Done& done)
{
    return [guard = QPointer(context), done](const SaveResult& result) {
        if (guard)
            done(result);
    };
}

} // namespace

LectureDocument::LectureDocument(const QString& recoveryFolder) : m_recovery(recoveryFolder)
{
    m_history.setUndoLimit(100);
    m_writer.setMaxThreadCount(1);
    connect(&m_recovery, &RecoveryFile::failed, this, &LectureDocument::recoveryFailed);
}

QString LectureDocument::name() const
{
    if (!path().isEmpty())
        return QFileInfo(path()).fileName();
    return lecture().title.isEmpty() ? tr("Untitled lecture") : lecture().title;
}

void LectureDocument::open(const LoadedLecture& loaded)
{
    m_isOpen = true;
    m_isRecovered = false;
    m_lecture = m_saved = loaded.lecture;
    m_file = loaded.file;
    m_runs = loaded.runs;
    m_history.clear();
    ++m_generation;
    m_writer.start([this] { m_lastWritten = {}; });
    announceChange();
}

bool LectureDocument::recover(const LessonFinder& findLesson)
{
    m_isOpen = m_isRecovered = m_recovery.adoptAbandoned([&](const QJsonObject& copy) {
        try {
            m_lecture = lectureFromJson(copy[u"lecture"].toObject(), findLesson);
        } catch (const InputError&) {
            return false;
        }
        m_file = {copy[u"path"].toString(), copy[u"fingerprint"].toString().toLatin1()};
        return true;
    });
    if (m_isRecovered)
        emit changed();
    return m_isRecovered;
}

void LectureDocument::close()
{
    open({});
    m_isOpen = false;
    emit changed();
}

void LectureDocument::change(const Lecture& lecture, const QString& field)
{
    if (m_isOpen && lecture == m_lecture)
        return;
    m_isOpen = true;
    m_history.push(new ReplaceCommand(m_lecture, lecture, field));
    announceChange();
}

void LectureDocument::undo()
{
    if (!canUndo())
        return;
    m_history.undo();
    announceChange();
}

void LectureDocument::save(const QString& path, bool replacesChanges, const QObject* context, const Done& done)
{
    const bool isOwnFile = !m_file.path.isEmpty() && QFileInfo(path) == QFileInfo(m_file.path);
    startWriting(
        [this, path, lecture = m_lecture, checks = isOwnFile && !replacesChanges, known = m_file.fingerprint] {
            // A second save may have been asked for before the first was reported.
            const QByteArray expected = m_lastWritten.path == path ? m_lastWritten.fingerprint : known;
            SaveResult result =
                writeLectureFile(path, lecture, checks ? std::optional(expected) : std::nullopt);
            if (result.outcome == SaveResult::Outcome::Saved)
                m_lastWritten = {path, result.fingerprint};
            return result;
        },
        [this, path, done = whileAlive(context, done), written = m_lecture,
         generation = m_generation](const SaveResult& result) {
            if (result.outcome == SaveResult::Outcome::Saved && generation == m_generation) {
                m_saved = written;
                m_file = {path, result.fingerprint};
                m_isRecovered = false;
                announceChange();
            }
            done(result);
        });
}

void LectureDocument::saveForStudents(const QString& path, const QObject* context, const Done& done)
{
    startWriting(
        [path, lecture = m_lecture, runs = m_runs] {
            try {
                return writeLectureFile(path, studentsCopyOf(lecture, *runs));
            } catch (const InputError& error) {
                return SaveResult{SaveResult::Outcome::Failed, error.message()};
            }
        },
        whileAlive(context, done));
}

void LectureDocument::startWriting(const std::function<SaveResult()>& write, const Done& done)
{
    m_writer.start([this, write, done] {
        QMetaObject::invokeMethod(this, [done, result = write()] { done(result); }, Qt::QueuedConnection);
    });
}

void LectureDocument::announceChange()
{
    const RecoveryFile::Serializer serializer = [lecture = m_lecture, file = m_file] {
        return QJsonObject{{u"path"_s, file.path},
                           {u"fingerprint"_s, QString::fromLatin1(file.fingerprint)},
                           {u"lecture"_s, lectureAsJson(lecture)}};
    };
    m_recovery.update(isModified() ? serializer : nullptr);
    emit changed();
}

} // namespace rlab
