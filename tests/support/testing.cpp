#include "support/testing.h"

#include "core/language.h"

#include <QApplication>
#include <QFile>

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
    const QString screens = QStringLiteral(TEST_DATA "/%1-screens.json").arg(QLatin1StringView(argv[1]));
    qputenv("QT_QPA_PLATFORM",
            QFile::exists(screens) ? "offscreen:configfile=" + screens.toLocal8Bit() : QByteArray("offscreen"));
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qputenv("RECURSION_LAB_PROGRAM", PROGRAM_PATH);
    qputenv("RECURSION_LAB_INSTRUMENTER", PROGRAM_PATH "-instrumenter");
    const QApplication application(argc, argv);
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    rlab::installLanguage(QStringLiteral("en"));
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    const std::unique_ptr<QObject> tests(make());
    return QTest::qExec(tests.get(), argc - 1, argv + 1);
}
