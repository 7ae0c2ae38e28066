#include "export/writers/zip_writer.h"

#include <future>
#include <zip.h>

namespace rlab {

void ZipWriter::Discarder::operator()(zip* archive) const
{
    zip_discard(archive);
}

ZipWriter::ZipWriter(const QString& path)
{
    int code = 0;
    m_archive.reset(zip_open(qUtf8Printable(path), ZIP_CREATE | ZIP_TRUNCATE, &code));
    if (m_archive)
        return;
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    m_problem = QString::fromLocal8Bit(zip_error_strerror(&error));
    zip_error_fini(&error);
}

void ZipWriter::addBytes(const QString& name, const QByteArray& bytes)
{
    m_buffers << bytes;
    if (m_problem.isEmpty())
        add(name, zip_source_buffer(m_archive.get(), m_buffers.last().constData(), bytes.size(), 0), true);
}

void ZipWriter::addFile(const QString& name, const QString& path, bool compresses)
{
    if (m_problem.isEmpty())
        add(name, zip_source_file(m_archive.get(), qUtf8Printable(path), 0, -1), compresses);
}

void ZipWriter::add(const QString& name, zip_source* source, bool compresses)
{
    const zip_int64_t index = source ? zip_file_add(m_archive.get(), qUtf8Printable(name), source, 0) : -1;
    if (index < 0) {
        zip_source_free(source);
        m_problem = QString::fromLocal8Bit(zip_strerror(m_archive.get()));
        return;
    }
    constexpr int quickLevel = 3;
    zip_set_file_compression(m_archive.get(), index, compresses ? ZIP_CM_DEFLATE : ZIP_CM_STORE, quickLevel);
}

QString ZipWriter::finish(const std::stop_token& stop)
{
    if (!m_problem.isEmpty())
        return m_problem;
    std::stop_token token = stop;
    zip_register_cancel_callback_with_state(
        m_archive.get(),
        [](zip_t*, void* state) { return int{static_cast<std::stop_token*>(state)->stop_requested()}; },
        nullptr, &token);
    // A successful close frees the archive.
    zip* archive = m_archive.release();
    // It leaves OpenSSL's data in its thread. A QThread may still be freeing that while the program exits, but
    // this one is joined.
    if (std::async(std::launch::async, zip_close, archive).get() == 0)
        return {};
    m_archive.reset(archive);
    return QString::fromLocal8Bit(zip_strerror(archive));
}

} // namespace rlab
