#include "lessons/program/compiler_errors.h"

#include "lessons/program/runtime/rlab_format.h"

#include <QFileInfo>
#include <QObject>
#include <QRegularExpression>
#include <QtEndian>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// 0 for a line of a library's.
int listingLineOf(const Listing& listing, const QString& path, int line)
{
    const auto file = std::ranges::find(listing.files, QFileInfo(path).fileName(), &Listing::File::name);
    return file == listing.files.end() || line < 1 ? 0 : file->firstLine - 1 + std::min(line, file->lines);
}

void appendRecord(QByteArray& records, RlabTag tag, quint32 number, int bytes)
{
    const quint32 stored = qToLittleEndian(number);
    records.append(static_cast<char>(tag)).append(reinterpret_cast<const char*>(&stored), bytes);
}

} // namespace

ProgramTrace errorsAsSteps(const ProgramTrace& uncompiled, Listing& listing)
{
    static const QRegularExpression located(
        uR"(^(?:In file included from |\s+from )?(.+?):(\d{1,9})[:,](?:\d+:)?\s*(?:(?:fatal )?error: (.*))?)"_s);
    static const QRegularExpression linking(uR"((undefined reference to|multiple definition of) `([^']*)')"_s);
    static const QRegularExpression longString(
        uR"(std::(__cxx11::)?basic_string<char, std::char_traits<char>, std::allocator<char> ?>)"_s);
    constexpr int mostErrors = 20;
    ProgramTrace steps;
    steps.ending = uncompiled.ending;
    QStringList said;
    const auto add = [&](int line, const QString& message) {
        said << (line > 0 ? QObject::tr("Line %1: %2").arg(listing.lineName(line), message) : message);
        if (said.removeDuplicates() > 0 || said.size() > mostErrors)
            return;
        steps.output += said.last().toUtf8() + '\n';
        appendRecord(steps.records, RlabLine, line, 2);
        appendRecord(steps.records, RlabOutput, steps.output.size(), 4);
        listing.brokenLines << line;
    };

    // An error deep in a library is put on the student's line that led there.
    int lastOwnLine = 0;
    const QStringList lines =
        QString::fromUtf8(uncompiled.errors.left(1 << 18)).split(u'\n', Qt::SkipEmptyParts);
    for (const QString& text : lines) {
        const QRegularExpressionMatch place = located.match(text);
        if (const int line = listingLineOf(listing, place.captured(1), place.captured(2).toInt()); line > 0)
            lastOwnLine = line;
        if (place.hasCaptured(3)) {
            add(lastOwnLine, place.captured(3));
        } else if (const QRegularExpressionMatch link = linking.match(text); link.hasMatch()) {
            add(0, link.captured(1).startsWith(u'u')
                       ? QObject::tr("%1 is needed, but none of these files defines it. If another does, give "
                                     "both together.")
                             .arg(link.captured(2).replace(longString, u"string"_s))
                       : QObject::tr("%1 is defined more than once.")
                             .arg(link.captured(2).replace(longString, u"string"_s)));
        }
    }
    if (said.isEmpty())
        add(0, lines.value(0, QObject::tr("The compiler gave no reason.")));
    return steps;
}

} // namespace rlab
