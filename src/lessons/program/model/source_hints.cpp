#include "lessons/program/model/source_hints.h"

#include "tracing/backend.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

bool mentions(const ProgramTrace& program, const QString& pattern)
{
    return program.sourceText().contains(QRegularExpression(pattern));
}

} // namespace

bool mentionsTowers(const ProgramTrace& program)
{
    return mentions(program, uR"((?i)hanoi|tower|\b(dis[ck]|peg|rod)s?\b|\btoh\b)"_s);
}

bool asksAboutMaze(const ProgramTrace& program)
{
    return mentions(program, uR"re((?i)"[^"\n]*\bwall\b)re"_s) &&
           mentions(program, uR"re((?i)"[^"\n]*\bturn\b)re"_s) && backendFor(program).readsInput(program);
}

QByteArray answerAsExpected(const ProgramTrace& program, bool yes)
{
    struct AnswerStyle {
        QString sign;
        const char* yes;
        const char* no;
    };
    // What the program compares with counts for more than what its prompt suggests.
    const QList<AnswerStyle> styles{
        {u"'y'|\"y\""_s, "y", "n"},
        {u"'Y'|\"Y\""_s, "Y", "N"},
        {u"\"yes\""_s, "yes", "no"},
        {u"\"Yes\""_s, "Yes", "No"},
        {u"\"YES\""_s, "YES", "NO"},
        {uR"re("[^"\n]*(\b1\b[^"\n]*\b0\b|\b0\b[^"\n]*\b1\b)[^"\n]*")re"_s, "1", "0"}};
    const auto found = std::ranges::find_if(
        styles, [&program](const AnswerStyle& style) { return mentions(program, style.sign); });
    const AnswerStyle& style = found == styles.end() ? styles.first() : *found;
    return yes ? style.yes : style.no;
}

} // namespace rlab
