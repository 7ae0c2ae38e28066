#include "lessons/maze/ui/maze_controls.h"

#include "lessons/maze/model/files/maze_writer.h"
#include "lessons/maze/model/maze_gallery.h"
#include "lessons/maze/ui/maze_import_dialog.h"
#include "lessons/maze/ui/maze_stage.h"
#include "ui_maze_controls.h"

#include <QAbstractItemView>

using namespace Qt::StringLiterals;

namespace rlab {

MazeControls::MazeControls(Player& player, MazeDocument& document, MazeStage& stage)
    : LessonControls(player), m_ui(std::make_unique<Ui::MazeControls>()), m_document(document)
{
    m_ui->setupUi(this);
    m_ui->rows->setSteps(1, Maze::maxSide);
    m_ui->columns->setSteps(1, Maze::maxSide);
    bind(m_ui->rows, u"rows"_s);
    bind(m_ui->columns, u"columns"_s);
    bind(m_ui->seed, u"seed"_s);
    fillSourceList();
    m_ui->editBar->attach(document, stage);
    m_ui->editBar->hide();
    m_ui->guideBar->hide();
    m_ui->editButton->setDefaultAction(m_ui->actionEdit);
    addActions(QList{m_ui->actionFog, m_ui->actionEdit} + m_ui->editBar->commands());

    connect(m_ui->source, &QComboBox::activated, this, &MazeControls::chooseSource);
    connect(m_ui->loops, &QCheckBox::clicked, this, [this](bool on) { setSwitch(u"loops"_s, on); });
    connect(m_ui->treasure, &QCheckBox::clicked, this, &MazeControls::setHasTreasure);
    connect(m_ui->fog, &QCheckBox::clicked, this, &MazeControls::setFog);
    connect(m_ui->actionFog, &QAction::triggered, this, &MazeControls::setFog);
    connect(m_ui->actionEdit, &QAction::triggered, &document, &MazeDocument::setEditing);
    connect(m_ui->newMaze, &QPushButton::clicked, this, [this] { request(withNextSeed(), {}); });

    connect(&document, &MazeDocument::changed, this, [this, wasEditing = document.isEditing()]() mutable {
        showSource();
        showBars();
        if (std::exchange(wasEditing, m_document.isEditing()) != m_document.isEditing())
            emit toolCaptionChanged();
    });
    connect(m_ui->editBar, &EditBar::messageRaised, this, &LessonControls::messageRaised);
    connect(m_ui->editBar, &EditBar::errorOccurred, this, &LessonControls::errorOccurred);
    connect(m_ui->guideBar, &GuideBar::answersChanged, this, [this](const QString& answers) {
        request({{u"ask"_s, {}}, {u"answers"_s, answers}}, {Position::Kind::End});
    });
    connect(m_ui->guideBar, &GuideBar::seekRequested, &player, qOverload<const Position&>(&Player::seek));
}

MazeControls::~MazeControls() = default;

/// An entry's data is its gallery name, or one of the words that chooseSource() knows.
void MazeControls::fillSourceList()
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
        confirmDiscard([this, source] {
            if (source == u"ask") {
                request({{u"ask"_s, {}}}, {Position::Kind::End});
            } else if (source == u"blocks" || source == u"thin") {
                m_document.drawNew(source == u"thin" ? Maze::Style::ThinWalls : Maze::Style::Blocks);
            } else {
                m_document.load(source == u"generated" ? m_document.generatorOptions()
                                                       : Options{{u"gallery"_s, source}},
                                Position::Kind::Start);
            }
        });
    }
}

void MazeControls::showSource()
{
    QComboBox* box = m_ui->source;
    box->removeItem(m_fixedSources);
    QString source = options().value(u"gallery"_s, u"generated"_s).trimmed().toLower();
    for (const QString& name : {u"example"_s, u"ask"_s})
        source = options().contains(name) ? name : source;
    if (options().contains(u"file"_s) || options().contains(u"text"_s)) {
        box->addItem(m_document.name() + (m_document.isModified() ? u"*"_s : QString()));
        box->setCurrentIndex(m_fixedSources);
    } else {
        box->setCurrentIndex(box->findData(source));
    }
    // Only the generated maze needs the rest of the row.
    box->setMinimumContentsLength(box->currentIndex() == 0 || m_document.isEditing() ? 11 : 18);
    box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + box->height());
}

void MazeControls::refresh(const Snapshot& /*snapshot*/)
{
    showSource();
    showBars();
}

void MazeControls::showBars()
{
    if (!snapshot())
        return;
    const auto& run = snapshot()->run()->as<MazeRun>();
    const bool isGuided = run.searchOptions().isGuided();
    const bool isEditing = m_document.isEditing();
    m_ui->recipe->setVisible(m_ui->source->currentIndex() == 0 && !isEditing);
    m_ui->editBar->setVisible(isEditing);
    m_ui->guideBar->setActive(isGuided);
    m_ui->guideBar->setAnswers(options().value(u"answers"_s));
    m_ui->treasure->setVisible(!isGuided);
    m_ui->fog->setVisible(!isGuided && !isEditing && run.searchOptions().marks);
    m_ui->editButton->setVisible(!isGuided);
    m_ui->actionEdit->setEnabled(!isGuided);
    m_ui->actionFog->setEnabled(!isGuided && !isEditing && run.searchOptions().marks);

    const bool hasTreasure = !run.maze().treasures().empty();
    m_ui->loops->setChecked(options().contains(u"loops"_s));
    m_ui->treasure->setChecked(hasTreasure);
    m_ui->treasure->setEnabled(hasTreasure || m_document.isDrawing() || options().contains(u"no-treasure"_s));
    m_ui->fog->setChecked(options().contains(u"fog"_s));
    m_ui->actionFog->setChecked(options().contains(u"fog"_s));
    m_ui->actionEdit->setChecked(isEditing);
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
    if (m_document.isDrawing()) {
        m_document.edit([hasTreasure](MazeEditor& editor) { editor.setHasTreasure(hasTreasure); });
    } else if (!hasTreasure && options().contains(u"treasure"_s)) {
        Options changed = options();
        changed.remove(u"treasure"_s);
        changed.insert(u"no-treasure"_s, {});
        request(changed, {});
    } else {
        setSwitch(u"no-treasure"_s, !hasTreasure);
    }
}

void MazeControls::showSnapshot(const Snapshot& snapshot)
{
    m_ui->guideBar->showSnapshot(snapshot.as<MazeSnapshot>());
}

bool MazeControls::handleInputError(const InputError& error)
{
    const auto* ambiguous = std::any_cast<AmbiguousGrid>(&error.details());
    if (!ambiguous)
        return false;
    auto* dialog = new MazeImportDialog(*ambiguous, window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &MazeImportDialog::mazeChosen, this, [this](const Maze& maze) {
        m_document.load({{u"text"_s, mazeAsText(maze)}}, Position::Kind::Start);
    });
    dialog->open();
    return true;
}

void MazeControls::stopEditing()
{
    if (m_document.isEditing())
        m_document.setEditing(false);
}

std::optional<Caption> MazeControls::toolCaption(const Snapshot& snapshot) const
{
    if (!m_document.isEditing() || (snapshot.index() > 0 && !snapshot.atEnd()) || snapshot.caption().isProblem)
        return std::nullopt;
    const QString help = tr("Drag to draw or erase walls, or to move the start or the treasure.");
    if (snapshot.index() == 0)
        return Caption{tr("Draw your maze"), help};
    const bool isFound = snapshot.run()->as<MazeRun>().results().found();
    const QString outcome = isFound ? tr("As it is now, the search finds the treasure in %1.")
                                    : tr("As it is now, the search finds no treasure in %1.");
    return Caption{tr("Draw your maze"), outcome.arg(callsPhrase(snapshot.done().calls)), false, help};
}

void MazeControls::confirmDiscard(const std::function<void()>& proceed)
{
    m_ui->editBar->confirmDiscard(proceed);
}

} // namespace rlab
