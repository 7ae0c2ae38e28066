#include "lessons/program/runner/source_watcher.h"

#include <QFileInfo>

namespace rlab {

SourceWatcher::SourceWatcher()
{
    m_debounceTimer.setSingleShot(true);
    m_debounceTimer.setInterval(150);
    connect(&m_debounceTimer, &QTimer::timeout, this, &SourceWatcher::check);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_debounceTimer, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_debounceTimer, qOverload<>(&QTimer::start));
}

void SourceWatcher::watch(const QStringList& paths, const QDateTime& since)
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    m_known.clear();
    for (const QString& path : paths) {
        // A time in the future comes from a computer whose clock is ahead, and does not count as a change.
        const QDateTime modified = QFileInfo(path).lastModified();
        m_known.insert(QFileInfo(path).absoluteFilePath(),
                       modified > since && modified <= QDateTime::currentDateTime() ? since : modified);
    }
    check();
}

void SourceWatcher::check()
{
    QString changedPath;
    for (const auto [path, known] : m_known.asKeyValueRange()) {
        // Many editors save by replacing the file, which only a watch on the folder notices.
        const QFileInfo file(path);
        m_watcher.addPaths({path, file.path()});
        if (file.exists() && std::exchange(known, file.lastModified()) != known)
            changedPath = path;
    }
    if (!changedPath.isEmpty())
        emit changed(changedPath);
}

} // namespace rlab
