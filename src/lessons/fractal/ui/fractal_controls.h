#pragma once

#include "ui/stage/lesson_controls.h"

namespace Ui {
class FractalControls;
}

namespace rlab {

class FractalControls final : public LessonControls {
    Q_OBJECT

public:
    explicit FractalControls(Player& player);
    ~FractalControls() override;

private:
    void requestChange(const Options& options, const QString& name) override;
    void refresh(const Snapshot& snapshot) override;

    std::unique_ptr<Ui::FractalControls> m_ui;
};

} // namespace rlab
