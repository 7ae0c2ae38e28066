#include "tracing/source_files.h"

#include "core/input_error.h"

#include "tracing/backend.h"
#include <QCoreApplication>
#include <QDir>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct SourceFilesText {
    Q_DECLARE_TR_FUNCTIONS(SourceFilesText)
};

constexpr int maxSourceKiB = 512;

QStringList suffixesOfAll(QStringList (Backend::*suffixes)() const)
{
    QStringList all;
    for (const Backend* backend : backends())
        all << (backend->*suffixes)();
    return all;
}

SourceText readSource(const QString& path)
{
    const QString shown = QDir::toNativeSeparators(path);
    if (!isSource(path))
        throw InputError(
            SourceFilesText::tr("%1 is not a C, C++, Python or Java source. Its name must end in one of: .%2.")
                .arg(shown, suffixesOfAll(&Backend::sourceSuffixes).join(u", ."_s)));
    return SourceText::of(path, readSourceBytes(path));
}

} // namespace

QByteArray readSourceBytes(const QString& path)
{
    const QString shown = QDir::toNativeSeparators(path);
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        throw InputError(SourceFilesText::tr("%1 cannot be opened. Check the name.").arg(shown));
    if (file.size() > maxSourceKiB << 10)
        throw InputError(SourceFilesText::tr("%1 is larger than %2 KiB, which is the limit for a source.")
                             .arg(shown)
                             .arg(maxSourceKiB));
    const QByteArray bytes = file.readAll();
    if (bytes.contains('\0'))
        throw InputError(
            SourceFilesText::tr("%1 is not text that a compiler can read. Save it as UTF-8.").arg(shown));
    return bytes;
}

bool isSource(const QString& path)
{
    return suffixesOfAll(&Backend::sourceSuffixes).contains(QFileInfo(path).suffix().toLower());
}

bool isHeader(const QString& path)
{
    return suffixesOfAll(&Backend::headerSuffixes).contains(QFileInfo(path).suffix().toLower());
}

ProgramTrace readSources(const QStringList& paths, const QMap<QString, QString>& copies)
{
    ProgramTrace program;
    program.copies = copies;
    qsizetype lines = -2;
    for (const QString& path : paths) {
        const auto isSame = [&path](const QString& other) { return QFileInfo(other) == QFileInfo(path); };
        if (isHeader(path) || std::ranges::any_of(program.sourcePaths, isSame))
            continue;
        program.files << readSource(program.pathToRead(path));
        if (&backendFor(program) != &backendForFile(path))
            throw InputError(SourceFilesText::tr("%1 and %2 are in different languages. Run one at a time.")
                                 .arg(program.files.first().name, program.files.last().name));
        program.sourcePaths << path;
        lines += program.files.last().lines.size() + 2;
        if (lines > ProgramTrace::maxLines)
            throw InputError(
                SourceFilesText::tr(
                    "A program may have at most %1 lines in all. Try the recursion in a smaller one.")
                    .arg(QLocale().toString(ProgramTrace::maxLines)));
    }
    if (program.files.isEmpty())
        throw InputError(SourceFilesText::tr(
            "Name the source file that has main in it. Its headers are found automatically."));
    return program;
}

ProgramTrace readSourcesWithCompanions(const QStringList& paths)
{
    const ProgramTrace named = readSources(paths);
    return readSources(paths + backendFor(named).companionsOf(named));
}

} // namespace rlab
