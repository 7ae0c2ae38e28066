#include "support/test_main.h"

#include "language/language.h"

#include <QApplication>

namespace rlab {

int runTests(int argc, char** argv, const std::function<QObject*()>& make)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    const QApplication application(argc, argv);
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    installLanguage();
    const std::unique_ptr<QObject> tests(make());
    return QTest::qExec(tests.get(), argc, argv);
}

} // namespace rlab
