#include "ui/teaching/present/notes_window.h"

#include "ui/teaching/present/lecture_navigator.h"
#include "ui_notes_window.h"

#include <QScreen>

namespace rlab {

NotesWindow::NotesWindow(const LectureNavigator& navigator)
    : m_navigator(navigator), m_ui(std::make_unique<Ui::NotesWindow>())
{
    m_ui->setupUi(this);
    // The clicker's keys must keep going to the projector's window.
    setWindowFlag(Qt::WindowDoesNotAcceptFocus);
    setAttribute(Qt::WA_ShowWithoutActivating);
    setAttribute(Qt::WA_QuitOnClose, false);
    setAttribute(Qt::WA_StyledBackground);
    connect(&navigator, &LectureNavigator::changed, this, &NotesWindow::refresh);
    refresh();
}

NotesWindow::~NotesWindow() = default;

void NotesWindow::showOn(QScreen* screen)
{
    const QRect area = screen->availableGeometry();
    const int margin = area.height() / 10;
    setScreen(screen);
    setGeometry(area.adjusted(margin, margin, -margin, -margin));
    show();
}

void NotesWindow::refresh()
{
    const Stop stop = m_navigator.stop().value_or(Stop());
    m_ui->place->setText(m_navigator.place());
    m_ui->title->setText(stop.title);
    if (m_ui->speakerNote->toPlainText() != stop.note)
        m_ui->speakerNote->setPlainText(stop.note);
    m_ui->nextPress->setText(m_navigator.nextPress());
}

} // namespace rlab
