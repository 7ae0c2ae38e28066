#pragma once

#include <QStringList>

#include <memory>
#include <stop_token>

struct zip;
struct zip_source;

namespace rlab {

/// Writes a zip file with libzip. Nothing is on the disk before finish().
class ZipWriter {
public:
    explicit ZipWriter(const QString& path);

    void addBytes(const QString& name, const QByteArray& bytes);
    /// The file is read by finish(), so it takes no memory until then.
    void addFile(const QString& name, const QString& path, bool compresses);
    /// Returns the message of the first error, or an empty string. It gives up soon after `stop` is requested.
    QString finish(const std::stop_token& stop);

private:
    struct Discarder {
        void operator()(zip* archive) const;
    };

    void add(const QString& name, zip_source* source, bool compresses);

    std::unique_ptr<zip, Discarder> m_archive;
    /// libzip does not copy them.
    QByteArrayList m_buffers;
    QString m_problem;
};

} // namespace rlab
