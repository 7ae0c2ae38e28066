#include "ui/window/lesson_bar.h"

#include "ui/theme/widget_style.h"
#include "ui_lesson_bar.h"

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
    m_ui->practiseButton->setMenu(buttons.practise);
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
    // Practise and Present are also in the menus. Hide their buttons if they would push even a single field
    // into a second row.
    constexpr int oneField = 140;
    int widthForAllButtons = m_ui->lessonTabs->sizeHint().width() + oneField + gaps;
    for (const QWidget* button : {m_ui->practiseButton, m_ui->presentNowButton, m_ui->exportButton})
        widthForAllButtons += button->sizeHint().width();
    for (QWidget* button : {m_ui->practiseButton, m_ui->presentNowButton})
        button->setVisible(widthForAllButtons <= window()->width());
    const int restore = m_ui->restoreButton->isHidden() ? 0 : m_ui->restoreButton->sizeHint().width();
    m_ui->exportButton->setVisible(m_ui->lessonTabs->sizeHint().width() + restore +
                                       m_ui->exportButton->sizeHint().width() + gaps <=
                                   window()->width());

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
