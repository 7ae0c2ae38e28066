#include "ui/window/preferences.h"

#include <QSettings>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// The panes that can be switched off, by their names in the settings.
QMap<QString, PaneKind> closablePanes(PaneKind tab)
{
    return {{u"tree"_s, PaneKind::Tree},
            {u"code"_s, PaneKind::Code},
            {u"counters"_s, PaneKind::Counters},
            {u"tabs"_s, tab}};
}

QString settingOfTab(PaneKind tab)
{
    return paneNames()[static_cast<int>(tab)] + u"Page"_s;
}

} // namespace

Preferences Preferences::read(QSettings& settings)
{
    Preferences preferences;
    preferences.geometry = settings.value("window/geometry").toByteArray();
    preferences.lesson = settings.value("window/lesson").toString();
    preferences.language = settings.value("window/language").toString();
    preferences.listing =
        listingLanguageWithId(settings.value("window/listing").toString()).value_or(CodeLanguage::Cpp);
    preferences.animates = settings.value("window/motion").toString() != u"off";
    preferences.screen = settings.value("window/screen").toString();
    preferences.theme = static_cast<Theme::Kind>(
        std::max<qsizetype>(0, Theme::names().indexOf(settings.value("window/theme").toString())));
    if (const double zoom = settings.value("window/zoom").toDouble(); zoom > 0 && std::isfinite(zoom))
        preferences.zoom = zoom;
    for (const PaneKind tab : ViewSettings::tabbedPanes) {
        if (settings.value("window/pane").toString() == settingOfTab(tab))
            preferences.tab = tab;
    }
    preferences.panes = {PaneKind::Stage};
    const QMap<QString, PaneKind> closable = closablePanes(preferences.tab);
    for (const auto [name, pane] : closable.asKeyValueRange()) {
        if (settings.value(u"window/"_s + name).toString() != u"hidden")
            preferences.panes.insert(pane);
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
    settings.setValue("window/pane", settingOfTab(tab));
    settings.setValue("window/lesson", lesson);
    settings.setValue("window/language", language);
    settings.setValue("window/listing", CodeSyntax::of(listing).id);
    settings.setValue("window/motion", animates ? u"on"_s : u"off"_s);
    settings.setValue("window/screen", screen);
    settings.setValue("window/theme", Theme::names()[static_cast<int>(theme)]);
    settings.setValue("window/zoom", zoom);
    const QMap<QString, PaneKind> closable = closablePanes(tab);
    for (const auto [name, pane] : closable.asKeyValueRange())
        settings.setValue(u"window/"_s + name, panes.contains(pane) ? u"shown"_s : u"hidden"_s);
    for (const auto [name, state] : splitters.asKeyValueRange())
        settings.setValue(u"splitters/"_s + name, state);
    settings.setValue("playback/stepsPerSecond", stepsPerSecond);
    settings.setValue("playback/stepBy", stepSizeNames()[static_cast<int>(stepSize)]);
}

} // namespace rlab
