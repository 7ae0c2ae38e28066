#pragma once

#include <QStringList>

#include <optional>

namespace rlab {

enum class CodeLanguage { Cpp, Python, Java, C };

/// How a programming language writes things.
struct CodeSyntax {
    /// As the option `listing` takes it.
    QString id;
    QString title;
    QString suffix;
    /// Starts a comment that runs to the end of the line.
    QString comment;
    /// A regular expression for any comment within a line.
    QString commentPattern;
    QStringList keywords;
    QString trueName;
    QString falseName;
    QString nullName;

    static const CodeSyntax& of(CodeLanguage language);
};

/// The languages that the lessons and the examples can be shown in.
QList<CodeLanguage> listingLanguages();
/// Like the language of the words, it is one for the whole application, and a run keeps the listing that it was
/// made with.
CodeLanguage listingLanguage();
void setListingLanguage(CodeLanguage language);
/// Returns nothing for an unknown CodeSyntax::id.
std::optional<CodeLanguage> listingLanguageWithId(const QString& id);
/// `text` with its names in camel case, `true` and `false` spelled as in the listing's language.
QString spelledAsInListing(QString text);

/// Goes by the suffix. Any that is not known counts as C++.
CodeLanguage codeLanguageOfFile(const QString& name);

} // namespace rlab
