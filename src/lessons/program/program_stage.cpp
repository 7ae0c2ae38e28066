#include "lessons/program/program_stage.h"

#include "lessons/program/program_run.h"

namespace rlab {

ProgramStage::ProgramStage()
{
    addLayer([this](QPainter& painter) {
        if (m_shown)
            m_shown->render(&painter, sceneRect());
    });
    m_maze.setFollowing(true);
}

void ProgramStage::arrange()
{
    // The run before may have been drawn on another stage, and a frame of the program's is none of that
    // stage's.
    Picture inner = picture();
    inner.selectedDepth = 0;
    if (!inner.motion.withinOneRun())
        inner.motion = Motion::still(inner.motion.to);

    const auto& from = static_cast<const ProgramSnapshot&>(*inner.motion.from);
    const auto& to = static_cast<const ProgramSnapshot&>(*inner.motion.to);
    const ProgramDrawing& drawing = to.programRun().drawing();
    m_shown = nullptr;
    if (drawing.maze) {
        inner.motion = {from.walk(), to.walk(), inner.motion.fraction};
        m_shown = &m_maze;
    } else if (drawing.towers) {
        m_shown = &m_towers;
    } else if (!drawing.heights.empty()) {
        m_shown = &m_heights;
    }
    if (m_shown)
        m_shown->present(inner, sceneRect().size());
}

} // namespace rlab
