#pragma once

#include "ui/stage/lesson_controls.h"

namespace Ui {
class ComparisonControls;
}

namespace rlab {

class ComparisonControls final : public LessonControls {
    Q_OBJECT

public:
    explicit ComparisonControls(Player& player);
    ~ComparisonControls() override;

private:
    void refresh(const Snapshot& snapshot) override;
    void stepTogetherBy(const QString& together);
    void goToDifference();

    std::unique_ptr<Ui::ComparisonControls> m_ui;
    Player& m_comparison;
    /// Filled on the worker, and shown once the player has arrived.
    std::shared_ptr<QString> m_difference;
};

} // namespace rlab
