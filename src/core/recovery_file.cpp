#include "core/recovery_file.h"

#include "core/atomic_file.h"

#include <QDir>
#include <QJsonDocument>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace rlab {

RecoveryFile::RecoveryFile(QString folder) : m_folder(std::move(folder))
{
    m_writer.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(300);
    connect(&m_delay, &QTimer::timeout, this, &RecoveryFile::startWriting);
}

RecoveryFile::~RecoveryFile()
{
    if (m_delay.isActive())
        startWriting();
    m_writer.waitForDone();
}

bool RecoveryFile::claim(const QString& file)
{
    m_file = file;
    m_lock = std::make_unique<QLockFile>(file + u".lock"_s);
    m_lock->setStaleLockTime(0); // Only the owner's death frees it, however long the work is open.
    if (!m_lock->tryLock(0))
        m_lock.reset();
    return m_lock != nullptr;
}

bool RecoveryFile::adoptAbandoned(const std::function<bool(const QJsonObject&)>& accept)
{
    m_writer.waitForDone();
    for (const QFileInfo& found : QDir(m_folder).entryInfoList({u"*.json"_s}, QDir::Files, QDir::Time)) {
        QFile file(found.filePath());
        if (claim(found.filePath()) && file.open(QIODevice::ReadOnly) &&
            accept(QJsonDocument::fromJson(file.readAll()).object()))
            return true;
    }
    m_lock.reset();
    return false;
}

void RecoveryFile::update(Serializer serializer)
{
    m_pending = std::move(serializer);
    if (!m_delay.isActive())
        m_delay.start();
}

void RecoveryFile::startWriting()
{
    m_writer.start([this, serializer = std::exchange(m_pending, nullptr)] { write(serializer); });
}

void RecoveryFile::write(const Serializer& serializer)
{
    if (!serializer) {
        if (m_lock)
            QFile::remove(m_file);
        m_lock.reset();
        return;
    }
    if (!m_lock) {
        QDir().mkpath(m_folder);
        claim(QDir(m_folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + u".json"_s));
    }
    if (const QString problem = AtomicFile::save(m_file, QJsonDocument(serializer()).toJson());
        !problem.isEmpty())
        emit failed(problem);
}

} // namespace rlab
