#pragma once

#include "lessons/program/model/data/data_picture.h"
#include "lessons/program/model/data/data_selection.h"
#include "lessons/program/model/step_changes.h"

namespace rlab {

/// What the figures of one step have in common: the calls that are active, and what the step has done.
class FigureContext {
public:
    FigureContext(const DataPlan& plan, int step, const DataPicture::Limits& limits);

    const DataPlan& plan() const { return m_plan; }
    const ProgramRun& run() const { return m_plan.run(); }
    const StepValues& values() const { return m_values; }
    const DataView& view() const { return m_values.view(); }
    const StepChanges& changes() const { return m_changes; }
    const DataPicture::Limits& limits() const { return m_limits; }
    /// The innermost active calls that belong to the recursion, from the running one outwards.
    const QList<int>& calls() const { return m_calls; }
    /// Recording::noCall outside all calls.
    int runningCall() const { return m_running; }
    int depthOf(int call) const;
    int functionOf(int call) const;
    /// The signature without the arguments that never change: "sort(0, 3)".
    QString labelOf(int call) const;
    /// The fault of this very step, if it has one.
    std::optional<MemoryFault> fault() const;

    Figure emptyFigure(const ShownVariable& shown) const;
    PictureCell cellAt(Place place) const;
    /// The value of an index in the call's code, if it has one now.
    std::optional<int> evaluate(int call, const Subscript::Index& index) const;

private:
    void noteWriter(PictureCell& cell, StepChanges::Cell place) const;
    void noteEvent(PictureCell& cell, StepChanges::Cell place) const;

    const DataPlan& m_plan;
    DataPicture::Limits m_limits;
    StepValues m_values;
    StepChanges m_changes;
    int m_running;
    int m_outermost;
    QList<int> m_calls;
};

/// A window of at most `room` of `total` places that holds `focus`. It moves in jumps, and so is mostly still.
std::pair<int, int> windowAround(int focus, int total, int room);

Figure rowFigure(const FigureContext& context, const ShownVariable& shown);
Figure gridFigure(const FigureContext& context, const ShownVariable& shown);
Figure linkedFigure(const FigureContext& context);

} // namespace rlab
