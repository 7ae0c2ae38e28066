#include "tracing/format/program_trace.h"

#include "core/display_text.h"
#include "core/input_error.h"
#include "core/text_encoding.h"
#include "tracing/format/rlab_format.h"
#include "tracing/format/version_1_records.h"

#include <QCborArray>
#include <QCborMap>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStringDecoder>
#include <QtEndian>

#include <zlib.h>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// The reverse of qCompress(). qUncompress() would go on past the stated size, however far.
QByteArray uncompressed(const QByteArray& bytes)
{
    constexpr int sizeBytes = 4;
    constexpr uLongf largest = 3 * uLongf{RlabMaxTraceBytes} + 3 * uLongf{RlabMaxOutputBytes};
    uLongf size = bytes.size() > sizeBytes ? qFromBigEndian<quint32>(bytes.constData()) : 0;
    if (size == 0 || size > largest)
        throwDamagedTrace();
    QByteArray whole(static_cast<qsizetype>(size), Qt::Uninitialized);
    if (uncompress(reinterpret_cast<Bytef*>(whole.data()), &size,
                   reinterpret_cast<const Bytef*>(bytes.constData()) + sizeBytes,
                   bytes.size() - sizeBytes) != Z_OK)
        throwDamagedTrace();
    return whole.first(static_cast<qsizetype>(size));
}

qint64 integerIn(const QCborValue& field)
{
    if (!field.isInteger())
        throwDamagedTrace();
    return field.toInteger();
}

/// Compilers and failed assertions name files by their paths, which reveal a user's name and more.
QByteArray withoutFolders(const QByteArray& errors)
{
    static const QRegularExpression folder(
        uR"((?:^|(?<=from |: |['"]))(?:\.\.)?/[^\n:'"]*/(?![A-Z]:)(?=[^/\n:]+[:'"]))"
        // On Windows, a path starts with a drive or a server.
        uR"(|(?:^|(?<=from |: |File "|'))(?:/?[A-Za-z]:[/\\]|\\\\\w[\w.-]+\\)(?:[^\n:"]*[/\\])?(?=[^/\\\n:]+[:'",]))"_s,
        QRegularExpression::MultilineOption);
    // Latin-1 keeps every byte as it is.
    return QString::fromLatin1(errors).remove(folder).toLatin1();
}

QStringList linesOf(const QString& text)
{
    static const QRegularExpression lineEnd(u"\r\n|\r|\n"_s);
    QStringList lines = text.split(lineEnd);
    if (lines.size() > 1 && lines.last().isEmpty())
        lines.removeLast();
    return lines;
}

} // namespace

SourceText SourceText::of(const QString& path, const QByteArray& bytes)
{
    return {QFileInfo(path).fileName(), linesOf(QStringDecoder(QStringDecoder::Utf8)(bytes)),
            bytes.isValidUtf8() ? QByteArray() : bytes};
}

QStringList ProgramTrace::pathsOfFiles() const
{
    QStringList unused = sourcePaths;
    for (const QString& header : headerPaths) {
        if (std::ranges::none_of(sourcePaths,
                                 [&](const QString& source) { return QFileInfo(source) == QFileInfo(header); }))
            unused << header;
    }
    QStringList paths;
    for (const SourceText& file : files) {
        const auto found = std::ranges::find(unused, file.name,
                                             [](const QString& path) { return QFileInfo(path).fileName(); });
        paths << (found == unused.end() ? QFileInfo(file.name).fileName()
                                        : unused.takeAt(found - unused.begin()));
    }
    return paths;
}

QString ProgramTrace::pathToRead(const QString& path) const
{
    for (const auto [original, copy] : copies.asKeyValueRange()) {
        if (QFileInfo(original) == QFileInfo(path) &&
            QFileInfo(original).fileName() == QFileInfo(path).fileName())
            return copy;
    }
    return path;
}

void ProgramTrace::setEncoding(const QByteArray& name)
{
    encoding = name;
    for (SourceText& file : files) {
        // The steps refer to lines, so an encoding that finds other line ends is of no use.
        const QStringList lines = linesOf(decoded(file.foreignBytes));
        if (!file.foreignBytes.isEmpty() && lines.size() == file.lines.size())
            file.lines = lines;
    }
}

QString ProgramTrace::decoded(QByteArrayView bytes) const
{
    return encoding.isEmpty() ? QString::fromUtf8(bytes) : TextEncoding(encoding).decode(bytes);
}

TracedFunction TracedFunction::of(const QVariantMap& fields)
{
    TracedFunction function{fields[u"name"_s].toString(),          fields[u"line"_s].toInt(),
                            fields[u"variables"_s].toStringList(), fields[u"parameters"_s].toInt(),
                            fields[u"returnsValue"_s].toBool(),    fields[u"hasObject"_s].toBool(),
                            fields[u"readsShared"_s].toBool(),     fields[u"writesShared"_s].toBool()};
    if (function.parameters < 0 || function.parameters > function.variables.size())
        throwDamagedTrace();
    return function;
}

QString UntracedFunction::reason() const
{
    switch (cause) {
    case Cause::MacroBraces: return ProgramTrace::tr("its braces come from a macro");
    case Cause::TryBlock: return ProgramTrace::tr("its whole body is a try block");
    case Cause::Coroutine: return ProgramTrace::tr("it is a coroutine");
    case Cause::NotUnderstood: return ProgramTrace::tr("libclang does not understand it (%1)").arg(detail);
    case Cause::ProbesRejected:
        return ProgramTrace::tr("it does not compile together with the recorder's code");
    case Cause::ConstexprReturn:
        return ProgramTrace::tr("it is constexpr, with a return that cannot be recorded");
    default: return ProgramTrace::tr("the recording gives no reason");
    }
}

Listing ProgramTrace::listing() const
{
    Listing listing;
    listing.language = language();
    for (const SourceText& file : files) {
        if (!listing.files.isEmpty())
            listing.lines << QString() << CodeSyntax::of(language()).comment + u' ' + displayText(file.name);
        listing.files.append(
            {file.name, static_cast<int>(listing.lines.size()) + 1, static_cast<int>(file.lines.size())});
        for (const QString& line : file.lines)
            listing.lines << displayText(line, 4);
    }
    return listing;
}

QString ProgramTrace::sourceText() const
{
    QString text;
    for (const SourceText& file : files)
        text += file.lines.join(u'\n') + u'\n';
    return text;
}

QStringList ProgramTrace::untracedNames() const
{
    QStringList names;
    for (const UntracedFunction& function : untraced)
        names << function.name;
    return names;
}

QByteArray ProgramTrace::encode() const
{
    QCborArray fileList;
    for (const SourceText& file : files)
        fileList << QCborMap{{u"name"_s, file.name},
                             {u"text"_s, file.lines.join(u'\n')},
                             {u"foreignBytes"_s, file.foreignBytes}};
    QCborArray functionList;
    for (const TracedFunction& function : functions) {
        functionList << QCborMap{{u"name"_s, function.name},
                                 {u"line"_s, function.line},
                                 {u"variables"_s, QCborArray::fromStringList(function.variables)},
                                 {u"parameters"_s, function.parameters},
                                 {u"returnsValue"_s, function.returnsValue},
                                 {u"hasObject"_s, function.hasObject},
                                 {u"readsShared"_s, function.readsShared},
                                 {u"writesShared"_s, function.writesShared}};
    }
    QCborArray causes;
    for (const UntracedFunction& function : untraced)
        causes << QCborArray{static_cast<int>(function.cause), function.detail};
    const QCborValue overflow =
        plainOverflow ? QCborArray{plainOverflow->function, plainOverflow->depth, plainOverflow->stackKiB}
                      : QCborValue();
    return qCompress(QCborMap{{u"version"_s, formatVersion},
                              {u"files"_s, fileList},
                              {u"functions"_s, functionList},
                              {u"untraced"_s, QCborArray::fromStringList(untracedNames())},
                              {u"untracedCauses"_s, causes},
                              {u"plainOverflow"_s, overflow},
                              {u"enums"_s, QCborMap::fromJsonObject(enums)},
                              {u"records"_s, records},
                              {u"output"_s, output},
                              {u"errors"_s, withoutFolders(errors)},
                              {u"ending"_s, static_cast<int>(ending)},
                              {u"status"_s, status},
                              {u"maze"_s, maze}}
                         .toCborValue()
                         .toCbor());
}

ProgramTrace ProgramTrace::decode(const QByteArray& bytes)
{
    QCborParserError problem;
    const QCborMap fields = QCborValue::fromCbor(uncompressed(bytes), &problem).toMap();
    // After an error, the partly read map is not safe to use: a key may lack its value.
    if (problem.error != QCborError::NoError)
        throwDamagedTrace();
    const qint64 version = integerIn(fields[u"version"_s]);
    if (version > formatVersion)
        throw InputError(tr("The program was recorded by a newer Recursion Lab. Update this one to play it."));
    const qint64 ending = integerIn(fields[u"ending"_s]);
    if (version < 1 || ending < 0 || ending > static_cast<int>(Ending::Exception))
        throwDamagedTrace();

    ProgramTrace trace;
    qsizetype lines = -2;
    for (const QCborValue file : fields[u"files"_s].toArray()) {
        const QString text = file[u"text"_s].toString();
        lines += text.count(u'\n') + 3;
        if (lines > maxLines)
            throwDamagedTrace();
        trace.files << SourceText{file[u"name"_s].toString(), text.split(u'\n'),
                                  file[u"foreignBytes"_s].toByteArray()};
    }
    for (const QCborValue function : fields[u"functions"_s].toArray())
        trace.functions << TracedFunction::of(function.toMap().toVariantMap());
    // The causes and the overflow may be absent.
    const QCborArray causes = fields[u"untracedCauses"_s].toArray();
    for (const QCborValue name : fields[u"untraced"_s].toArray()) {
        const QCborValue cause = causes.at(trace.untraced.size());
        trace.untraced << UntracedFunction{
            name.toString(), static_cast<UntracedFunction::Cause>(cause.isArray() ? integerIn(cause[0]) : 0),
            cause[1].toString()};
    }
    if (const QCborValue overflow = fields[u"plainOverflow"_s]; overflow.isArray())
        trace.plainOverflow = {overflow[0].toString(), static_cast<int>(integerIn(overflow[1])),
                               static_cast<int>(integerIn(overflow[2]))};
    trace.records = fields[u"records"_s].toByteArray();
    if (version == 1)
        trace.records = migrateVersion1Records(trace.records);
    trace.enums = fields[u"enums"_s].toMap().toJsonObject();
    trace.output = fields[u"output"_s].toByteArray();
    trace.errors = fields[u"errors"_s].toByteArray();
    trace.ending = static_cast<Ending>(ending);
    trace.status = static_cast<int>(integerIn(fields[u"status"_s]));
    trace.maze = fields[u"maze"_s].toString();
    if (trace.files.isEmpty())
        throwDamagedTrace();
    return trace;
}

void throwDamagedTrace()
{
    throw InputError(
        ProgramTrace::tr("The program's recording is damaged. Record it again, or get the lecture again."));
}

} // namespace rlab
