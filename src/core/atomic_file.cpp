#include "core/atomic_file.h"

#include "core/file_system.h"
#include "core/logging.h"

#include <QFile>

using namespace Qt::StringLiterals;

namespace rlab {

AtomicFile::AtomicFile(const QString& path) : QSaveFile(path)
{
    if (isHeldOpen(path)) {
        m_heldTarget = path;
        setFileName(uniqueNameBeside(path, u".new"_s));
    }
    if (!open(WriteOnly))
        m_problem = errorString();
}

QString AtomicFile::save(const QString& path, const QByteArray& bytes)
{
    AtomicFile file(path);
    if (file.isOpen())
        file.write(bytes);
    file.finish();
    return file.problem();
}

void AtomicFile::flushAll()
{
    if (m_problem.isEmpty() && !flush())
        m_problem = qt_error_string();
}

bool AtomicFile::finish()
{
    qCDebug(lcFiles) << "saving" << fileName();
    flushAll();
    if (m_problem.isEmpty() && !commit())
        m_problem = errorString();
    if (m_problem.isEmpty() && !m_heldTarget.isEmpty()) {
        m_problem = replaceFile(fileName(), m_heldTarget);
        QFile::remove(fileName());
    }
    return m_problem.isEmpty();
}

qint64 AtomicFile::writeData(const char* data, qint64 length)
{
    if (m_problem.isEmpty() && QSaveFile::writeData(data, length) != length)
        m_problem = qt_error_string();
    return m_problem.isEmpty() ? length : -1;
}

} // namespace rlab
