#include "lessons/program/ui/data/data_stage.h"

#include "lessons/program/model/program_snapshot.h"
#include "lessons/program/ui/data/data_layout.h"

namespace rlab {

DataStage::DataStage()
{
    addLayer([this](QPainter& painter) { paintSprites(painter, m_sprites); });
}

Sprites DataStage::spritesOf(const SnapshotPtr& snapshot)
{
    constexpr int kept = 3;
    const bool hidesResults = renderState().hides(HiddenElement::NextStep);
    for (const LaidOut& known : std::as_const(m_recent)) {
        if (known.snapshot.lock() == snapshot && known.size == sceneRect().size() && known.theme == theme() &&
            known.hidesResults == hidesResults)
            return known.sprites;
    }
    m_recent.prepend({snapshot, sceneRect().size(), theme(), hidesResults,
                      layOutData(snapshot->as<ProgramSnapshot>(), sceneRect().size(), theme(), hidesResults)});
    m_recent.resize(std::min<qsizetype>(m_recent.size(), kept));
    return m_recent.first().sprites;
}

void DataStage::arrange()
{
    const Motion& motion = renderState().motion;
    const Sprites to = spritesOf(motion.to);
    const Sprites from = motion.fraction < 1 ? spritesOf(motion.from) : to;
    m_sprites = motion.backwards() ? blendSprites(to, from, motion.progress())
                                   : blendSprites(from, to, motion.progress());
}

std::optional<Count> DataStage::stepAt(QPointF point) const
{
    const auto found = std::ranges::find_if(
        m_sprites, [point](const Sprite& sprite) { return sprite.step && sprite.rect.contains(point); });
    return found == m_sprites.end() ? std::nullopt : std::optional<Count>(found->step.value_or(0));
}

} // namespace rlab
