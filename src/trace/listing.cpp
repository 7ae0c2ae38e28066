#include "trace/listing.h"

namespace rlab {
namespace {

qsizetype indentOf(const QString& line)
{
    return std::ranges::find_if_not(line, [](QChar letter) { return letter.isSpace(); }) - line.begin();
}

} // namespace

void Listing::addFunction(int line, bool isRecursive)
{
    if (line < 1 || line > lines.size())
        return;
    Function function{line, line, isRecursive};
    const qsizetype indent = indentOf(lines[line - 1]);
    for (int next = line + 1; next <= lines.size(); ++next) {
        const QString& text = lines[next - 1];
        const qsizetype start = indentOf(text);
        if (start == text.size())
            continue;
        const bool isInside = start > indent || text[start] == u'{' || text[start] == u')';
        if (isInside || (start == indent && text[start] == u'}'))
            function.lastLine = next;
        if (!isInside)
            break;
    }
    functions << function;
}

const Listing::Function* Listing::functionAround(int line) const
{
    const Function* innermost = nullptr;
    for (const Function& function : functions) {
        if (function.firstLine <= line && line <= function.lastLine &&
            (!innermost || function.firstLine > innermost->firstLine))
            innermost = &function;
    }
    return innermost;
}

int Listing::startOfCommentAbove(int line) const
{
    while (line > 1 && QStringView(lines[line - 2]).trimmed().startsWith(CodeSyntax::of(language).comment))
        --line;
    return line;
}

} // namespace rlab
