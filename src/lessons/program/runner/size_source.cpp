#include "lessons/program/runner/size_source.h"

#include "core/display_text.h"
#include "core/seeded_random.h"
#include "lessons/program/model/program_run.h"

#include <QRegularExpression>
#include <map>
#include <ranges>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

using SizeKind = SizeSource::Kind;

void addNumbersIn(const QByteArray& bytes, SizeKind kind, qsizetype index, const QString& description,
                  QList<SizeSource>& sources)
{
    static const QRegularExpression number(uR"((?<![\w.])\d{1,7}(?![\w.]))"_s);
    if (const QRegularExpressionMatch match = number.match(QString::fromLatin1(bytes)); match.hasMatch())
        sources << SizeSource{kind,
                              description.arg(match.captured()),
                              match.captured().toInt(),
                              index,
                              match.capturedStart(),
                              match.capturedLength()};
}

/// Lower is likelier: an argument that starts the recursion, then a list, then a named number. `before` is the
/// text that leads up to it.
int rankOf(const SizeSource& source, const QString& before, const QStringList& functions)
{
    static const QRegularExpression call(uR"((\w+)\s*\((?:[^()\n]|\([^()\n]*\))*$)"_s);
    const QString called = call.match(before).captured(1);
    const auto isCalled = [&called](const QString& name) {
        return name.section(u':', -1).section(u'.', -1) == called;
    };
    if (source.kind == SizeKind::List)
        return 1;
    if (std::ranges::any_of(functions, isCalled))
        return 0;
    return before.trimmed().endsWith(u'=') ? 2 : 3;
}

/// The numbers and lists of one file that lie outside the recursive functions, by their rank.
void addLiteralsIn(const ProgramRun& run, qsizetype file, std::multimap<int, SizeSource>& ranked)
{
    const Listing& listing = run.listing();
    const QRegularExpression token(
        uR"re("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|%1|(?<![\w.])(?:(\d+(?:,\s*-?\d+){2,}+)(?=,?\s*[\]}):])|(\d{1,7})(?![\w.])))re"_s
            .arg(CodeSyntax::of(listing.language).commentPattern));
    const QStringList functions = functionsToMeasure(run);
    const QString text = QString::fromLatin1(run.trace().files[file].bytes());
    int line = listing.files[file].firstLine;
    qsizetype counted = 0;
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        line +=
            static_cast<int>(QStringView(text).sliced(counted, match.capturedStart() - counted).count(u'\n'));
        counted = match.capturedStart();
        const bool isList = match.hasCaptured(1);
        const int size =
            isList ? static_cast<int>(match.captured().count(u',')) + 1 : match.captured(2).toInt();
        const Listing::Function* function = listing.functionAround(line);
        if (size < 2 || (function && function->isRecursive))
            continue;
        const QString code = listing.lines.value(line - 1).trimmed().left(60);
        const QString description =
            isList
                ? SizeSource::tr("the length of the list in line %1: %2").arg(listing.lineName(line), code)
                : SizeSource::tr("the %1 in line %2: %3").arg(match.captured(), listing.lineName(line), code);
        const SizeSource source{isList ? SizeKind::List : SizeKind::Number,
                                description,
                                size,
                                file,
                                match.capturedStart(),
                                match.capturedLength()};
        ranked.emplace(
            rankOf(source,
                   text.sliced(counted - std::min<qsizetype>(counted, 200), std::min<qsizetype>(counted, 200)),
                   functions),
            source);
    }
}

/// Each size begins with the list of the size before it.
QByteArray listOfLength(int length)
{
    SeededRandom random(1);
    QByteArrayList numbers;
    while (numbers.size() < length)
        numbers << QByteArray::number(1 + random.below(9999));
    return numbers.join(", ");
}

} // namespace

QList<SizeSource> SizeSource::allIn(const ProgramRun& run)
{
    constexpr int maxSources = 24;
    const ProgramTrace& program = run.trace();
    QList<SizeSource> sources;
    addNumbersIn(program.call.toUtf8(), Kind::Call, 0, tr("the %1 in the call"), sources);
    addNumbersIn(program.input.value_or(QByteArray()), Kind::Input, 0, tr("the %1 in the input"), sources);
    for (qsizetype index = 0; index < program.arguments.size(); ++index)
        addNumbersIn(program.arguments[index].toUtf8(), Kind::Argument, index, tr("the argument %1"), sources);

    std::multimap<int, SizeSource> ranked;
    for (qsizetype file = 0; file < program.files.size(); ++file)
        addLiteralsIn(run, file, ranked);
    for (const SizeSource& source : ranked | std::views::values | std::views::take(maxSources))
        sources << source;
    return sources;
}

ProgramTrace SizeSource::withSize(ProgramTrace program, int n) const
{
    const auto changed = [&](QByteArray bytes) {
        return bytes.replace(begin, length, kind == Kind::List ? listOfLength(n) : QByteArray::number(n));
    };
    if (kind == Kind::Call)
        program.call = QString::fromUtf8(changed(program.call.toUtf8()));
    else if (kind == Kind::Input)
        program.input = changed(program.input.value_or(QByteArray()));
    else if (kind == Kind::Argument)
        program.arguments[index] = QString::fromUtf8(changed(program.arguments[index].toUtf8()));
    else
        program.files[index] = SourceText::of(program.files[index].name, changed(program.files[index].bytes()));
    return program;
}

} // namespace rlab
