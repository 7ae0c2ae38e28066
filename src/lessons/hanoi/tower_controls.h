#pragma once

#include "stage/lesson_controls.h"

namespace Ui {
class TowerControls;
}

namespace rlab {

class TowerControls final : public LessonControls {
    Q_OBJECT

public:
    explicit TowerControls(const QList<OptionSpec>& specs);
    ~TowerControls() override;

private:
    std::unique_ptr<Ui::TowerControls> m_ui;
};

} // namespace rlab
