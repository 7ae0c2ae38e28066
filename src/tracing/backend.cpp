#include "tracing/backend.h"

#include "tracing/cpp/cpp_backend.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace rlab {

QString Diagnostic::text(const Listing& listing) const
{
    const QString words = hint.isEmpty() ? message : hint + u" ("_s + message + u')';
    return line > 0 ? Backend::tr("Line %1: %2").arg(listing.lineName(line), words) : words;
}

const QList<const Backend*>& backends()
{
    static const CppBackend cpp;
    static const QList<const Backend*> all{&cpp};
    return all;
}

const Backend& backendFor(const ProgramTrace& program)
{
    const QString suffix = QFileInfo(program.files.value(0).name).suffix().toLower();
    const auto found = std::ranges::find_if(
        backends(), [&suffix](const Backend* backend) { return backend->sourceSuffixes().contains(suffix); });
    return found == backends().end() ? *backends().first() : **found;
}

} // namespace rlab
