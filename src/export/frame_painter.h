#pragma once

#include "export/frame_layout.h"
#include "export/storyboard.h"
#include "playback/output_page.h"
#include "trace/depth_profile.h"
#include "trace/tree/call_tree.h"
#include "ui/panes/code/code_layout.h"
#include "ui/stage/stage.h"

#include <QCoreApplication>

namespace rlab {

/// The data that the worker computes before the pictures of one stop can be drawn.
struct FrameData {
    int stop = -1;
    Motion motion;
    OutputPage output;
    CallTree tree;
    DepthProfile profile;

    /// May block.
    static FrameData of(const Storyboard& board, int stop);
    /// May block.
    static FrameData of(const Motion& motion, const FrameStyle& style, int detail);
};

/// Returns the size at which a run's whole call tree can be read. May block.
QSize wholeTreeSize(const Run& run, int detail);

/// Draws exported pictures with the window's own stage and pane painters. Interface thread only.
class FramePainter {
    Q_DECLARE_TR_FUNCTIONS(FramePainter)

public:
    /// `stage` must belong to the run's lesson.
    FramePainter(std::unique_ptr<Stage> stage, const FrameStyle& style, const Run& run);

    /// Covers the style's size from (0, 0).
    void paint(QPainter& painter, const FrameData& frameData, double fraction);

    /// Paints the stage and what lies behind it. Nothing else changes during one motion.
    void paintMovingPart(QPainter& painter, const FrameData& frameData, double fraction);

    // paint() calls the next two, and paints the caption between them. The state's theme is ignored.
    void paintBackground(QPainter& painter) const;
    void paintPane(QPainter& painter, PaneKind pane, const FrameData& frameData, RenderState renderState);

    const FrameLayout& layout() const { return m_layout; }

private:
    RenderState stateAt(const FrameData& frameData, double fraction) const;
    /// Paints a pane's name, and returns the room beneath it.
    QRectF paintTitle(QPainter& painter, PaneKind pane, const QString& title) const;
    void paintStage(QPainter& painter, const RenderState& renderState);
    void paintCode(QPainter& painter, const RenderState& renderState) const;
    void paintStack(QPainter& painter, const RenderState& renderState) const;

    std::unique_ptr<Stage> m_stage;
    FrameStyle m_style;
    FrameLayout m_layout;
    QRectF m_codeRect;
    CodeLayout m_code;
};

} // namespace rlab
