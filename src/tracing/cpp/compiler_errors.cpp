#include "tracing/cpp/compiler_errors.h"

#include "tracing/cpp/missing_includes.h"
#include "tracing/cpp/toolchain.h"

#include <QCoreApplication>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct CompilerErrorsText {
    Q_DECLARE_TR_FUNCTIONS(CompilerErrorsText)
};

/// GNU ld, gold, LLVM's lld and Apple's linker each word it differently. Group 1 is a missing symbol, and
/// group 2 one that is defined twice.
const QRegularExpression& linkerError()
{
    static const QRegularExpression error(
        uR"re((?|undefined reference to [`']([^']*)'|error: undefined symbol: (.*)|"_?(.*)", referenced from:))re"
        uR"re(|(?|multiple definition of [`']([^']*)'|error: duplicate symbol: (.*)|duplicate symbol '_?(.*)' in:))re"_s);
    return error;
}

} // namespace

bool comesFromLinker(const QByteArray& errors)
{
    return QString::fromUtf8(errors.left(1 << 18)).contains(linkerError());
}

QList<Diagnostic> parseCompilerErrors(const ProgramTrace& program)
{
    const Listing listing = program.listing();
    static const QRegularExpression located(
        uR"(^(?:In file included from |\s+from )?(.+?):(\d{1,9})[:,](?:\d+:)?\s*(?:(?:fatal )?error: (.*))?)"_s);
    static const QRegularExpression longString(
        uR"(std::(__\w+::)?basic_string<char, std::(__1::)?char_traits<char>, std::(__1::)?allocator<char> ?>)"_s);
    // MinGW asks for this when there is no main.
    static const QRegularExpression windowsMain(u"^w?WinMain.*"_s);
    constexpr int maxErrors = 20;
    QList<Diagnostic> diagnostics;
    const auto add = [&diagnostics](int line, const QString& message, const QString& hint = {}) {
        if (diagnostics.size() < maxErrors && !diagnostics.contains(Diagnostic{line, message, hint}))
            diagnostics << Diagnostic{line, message, hint};
    };

    // An error deep in a library is put on the student's line that led there.
    int lastOwnLine = 0;
    const QStringList lines = QString::fromUtf8(program.errors.left(1 << 18)).split(u'\n', Qt::SkipEmptyParts);
    for (const QString& text : lines) {
        const QRegularExpressionMatch place = located.match(text);
        if (const int line = Diagnostic::listingLineOf(listing, place.captured(1), place.captured(2).toInt());
            line > 0)
            lastOwnLine = line;
        if (const QRegularExpressionMatch link = linkerError().match(text); link.hasMatch()) {
            add(0,
                link.hasCaptured(1)
                    ? CompilerErrorsText::tr("%1 is needed, but none of these files defines it. If another "
                                             "file does, add that file.")
                          .arg(
                              link.captured(1).replace(longString, u"string"_s).replace(windowsMain, u"main"_s))
                    : CompilerErrorsText::tr("%1 is defined more than once.")
                          .arg(link.captured(2).replace(longString, u"string"_s)));
        } else if (place.hasCaptured(3)) {
            add(lastOwnLine, place.captured(3),
                hintAtMissingInclude(place.captured(3), program.sourceText(), isCSource(place.captured(1))));
        }
    }
    if (diagnostics.isEmpty())
        add(0, lines.value(0, CompilerErrorsText::tr("The compiler gave no reason.")));
    return diagnostics;
}

} // namespace rlab
