#include "cli/application.h"

#include "cli/console.h"
#include "core/heap.h"
#include "core/language.h"
#include "core/operating_system.h"
#include "ui/theme/application_style.h"

#include <QApplication>
#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>
#include <QIcon>
#include <QLibraryInfo>

#include <array>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct ApplicationText {
    Q_DECLARE_TR_FUNCTIONS(ApplicationText)
};

std::string programPath;

/// Qt's start-up warnings about the locale or the desktop do not matter for text or image output.
void reportOnlyFatal(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message)
{
    if (type == QtFatalMsg)
        reportError(message);
}

/// Without a display Qt would abort. This exits with a clear message instead.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message)
{
    if (type == QtWarningMsg)
        reportError(message);
    if (type != QtFatalMsg)
        return;
    reportError(ApplicationText::tr(
        "The window cannot open, because there is no display. Start it from a desktop, or use "
        "a command that needs none: see recursion-lab --help."));
    std::_Exit(Failure);
}

/// The packages that carry Qt also carry the fonts.
void addBundledFonts()
{
    for (const QFileInfo& font :
         QDir(QLibraryInfo::path(QLibraryInfo::DataPath) + u"/fonts"_s).entryInfoList(QDir::Files))
        QFontDatabase::addApplicationFont(font.filePath());
}

} // namespace

void setProgramPath(const char* firstArgument)
{
    programPath = firstArgument;
}

void startApplication(Needs needs)
{
    // Qt gets no arguments, so that it cannot take one of ours for its own.
    static std::array<char*, 2> arguments{programPath.data(), nullptr};
    static int count = 1;

    endApplication();
    if (isWindows) {
        // There is always a display, and only this platform finds the system's fonts. With FreeType, text has
        // the same shapes and widths as on Linux.
        if (needs == Needs::Drawing || !qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
            qputenv("QT_QPA_PLATFORM", "windows:fontengine=freetype");
    } else if (needs == Needs::Drawing) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");
    }
    const QtMessageHandler usual =
        qInstallMessageHandler(needs == Needs::Window ? explainMissingDisplay : reportOnlyFatal);
    if (needs == Needs::Text)
        new QCoreApplication(count, arguments.data());
    else
        new QApplication(count, arguments.data());
    qInstallMessageHandler(usual);

    if (needs != Needs::Text)
        addBundledFonts();
    if (needs == Needs::Window) {
        releaseLargeBlocksWhenFreed();
        installApplicationStyle();
        QApplication::setWindowIcon(QIcon(u":/icons/recursion-lab.svg"_s));
    }
    QCoreApplication::setOrganizationName(u"recursion-lab"_s);
    QCoreApplication::setApplicationName(u"recursion-lab"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(RECURSION_LAB_VERSION));
    installLanguage();
    QGuiApplication::setDesktopFileName(u"recursion-lab"_s);
}

void endApplication()
{
    delete QCoreApplication::instance();
}

} // namespace rlab
