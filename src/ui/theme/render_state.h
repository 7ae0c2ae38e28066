#pragma once

#include "practice/question.h"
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
    /// The question of a lecture's stop. It is open while the next step is hidden.
    std::optional<Question> question{};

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
    /// The choices and the stage, for those who cannot see them.
    QString inWords() const
    {
        return (question ? question->choicesInWords() + u' ' : QString()) + snapshot().stageInWords();
    }
    /// Returns this state as it is after the animation.
    RenderState atRest() const
    {
        return {{motion.from, motion.to, 1}, selectedDepth, theme, hidden, prompt, question};
    }
    /// Returns this state with a stop's question, which is asked or else answered.
    RenderState withQuestion(const std::optional<Question>& asked, bool isOpen) const
    {
        RenderState state = *this;
        state.question = asked;
        if (asked && isOpen) {
            state.hidden.merge(Question::hiddenElements());
            state.prompt = asked->prompt;
        } else if (asked && snapshot().index() >= asked->step && snapshot().index() <= asked->answerStep) {
            state.prompt = asked->solution();
        }
        return state;
    }
    /// The depth of the selected call, or else of the step's own call. 0 when there is none.
    int focusDepth() const { return selectedDepth > 0 ? selectedDepth : snapshot().step().level; }
    /// The line of that call, or 0.
    int focusLine() const
    {
        return focusDepth() > 0 ? snapshot().lineAt(focusDepth()) : snapshot().step().line;
    }
};

} // namespace rlab
