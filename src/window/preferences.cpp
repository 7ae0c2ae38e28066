#include "window/preferences.h"

#include <QSettings>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// In the order of StepSize.
QStringList stepSizeNames()
{
    return {u"line"_s, u"call"_s, u"move"_s};
}

} // namespace

Preferences Preferences::read(QSettings& settings)
{
    Preferences preferences;
    preferences.geometry = settings.value("window/geometry").toByteArray();
    preferences.pane = settings.value("window/pane").toString();
    preferences.lesson = settings.value("window/lesson").toString();
    preferences.dark = settings.value("window/theme").toString() == u"dark";
    preferences.showsTree = settings.value("window/tree").toString() != u"hidden";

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
    settings.setValue("window/theme", dark ? u"dark"_s : u"light"_s);
    settings.setValue("window/tree", showsTree ? u"shown"_s : u"hidden"_s);
    for (const auto [name, state] : splitters.asKeyValueRange())
        settings.setValue(u"splitters/"_s + name, state);
    settings.setValue("playback/stepsPerSecond", stepsPerSecond);
    settings.setValue("playback/stepBy", stepSizeNames()[static_cast<int>(stepSize)]);
}

} // namespace rlab
