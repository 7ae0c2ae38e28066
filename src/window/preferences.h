#pragma once

#include "look/theme.h"
#include "trace/navigation.h"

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
    /// The name of the page on show beneath the code.
    QString pane;
    QString lesson;
    Theme::Kind theme = Theme::Kind::Light;
    double zoom = 1;
    bool animates = true;
    /// A code of languages(), or nothing for the system's.
    QString language;
    /// The names of the panes that are switched off.
    QStringList closedPanes;
    /// The name of the screen to present on.
    QString screen;
    double stepsPerSecond = 1;
    StepSize stepSize = StepSize::Line;

    static QStringList closablePanes();
    /// A value that is missing or damaged keeps its default.
    static Preferences read(QSettings& settings);
    void write(QSettings& settings) const;
};

} // namespace rlab
