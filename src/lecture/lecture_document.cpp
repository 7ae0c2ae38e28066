#include "lecture/lecture_document.h"

#include "trace/refusal.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace rlab {

LectureDocument::LectureDocument(const QString& recoveryFolder) : m_recovery(recoveryFolder)
{
    m_writer.setMaxThreadCount(1);
    connect(&m_recovery, &RecoveryFile::failed, this, &LectureDocument::recoveryFailed);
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
    m_isOpen = m_isRecovered = m_recovery.takeOver([&](const QJsonObject& copy) {
        try {
            m_lecture = lectureFromJson(copy[u"lecture"].toObject(), findLesson);
        } catch (const Refusal&) {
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

std::function<void(LectureDocument&)> LectureDocument::handOver()
{
    auto takeOver = [lecture = m_lecture, saved = m_saved, file = m_file, history = m_history,
                     isRecovered = m_isRecovered](LectureDocument& next) {
        next.open({saved, file});
        next.m_lecture = lecture;
        next.m_history = history;
        next.m_isRecovered = isRecovered;
        next.announceChange();
    };
    close();
    return takeOver;
}

void LectureDocument::change(const Lecture& lecture, const QString& field)
{
    constexpr int changesKept = 100;
    if (m_isOpen && lecture == m_lecture)
        return;
    if (std::exchange(m_lastField, field) != field || field.isEmpty() || m_history.isEmpty())
        m_history << m_lecture;
    if (m_history.size() > changesKept)
        m_history.removeFirst();
    m_isOpen = true;
    m_lecture = lecture;
    announceChange();
}

void LectureDocument::undo()
{
    if (!canUndo())
        return;
    m_lecture = m_history.takeLast();
    m_lastField.clear();
    announceChange();
}

void LectureDocument::save(const QString& path, bool replacesChanges, const Done& done)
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
        [this, path, done, written = m_lecture, generation = m_generation](const SaveResult& result) {
            if (result.outcome == SaveResult::Outcome::Saved && generation == m_generation) {
                m_saved = written;
                m_file = {path, result.fingerprint};
                m_isRecovered = false;
                announceChange();
            }
            done(result);
        });
}

void LectureDocument::saveForStudents(const QString& path, const Done& done)
{
    startWriting(
        [path, lecture = m_lecture, runs = m_runs] {
            try {
                return writeLectureFile(path, studentsCopyOf(lecture, *runs));
            } catch (const Refusal& refusal) {
                return SaveResult{SaveResult::Outcome::Failed, refusal.message()};
            }
        },
        done);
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
