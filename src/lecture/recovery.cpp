#include "lecture/recovery.h"

#include "files/whole_file.h"
#include "trace/refusal.h"

#include <QDir>
#include <QJsonDocument>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace rlab {

bool Recovery::claim(const QString& file)
{
    m_file = file;
    m_lock = std::make_unique<QLockFile>(file + u".lock"_s);
    m_lock->setStaleLockTime(0); // Only the owner's death frees it, however long the lecture is open.
    if (!m_lock->tryLock(0))
        m_lock.reset();
    return m_lock != nullptr;
}

std::optional<Recovery::Copy> Recovery::takeOver(const LessonFinder& findLesson)
{
    for (const QFileInfo& found : QDir(m_folder).entryInfoList({u"*.json"_s}, QDir::Files, QDir::Time)) {
        QFile file(found.filePath());
        if (!claim(found.filePath()) || !file.open(QIODevice::ReadOnly))
            continue;
        try {
            const QJsonDocument json = QJsonDocument::fromJson(file.readAll());
            return Copy{lectureFromJson(json[u"lecture"].toObject(), findLesson), json[u"path"].toString()};
        } catch (const Refusal&) {
            continue;
        }
    }
    m_lock.reset();
    return std::nullopt;
}

QString Recovery::keep(const Copy& copy)
{
    if (!m_lock) {
        QDir().mkpath(m_folder);
        claim(QDir(m_folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + u".json"_s));
    }
    return WholeFile::save(
        m_file, QJsonDocument({{u"path"_s, copy.path}, {u"lecture"_s, lectureAsJson(copy.lecture)}}).toJson());
}

void Recovery::drop()
{
    if (m_lock)
        QFile::remove(m_file);
    m_lock.reset();
}

} // namespace rlab
