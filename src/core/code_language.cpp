#include "core/code_language.h"

#include <QRegularExpression>

#include <array>
#include <atomic>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

std::atomic<CodeLanguage> chosenListingLanguage = CodeLanguage::Cpp;

} // namespace

const CodeSyntax& CodeSyntax::of(CodeLanguage language)
{
    static const auto all = [] {
        const QString slashes = uR"(//.*|/\*.*?(?:\*/|$)|^\s*\* .*)"_s;
        const QString shared =
            u"break case catch char class continue do double else enum false float for if int long new return "
            "static switch this throw true try void while "_s;
        const QStringList cpp =
            (shared + u"auto bool const delete nullptr struct unsigned using"_s).split(u' ');
        const QStringList java =
            (shared +
             u"boolean extends final finally implements import instanceof interface null package private "
             "public record throws var"_s)
                .split(u' ');
        const QStringList python =
            u"False None True and as assert break class continue def del elif else except finally for from "
            u"global "
            "if import in is lambda nonlocal not or pass raise return try while with yield"_s.split(u' ');
        return std::array<CodeSyntax, 4>{{
            {u"cpp"_s, u"C++"_s, u"cpp"_s, u"//"_s, slashes, cpp, u"true"_s, u"false"_s, u"nullptr"_s},
            {u"python"_s, u"Python"_s, u"py"_s, u"#"_s, u"#.*"_s, python, u"True"_s, u"False"_s, u"None"_s},
            {u"java"_s, u"Java"_s, u"java"_s, u"//"_s, slashes, java, u"true"_s, u"false"_s, u"null"_s},
            {u"c"_s, u"C"_s, u"c"_s, u"//"_s, slashes, cpp, u"true"_s, u"false"_s, u"NULL"_s},
        }};
    }();
    return all[static_cast<int>(language)];
}

QList<CodeLanguage> listingLanguages()
{
    return {CodeLanguage::Cpp, CodeLanguage::Python, CodeLanguage::Java};
}

CodeLanguage listingLanguage()
{
    return chosenListingLanguage;
}

void setListingLanguage(CodeLanguage language)
{
    chosenListingLanguage = language;
}

std::optional<CodeLanguage> listingLanguageWithId(const QString& id)
{
    for (const CodeLanguage language : listingLanguages()) {
        if (CodeSyntax::of(language).id == id)
            return language;
    }
    return std::nullopt;
}

QString spelledAsInListing(QString text)
{
    if (listingLanguage() != CodeLanguage::Python)
        return text;
    static const QRegularExpression word(uR"(\b(?:true|false|[a-z]+(?:[A-Z][a-z]+)+)\b)"_s);
    static const QRegularExpression capital(u"([A-Z])"_s);
    for (auto match = word.match(text); match.hasMatch(); match = word.match(text, match.capturedEnd())) {
        const QString name = match.captured();
        text.replace(match.capturedStart(), name.size(),
                     name.contains(capital) ? QString(name).replace(capital, uR"(_\1)"_s).toLower()
                                            : name.front().toUpper() + name.sliced(1));
    }
    return text;
}

CodeLanguage codeLanguageOfFile(const QString& name)
{
    if (name.endsWith(u".py", Qt::CaseInsensitive))
        return CodeLanguage::Python;
    if (name.endsWith(u".java", Qt::CaseInsensitive))
        return CodeLanguage::Java;
    return name.endsWith(u".c") ? CodeLanguage::C : CodeLanguage::Cpp;
}

} // namespace rlab
