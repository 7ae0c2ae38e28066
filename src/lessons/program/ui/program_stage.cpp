#include "lessons/program/ui/program_stage.h"

#include "lessons/program/model/program_snapshot.h"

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
    // The previous run may have used another stage, and the program's stack frames mean nothing to the inner
    // stage.
    RenderState inner = renderState();
    inner.selectedDepth = 0;
    if (!inner.motion.withinOneRun())
        inner.motion = Motion::still(inner.motion.to);

    if (m_shown)
        std::exchange(m_shown, nullptr)->forgetRun();
    if (!inner.snapshot().run()->hasPicture())
        return;

    const auto& from = inner.motion.from->as<ProgramSnapshot>();
    const auto& to = inner.motion.to->as<ProgramSnapshot>();
    const ProgramDrawing& drawing = to.programRun().drawing();
    if (drawing.maze) {
        inner.motion = {from.walk(), to.walk(), inner.motion.fraction};
        m_shown = &m_maze;
    } else if (drawing.towers) {
        m_shown = &m_towers;
    } else if (!drawing.heights.empty()) {
        m_shown = &m_heights;
    } else if (to.programRun().showsStrokes()) {
        m_shown = &m_turtle;
    } else {
        m_shown = &m_data;
    }
    if (m_shown)
        m_shown->present(inner, sceneRect().size());
}

} // namespace rlab
