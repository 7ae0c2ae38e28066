// Lets the tests under wine call a program of the Linux around it, where there is none for Windows: the
// compiler, the instrumenter, ffmpeg. It runs the one in the folder HOST_TOOLS that has its own name.

#include <QCoreApplication>
#include <QDir>
#include <QLibrary>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <fcntl.h>
#include <io.h>

using namespace Qt::StringLiterals;

namespace {

/// Rewrites each path with a drive, whether it is the end of an argument or a string in JSON.
QByteArray withUnixPaths(const QString& argument)
{
    static const auto unixNameOf = reinterpret_cast<char* (*)(const wchar_t*)>(
        QLibrary::resolve(u"kernel32"_s, "wine_get_unix_file_name"));
    static const QRegularExpression path(uR"(\b[A-Z]:/[^"]*)"_s);
    static const QRegularExpression rootDrive(u"^.*/dosdevices/z:"_s);
    QString result = argument;
    for (const QRegularExpressionMatch& match : path.globalMatch(argument)) {
        if (const char* name = unixNameOf(match.captured().toStdWString().c_str()))
            result.replace(match.captured(), QString::fromUtf8(name).remove(rootDrive));
    }
    return result.toUtf8();
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void print(const QByteArray& bytes, std::FILE* stream)
{
    _setmode(_fileno(stream), _O_BINARY);
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
}

void saveInput(const QString& path)
{
    _setmode(_fileno(stdin), _O_BINARY);
    QFile input;
    if (QFile copy(path); copy.open(QIODevice::WriteOnly) && input.open(stdin, QIODevice::ReadOnly))
        copy.write(input.readAll());
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().sliced(1);
    const QTemporaryDir streams;
    if (arguments.contains(u"pipe:0"))
        saveInput(streams.filePath(u"in"_s));

    QByteArrayList words{
        "/bin/sh",
        "-c",
        R"(cd "$1" && shift && touch "$0/in" && LC_ALL=C exec "$@" <"$0/in" >"$0/out" 2>"$0/err")",
        withUnixPaths(streams.path()),
        withUnixPaths(QDir::currentPath()),
        qgetenv("HOST_TOOLS") + '/' +
            QFileInfo(QCoreApplication::applicationFilePath()).completeBaseName().toUtf8()};
    for (const QString& argument : arguments)
        words << withUnixPaths(argument);
    std::vector<const char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](const QByteArray& word) { return word.constData(); });
    const auto run = reinterpret_cast<int (*)(const char* const*, int)>(
        QLibrary::resolve(u"ntdll"_s, "__wine_unix_spawnvp"));
    const int status = run(pointers.data(), 1);

    // The instrumenter names files in JSON, and the compiler lists its folders one on a line.
    print(contentsOf(streams.filePath(u"out"_s)).replace(R"("path":"/)", R"("path":"Z:/)"), stdout);
    print(contentsOf(streams.filePath(u"err"_s)).replace("\n /usr/", "\n Z:/usr/"), stderr);
    return status;
}
