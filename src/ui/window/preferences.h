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
    /// By the splitter's name.
    QMap<QString, QByteArray> splitters;
    /// Those that are switched on.
    Panes panes;
    /// See ViewSettings::tab().
    PaneKind tab = PaneKind::Stack;
    QString lesson;
    Theme::Kind theme = Theme::Kind::Light;
    double zoom = 1;
    bool animates = true;
    /// A code of languages(), or nothing for the system's.
    QString language;
    /// The name of the screen to present on.
    QString screen;
    double stepsPerSecond = 1;
    StepSize stepSize = StepSize::Line;

    /// A value that is missing or damaged keeps its default.
    static Preferences read(QSettings& settings);
    void write(QSettings& settings) const;
};

} // namespace rlab
