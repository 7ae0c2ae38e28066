#include "core/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// The first of the user's languages that there is a translation for.
QString systemLanguage()
{
    for (const QString& wanted : QLocale::system().uiLanguages()) {
        const QLocale locale(wanted);
        for (const Language& language : languages()) {
            if (QLocale(language.code).language() == locale.language() &&
                QLocale(language.code).script() == locale.script())
                return language.code;
        }
    }
    return languages().first().code;
}

} // namespace

QList<Language> languages()
{
    return {
        {u"en"_s, u"English"_s}, {u"de"_s, u"Deutsch"_s}, {u"es"_s, u"Español"_s}, {u"zh_CN"_s, u"简体中文"_s}};
}

void installLanguage(const QString& code)
{
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>());
    const QString chosen = std::ranges::count(languages(), code, &Language::code) > 0 ? code : systemLanguage();
    // Numbers use the system locale, unless its language differs from the chosen one.
    QLocale::setDefault(chosen == systemLanguage() ? QLocale::system() : QLocale(chosen));

    for (const QString& path : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + u"/qtbase_"_s,
                                u":/translations/recursion-lab_"_s}) {
        if (auto* translator = new QTranslator(application); translator->load(path + chosen + u".qm"_s))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace rlab
