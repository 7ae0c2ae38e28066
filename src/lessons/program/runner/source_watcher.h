#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QMap>
#include <QTimer>

namespace rlab {

/// Notices when the student's editor saves one of a program's files.
class SourceWatcher : public QObject {
    Q_OBJECT

public:
    SourceWatcher();

    /// Changes since `since` count, so that one made while the program was being built is not missed.
    void watch(const QStringList& paths, const QDateTime& since);

signals:
    void changed(const QString& path);

private:
    void check();

    /// The last known modification time of each file.
    QMap<QString, QDateTime> m_known;
    QFileSystemWatcher m_watcher;
    QTimer m_debounceTimer;
};

} // namespace rlab
