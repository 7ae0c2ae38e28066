#include "window/main_window.h"

#include "language/language.h"
#include "ui_main_window.h"
#include "window/classroom.h"
#include "window/file_menu.h"
#include "window/focus_ring.h"
#include "window/help_menu.h"
#include "window/tab_order.h"
#include "window/window_parts.h"
#include "window/window_preferences.h"

#include "controls/dialogs.h"
#include <QFileInfo>
#include <QKeyEvent>
#include <QScrollBar>
#include <QTabBar>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

bool scrollsSideways(const QWidget* control)
{
    const auto* output = qobject_cast<const OutputPane*>(control);
    return output && output->horizontalScrollBar()->maximum() > 0;
}

/// Holding a key down is for going on further. It must not add 25 stops, or flicker a switch.
void letOnlyStepsRepeat(const Ui::MainWindow& ui)
{
    const QList<QAction*> repeating{
        ui.actionStep,       ui.actionBack,    ui.actionOver,     ui.actionBackOver,     ui.actionOut,
        ui.actionBaseCase,   ui.actionReturn,  ui.actionFaster,   ui.actionSlower,       ui.actionMoreDetail,
        ui.actionLessDetail, ui.actionZoomIn,  ui.actionZoomOut,  ui.actionTreeZoomIn,   ui.actionTreeZoomOut,
        ui.actionLarger,     ui.actionSmaller, ui.actionNextStop, ui.actionPreviousStop, ui.actionUndoLecture};
    for (QAction* action : ui.central->window()->findChildren<QAction*>()) {
        if (!repeating.contains(action) && !action->property("repeats").toBool())
            action->setAutoRepeat(false);
    }
}

/// Space plays and the arrows step, except on a control that the user has reached with Tab and that needs them.
bool belongsTo(const QWidget* control, int key)
{
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        return qobject_cast<const QTabBar*>(control) || scrollsSideways(control) ||
               (qobject_cast<const QSlider*>(control) && !qobject_cast<const Timeline*>(control));
    return key == Qt::Key_Space &&
           (qobject_cast<const QAbstractButton*>(control) || qobject_cast<const QComboBox*>(control));
}

} // namespace

MainWindow::MainWindow(QSettings& settings, const QString& recoveryFolder)
    : m_settings(settings), m_ui(std::make_unique<Ui::MainWindow>())
{
    m_ui->setupUi(this);
    m_parts = std::make_unique<WindowParts>(*m_ui, m_worker, recoveryFolder);
    m_classroom = std::make_unique<Classroom>(*m_parts, settings, recoveryFolder);
    m_fileMenu = std::make_unique<FileMenu>(*m_parts, m_classroom->files());
    (new HelpMenu(*m_parts))->setParent(this);
    new FocusRing(this);
    connect(m_ui->languageMenu, &QMenu::aboutToShow, this, &MainWindow::offerLanguages);
    connect(&m_parts->desks, &Desks::deskChanged, this, &MainWindow::showTitle);
    connect(&m_classroom->document(), &LectureDocument::changed, this, &MainWindow::showTitle);

    // A hidden menu bar takes its keys with it, unless the window has the actions too.
    for (const QMenu* menu : m_ui->menuBar->findChildren<QMenu*>()) {
        for (QAction* action : menu->actions()) {
            if (!action->shortcut().isEmpty())
                addAction(action);
        }
    }

    letOnlyStepsRepeat(*m_ui);

    const Preferences preferences = Preferences::read(settings);
    m_language = preferences.language;
    applyPreferences(preferences, *m_parts, m_classroom->presenter());

    // A click on anything that takes no typing brings the keys back to stepping.
    // The caption then has the focus, so a screen reader says each step.
    setFocusPolicy(Qt::ClickFocus);
    setFocusProxy(m_ui->caption);
    setFocus();
}

MainWindow::~MainWindow()
{
    // The widgets talk to the parts and the worker, so they must not outlive those.
    m_fileMenu.reset();
    m_classroom.reset();
    m_parts.reset();
    delete takeCentralWidget();
}

void MainWindow::recoverWork()
{
    QStringList names = m_parts->desks.recoverWork();
    names << m_classroom->recoverLecture();
    if (!names.isEmpty())
        m_parts->notice.announce(recoveredMessage(names));
}

LessonDesk& MainWindow::desk() const
{
    return m_parts->desks.current();
}

bool MainWindow::isSettled() const
{
    return m_parts->workspace.isSettled() && m_parts->desks.isSettled() && m_classroom->isSettled() &&
           !desk().controls().isBusy();
}

void MainWindow::offerLanguages()
{
    // A new window could not go on with any of these.
    const bool isOccupied =
        m_classroom->predictor().isActive() || !m_classroom->files().isSettled() ||
        std::ranges::any_of(m_parts->desks.all(), [](const auto& each) { return each->controls().isBusy(); });
    m_ui->languageMenu->clear();
    for (const Language& language : QList<Language>{{{}, tr("As the system")}} + languages()) {
        QAction* action = m_ui->languageMenu->addAction(language.name, this, [this, code = language.code] {
            m_language = code;
            emit languageChosen(code);
        });
        action->setEnabled(!isOccupied);
        action->setCheckable(true);
        action->setChecked(language.code == m_language);
    }
}

void MainWindow::savePreferences()
{
    Preferences preferences = gatherPreferences(*m_parts, m_classroom->presenter());
    preferences.language = m_language;
    preferences.write(m_settings);
}

bool MainWindow::askAboutUnsavedWork()
{
    const auto closeAgain = [this] { QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection); };
    for (const auto& desk : m_parts->desks.all()) {
        if (desk->controls().hasUnsavedWork()) {
            m_parts->desks.show(*desk);
            desk->controls().whenWorkIsSafe(closeAgain);
            return true;
        }
    }
    if (!m_classroom->document().isModified())
        return false;
    m_classroom->files().whenSafe([this, closeAgain] {
        m_classroom->document().close();
        closeAgain();
    });
    return true;
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(!askAboutUnsavedWork());
    if (event->isAccepted())
        savePreferences();
}

std::function<void(MainWindow&)> MainWindow::handOver()
{
    const auto layout = m_parts->layout.handOver();
    savePreferences();
    QList<std::function<void(LessonDesk&)>> desks;
    for (const std::unique_ptr<LessonDesk>& each : m_parts->desks.all())
        desks << each->handOver();
    return [desks, layout, lecture = m_classroom->handOver()](MainWindow& next) {
        for (int index = 0; index < desks.size(); ++index)
            desks[index](*next.m_parts->desks.all()[index]);
        layout(next.m_parts->layout);
        lecture(*next.m_classroom);
    };
}

void MainWindow::showTitle()
{
    const LectureDocument& document = m_classroom->document();
    QString subject = desk().lesson().title();
    if (!document.path().isEmpty())
        subject = QFileInfo(document.path()).fileName();
    else if (document.isOpen())
        subject = document.lecture().title.isEmpty() ? tr("Lecture") : document.lecture().title;
    setWindowTitle(
        tr("%1 – Recursion Lab")
            .arg(subject.replace(u"[*]"_s, u"[*][*]"_s) + (document.isOpen() ? u"[*]"_s : QString())));
    setWindowModified(document.isModified());
}

void MainWindow::openLesson(const Lesson& lesson, const Options& options, const Position& position)
{
    m_parts->desks.open(lesson, options, position);
}

void MainWindow::openRun(const Lesson& lesson, const Options& options, const RunPtr& run, const Count& step)
{
    m_parts->desks.open(lesson, options, run, step);
}

void MainWindow::openFiles(const QStringList& paths)
{
    m_fileMenu->openFiles(paths);
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/)
{
    m_parts->appearance.refresh();
    m_parts->desks.placeControls();
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride &&
        belongsTo(focusWidget(), static_cast<QKeyEvent*>(event)->key())) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        m_parts->notice.dismiss();
        setFocus();
    }
    return QMainWindow::event(event);
}

bool MainWindow::focusNextPrevChild(bool next)
{
    const QWidgetList stops = tabStopsIn(*m_ui->central);
    if (stops.isEmpty())
        return false;
    // The focus of a widget that has just been hidden goes home, and shows no ring.
    if (const qsizetype index = stops.indexOf(focusWidget()); index < 0)
        setFocus();
    else
        stops[(index + (next ? 1 : stops.size() - 1)) % stops.size()]->setFocus(next ? Qt::TabFocusReason
                                                                                     : Qt::BacktabFocusReason);
    return true;
}

} // namespace rlab
