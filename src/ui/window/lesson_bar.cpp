#include "ui/window/lesson_bar.h"

#include "ui/theme/icons.h"
#include "ui/theme/widget_style.h"
#include "ui_lesson_bar.h"

#include <QMenu>

using namespace Qt::StringLiterals;

namespace rlab {

LessonBar::LessonBar(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::LessonBar>())
{
    m_ui->setupUi(this);
}

LessonBar::~LessonBar() = default;

void LessonBar::setButtons(const Buttons& buttons)
{
    m_ui->restoreButton->setDefaultAction(buttons.restore);
    m_ui->examplesButton->setDefaultAction(buttons.examples);
    m_ui->practiseButton->setMenu(buttons.practise);
    // The button misses the pointer's leaving while its menu is open.
    connect(buttons.practise, &QMenu::aboutToHide, this,
            [this] { m_ui->practiseButton->setAttribute(Qt::WA_UnderMouse, false); });
    m_ui->presentNowButton->setDefaultAction(buttons.present);
    m_ui->exportButton->setDefaultAction(buttons.exportAs);
    m_ui->restoreButton->setVisible(buttons.restore->isEnabled());
    connect(buttons.restore, &QAction::changed, this, [this, restore = buttons.restore] {
        m_ui->restoreButton->setVisible(restore->isEnabled());
        arrange();
    });
}

void LessonBar::setTheme(const Theme& theme)
{
    m_ui->exportButton->defaultAction()->setIcon(labelIcon(u"picture"_s, theme.ink));
    m_ui->exportButton->setIconSize(QSize(20, 16) * theme.scale);
}

void LessonBar::addLesson(const QString& id, QAction* action, QWidget& controls)
{
    auto* tab = new QToolButton(m_ui->lessonTabs);
    tab->setObjectName(id + u"Tab"_s);
    tab->setDefaultAction(action);
    tab->setFocusPolicy(Qt::TabFocus);
    m_ui->lessonTabsLayout->addWidget(tab);
    tab->setVisible(action->isVisible());
    connect(action, &QAction::visibleChanged, this, [this, tab, action] {
        tab->setVisible(action->isVisible());
        arrange();
    });
    m_ui->controlsLayout->insertWidget(0, &controls);
    controls.hide();
}

void LessonBar::showControls(QWidget& controls)
{
    if (QWidget* before = std::exchange(m_controls, &controls); before && before != &controls)
        before->hide();
    controls.show();
    arrange();
}

void LessonBar::setControlsEnabled(bool enabled)
{
    m_ui->controls->setEnabled(enabled);
}

void LessonBar::arrange()
{
    if (!m_controls)
        return;
    constexpr int gaps = 60;
    // All the buttons are in the menus too. The last of these are hidden first.
    int room = window()->width() - m_ui->lessonTabs->sizeHint().width() - gaps;
    if (!m_ui->restoreButton->isHidden())
        room -= m_ui->restoreButton->sizeHint().width();
    for (QWidget* button :
         {m_ui->exportButton, m_ui->examplesButton, m_ui->presentNowButton, m_ui->practiseButton}) {
        room -= button->sizeHint().width() + m_ui->topButtonsLayout->spacing();
        button->setVisible(room >= 0);
    }

    const int needed = m_ui->lessonTabs->sizeHint().width() + m_controls->sizeHint().width() +
                       m_ui->topButtons->sizeHint().width() + gaps;
    const bool fits = needed <= window()->width();
    if (fits == (m_ui->topBar->itemAtPosition(1, 0) == nullptr))
        return;
    m_ui->topBar->removeWidget(m_ui->controls);
    if (fits)
        m_ui->topBar->addWidget(m_ui->controls, 0, 1);
    else
        m_ui->topBar->addWidget(m_ui->controls, 1, 0, 1, 3);
}

} // namespace rlab
