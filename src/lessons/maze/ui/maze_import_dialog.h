#pragma once

#include "lessons/maze/model/files/maze_families.h"

#include <QDialog>
#include <QMap>

class QComboBox;

namespace Ui {
class MazeImportDialog;
}

namespace rlab {

/// Asks what a file's characters mean and where its start and treasure are.
class MazeImportDialog : public QDialog {
    Q_OBJECT

public:
    MazeImportDialog(AmbiguousGrid ambiguous, QWidget* parent);
    ~MazeImportDialog() override;

    void accept() override;

signals:
    void mazeChosen(const rlab::Maze& maze);

private:
    enum class Meaning { Unknown, Floor, Wall, Start, Treasure };

    void askAbout(QChar character);
    QString charactersMeaning(Meaning meaning) const;
    void place(QPoint cell);
    /// Shows the maze as explained so far, and what is still missing.
    void interpret();

    std::unique_ptr<Ui::MazeImportDialog> m_ui;
    AmbiguousGrid m_ambiguous;
    QMap<QChar, QComboBox*> m_meanings;
    /// Empty while something is missing.
    std::optional<Maze> m_maze;
};

} // namespace rlab
