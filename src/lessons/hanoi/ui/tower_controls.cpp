#include "lessons/hanoi/ui/tower_controls.h"

#include "lessons/hanoi/model/hand_run.h"
#include "lessons/hanoi/ui/tower_stage.h"
#include "ui/widgets/number_field.h"
#include "ui_tower_controls.h"

using namespace Qt::StringLiterals;

namespace rlab {

TowerControls::TowerControls(Player& player, TowerStage& stage)
    : LessonControls(player), m_ui(std::make_unique<Ui::TowerControls>()), m_stage(stage)
{
    m_ui->setupUi(this);
    m_ui->discs->setSteps(1, maxDiscs);
    bind(m_ui->discs, u"discs"_s);

    m_ui->handBar->hide();
    m_ui->undoMoveButton->setDefaultAction(m_ui->actionUndoMove);
    m_ui->hintButton->setDefaultAction(m_ui->actionHint);
    m_ui->startAgainButton->setDefaultAction(m_ui->actionStartAgain);
    m_ui->actionUndoMove->setShortcuts({QKeySequence::Undo, Qt::Key_Backspace});
    connect(m_ui->actionUndoMove, &QAction::triggered, this, &TowerControls::undo);
    connect(m_ui->actionHint, &QAction::triggered, this, &TowerControls::showHint);
    connect(m_ui->actionStartAgain, &QAction::triggered, this, [this] { change(u"by-hand"_s, {}); });
    connect(&stage, &Stage::gestureMade, this, &TowerControls::tryMove);
    addActions({m_ui->actionUndoMove, m_ui->actionHint, m_ui->actionStartAgain});
}

TowerControls::~TowerControls() = default;

void TowerControls::requestChange(const Options& options, const QString& /*name*/)
{
    Options fresh = options;
    if (fresh.contains(u"by-hand"_s))
        fresh[u"by-hand"_s].clear();
    request(fresh, {});
}

void TowerControls::refresh(const Snapshot& /*snapshot*/)
{
    const bool isByHand = options().contains(u"by-hand"_s);
    m_ui->handBar->setVisible(isByHand);
    m_stage.setInteractive(isByHand);
    for (QAction* action : actions())
        action->setVisible(isByHand);
}

/// After stepping back through the moves, the game goes on from there.
void TowerControls::showSnapshot(const Snapshot& snapshot)
{
    const auto* byHand = dynamic_cast<const HandSnapshot*>(&snapshot);
    if (!byHand)
        return;
    m_towers = byHand->towers();
    m_moves = byHand->moves();
    m_ui->actionUndoMove->setEnabled(!m_moves.isEmpty());
    m_ui->actionStartAgain->setEnabled(!m_moves.isEmpty());
    m_ui->actionHint->setEnabled(m_towers.shortestSolution().moves > 0);
}

void TowerControls::tryMove(const QString& pegs)
{
    if (!options().contains(u"by-hand"_s))
        return;
    const TowerMove move{pegs[0].toLatin1(), pegs[1].toLatin1(), pegs.sliced(2).toInt()};
    if (const QString violation = m_towers.violationOf(move); !violation.isEmpty()) {
        m_stage.showMoveArrow(move, false);
        emit errorOccurred(violation);
        return;
    }
    m_towers.make(move);
    m_moves << move;
    requestMoves();
}

void TowerControls::undo()
{
    if (m_moves.isEmpty())
        return;
    const TowerMove last = m_moves.takeLast();
    m_towers.make({last.to, last.from});
    requestMoves();
}

void TowerControls::showHint()
{
    const Towers::Way way = m_towers.shortestSolution();
    if (!way.firstMove)
        return;
    m_stage.showMoveArrow(*way.firstMove, true);
    emit messageRaised(tr("Move disc %1 from %2 to %3. From here, the shortest way takes %4.")
                           .arg(way.firstMove->disc)
                           .arg(way.firstMove->from)
                           .arg(way.firstMove->to)
                           .arg(movesPhrase(way.moves)));
}

void TowerControls::requestMoves()
{
    QStringList moves;
    for (const TowerMove& move : std::as_const(m_moves))
        moves << move.pegs();
    Options changed = options();
    changed.insert(u"by-hand"_s, moves.join(u','));
    request(changed, {Position::Kind::End});
}

} // namespace rlab
