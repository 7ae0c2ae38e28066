#pragma once

#include "trace/motion.h"
#include "trace/view.h"
#include "ui/theme/theme.h"

namespace rlab {

/// All that a stage or a pane needs in order to draw.
struct RenderState {
    Motion motion;
    /// The frame that the user picked in the stack, or 0.
    int selectedDepth = 0;
    Theme theme = Theme::light();
    HiddenElements hidden{};
    /// Replaces the run's caption with a question, or with help for a tool.
    std::optional<Caption> prompt{};

    bool isEmpty() const { return !motion.to; }
    const Snapshot& snapshot() const { return *motion.to; }
    bool hides(HiddenElement element) const
    {
        return hidden.contains(element) || (motion.to && motion.to->alwaysHides(element));
    }
    Caption caption() const
    {
        Caption caption = prompt ? *prompt : motion.caption();
        if (hides(HiddenElement::Totals) && !caption.reasonWithoutTotals.isEmpty())
            caption.reason = caption.reasonWithoutTotals;
        return caption;
    }
    /// Returns this state as it is after the animation.
    RenderState atRest() const { return {{motion.from, motion.to, 1}, selectedDepth, theme, hidden, prompt}; }
    /// The depth of the selected call, or else of the step's own call. 0 when there is none.
    int focusDepth() const { return selectedDepth > 0 ? selectedDepth : snapshot().step().level; }
    /// The line of that call, or 0.
    int focusLine() const
    {
        return focusDepth() > 0 ? snapshot().lineAt(focusDepth()) : snapshot().step().line;
    }
};

} // namespace rlab
