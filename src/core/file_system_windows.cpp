#include "core/file_system.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QThread>

#include <qt_windows.h>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct FileSystemText {
    Q_DECLARE_TR_FUNCTIONS(FileSystemText)
};

std::wstring wideName(const QString& path)
{
    return QDir::toNativeSeparators(path).toStdWString();
}

/// Unlike QFile::rename(), it never falls back on copying.
bool moveFile(const QString& from, const QString& to)
{
    return MoveFileExW(wideName(from).c_str(), wideName(to).c_str(), MOVEFILE_REPLACE_EXISTING) != 0;
}

/// Works if the other program allows renaming. It goes on seeing the old contents, as on other systems.
bool swapInto(const QString& from, const QString& to)
{
    const QString aside = uniqueNameBeside(to, u".old"_s);
    if (!moveFile(to, aside))
        return false;
    if (!moveFile(from, to)) {
        moveFile(aside, to);
        return false;
    }
    QFile::remove(aside);
    return true;
}

/// Works if the other program allows writing. The disk space is taken first, and `from` stays as a whole copy
/// until the end.
bool overwrite(const QString& from, const QString& to)
{
    QFile source(from);
    QFile target(to);
    if (!source.open(QIODevice::ReadOnly) || !target.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        return false;
    const QByteArray fresh = source.readAll();
    source.close();
    const QByteArray old = target.readAll();
    const auto fillWith = [&target](const QByteArray& bytes) {
        return target.resize(bytes.size()) && target.seek(0) && target.write(bytes) == bytes.size();
    };
    if (!target.resize(fresh.size()))
        return false;
    if (!fillWith(fresh)) {
        if (!fillWith(old))
            moveFile(from, to + u".new"_s); // It is now the only whole copy.
        return false;
    }
    source.remove();
    return true;
}

/// A drive that keeps no short names gives the long one.
QString shortNameOf(const QString& path)
{
    std::wstring name(SHRT_MAX, 0);
    name.resize(GetShortPathNameW(wideName(path).c_str(), name.data(), SHRT_MAX));
    return name.empty() ? path : QDir::fromNativeSeparators(QString::fromStdWString(name));
}

bool isAscii(const QString& text)
{
    return std::ranges::all_of(text, [](QChar character) { return character.unicode() < 128; });
}

} // namespace

bool isHeldOpen(const QString& path)
{
    HANDLE file = CreateFileW(wideName(path).c_str(), DELETE, 0, nullptr, OPEN_EXISTING, 0, nullptr);
    if (file == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_SHARING_VIOLATION;
    CloseHandle(file);
    return false;
}

QString replaceFile(const QString& from, const QString& to)
{
    // A virus scanner holds a new file for a moment.
    constexpr int attempts = 10;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        if (moveFile(from, to))
            return {};
        QString problem = qt_error_string();
        if (!isHeldOpen(to) && !isHeldOpen(from))
            return moveFile(from, to) ? QString() : problem;
        if (swapInto(from, to))
            return {};
        QThread::msleep(50);
    }
    return QFileInfo::exists(to) && overwrite(from, to)
               ? QString()
               : FileSystemText::tr("another program has it open, so close it there first");
}

bool isPossiblePath(const QString& path)
{
    static const QRegularExpression forbidden(
        uR"([\x00-\x1f<>:"|?*\\]|[. ](/|$)|(?i)(^|/)(con|prn|aux|nul|com\d|lpt\d)(\.|/|$))"_s);
    return !path.contains(forbidden);
}

QString narrowPath(const QString& path)
{
    // Those tools also fail on more than 260 characters, and add a file's name to a folder.
    constexpr int longestSafe = 200;
    if (isAscii(path) && path.size() < longestSafe)
        return path;
    const QFileInfo file(path);
    return isAscii(file.fileName()) ? shortNameOf(file.path()) + u'/' + file.fileName() : shortNameOf(path);
}

} // namespace rlab
