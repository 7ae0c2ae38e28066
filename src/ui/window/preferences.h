#pragma once

#include "trace/navigation.h"
#include "ui/theme/theme.h"

#include "session/view_settings.h"
#include <QByteArray>
#include <QMap>

class QSettings;

namespace rlab {

/// What the window remembers between launches.
struct Preferences {
    static constexpr double slowestSpeed = 0.25;
    static constexpr double fastestSpeed = 5000;

    QByteArray geometry;
    /// The key is the splitter's object name.
    QMap<QString, QByteArray> splitters;
    /// The panes that are switched on.
    Panes panes;
    /// The selected tab, even if the tabs are switched off.
    PaneKind tab = PaneKind::Stack;
    QString lesson;
    Theme::Kind theme = Theme::Kind::Light;
    double zoom = 1;
    bool animates = true;
    /// A code from languages(), or empty for the system's language.
    QString language;
    CodeLanguage listing = CodeLanguage::Cpp;
    /// The name of the screen to present on.
    QString screen;
    double stepsPerSecond = 1;
    StepSize stepSize = StepSize::Line;

    /// A value that is missing or damaged keeps its default.
    static Preferences read(QSettings& settings);
    void write(QSettings& settings) const;
};

} // namespace rlab
