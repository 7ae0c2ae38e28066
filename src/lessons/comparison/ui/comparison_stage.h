#pragma once

#include "lessons/comparison/model/comparison_snapshot.h"
#include "ui/stage/stage.h"

namespace rlab {

/// Two call trees, or the stages of two lessons, each with its title, its last step and its count.
class ComparisonStage final : public Stage {
    Q_DECLARE_TR_FUNCTIONS(ComparisonStage)

public:
    using StageFactory = std::function<std::unique_ptr<Stage>(const Lesson&)>;

    explicit ComparisonStage(StageFactory makeStage);

private:
    struct Half {
        QRectF rect;
        QRectF picture;
        RenderState state;
        const Lesson* lesson = nullptr;
        std::unique_ptr<Stage> stage;
    };

    void arrange() override;
    void paintLabels(QPainter& painter, std::size_t side) const;
    void paintTrees(QPainter& painter) const;
    void paint(QPainter& painter) const;
    const ComparisonSnapshot& shown() const { return renderState().snapshot().as<ComparisonSnapshot>(); }

    StageFactory m_makeStage;
    std::array<Half, 2> m_halves;
};

} // namespace rlab
