#pragma once

#include <QList>
#include <QString>

namespace rlab {

struct Language {
    /// As in the name of its file in translations/.
    QString code;
    /// In that language itself.
    QString name;
};

/// English comes first.
QList<Language> languages();

/// Replaces the translations, Qt's own among them. With no code, or one that is not known, it follows
/// the system. Needs the application object.
void installLanguage(const QString& code = {});

} // namespace rlab
