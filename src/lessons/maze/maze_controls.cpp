#include "lessons/maze/maze_controls.h"

#include "lessons/maze/maze_run.h"
#include "ui_maze_controls.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// The entries of the source box. The last exists only while a file is open.
enum MazeSource { Generated, WorkedExample, ChooseFile, OpenedFile };

} // namespace

MazeControls::MazeControls(const QList<OptionSpec>& specs)
    : LessonControls(specs), m_ui(std::make_unique<Ui::MazeControls>())
{
    m_ui->setupUi(this);
    m_ui->rows->setSteps(1, Maze::longestSide);
    m_ui->columns->setSteps(1, Maze::longestSide);
    bind(m_ui->rows, u"rows"_s);
    bind(m_ui->columns, u"columns"_s);
    bind(m_ui->seed, u"seed"_s);

    connect(m_ui->source, &QComboBox::activated, this, &MazeControls::chooseSource);
    connect(m_ui->loops, &QCheckBox::clicked, this, [this](bool on) { setSwitch(u"loops"_s, on); });
    connect(m_ui->treasure, &QCheckBox::clicked, this, [this](bool on) { setSwitch(u"no-treasure"_s, !on); });
    connect(m_ui->newMaze, &QPushButton::clicked, this,
            [this] { request(withNextSeed(), Position::Kind::Start); });
}

MazeControls::~MazeControls() = default;

void MazeControls::chooseSource(int source)
{
    if (source == Generated) {
        request(m_recipe, Position::Kind::Start);
    } else if (source == WorkedExample) {
        request({{u"example"_s, {}}}, Position::Kind::Start);
    } else if (source == ChooseFile) {
        showSource(); // The choice may be cancelled.
        emit fileRequested();
    }
}

void MazeControls::showSource()
{
    m_ui->source->removeItem(OpenedFile);
    if (options().contains(u"file"_s)) {
        m_ui->source->addItem(QFileInfo(options().value(u"file"_s)).fileName());
        m_ui->source->setCurrentIndex(OpenedFile);
    } else {
        m_ui->source->setCurrentIndex(options().contains(u"example"_s) ? WorkedExample : Generated);
    }
}

void MazeControls::refresh(const Run& run)
{
    showSource();
    const bool generated = m_ui->source->currentIndex() == Generated;
    if (generated)
        m_recipe = options();
    m_ui->recipe->setVisible(generated);
    m_ui->loops->setChecked(options().contains(u"loops"_s));
    const bool hasTreasure = !static_cast<const MazeRun&>(run).maze().treasures().empty();
    m_ui->treasure->setChecked(hasTreasure);
    m_ui->treasure->setEnabled(hasTreasure || options().contains(u"no-treasure"_s));
}

} // namespace rlab
