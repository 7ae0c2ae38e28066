#include "tracing/backend.h"

#include "tracing/cpp/cpp_backend.h"
#include "tracing/java/java_backend.h"
#include "tracing/python/python_backend.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace rlab {

QString Diagnostic::words() const
{
    return hint.isEmpty() ? message : hint + u" ("_s + message + u')';
}

QString Diagnostic::text(const Listing& listing) const
{
    return line > 0 ? Backend::tr("Line %1: %2").arg(listing.lineName(line), words()) : words();
}

int Diagnostic::listingLineOf(const Listing& listing, const QString& path, int line)
{
    const auto file = std::ranges::find(listing.files, QFileInfo(path).fileName(), &Listing::File::name);
    return file == listing.files.end() || line < 1 ? 0 : file->firstLine - 1 + std::min(line, file->lines);
}

const QList<const Backend*>& backends()
{
    static const CppBackend cpp;
    static const PythonBackend python;
    static const JavaBackend java;
    static const QList<const Backend*> all{&cpp, &python, &java};
    return all;
}

const Backend& backendFor(const ProgramTrace& program)
{
    return backendForFile(program.files.value(0).name);
}

const Backend& backendForFile(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    const auto found = std::ranges::find_if(
        backends(), [&suffix](const Backend* backend) { return backend->sourceSuffixes().contains(suffix); });
    return found == backends().end() ? *backends().first() : **found;
}

} // namespace rlab
