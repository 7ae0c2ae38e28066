#pragma once

#include "lessons/program/ui/data/sprite.h"
#include "ui/stage/stage.h"

namespace rlab {

/// Draws a program's recursion on its own arrays, grids, lists and trees.
class DataStage final : public Stage {
public:
    DataStage();

    std::optional<Count> stepAt(QPointF point) const override;

private:
    /// The sprites of one step, kept while a motion plays.
    struct LaidOut {
        std::weak_ptr<const Snapshot> snapshot;
        QSizeF size;
        Theme theme;
        bool hidesResults = false;
        Sprites sprites;
    };

    void arrange() override;
    Sprites spritesOf(const SnapshotPtr& snapshot);

    QList<LaidOut> m_recent;
    Sprites m_sprites;
};

} // namespace rlab
