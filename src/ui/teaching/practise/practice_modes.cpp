#include "ui/teaching/practise/practice_modes.h"

#include "ui/window/window_parts.h"
#include "ui_practise_menu.h"

using namespace Qt::StringLiterals;

namespace rlab {

PracticeModes::PracticeModes(WindowParts& parts, const Ui::PractiseMenu& menu) : m_parts(parts), m_menu(menu)
{
    connect(menu.actionByHand, &QAction::triggered, this, [this](bool on) {
        OpenLesson& lesson = m_parts.session.lessons.current();
        if (on)
            m_parts.lessonViews.open(lesson.lesson(), lesson.byHandOptions(), {Position::Kind::End});
        else
            lesson.restoreListing();
    });
    connect(menu.actionRestore, &QAction::triggered, this,
            [this] { m_parts.session.lessons.current().restoreListing(); });
    connect(menu.breakMenu, &QMenu::aboutToShow, this, &PracticeModes::fillFlawMenu);
    connect(&parts.session.lessons, &OpenLessons::runChanged, this, &PracticeModes::showState);
}

void PracticeModes::fillFlawMenu()
{
    OpenLesson& lesson = m_parts.session.lessons.current();
    const auto* breakable = lesson.lesson().capability<Breakable>();
    m_menu.breakMenu->clear();
    for (const Breakable::Flaw& flaw : breakable ? breakable->flaws() : QList<Breakable::Flaw>()) {
        QAction* action = m_menu.breakMenu->addAction(flaw.title, this, [&lesson, name = flaw.name](bool on) {
            on ? lesson.breakWith(name) : lesson.restoreListing();
        });
        action->setCheckable(true);
        action->setChecked(lesson.player().options().value(u"break"_s) == flaw.name);
    }
}

void PracticeModes::showState()
{
    const OpenLesson& lesson = m_parts.session.lessons.current();
    m_menu.actionByHand->setChecked(lesson.isByHand());
    m_menu.actionByHand->setEnabled(lesson.lesson().capability<PuzzleLesson>() != nullptr);
    m_menu.breakMenu->setEnabled(lesson.lesson().capability<Breakable>() != nullptr);
    m_menu.actionRestore->setText(lesson.isByHand() ? tr("&Finish doing it yourself")
                                                    : tr("&Fix it: use correct code"));
    m_menu.actionRestore->setIconText(lesson.isByHand() ? tr("Done") : tr("Fix it"));
    m_menu.actionRestore->setEnabled(lesson.isPracticeRun());
}

} // namespace rlab
