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
        QAction* action = menu->addAction(
            flaw.title, this, [this, name = flaw.name](bool on) { on ? breakWith(name) : restore(); });
        action->setCheckable(true);
        action->setChecked(player.options().value(u"break"_s) == flaw.name);
    }
}

void Variations::breakWith(const QString& flaw)
{
    Player& player = m_parts.player();
    const Lesson& lesson = player.lesson();
    const Options sound = lesson.sound(player.options());
    if (!player.options().contains(u"break"_s))
        m_unbroken.insert(&lesson, sound);
    player.load(lesson.broken(sound, flaw), {});
}

void Variations::startByHand()
{
    const Lesson& lesson = m_parts.player().lesson();
    Options options = lesson.sound(m_parts.player().options());
    const Options game = m_games.value(&lesson);
    options.insert(lesson.handOption(),
                   lesson.sound(game) == options ? game.value(lesson.handOption()) : QString());
    m_parts.desks.open(lesson, options, {Position::Kind::End});
}

void Variations::restore()
{
    Player& player = m_parts.player();
    const Lesson& lesson = player.lesson();
    // An input that the user has chosen or changed since breaking stays.
    const bool isAsBroken =
        m_unbroken.contains(&lesson) &&
        lesson.broken(m_unbroken[&lesson], player.options().value(u"break"_s)) == player.options();
    player.load(isAsBroken ? m_unbroken.take(&lesson) : lesson.sound(player.options()), {});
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
    ui.actionByHand->setEnabled(!player.lesson().handOption().isEmpty());
    ui.breakMenu->setEnabled(!player.lesson().flaws().isEmpty());
    ui.actionRestore->setEnabled(isVaried);
    ui.actionRestore->setIconText(isByHand ? tr("Done") : tr("Mend it"));
    ui.restoreButton->setVisible(isVaried);
    m_parts.desks.placeControls();
}

} // namespace rlab
