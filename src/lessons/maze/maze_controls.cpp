#include "lessons/maze/maze_controls.h"

#include "lessons/maze/controls/sheet_dialog.h"
#include "lessons/maze/files/maze_writer.h"
#include "lessons/maze/maze_gallery.h"
#include "lessons/maze/maze_stage.h"
#include "ui_maze_controls.h"

#include <QAbstractItemView>

using namespace Qt::StringLiterals;

namespace rlab {

MazeControls::MazeControls(const QList<OptionSpec>& specs)
    : LessonControls(specs), m_ui(std::make_unique<Ui::MazeControls>())
{
    m_ui->setupUi(this);
    m_ui->rows->setSteps(1, Maze::longestSide);
    m_ui->columns->setSteps(1, Maze::longestSide);
    bind(m_ui->rows, u"rows"_s);
    bind(m_ui->columns, u"columns"_s);
    bind(m_ui->seed, u"seed"_s);
    offerSources();
    m_ui->editBar->hide();
    m_ui->guideBar->hide();
    m_ui->editButton->setDefaultAction(m_ui->actionEdit);
    addActions(QList{m_ui->actionFog, m_ui->actionEdit} + m_ui->editBar->commands());

    connect(m_ui->source, &QComboBox::activated, this, &MazeControls::chooseSource);
    connect(m_ui->loops, &QCheckBox::clicked, this, [this](bool on) { setSwitch(u"loops"_s, on); });
    connect(m_ui->treasure, &QCheckBox::clicked, this, &MazeControls::setHasTreasure);
    connect(m_ui->fog, &QCheckBox::clicked, this, &MazeControls::setFog);
    connect(m_ui->actionFog, &QAction::triggered, this, &MazeControls::setFog);
    connect(m_ui->actionEdit, &QAction::triggered, this, &MazeControls::setEditing);
    connect(m_ui->newMaze, &QPushButton::clicked, this, [this] { request(withNextSeed(), {}); });

    // The finished search is what shows the effect of an edit. A new, empty grid has had none.
    connect(m_ui->editBar, &EditBar::edited, this, [this](const QString& text) {
        requestMaze({{u"text"_s, text}},
                    m_ui->editBar->isUntouchedDrawing() ? Position::Kind::Start : Position::Kind::End);
    });
    connect(m_ui->editBar, &EditBar::unsavedEditsChanged, this, &LessonControls::unsavedWorkChanged);
    connect(m_ui->editBar, &EditBar::nameChanged, this, &MazeControls::showSource);
    connect(m_ui->editBar, &EditBar::informed, this, &LessonControls::informed);
    connect(m_ui->editBar, &EditBar::complained, this, &LessonControls::complained);
    connect(m_ui->guideBar, &GuideBar::answersChanged, this, [this](const QString& answers) {
        request({{u"ask"_s, {}}, {u"answers"_s, answers}}, {Position::Kind::End});
    });
    connect(m_ui->guideBar, &GuideBar::seekRequested, this, &LessonControls::seekRequested);
}

MazeControls::~MazeControls() = default;

/// An entry's data is its gallery name, or one of the words that chooseSource() knows.
void MazeControls::offerSources()
{
    QComboBox* box = m_ui->source;
    box->addItem(tr("Generated maze"), u"generated"_s);
    box->insertSeparator(box->count());
    for (const GalleryMaze& entry : mazeGallery())
        box->addItem(entry.title, entry.name);
    box->insertSeparator(box->count());
    box->addItem(tr("Draw with blocks"), u"blocks"_s);
    box->addItem(tr("Draw with thin walls"), u"thin"_s);
    box->addItem(tr("Be guided"), u"ask"_s);
    box->addItem(tr("Open a file…"), u"file"_s);
    m_fixedSources = box->count();
}

void MazeControls::chooseSource(int index)
{
    const QString source = m_ui->source->itemData(index).toString();
    showSource(); // The choice may yet be cancelled.
    if (source == u"file") {
        emit fileRequested();
    } else if (!source.isEmpty()) {
        whenWorkIsSafe([this, source] {
            if (source == u"ask") {
                request({{u"ask"_s, {}}}, {Position::Kind::End});
            } else if (source == u"blocks" || source == u"thin") {
                m_ui->editBar->drawNew(source == u"thin" ? Maze::Style::ThinWalls : Maze::Style::Blocks);
                setEditing(true);
            } else {
                requestMaze(source == u"generated" ? m_recipe : Options{{u"gallery"_s, source}},
                            Position::Kind::Start);
            }
        });
    }
}

void MazeControls::requestMaze(Options maze, Position::Kind position)
{
    for (const QString& kept : {u"fog"_s, u"break"_s}) {
        maze.remove(kept);
        if (options().contains(kept))
            maze.insert(kept, options().value(kept));
    }
    request(maze, {position});
}

void MazeControls::showSource()
{
    QComboBox* box = m_ui->source;
    box->removeItem(m_fixedSources);
    QString source = options().value(u"gallery"_s, u"generated"_s).trimmed().toLower();
    for (const QString& name : {u"example"_s, u"ask"_s})
        source = options().contains(name) ? name : source;
    if (options().contains(u"file"_s) || options().contains(u"text"_s)) {
        box->addItem(m_ui->editBar->name());
        box->setCurrentIndex(m_fixedSources);
    } else {
        box->setCurrentIndex(box->findData(source));
    }
    // Only the generated maze needs the rest of the row.
    box->setMinimumContentsLength(box->currentIndex() == 0 || m_ui->editBar->isEditing() ? 11 : 18);
    box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + box->height());
}

void MazeControls::refresh(const Snapshot& snapshot)
{
    const MazeRun& maze = static_cast<const MazeSnapshot&>(snapshot).mazeRun();
    m_ui->editBar->showMaze(maze.maze(), options().value(u"text"_s), options().value(u"file"_s));
    showSource();
    if (m_ui->source->currentIndex() == 0)
        m_recipe = options();
    showBars(maze);
}

void MazeControls::showBars(const MazeRun& run)
{
    const bool isGuided = run.terms().isGuided();
    const bool isEditing = m_ui->editBar->isEditing();
    m_ui->recipe->setVisible(m_ui->source->currentIndex() == 0 && !isEditing);
    m_ui->editBar->setVisible(isEditing);
    m_ui->guideBar->setActive(isGuided);
    m_ui->guideBar->setAnswers(options().value(u"answers"_s));
    m_ui->treasure->setVisible(!isGuided);
    m_ui->fog->setVisible(!isGuided && !isEditing && run.terms().marks);
    m_ui->editButton->setVisible(!isGuided);
    m_ui->actionEdit->setEnabled(!isGuided);
    m_ui->actionFog->setEnabled(!isGuided && !isEditing && run.terms().marks);

    const bool hasTreasure = !run.maze().treasures().empty();
    m_ui->loops->setChecked(options().contains(u"loops"_s));
    m_ui->treasure->setChecked(hasTreasure);
    m_ui->treasure->setEnabled(hasTreasure || m_ui->editBar->holdsDrawing() ||
                               options().contains(u"no-treasure"_s));
    m_ui->fog->setChecked(options().contains(u"fog"_s));
    m_ui->actionFog->setChecked(options().contains(u"fog"_s));
    m_ui->actionEdit->setChecked(isEditing);
}

void MazeControls::setEditing(bool editing)
{
    if (!snapshot())
        return;
    m_ui->editBar->setEditing(editing);
    showSource();
    showBars(static_cast<const MazeRun&>(*snapshot()->run()));
    if (editing == m_ui->editBar->isEditing())
        emit seekRequested(
            {editing && !m_ui->editBar->isUntouchedDrawing() ? Position::Kind::End : Position::Kind::Start});
    emit toolCaptionChanged();
}

void MazeControls::setFog(bool fog)
{
    Options changed = options();
    if (fog)
        changed.insert(u"fog"_s, {});
    else
        changed.remove(u"fog"_s);
    request(changed, snapshot() ? Position::at(*snapshot()) : Position{});
}

void MazeControls::setHasTreasure(bool hasTreasure)
{
    if (m_ui->editBar->holdsDrawing()) {
        m_ui->editBar->setHasTreasure(hasTreasure);
    } else if (!hasTreasure && options().contains(u"treasure"_s)) {
        Options changed = options();
        changed.remove(u"treasure"_s);
        changed.insert(u"no-treasure"_s, {});
        request(changed, {});
    } else {
        setSwitch(u"no-treasure"_s, !hasTreasure);
    }
}

void MazeControls::showSnapshot(const SnapshotPtr& snapshot)
{
    LessonControls::showSnapshot(snapshot);
    m_ui->guideBar->showSnapshot(static_cast<const MazeSnapshot&>(*snapshot));
}

void MazeControls::attach(Stage& stage)
{
    m_ui->editBar->attach(static_cast<MazeStage&>(stage));
}

bool MazeControls::settle(const Refusal& refusal)
{
    const auto* unsettled = std::any_cast<UnsettledSheet>(&refusal.details());
    if (!unsettled)
        return false;
    auto* dialog = new SheetDialog(*unsettled, window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &SheetDialog::settled, this,
            [this](const Maze& maze) { requestMaze({{u"text"_s, mazeAsText(maze)}}, Position::Kind::Start); });
    dialog->open();
    return true;
}

void MazeControls::putToolsAway()
{
    if (m_ui->editBar->isEditing())
        setEditing(false);
}

std::optional<Caption> MazeControls::toolCaption(const Snapshot& snapshot) const
{
    if (!m_ui->editBar->isEditing() || (snapshot.index() > 0 && !snapshot.atEnd()) ||
        snapshot.caption().isAlarm)
        return std::nullopt;
    const QString help = tr("Drag to draw or rub out walls, or to move the start or the treasure.");
    if (snapshot.index() == 0)
        return Caption{tr("Draw your maze"), help};
    const bool isFound = static_cast<const MazeRun&>(*snapshot.run()).findings().found();
    const QString outcome = isFound ? tr("As it is now, the search finds the treasure in %1.")
                                    : tr("As it is now, the search finds no treasure in %1.");
    return Caption{tr("Draw your maze"), outcome.arg(callsPhrase(snapshot.done().calls)), false, help};
}

std::function<QJsonObject()> MazeControls::workSerializer() const
{
    return m_ui->editBar->workSerializer();
}

QString MazeControls::recoverWork(const QJsonObject& work)
{
    return m_ui->editBar->recoverWork(work);
}

bool MazeControls::hasUnsavedWork() const
{
    return m_ui->editBar->hasUnsavedEdits();
}

void MazeControls::whenWorkIsSafe(const std::function<void()>& proceed)
{
    m_ui->editBar->whenEditsAreSafe(proceed);
}

std::function<void(LessonControls&)> MazeControls::handOver() const
{
    return [recipe = m_recipe, drawing = m_ui->editBar->handOver()](LessonControls& next) {
        auto& controls = static_cast<MazeControls&>(next);
        controls.m_recipe = recipe;
        drawing(*controls.m_ui->editBar);
    };
}

} // namespace rlab
