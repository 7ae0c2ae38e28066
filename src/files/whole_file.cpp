#include "files/whole_file.h"

namespace rlab {

WholeFile::WholeFile(const QString& path) : QSaveFile(path)
{
    if (!open(WriteOnly))
        m_problem = errorString();
}

QString WholeFile::save(const QString& path, const QByteArray& bytes)
{
    WholeFile file(path);
    if (file.isOpen())
        file.write(bytes);
    file.finish();
    return file.problem();
}

void WholeFile::flushAll()
{
    if (m_problem.isEmpty() && !flush())
        m_problem = qt_error_string();
}

bool WholeFile::finish()
{
    flushAll();
    if (m_problem.isEmpty() && !commit())
        m_problem = errorString();
    return m_problem.isEmpty();
}

qint64 WholeFile::writeData(const char* data, qint64 length)
{
    if (m_problem.isEmpty() && QSaveFile::writeData(data, length) != length)
        m_problem = qt_error_string();
    return m_problem.isEmpty() ? length : -1;
}

} // namespace rlab
