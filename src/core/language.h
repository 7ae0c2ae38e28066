#pragma once

#include <QList>
#include <QString>

namespace rlab {

struct Language {
    /// The code in the name of the language's file in translations/.
    QString code;
    /// The language's name in that language.
    QString name;
};

/// English comes first.
QList<Language> languages();

/// Replaces the translations, including Qt's own. An empty or unknown code selects the system language. Needs
/// the application object.
void installLanguage(const QString& code = {});

} // namespace rlab
