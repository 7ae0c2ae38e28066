#include "window/preferences.h"

#include <QSettings>

using namespace Qt::StringLiterals;

namespace rlab {

QStringList Preferences::closablePanes()
{
    return {u"tree"_s, u"code"_s, u"counters"_s, u"tabs"_s};
}

Preferences Preferences::read(QSettings& settings)
{
    Preferences preferences;
    preferences.geometry = settings.value("window/geometry").toByteArray();
    preferences.pane = settings.value("window/pane").toString();
    preferences.lesson = settings.value("window/lesson").toString();
    preferences.language = settings.value("window/language").toString();
    preferences.animates = settings.value("window/motion").toString() != u"off";
    preferences.screen = settings.value("window/screen").toString();
    preferences.theme = static_cast<Theme::Kind>(
        std::max<qsizetype>(0, Theme::names().indexOf(settings.value("window/theme").toString())));
    if (const double zoom = settings.value("window/zoom").toDouble(); zoom > 0 && std::isfinite(zoom))
        preferences.zoom = zoom;
    for (const QString& name : closablePanes()) {
        if (settings.value(u"window/"_s + name).toString() == u"hidden")
            preferences.closedPanes << name;
    }

    settings.beginGroup("splitters");
    for (const QString& name : settings.childKeys())
        preferences.splitters.insert(name, settings.value(name).toByteArray());
    settings.endGroup();

    const double speed = settings.value("playback/stepsPerSecond").toDouble();
    if (speed >= slowestSpeed && speed <= fastestSpeed)
        preferences.stepsPerSecond = speed;
    if (const qsizetype size = stepSizeNames().indexOf(settings.value("playback/stepBy").toString()); size >= 0)
        preferences.stepSize = static_cast<StepSize>(size);
    return preferences;
}

void Preferences::write(QSettings& settings) const
{
    settings.setValue("window/geometry", geometry);
    settings.setValue("window/pane", pane);
    settings.setValue("window/lesson", lesson);
    settings.setValue("window/language", language);
    settings.setValue("window/motion", animates ? u"on"_s : u"off"_s);
    settings.setValue("window/screen", screen);
    settings.setValue("window/theme", Theme::names()[static_cast<int>(theme)]);
    settings.setValue("window/zoom", zoom);
    for (const QString& name : closablePanes())
        settings.setValue(u"window/"_s + name, closedPanes.contains(name) ? u"hidden"_s : u"shown"_s);
    for (const auto [name, state] : splitters.asKeyValueRange())
        settings.setValue(u"splitters/"_s + name, state);
    settings.setValue("playback/stepsPerSecond", stepsPerSecond);
    settings.setValue("playback/stepBy", stepSizeNames()[static_cast<int>(stepSize)]);
}

} // namespace rlab
