#pragma once

#include "lessons/maze/files/maze_families.h"

#include <QDialog>
#include <QMap>

class QComboBox;

namespace Ui {
class MazeSheetDialog;
}

namespace rlab {

/// Asks what a file's characters mean and where its start and treasure are.
class SheetDialog : public QDialog {
    Q_OBJECT

public:
    SheetDialog(UnsettledSheet unsettled, QWidget* parent);
    ~SheetDialog() override;

    void accept() override;

signals:
    void settled(const rlab::Maze& maze);

private:
    enum class Meaning { Unknown, Floor, Wall, Start, Treasure };

    void askAbout(QChar character);
    QString charactersMeaning(Meaning meaning) const;
    void place(QPoint cell);
    /// Shows the maze as explained so far, and what is still missing.
    void interpret();

    std::unique_ptr<Ui::MazeSheetDialog> m_ui;
    UnsettledSheet m_unsettled;
    QMap<QChar, QComboBox*> m_meanings;
    /// Empty while something is missing.
    std::optional<Maze> m_maze;
};

} // namespace rlab
