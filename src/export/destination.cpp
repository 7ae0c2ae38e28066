#include "export/destination.h"

#include "core/file_system.h"
#include "core/input_error.h"
#include "core/logging.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

bool isTaken(const QString& path)
{
    const QFileInfo file(path);
    return file.exists() || file.isSymLink();
}

/// Returns the target of a symbolic link, even if the target does not exist yet.
QString targetOf(QString path)
{
    constexpr int longestChain = 40;
    for (int links = 0; links < longestChain && QFileInfo(path).isSymbolicLink(); ++links) {
        const QFileInfo link(path);
        path = link.exists() ? link.canonicalFilePath() : link.symLinkTarget();
    }
    return path;
}

void keepPermissions(const QString& old, const QString& replacement)
{
    if (QFileInfo::exists(old))
        QFile::setPermissions(replacement, QFile::permissions(old));
}

} // namespace

Destination::Destination(const Storyboard& board)
    : m_path(board.request.path),
      m_isSeries(board.request.isSeries()),
      m_count(m_isSeries ? static_cast<int>(board.shots.size()) : 1),
      m_replaces(board.request.replaces)
{
}

QString Destination::finalPath(int index) const
{
    if (!m_isSeries)
        return m_path;
    const qsizetype dot = m_path.lastIndexOf(u'.');
    return m_path.first(dot) + u'-' + QString::number(index) + m_path.sliced(dot);
}

QString Destination::description() const
{
    const QString first = QDir::toNativeSeparators(finalPath(0));
    return m_count == 1 ? first : tr("%1 to %2").arg(first, QFileInfo(finalPath(m_count - 1)).fileName());
}

QStringList Destination::existingFiles() const
{
    QStringList paths;
    for (int index = 0; index < m_count; ++index) {
        if (isTaken(finalPath(index)))
            paths << finalPath(index);
    }
    return paths;
}

QString Destination::leftoverFileWarning() const
{
    if (!m_isSeries || !isTaken(finalPath(m_count)))
        return {};
    return tr("%1 is not part of this series, and is left as it is.")
        .arg(QDir::toNativeSeparators(finalPath(m_count)));
}

void Destination::open()
{
    qCDebug(lcExport) << "writing" << m_count << "files for" << m_path;
    const QDir folder = QFileInfo(m_isSeries ? m_path : targetOf(m_path)).absoluteDir();
    const QString folderName = QDir::toNativeSeparators(folder.path());
    if (!folder.exists())
        throw InputError(tr("The folder %1 does not exist. Create it, or choose another.").arg(folderName));
    for (const QString& path : existingFiles()) {
        const QFileInfo file(path);
        if (file.exists() && !file.isFile())
            throw InputError(
                tr("%1 is not an ordinary file. Choose another name.").arg(QDir::toNativeSeparators(path)));
        if (!m_replaces)
            throw InputError(
                tr("%1 exists, and is left as it is. Choose another name, or replace it with --force.")
                    .arg(QDir::toNativeSeparators(path)));
    }
    m_staging = std::make_unique<QTemporaryDir>(folder.filePath(u".recursion-lab-XXXXXX"_s));
    if (!m_staging->isValid())
        fail(m_staging->errorString());
}

QString Destination::stagedPath(int index) const
{
    return m_staging->filePath(QString::number(index));
}

void Destination::writeStaged(int index, const QByteArray& bytes) const
{
    if (const QString problem = AtomicFile::save(stagedPath(index), bytes); !problem.isEmpty())
        fail(problem);
}

void Destination::finish(AtomicFile& staged) const
{
    if (!staged.finish())
        fail(staged.problem());
}

void Destination::fail(const QString& cause) const
{
    throw ExportFailure{tr("%1 could not be written (%2), and nothing was changed. Check the folder and its "
                           "free space.")
                            .arg(description(), cause)};
}

void Destination::commit()
{
    // A file may have appeared since open().
    if (!m_replaces && !existingFiles().isEmpty())
        fail(tr("another file has taken that name"));
    if (m_isSeries) {
        commitSeries();
        return;
    }
    const QString target = targetOf(m_path);
    keepPermissions(target, stagedPath(0));
    if (const QString problem = replaceFile(stagedPath(0), target); !problem.isEmpty())
        fail(problem);
}

void Destination::commitSeries() const
{
    QList<std::pair<QString, QString>> moves;
    for (int index = 0; index < m_count; ++index) {
        const QString target = targetOf(finalPath(index));
        keepPermissions(target, stagedPath(index));
        // Such a file cannot be moved aside, and so it could not be put back if a later one failed.
        if (isHeldOpen(target))
            fail(tr("another program has %1 open, so close it there first").arg(QFileInfo(target).fileName()));
        if (QFileInfo::exists(target))
            moves.append({target, m_staging->filePath(u"old-%1"_s.arg(index))});
        moves.append({stagedPath(index), target});
    }

    for (qsizetype done = 0; done < moves.size(); ++done) {
        QFile file(moves[done].first);
        if (file.rename(moves[done].second))
            continue;
        while (--done >= 0)
            QFile::rename(moves[done].second, moves[done].first);
        fail(file.errorString());
    }
}

} // namespace rlab
