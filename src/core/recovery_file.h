#pragma once

#include <QJsonObject>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace rlab {

/// A copy of unsaved work, which outlives a crash. Each owner has a file of its own, and holds a lock on it,
/// so a file whose lock can be taken is one that was left behind.
class RecoveryFile : public QObject {
    Q_OBJECT

public:
    /// Runs on the writer's thread, so it must hold all that it needs.
    using Serializer = std::function<QJsonObject()>;

    /// `folder` is for one kind of work.
    explicit RecoveryFile(QString folder);
    /// Writes what is pending, and waits for that.
    ~RecoveryFile() override;
    Q_DISABLE_COPY_MOVE(RecoveryFile)

    /// Makes the newest copy that was left behind, and that `accept` takes, this object's own. Any other stays
    /// as it is. Call it before update().
    bool adoptAbandoned(const std::function<bool(const QJsonObject&)>& accept);
    /// Within a moment, writes the copy; or with no `serializer`, removes it.
    void update(Serializer serializer);

signals:
    void failed(const QString& problem);

private:
    bool claim(const QString& file);
    void startWriting();
    void write(const Serializer& serializer);

    QString m_folder;
    Serializer m_pending;
    QTimer m_delay;

    // After adoptAbandoned(), only the writer touches these two.
    QString m_file;
    std::unique_ptr<QLockFile> m_lock;
    QThreadPool m_writer;
};

} // namespace rlab
