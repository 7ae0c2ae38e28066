#include "tracing/cpp/stack_check.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// If several functions share the line, such as a template's instances, uses the smallest frame with the
/// function's name.
qint64 frameBytesOf(const TracedFunction& function, const Listing& listing, const QString& stackUsage)
{
    const Listing::File* file = listing.fileOf(function.line);
    if (!file)
        return 0;
    const QRegularExpression entry(
        uR"((?:^|/)%1:%2:([^\t\n]*)\t(\d+)\t)"_s.arg(QRegularExpression::escape(file->name),
                                                     QString::number(listing.numberOf(function.line))),
        QRegularExpression::MultilineOption);
    const QRegularExpression name(
        uR"(\b%1(\(|$))"_s.arg(QRegularExpression::escape(function.name.section(u"::"_s, -1))));
    QList<qint64> named;
    QList<qint64> all;
    for (const QRegularExpressionMatch& match : entry.globalMatch(stackUsage)) {
        all << match.captured(2).toLongLong();
        if (match.captured(1).contains(name))
            named << all.last();
    }
    return all.isEmpty() ? 0 : std::ranges::min(named.isEmpty() ? all : named);
}

} // namespace

std::optional<StackOverflow> findStackOverflow(const ProgramTrace& program,
                                               std::span<const RlabStackCall> calls, const QString& stackUsage,
                                               qint64 stackBytes)
{
    const Listing listing = program.listing();
    QList<qint64> frameBytes;
    for (const TracedFunction& function : program.functions)
        frameBytes << frameBytesOf(function, listing, stackUsage);

    qint64 used = 0;
    int depth = 0;
    for (const RlabStackCall& call : calls) {
        // The program could have written over its record.
        if (call.function >= frameBytes.size())
            break;
        ++depth;
        used += frameBytes[call.function] + call.grownBytes;
        if (used > stackBytes)
            return StackOverflow{program.functions[call.function].name, depth,
                                 static_cast<int>(stackBytes >> 10U)};
    }
    return std::nullopt;
}

} // namespace rlab
