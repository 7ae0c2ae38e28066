#pragma once

#include "lessons/options.h"
#include "trace/navigation.h"
#include "trace/position.h"

#include <QSize>

#include <set>

namespace rlab {

enum class Format { Png, Svg, Pdf, Gif, Mp4, Text };
enum class ExportPane { Stage, Code, Stack, Tree, Counters, Output };

/// How the pictures look.
struct FrameStyle {
    QSize size;
    std::set<ExportPane> panes;
    bool captions = true;
    bool dark = false;
    bool transparent = false;
    /// The call tree alone, opened as far as the picture allows.
    bool wholeTree = false;
};

/// What to export. The dialog and the command line both make one from options, so they agree.
struct ExportRequest {
    static constexpr int longestSide = 8192;

    QString path;
    Format format = Format::Png;
    /// One picture in the file itself, where a range would give a numbered series.
    bool isStill = false;
    Position from;
    Position to{Position::Kind::End};
    Stride stride;
    /// The size is empty for a whole tree that is to get its own.
    FrameStyle style;

    /// At most one of these two is set; with neither, the pace is automatic.
    std::optional<double> secondsPerStep;
    std::optional<double> duration;
    int framesPerSecond = 0;
    bool replaces = false;

    static QList<OptionSpec> optionSpecs();
    /// In the order of Format and of ExportPane.
    static QStringList suffixes();
    static QStringList paneNames();
    /// Throws Refusal. Does not solve.
    static ExportRequest parse(const Options& options, const Run& run);

    bool isFilm() const { return format == Format::Gif || format == Format::Mp4; }
    bool isSeries() const { return !isStill && (format == Format::Png || format == Format::Svg); }
};

} // namespace rlab
