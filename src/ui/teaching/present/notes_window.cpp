#include "ui/teaching/present/notes_window.h"

#include "core/input_error.h"
#include "lessons/catalogue/catalogue.h"
#include "ui/teaching/present/lecture_navigator.h"
#include "ui/theme/widget_style.h"
#include "ui_notes_window.h"

#include <QScreen>
#include <QTime>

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
    connect(&m_clock, &QTimer::timeout, this, &NotesWindow::showTime);
    restartClock();
    refresh();
}

NotesWindow::~NotesWindow() = default;

void NotesWindow::setTheme(Theme::Kind theme)
{
    m_theme = theme;
    if (isVisible())
        setStyleSheet(styleSheetOf(Theme::of(theme)));
    findNextPicture();
}

void NotesWindow::showOn(QScreen* screen)
{
    const QRect area = screen->availableGeometry();
    const int margin = area.height() / 10;
    setStyleSheet(styleSheetOf(Theme::of(m_theme)));
    setScreen(screen);
    setGeometry(area.adjusted(margin, margin, -margin, -margin));
    show();
    m_clock.start(std::chrono::seconds(1));
    showTime();
    findNextPicture();
}

void NotesWindow::hideEvent(QHideEvent* event)
{
    m_clock.stop();
    m_jobs.cancel();
    m_ui->nextPicture->clear();
    QWidget::hideEvent(event);
}

void NotesWindow::showTime()
{
    m_ui->clock->setText(tr("%1 · presenting for %2 min")
                             .arg(QLocale().toString(QTime::currentTime(), QLocale::ShortFormat))
                             .arg(m_presentingTime.elapsed() / 60'000));
}

void NotesWindow::findNextPicture()
{
    const std::optional<LectureNavigator::Picture> next =
        isVisible() ? m_navigator.nextPicture() : std::nullopt;
    if (!next) {
        m_jobs.cancel();
        m_ui->nextPicture->clear();
        return;
    }
    using Found = std::pair<FrameStyle, FrameData>;
    const FrameStyle style{
        .size = {1280, 720}, .panes = next->view.panes, .theme = m_theme, .hidden = next->view.hidden};
    m_jobs.submit(
        [picture = *next, style](const std::stop_token& stop) {
            const StopSpan span = picture.find(stop);
            if (!span.run)
                return Found();
            FrameStyle shown = style;
            shown.question = span.question;
            if (span.question && picture.isAsking)
                shown.hidden.merge(Question::hiddenElements());
            return Found(shown, FrameData::of(Motion::still(span.run->snapshot(span.first)), shown,
                                              picture.stride.detail));
        },
        [this, lesson = next->lesson](const Found& found) {
            const auto& [shown, frame] = found;
            if (!frame.motion.to)
                return;
            m_ui->nextPicture->setFrameStyle(shown, *frame.motion.to->run(), stageFor(*lesson));
            m_ui->nextPicture->setFrameData(frame, 1);
        },
        [this](const InputError&) { m_ui->nextPicture->clear(); });
}

void NotesWindow::refresh()
{
    const Stop stop = m_navigator.stop().value_or(Stop());
    m_ui->place->setText(m_navigator.place());
    m_ui->title->setText(stop.title);
    if (m_ui->speakerNote->toPlainText() != stop.note)
        m_ui->speakerNote->setPlainText(stop.note);
    m_ui->nextPress->setText(m_navigator.nextPress());
    findNextPicture();
}

} // namespace rlab
