#pragma once

#include "stage/lesson_controls.h"

namespace Ui {
class MazeControls;
}

namespace rlab {

class MazeControls final : public LessonControls {
    Q_OBJECT

public:
    explicit MazeControls(const QList<OptionSpec>& specs);
    ~MazeControls() override;

private:
    void refresh(const Run& run) override;
    void chooseSource(int source);
    void showSource();

    /// The generated maze to come back to from the worked example or a file.
    Options m_recipe;
    std::unique_ptr<Ui::MazeControls> m_ui;
};

} // namespace rlab
