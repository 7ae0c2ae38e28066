#pragma once

#include "lessons/maze/model/maze_run.h"
#include "trace/position.h"

#include <QWidget>

namespace Ui {
class MazeGuideBar;
}

namespace rlab {

/// Takes the user's answers in a guided search. While it is active and its lesson is shown, it handles the keys
/// Y, N and Backspace.
class GuideBar : public QWidget {
    Q_OBJECT

public:
    explicit GuideBar(QWidget* parent = nullptr);
    ~GuideBar() override;

    void setActive(bool active);
    /// Sets the answers that the current run was made with.
    void setAnswers(const QString& answers) { m_answers = answers; }
    void showSnapshot(const MazeSnapshot& snapshot);

signals:
    void answersChanged(const QString& answers);
    void seekRequested(const rlab::Position& position);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void answer(QChar letter);

    std::unique_ptr<Ui::MazeGuideBar> m_ui;
    QString m_answers;
    /// True if the next run continues the current one.
    bool m_hasJustAnswered = false;
};

} // namespace rlab
