#include "lessons/maze/ui/guide_bar.h"

#include "ui_maze_guide_bar.h"

#include <QKeyEvent>

namespace rlab {

GuideBar::GuideBar(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::MazeGuideBar>())
{
    m_ui->setupUi(this);
    m_ui->yesButton->setDefaultAction(m_ui->actionYes);
    m_ui->noButton->setDefaultAction(m_ui->actionNo);
    m_ui->takeBackButton->setDefaultAction(m_ui->actionTakeBack);
    m_ui->againButton->setDefaultAction(m_ui->actionAgain);
    // The bar's width decides which row it is in, so the hint keeps its space while hidden.
    QSizePolicy keepsRoom = m_ui->hint->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    m_ui->hint->setSizePolicy(keepsRoom);
    m_ui->hint->setText(tr("Press Step (→) to go on"));
    connect(m_ui->actionYes, &QAction::triggered, this, [this] { answer(u'y'); });
    connect(m_ui->actionNo, &QAction::triggered, this, [this] { answer(u'n'); });
    connect(m_ui->actionTakeBack, &QAction::triggered, this, [this] {
        m_hasJustAnswered = false;
        m_answers.chop(1);
        emit answersChanged(m_answers);
    });
    connect(m_ui->actionAgain, &QAction::triggered, this, [this] { emit answersChanged({}); });
}

GuideBar::~GuideBar() = default;

void GuideBar::answer(QChar letter)
{
    m_hasJustAnswered = true;
    m_answers += letter;
    emit answersChanged(m_answers);
}

void GuideBar::showSnapshot(const MazeSnapshot& snapshot)
{
    const MazeRun& run = snapshot.mazeRun();
    const bool asksNow = snapshot.note().isOpenQuestion;
    m_ui->actionYes->setEnabled(asksNow);
    m_ui->actionNo->setEnabled(asksNow);
    m_ui->actionTakeBack->setEnabled(!m_answers.isEmpty());
    m_ui->actionAgain->setEnabled(!m_answers.isEmpty());
    m_ui->hint->setVisible(!snapshot.atEnd());

    // One direction fits into the question's caption. If there are more, the user steps through them.
    if (!std::exchange(m_hasJustAnswered, false) || !run.searchOptions().isGuided())
        return;
    if (const QList<int> directions = run.directionsSinceLastAnswer(); directions.size() > (asksNow ? 1 : 0))
        emit seekRequested({Position::Kind::Step, directions.first()});
}

void GuideBar::setActive(bool active)
{
    setVisible(active);
    if (active)
        qApp->installEventFilter(this);
    else
        qApp->removeEventFilter(this);
}

/// N is also the window's key for the next base case, so these cannot be ordinary shortcuts.
bool GuideBar::eventFilter(QObject* watched, QEvent* event)
{
    const auto* widget = qobject_cast<QWidget*>(watched);
    if ((event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) || !widget ||
        widget->window() != window() || parentWidget()->isHidden())
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    const QMap<int, QAction*> actions{
        {Qt::Key_Y, m_ui->actionYes}, {Qt::Key_N, m_ui->actionNo}, {Qt::Key_Backspace, m_ui->actionTakeBack}};
    QAction* action = actions.value(key->key());
    if (!action || key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress && !key->isAutoRepeat())
        action->trigger();
    return true;
}

} // namespace rlab
