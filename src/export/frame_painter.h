#pragma once

#include "export/frame_layout.h"
#include "export/storyboard.h"
#include "panes/code_layout.h"
#include "playback/output_page.h"
#include "stage/stage.h"
#include "trace/depth_profile.h"
#include "tree/call_tree.h"

namespace rlab {

/// All that the worker must find out before the pictures of one stop can be drawn.
struct Cue {
    int stop = -1;
    Motion motion;
    OutputPage output;
    CallTree tree;
    DepthProfile profile;

    /// Solves.
    static Cue of(const Storyboard& board, int stop);
    /// Solves.
    static Cue of(const Motion& motion, const FrameStyle& style, int detail);
};

/// Solves. The size at which a run's whole call tree can be read.
QSize wholeTreeSize(const Run& run, int detail);

/// Draws exported pictures with the window's own stage and pane painters. Interface thread only.
class FramePainter {
public:
    /// `stage` is of the run's lesson.
    FramePainter(std::unique_ptr<Stage> stage, const FrameStyle& style, const Run& run);

    /// Covers the style's size from (0, 0). It does not rely on clipping, which SVG output lacks.
    void paint(QPainter& painter, const Cue& cue, double fraction);

private:
    /// Paints a pane's name, and returns the room beneath it.
    QRectF paintTitle(QPainter& painter, PaneKind pane, const QString& title) const;
    void paintStage(QPainter& painter, const Picture& picture);
    void paintCode(QPainter& painter, const Picture& picture) const;
    void paintStack(QPainter& painter, const Picture& picture) const;

    std::unique_ptr<Stage> m_stage;
    FrameStyle m_style;
    FrameLayout m_layout;
    QRectF m_codeRect;
    CodeLayout m_code;
};

} // namespace rlab
