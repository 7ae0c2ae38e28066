#include "window/practise/variations.h"

#include "ui_main_window.h"
#include "window/window_parts.h"

using namespace Qt::StringLiterals;

namespace rlab {

Variations::Variations(WindowParts& parts) : m_parts(parts)
{
    const Ui::MainWindow& ui = parts.ui;
    ui.restoreButton->setDefaultAction(ui.actionRestore);
    connect(ui.actionByHand, &QAction::triggered, this, [this](bool on) { on ? startByHand() : restore(); });
    connect(ui.actionRestore, &QAction::triggered, this, &Variations::restore);
    connect(ui.breakMenu, &QMenu::aboutToShow, this, &Variations::offerFlaws);
    connect(&parts.desks, &Desks::runChanged, this, &Variations::showState);
}

void Variations::offerFlaws()
{
    QMenu* menu = m_parts.ui.breakMenu;
    const Player& player = m_parts.player();
    menu->clear();
    for (const Flaw& flaw : player.lesson().flaws()) {
        QAction* action = menu->addAction(flaw.title, this, [this, &player, name = flaw.name](bool on) {
            const Lesson& lesson = player.lesson();
            if (on)
                m_parts.player().load(lesson.broken(lesson.sound(player.options()), name), {});
            else
                restore();
        });
        action->setCheckable(true);
        action->setChecked(player.options().value(u"break"_s) == flaw.name);
    }
}

/// From a lesson that is no puzzle, it goes to the first one that is.
void Variations::startByHand()
{
    LessonDesk* desk = &m_parts.desks.current();
    for (auto other = m_parts.desks.all().begin(); desk->lesson().handOption().isEmpty(); ++other)
        desk = other->get();
    if (desk != &m_parts.desks.current())
        m_parts.notice.inform(
            tr("Only the towers can be solved by hand, so this is %1.").arg(desk->lesson().title()));
    Options options = desk->lesson().sound(desk->player().options());
    const Options game = m_games.value(&desk->lesson());
    options.insert(desk->lesson().handOption(),
                   desk->lesson().sound(game) == options ? game.value(desk->lesson().handOption()) : QString());
    m_parts.desks.open(desk->lesson(), options, {Position::Kind::End});
}

void Variations::restore()
{
    Player& player = m_parts.player();
    player.load(player.lesson().sound(player.options()), {});
}

void Variations::showState()
{
    const Ui::MainWindow& ui = m_parts.ui;
    const Player& player = m_parts.player();
    const bool isByHand = player.options().contains(player.lesson().handOption());
    const bool isVaried = player.lesson().sound(player.options()) != player.options();
    if (isByHand)
        m_games.insert(&player.lesson(), player.options());
    ui.actionByHand->setChecked(isByHand);
    ui.breakMenu->setEnabled(!player.lesson().flaws().isEmpty());
    ui.actionRestore->setEnabled(isVaried);
    ui.actionRestore->setIconText(isByHand ? tr("Done") : tr("Mend it"));
    ui.restoreButton->setVisible(isVaried);
    m_parts.desks.placeControls();
}

} // namespace rlab
