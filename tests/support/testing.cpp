#include "support/testing.h"

#include "core/language.h"
#include "ui/theme/application_style.h"

#include <QApplication>
#include <QDir>

namespace {

QMap<QByteArray, QObject* (*)()>& registeredTests()
{
    static QMap<QByteArray, QObject* (*)()> tests;
    return tests;
}

} // namespace

bool rlab::registerTest(const char* name, QObject* (*make)())
{
    registeredTests().insert(name, make);
    return true;
}

/// Tests need no display, and run in British English whatever the machine's locale.
int main(int argc, char** argv)
{
    const auto make = registeredTests().value(argc > 1 ? argv[1] : "");
    if (!make) {
        qCritical("usage: tests NAME [Qt Test options]; NAME is one of: %s",
                  registeredTests().keys().join(' ').constData());
        return 2;
    }
    // The colon of a drive would end the option.
    const QString screens = QDir::current().relativeFilePath(
        QStringLiteral(TEST_DATA "/%1-screens.json").arg(QLatin1StringView(argv[1])));
    qputenv("QT_QPA_PLATFORM",
            QFile::exists(screens) ? "offscreen:configfile=" + screens.toLocal8Bit() : QByteArray("offscreen"));
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qputenv("QT_FORCE_STDERR_LOGGING", "1"); // Windows would send the results to a debugger.
    if (rlab::isWindows && !qEnvironmentVariableIsSet("QT_QPA_FONTDIR"))
        qputenv("QT_QPA_FONTDIR", qgetenv("SystemRoot") + "/Fonts");
    qputenv("RECURSION_LAB_PROGRAM", PROGRAM_PATH);
    if (!qEnvironmentVariableIsSet("RECURSION_LAB_INSTRUMENTER"))
        qputenv("RECURSION_LAB_INSTRUMENTER", INSTRUMENTER_PATH);
    const QApplication application(argc, argv);
    rlab::installApplicationStyle();
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    rlab::installLanguage(QStringLiteral("en"));
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    const std::unique_ptr<QObject> tests(make());
    return QTest::qExec(tests.get(), argc - 1, argv + 1);
}
