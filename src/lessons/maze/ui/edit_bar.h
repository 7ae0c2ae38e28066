#pragma once

#include "lessons/maze/model/maze_document.h"

#include <QWidget>

namespace Ui {
class MazeEditBar;
}

namespace rlab {

class MazeStage;

/// The tools for editing a maze. It passes pointer input on the stage to the document, and shows the save
/// dialogs.
class EditBar : public QWidget {
    Q_OBJECT

public:
    explicit EditBar(QWidget* parent = nullptr);
    ~EditBar() override;

    /// Call it once, before anything else.
    void attach(MazeDocument& document, MazeStage& stage);
    QList<QAction*> commands() const;
    /// Calls `proceed` once unsaved edits are saved or discarded. Does not call it if the user cancels.
    void confirmDiscard(const std::function<void()>& proceed);

signals:
    void messageRaised(const QString& message);
    void errorOccurred(const QString& message);

private:
    void resizeTo(const QString& rows, const QString& columns);
    void showState();
    void askAndSave(const std::function<void()>& afterwards);

    std::unique_ptr<Ui::MazeEditBar> m_ui;
    MazeDocument* m_document = nullptr;
    MazeStage* m_stage = nullptr;
};

} // namespace rlab
