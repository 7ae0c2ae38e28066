#include "window/desks.h"

#include "controls/dialogs.h"
#include "ui_main_window.h"
#include "window/notice.h"

#include <QActionGroup>

using namespace Qt::StringLiterals;

namespace rlab {

Desks::Desks(Ui::MainWindow& ui, Worker& worker, Notice& notice, const QString& recoveryFolder)
    : m_ui(ui), m_notice(notice), m_actions(new QActionGroup(this))
{
    for (const CatalogueEntry& entry : catalogue())
        add(entry, worker, recoveryFolder);
    m_ui.lessonMenu->addSeparator();
    connect(this, &Desks::snapshotChanged, this, &Desks::dismissOldNotice);
}

Desks::~Desks()
{
    // A field that loses the focus as it goes would ask a desk for a run.
    for (const auto& desk : m_desks)
        desk->controls().disconnect();
}

void Desks::add(const CatalogueEntry& entry, Worker& worker, const QString& recoveryFolder)
{
    LessonDesk* desk =
        m_desks.emplace_back(std::make_unique<LessonDesk>(entry, worker, m_ui.controls, recoveryFolder)).get();
    m_ui.controlsLayout->insertWidget(0, &desk->controls());

    desk->controls().setNeighbours([this](const QString& id) {
        const SnapshotPtr& snapshot = of(*lessonWithId(id)).player().snapshot();
        return snapshot ? snapshot->run() : nullptr;
    });

    connect(m_ui.actionAnimate, &QAction::toggled, &desk->player(), &Player::setAnimates);

    QAction* action = m_actions->addAction(entry.lesson->title());
    action->setCheckable(true);
    action->setToolTip(entry.lesson->summary());
    action->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_0 + m_desks.size()));
    connect(action, &QAction::triggered, this, [this, desk] {
        // Keys are for the lesson from here on, and no longer for a field that was being typed in.
        m_ui.central->window()->setFocus();
        m_notice.dismiss();
        show(*desk);
    });
    m_ui.lessonMenu->addAction(action);

    auto* tab = new QToolButton(m_ui.lessonTabs);
    tab->setObjectName(entry.lesson->id() + u"Tab"_s);
    tab->setDefaultAction(action);
    tab->setFocusPolicy(Qt::TabFocus);
    m_ui.lessonTabsLayout->addWidget(tab);

    const auto whileOnShow = [this, desk](auto signal, void (Desks::*slot)()) {
        connect(&desk->player(), signal, this, [this, desk, slot] {
            if (desk == m_current)
                (this->*slot)();
        });
    };
    whileOnShow(&Player::loaded, &Desks::runChanged);
    whileOnShow(&Player::snapshotChanged, &Desks::snapshotChanged);
    whileOnShow(&Player::settled, &Desks::settled);
    whileOnShow(&Player::loadingChanged, &Desks::showLoading);
    connect(&desk->controls(), &LessonControls::widthChanged, this, &Desks::placeControls);
    connect(&desk->controls(), &LessonControls::fileRequested, this, &Desks::fileRequested);
    connect(&desk->controls(), &LessonControls::informed, &m_notice, &Notice::inform);
    connect(&desk->controls(), &LessonControls::complained, &m_notice, &Notice::complain);
    connect(&desk->controls(), &LessonControls::runMade, &m_notice, &Notice::dismiss);
    connect(desk, &LessonDesk::wrongKindOfFile, this, [this, desk](const QString& message) {
        m_notice.complain(m_tried == desk ? m_wrongKindComplaint : message);
        m_tried = m_tried == desk ? nullptr : m_tried;
        showLoading();
    });
    // The desk's own connection comes first, so by now it has said if the file is of the wrong kind.
    connect(&desk->player(), &Player::refused, this, [this, desk] { finishTry(*desk); });
    connect(&desk->player(), &Player::settled, this, [this, desk] { finishTry(*desk); });
    connect(desk, &LessonDesk::refused, &m_notice, &Notice::complain);
}

LessonDesk& Desks::of(const Lesson& lesson) const
{
    return **std::ranges::find(m_desks, &lesson, [](const auto& desk) { return &desk->lesson(); });
}

void Desks::open(const Lesson& lesson, const Options& options, const Position& position)
{
    emit opening();
    LessonDesk& desk = of(lesson);
    desk.controls().whenWorkIsSafe([this, &desk, options, position] {
        desk.player().load(options, position);
        show(desk);
    });
}

void Desks::tryToOpen(const Lesson& lesson, const Options& options, const QString& otherwise)
{
    emit opening();
    LessonDesk& desk = of(lesson);
    desk.controls().whenWorkIsSafe([this, &desk, options, otherwise] {
        m_tried = &desk;
        m_wrongKindComplaint = otherwise;
        desk.player().load(options, {});
        showLoading();
    });
}

void Desks::finishTry(LessonDesk& desk)
{
    if (m_tried == &desk)
        show(desk);
}

void Desks::open(const Lesson& lesson, const Options& options, const RunPtr& run, const Count& step)
{
    emit opening();
    LessonDesk& desk = of(lesson);
    desk.controls().whenWorkIsSafe([this, &desk, options, run, step] {
        desk.player().adopt(options, run, step);
        show(desk);
    });
}

QStringList Desks::recoverWork()
{
    QStringList names;
    for (const auto& desk : m_desks) {
        if (const QString name = desk->recoverWork(); !name.isEmpty()) {
            show(*desk);
            names << name;
        }
    }
    return names;
}

void Desks::show(LessonDesk& desk)
{
    // The window holds the actions too, so that their keys work while the menu is hidden.
    for (QWidget* holder : {static_cast<QWidget*>(m_ui.lessonMenu), m_ui.central->window()}) {
        for (QAction* action : m_current ? m_current->controls().actions() : QList<QAction*>())
            holder->removeAction(action);
        holder->addActions(desk.controls().actions());
    }
    m_tried = nullptr;
    if (const LessonDesk* before = std::exchange(m_current, &desk); before && before != &desk)
        emit lessonSwitched();
    for (std::size_t index = 0; index < m_desks.size(); ++index) {
        m_desks[index]->controls().setVisible(m_desks[index].get() == m_current);
        m_actions->actions().at(static_cast<int>(index))->setChecked(m_desks[index].get() == m_current);
    }
    if (desk.player().snapshot())
        m_lastRun = desk.player().snapshot()->run();
    desk.ensureRun();
    emit deskChanged();
    emit runChanged();
    placeControls();
    showLoading();
}

void Desks::dismissOldNotice()
{
    // A new run leaves a message on show: it may stand in for a refused one, or be one that was recovered.
    const Snapshot& snapshot = *m_current->player().snapshot();
    if (std::exchange(m_lastRun, snapshot.run()).lock() == snapshot.run())
        m_notice.dismiss();
}

void Desks::showLoading()
{
    if (m_current->player().isLoading() || m_tried)
        m_notice.announceWait(this, tr("Working it out…"));
    else
        m_notice.endWait(this);
}

void Desks::placeControls()
{
    if (!m_current)
        return;
    constexpr int gaps = 60;
    // These two are in the menus as well, and must not push a single field into a row of its own.
    constexpr int oneField = 140;
    int roomy = m_ui.lessonTabs->sizeHint().width() + oneField + gaps;
    for (const QWidget* button : {m_ui.practiseButton, m_ui.presentNowButton, m_ui.exportButton})
        roomy += button->sizeHint().width();
    for (QWidget* button : {m_ui.practiseButton, m_ui.presentNowButton})
        button->setVisible(roomy <= m_ui.central->window()->width());
    const int restore = m_ui.restoreButton->isHidden() ? 0 : m_ui.restoreButton->sizeHint().width();
    m_ui.exportButton->setVisible(m_ui.lessonTabs->sizeHint().width() + restore +
                                      m_ui.exportButton->sizeHint().width() + gaps <=
                                  m_ui.central->window()->width());

    const int needed = m_ui.lessonTabs->sizeHint().width() + m_current->controls().sizeHint().width() +
                       m_ui.topButtons->sizeHint().width() + gaps;
    const bool fits = needed <= m_ui.central->window()->width();
    if (fits == (m_ui.topBar->itemAtPosition(1, 0) == nullptr))
        return;
    m_ui.topBar->removeWidget(m_ui.controls);
    if (fits)
        m_ui.topBar->addWidget(m_ui.controls, 0, 1);
    else
        m_ui.topBar->addWidget(m_ui.controls, 1, 0, 1, 3);
}

} // namespace rlab
