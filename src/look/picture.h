#pragma once

#include "look/theme.h"
#include "trace/motion.h"
#include "trace/view.h"

namespace rlab {

/// All that a stage or a pane needs in order to draw.
struct Picture {
    Motion motion;
    /// The frame that the user picked in the stack, or 0.
    int selectedDepth = 0;
    Theme theme = Theme::light();
    Secrets hidden{};
    /// Stands in for the run's own caption: a question, or help with a tool.
    std::optional<Caption> prompt{};

    bool isEmpty() const { return !motion.to; }
    const Snapshot& snapshot() const { return *motion.to; }
    bool hides(Secret secret) const
    {
        return hidden.contains(secret) || (motion.to && motion.to->withholds(secret));
    }
    Caption caption() const
    {
        Caption caption = prompt ? *prompt : motion.caption();
        if (hides(Secret::Totals) && !caption.reasonWithoutTotals.isEmpty())
            caption.reason = caption.reasonWithoutTotals;
        return caption;
    }
    /// The same, once the motion has ended.
    Picture atRest() const { return {{motion.from, motion.to, 1}, selectedDepth, theme, hidden, prompt}; }
    /// The call being spoken of: the selected one, or else the step's own. 0 when there is none.
    int focusDepth() const { return selectedDepth > 0 ? selectedDepth : snapshot().step().level; }
};

} // namespace rlab
