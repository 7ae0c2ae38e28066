#pragma once

#include <QJsonObject>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace rlab {

/// A copy of unsaved work that survives a crash. Each owner has its own file and locks it, so a file that can
/// be locked was left behind by a crash.
class RecoveryFile : public QObject {
    Q_OBJECT

public:
    /// Runs on the writer thread, so it must capture all that it needs by value.
    using Serializer = std::function<QJsonObject()>;

    /// Use a separate `folder` for each kind of work.
    explicit RecoveryFile(QString folder);
    /// Writes what is pending, and waits for that.
    ~RecoveryFile() override;
    Q_DISABLE_COPY_MOVE(RecoveryFile)

    /// Takes over the newest abandoned file for which `accept` returns true, and leaves the others unchanged.
    /// Call it before update().
    bool adoptAbandoned(const std::function<bool(const QJsonObject&)>& accept);
    /// Writes the copy after a short delay. A null `serializer` removes the copy instead.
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

    // After adoptAbandoned(), only the writer thread uses these two.
    QString m_file;
    std::unique_ptr<QLockFile> m_lock;
    QThreadPool m_writer;
};

} // namespace rlab
