#pragma once

#include "core/options.h"
#include "trace/navigation.h"
#include "trace/position.h"
#include "trace/view.h"
#include "ui/stage/camera.h"
#include "ui/theme/theme.h"

#include "ui/theme/render_state.h"
#include <QCoreApplication>
#include <QSize>

namespace rlab {

enum class Format { Png, Svg, Pdf, Gif, Mp4, Html, Pptx, Text };

/// How the pictures look.
struct FrameStyle {
    QSize size;
    Panes panes;
    bool captions = true;
    Theme::Kind theme = Theme::Kind::Light;
    bool transparent = false;
    /// The call tree alone, opened as far as the picture allows.
    bool wholeTree = false;
    HiddenElements hidden{};
    /// Which part of the stage is shown, unless it follows the current call.
    Camera camera{};
    bool followsCall = false;
    /// For a phone: the panes lie one below the other, and the picture is as tall as they need.
    bool isColumn = false;
    /// The question of a lecture's stop. It is open while `hidden` has the next step.
    std::optional<Question> question{};

    RenderState stateOf(const Motion& motion) const
    {
        return RenderState{.motion = motion, .hidden = hidden}.withQuestion(
            question, hidden.contains(HiddenElement::NextStep));
    }
};

/// What to export. The dialog and the command line both make one from options, so they agree.
struct ExportRequest {
    Q_DECLARE_TR_FUNCTIONS(ExportRequest)

public:
    static constexpr int maxSide = 8192;
    static constexpr int maxQuestions = 50;

    QString path;
    Format format = Format::Png;
    /// True for one picture, written to `path` itself. A range would give a numbered series.
    bool isStill = false;
    Position from;
    Position to{Position::Kind::End};
    Stride stride;
    /// The size is empty if a whole tree is to get a size that fits it.
    FrameStyle style;

    /// At most one of these two is set; with neither, the pace is automatic.
    std::optional<double> secondsPerStep;
    std::optional<double> duration;
    int framesPerSecond = 0;
    bool replaces = false;

    // For a web page:
    int questions = 0;
    bool showsNotes = false;

    static QList<OptionSpec> optionSpecs();
    static QList<OptionSpec> lectureOptionSpecs();
    /// In the order of Format.
    static QStringList suffixes();
    /// Throws InputError. Does not block.
    static ExportRequest parse(const Options& options, const Run& run);
    static ExportRequest parseForLecture(const Options& options);

    bool isFilm() const { return format == Format::Gif || format == Format::Mp4; }
    bool isSeries() const { return !isStill && (format == Format::Png || format == Format::Svg); }
};

} // namespace rlab
