#include "lessons/maze/ui/maze_import_dialog.h"

#include "ui_maze_import_dialog.h"

#include <QComboBox>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace rlab {

MazeImportDialog::MazeImportDialog(AmbiguousGrid ambiguous, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::MazeImportDialog>()), m_ambiguous(std::move(ambiguous))
{
    m_ui->setupUi(this);
    m_ui->cause->setText(m_ambiguous.cause);
    const RawMazeGrid& rawGrid = *m_ambiguous.rawGrid;
    for (const QChar character : rawGrid.characters()) {
        if (!rawGrid.thinWalls || character != u' ')
            askAbout(character);
    }
    connect(m_ui->rawGrid, &RawGridView::cellClicked, this, &MazeImportDialog::place);
    connect(m_ui->startCell, &QLineEdit::textChanged, this, &MazeImportDialog::interpret);
    connect(m_ui->treasureCell, &QLineEdit::textChanged, this, &MazeImportDialog::interpret);
    interpret();
    resize(sizeHint().expandedTo(parent->size() * 0.8));
}

MazeImportDialog::~MazeImportDialog() = default;

void MazeImportDialog::askAbout(QChar character)
{
    const RawMazeGrid& rawGrid = *m_ambiguous.rawGrid;
    auto* box = new QComboBox(m_ui->meanings);
    box->setObjectName(u"meaningOf"_s + character);
    box->addItem(tr("choose…"), static_cast<int>(Meaning::Unknown));
    const auto offer = [&](const QString& name, Meaning meaning, const QString& inFamily) {
        box->addItem(name, static_cast<int>(meaning));
        if (inFamily.contains(character, Qt::CaseInsensitive) && box->currentIndex() == 0)
            box->setCurrentIndex(box->count() - 1);
    };
    offer(tr("floor"), Meaning::Floor, m_ambiguous.floors + u' ');
    if (!rawGrid.thinWalls)
        offer(tr("wall"), Meaning::Wall, m_ambiguous.walls);
    offer(tr("start"), Meaning::Start, m_ambiguous.starts);
    offer(tr("treasure"), Meaning::Treasure, m_ambiguous.treasures);
    connect(box, &QComboBox::currentIndexChanged, this, &MazeImportDialog::interpret);

    QString name = character == u' ' ? tr("space") : describeCharacter(character);
    if (rawGrid.isPicture)
        name = character == u'#' ? tr("dark") : tr("light");
    auto* label = new QLabel(name, m_ui->meanings);
    label->setTextFormat(Qt::PlainText);
    box->setAccessibleName(name);

    constexpr int rowsInAColumn = 8;
    const auto index = static_cast<int>(m_meanings.size());
    m_ui->meaningsLayout->addWidget(label, index % rowsInAColumn, 2 * (index / rowsInAColumn));
    m_ui->meaningsLayout->addWidget(box, index % rowsInAColumn, 2 * (index / rowsInAColumn) + 1);
    m_meanings.insert(character, box);
}

QString MazeImportDialog::charactersMeaning(Meaning meaning) const
{
    QString characters;
    for (const auto [character, box] : m_meanings.asKeyValueRange()) {
        if (box->currentData().toInt() == static_cast<int>(meaning))
            characters += character;
    }
    return characters;
}

void MazeImportDialog::place(QPoint cell)
{
    const bool isStart = m_ui->placesStart->isChecked();
    (isStart ? m_ui->startCell : m_ui->treasureCell)->setText(u"%1,%2"_s.arg(cell.y()).arg(cell.x()));
    // After a click on a wall, the next click places the start again.
    if (isStart && !charactersMeaning(Meaning::Wall).contains(m_ambiguous.rawGrid->at(cell)))
        m_ui->placesTreasure->setChecked(true);
}

void MazeImportDialog::interpret()
{
    const RawMazeGrid& rawGrid = *m_ambiguous.rawGrid;
    Maze maze = rawGrid.bareMaze(
        [walls = charactersMeaning(Meaning::Wall)](QChar character) { return walls.contains(character); });
    // A cell that is clicked or typed overrides the characters in the file.
    const auto cellsFor = [&](const QLineEdit& field, Meaning meaning) {
        if (!field.text().trimmed().isEmpty())
            return QList<QPoint>{parseCell(field.text()).value_or(QPoint(-1, -1))};
        const QString characters = charactersMeaning(meaning);
        QList<QPoint> cells = rawGrid.find(characters);
        cells.removeIf([&](QPoint cell) { return !characters.contains(rawGrid.at(cell)); });
        return cells;
    };
    const auto isOpen = [&maze](QPoint cell) { return maze.contains(cell) && maze.isFloor(cell); };
    const QList<QPoint> starts = cellsFor(*m_ui->startCell, Meaning::Start);
    const QList<QPoint> treasures = cellsFor(*m_ui->treasureCell, Meaning::Treasure);

    const bool hasStart = starts.size() == 1 && isOpen(starts.first());
    if (hasStart)
        maze.setStart(starts.first());
    for (const QPoint cell : treasures) {
        if (isOpen(cell))
            maze.addTreasure(cell);
    }

    QString missing;
    if (const QString unknown = charactersMeaning(Meaning::Unknown); !unknown.isEmpty())
        missing = tr("Say what %1 means.").arg(describeCharacter(unknown.front()));
    else if (!hasStart)
        missing = tr("Click the open cell where the explorer starts.");
    else if (!std::ranges::all_of(treasures, isOpen))
        missing = tr("Put the treasure on an open cell, or clear its field for none.");

    m_ui->status->setText(missing.isEmpty() && treasures.isEmpty()
                              ? tr("Click where the treasure is, or open the maze without one.")
                              : missing);
    m_ui->buttons->button(QDialogButtonBox::Open)->setEnabled(missing.isEmpty());
    m_ui->rawGrid->present(rawGrid, maze, hasStart ? std::optional(starts.first()) : std::nullopt);
    m_maze = missing.isEmpty() ? std::optional(std::move(maze)) : std::nullopt;
}

void MazeImportDialog::accept()
{
    if (!m_maze)
        return;
    emit mazeChosen(*m_maze);
    QDialog::accept();
}

} // namespace rlab
