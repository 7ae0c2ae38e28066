#include "lecture/lecture_document.h"

namespace rlab {

LectureDocument::LectureDocument(const QString& recoveryFolder) : m_recovery(recoveryFolder)
{
    m_writer.setMaxThreadCount(1);
    m_recoveryDelay.setSingleShot(true);
    m_recoveryDelay.setInterval(300);
    connect(&m_recoveryDelay, &QTimer::timeout, this, &LectureDocument::updateRecovery);
}

LectureDocument::~LectureDocument()
{
    updateRecovery();
}

void LectureDocument::open(const Lecture& lecture, const QString& path)
{
    m_isOpen = true;
    m_lecture = m_saved = lecture;
    m_path = path;
    m_history.clear();
    ++m_generation;
    announceChange();
}

bool LectureDocument::recover(const LessonFinder& findLesson)
{
    const std::optional<Recovery::Copy> copy = m_recovery.takeOver(findLesson);
    if (!copy)
        return false;
    m_isOpen = true;
    m_lecture = copy->lecture;
    m_path = copy->path;
    emit changed();
    return true;
}

void LectureDocument::close()
{
    open({}, {});
    m_isOpen = false;
    emit changed();
}

std::function<void(LectureDocument&)> LectureDocument::handOver()
{
    auto takeOver = [lecture = m_lecture, saved = m_saved, path = m_path,
                     history = m_history](LectureDocument& next) {
        next.open(saved, path);
        next.m_lecture = lecture;
        next.m_history = history;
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

void LectureDocument::save(const QString& path, const Done& done)
{
    saveCopy(m_lecture, path,
             [this, path, done, written = m_lecture, generation = m_generation](const QString& problem) {
                 if (problem.isEmpty() && generation == m_generation) {
                     m_saved = written;
                     m_path = path;
                     announceChange();
                 }
                 done(problem);
             });
}

void LectureDocument::saveCopy(const Lecture& lecture, const QString& path, const Done& done)
{
    m_writer.start([this, lecture, path, done] {
        QMetaObject::invokeMethod(
            this, [done, problem = writeLectureFile(path, lecture)] { done(problem); }, Qt::QueuedConnection);
    });
}

void LectureDocument::announceChange()
{
    if (!m_recoveryDelay.isActive())
        m_recoveryDelay.start();
    emit changed();
}

void LectureDocument::updateRecovery()
{
    m_writer.start([this, copy = Recovery::Copy{m_lecture, m_path}, isNeeded = isModified()] {
        if (!isNeeded)
            m_recovery.drop();
        else if (const QString problem = m_recovery.keep(copy); !problem.isEmpty())
            emit recoveryFailed(problem);
    });
}

} // namespace rlab
