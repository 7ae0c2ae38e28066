#include "window/main_window.h"

#include "language/language.h"
#include "ui_main_window.h"
#include "window/classroom.h"
#include "window/export_dialog.h"
#include "window/focus_ring.h"
#include "window/help_menu.h"
#include "window/preferences.h"
#include "window/window_parts.h"

#include <QClipboard>
#include <QFileDialog>
#include <QKeyEvent>
#include <QMimeData>
#include <QScreen>
#include <QStyle>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// In the order of Preferences::closablePanes().
QList<QAction*> paneSwitches(const Ui::MainWindow& ui)
{
    return {ui.actionTree, ui.actionCode, ui.actionCounters, ui.actionTabs};
}

} // namespace

MainWindow::MainWindow(QSettings& settings, const QString& recoveryFolder)
    : m_settings(settings), m_ui(std::make_unique<Ui::MainWindow>())
{
    m_ui->setupUi(this);
    m_parts = std::make_unique<WindowParts>(*m_ui, m_worker);
    m_classroom = std::make_unique<Classroom>(*m_parts, settings, recoveryFolder);
    connectMenus();
    setAcceptDrops(true);
    connect(&m_parts->desks, &Desks::fileRequested, this, &MainWindow::chooseFile);
    connect(&m_parts->desks, &Desks::deskChanged, this, &MainWindow::showTitle);
    connect(&m_classroom->document(), &LectureDocument::changed, this, &MainWindow::showTitle);
    connect(&m_pictureSaver, &PictureSaver::saved, &m_parts->notice, &Notice::inform);
    connect(&m_pictureSaver, &PictureSaver::failed, &m_parts->notice, &Notice::complain);
    restorePreferences();
    m_classroom->recoverLecture();

    // A click on anything that takes no typing brings the keys back to stepping.
    // The caption then has the focus, so a screen reader says each step.
    setFocusPolicy(Qt::ClickFocus);
    setFocusProxy(m_ui->caption);
    setFocus();
}

MainWindow::~MainWindow()
{
    // The widgets talk to the parts and the worker, so they must not outlive those.
    m_classroom.reset();
    m_parts.reset();
    delete takeCentralWidget();
}

LessonDesk& MainWindow::desk() const
{
    return m_parts->desks.current();
}

bool MainWindow::isSettled() const
{
    return m_parts->workspace.isSettled() && m_classroom->isSettled() && !desk().controls().isBusy();
}

void MainWindow::connectMenus()
{
    m_ui->exportButton->setDefaultAction(m_ui->actionExport);
    connect(m_ui->actionOpen, &QAction::triggered, this, &MainWindow::chooseFile);
    connect(m_ui->actionPaste, &QAction::triggered, this,
            [this] { openData(QApplication::clipboard()->mimeData()); });
    connect(m_ui->actionSavePicture, &QAction::triggered, this, &MainWindow::savePicture);
    connect(m_ui->actionCopyPicture, &QAction::triggered, this, &MainWindow::copyPicture);
    connect(m_ui->actionExport, &QAction::triggered, this, &MainWindow::openExport);
    connect(m_ui->actionQuit, &QAction::triggered, this, &QWidget::close);
    connect(m_ui->languageMenu, &QMenu::aboutToShow, this, &MainWindow::offerLanguages);
    (new HelpMenu(*m_parts))->setParent(this);
    new FocusRing(this);

    // A hidden menu bar takes its keys with it, unless the window has the actions too.
    for (const QMenu* menu : m_ui->menuBar->findChildren<QMenu*>()) {
        for (QAction* action : menu->actions()) {
            if (!action->shortcut().isEmpty())
                addAction(action);
        }
    }
}

void MainWindow::offerLanguages()
{
    m_ui->languageMenu->clear();
    for (const Language& language : QList<Language>{{{}, tr("As the system")}} + languages()) {
        QAction* action = m_ui->languageMenu->addAction(language.name, this, [this, code = language.code] {
            m_nextLanguage = code;
            close();
        });
        action->setCheckable(true);
        action->setChecked(language.code == m_language);
    }
}

void MainWindow::restorePreferences()
{
    const Preferences preferences = Preferences::read(m_settings);
    m_language = preferences.language;
    m_ui->actionAnimate->setChecked(preferences.animates);
    if (!restoreGeometry(preferences.geometry))
        resize(QSize(1400, 860).boundedTo(screen()->availableSize() -
                                          QSize(8, style()->pixelMetric(QStyle::PM_TitleBarHeight) + 12)));

    m_ui->columns->setSizes({640, 360});
    m_ui->mainColumn->setSizes({690, 310});
    m_ui->sideColumn->setSizes({600, 400});
    for (QSplitter* splitter : findChildren<QSplitter*>())
        splitter->restoreState(preferences.splitters.value(splitter->objectName()));
    for (int page = 0; page < m_ui->panes->count(); ++page) {
        if (m_ui->panes->widget(page)->objectName() == preferences.pane)
            m_ui->panes->setCurrentIndex(page);
    }

    for (int pane = 0; pane < paneSwitches(*m_ui).size(); ++pane)
        paneSwitches(*m_ui)[pane]->setChecked(
            !preferences.closedPanes.contains(Preferences::closablePanes()[pane]));
    m_parts->transport.setStepsPerSecond(preferences.stepsPerSecond);
    m_parts->transport.setStepSize(preferences.stepSize);
    m_classroom->presenter().setScreenName(preferences.screen);

    const Lesson* remembered = lessonWithId(preferences.lesson);
    m_parts->desks.show(remembered ? m_parts->desks.of(*remembered) : *m_parts->desks.all().front());
    m_parts->appearance.setKind(preferences.theme);
    m_parts->appearance.setZoom(preferences.zoom);
}

void MainWindow::savePreferences()
{
    Preferences preferences;
    preferences.geometry = m_classroom->presenter().windowGeometry();
    preferences.language = m_language;
    preferences.animates = m_ui->actionAnimate->isChecked();
    preferences.zoom = m_parts->appearance.zoom();
    // What is kept is the user's own layout, without what a zoom, the projector or a lecture made of it.
    m_classroom->presenter().leave();
    m_parts->layout.restoreOwnView();
    m_parts->layout.restoreOwnColumns();

    for (const QSplitter* splitter : {m_ui->columns, m_ui->mainColumn, m_ui->sideColumn})
        preferences.splitters.insert(splitter->objectName(), splitter->saveState());
    for (int pane = 0; pane < paneSwitches(*m_ui).size(); ++pane) {
        if (!paneSwitches(*m_ui)[pane]->isChecked())
            preferences.closedPanes << Preferences::closablePanes()[pane];
    }
    preferences.pane = m_ui->panes->currentWidget()->objectName();
    preferences.lesson = desk().lesson().id();
    preferences.theme = m_parts->appearance.kind();
    preferences.screen = m_classroom->presenter().screenName();
    preferences.stepsPerSecond = m_parts->transport.stepsPerSecond();
    preferences.stepSize = m_parts->transport.stepSize();
    preferences.write(m_settings);
}

bool MainWindow::askAboutUnsavedWork()
{
    const auto closeAgain = [this, language = m_nextLanguage] {
        m_nextLanguage = language;
        QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
    };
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
    const bool mustWait = askAboutUnsavedWork();
    const std::optional<QString> language = std::exchange(m_nextLanguage, std::nullopt);
    event->setAccepted(!mustWait);
    if (mustWait)
        return;
    m_language = language.value_or(m_language);
    savePreferences();
    if (language)
        emit reopenRequested();
}

std::function<void(MainWindow&)> MainWindow::place() const
{
    QList<std::tuple<const Lesson*, Options, Position>> runs;
    for (const std::unique_ptr<LessonDesk>& each : m_parts->desks.all()) {
        if (const Player& player = each->player(); player.snapshot())
            runs.append({&player.lesson(),
                         player.lesson().selfContained(player.options(), *player.snapshot()->run()),
                         Position::lasting(*player.snapshot())});
    }
    return [runs, &shown = desk().lesson(), resumeLecture = m_classroom->place()](MainWindow& next) {
        for (const auto& [lesson, options, position] : runs)
            next.openLesson(*lesson, options, position);
        next.m_parts->desks.show(next.m_parts->desks.of(shown));
        resumeLecture(*next.m_classroom);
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
    const Lesson& lesson = lessonForFile(paths.first());
    QStringList absolute;
    for (const QString& path : lesson.opens(paths.first()) ? paths : paths.first(1))
        absolute << QFileInfo(path).absoluteFilePath();
    if (isLectureName(paths.first()))
        m_classroom->files().open(absolute.first());
    else
        openLesson(lesson, withList({}, lesson.fileOption(), absolute), {});
}

void MainWindow::openData(const QMimeData* data)
{
    const Lesson& lesson = lessonForFile();
    QStringList paths;
    for (const QUrl& url : data ? data->urls() : QList<QUrl>())
        paths << url.toLocalFile();
    if (!paths.value(0).isEmpty())
        openFiles(paths);
    else if (data && data->hasText() && !data->hasUrls())
        openLesson(lesson, {{lesson.textOption(), data->text()}}, {});
    else
        m_parts->notice.complain(
            tr("There is no maze in that. Paste or drop a maze's text, or a file from this computer."));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    // A move would let a file manager delete the file.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(event->mimeData()->hasUrls() || event->mimeData()->hasText());
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openData(event->mimeData());
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/)
{
    m_parts->appearance.refresh();
    m_parts->desks.placeControls();
}

bool MainWindow::event(QEvent* event)
{
    // Space is Play, except on a control that the user has reached with Tab.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space &&
        (qobject_cast<QAbstractButton*>(focusWidget()) || qobject_cast<QComboBox*>(focusWidget()))) {
        event->accept();
        return true;
    }
    return QMainWindow::event(event);
}

void MainWindow::chooseFile()
{
    auto* dialog = new QFileDialog(this, tr("Open"), {},
                                   tr("Lectures, programs and mazes (*.rlab *.c *.cpp *.cc *.cxx *.txt *.maze "
                                      "*.lay *.map *.csv *.tsv *.dat "
                                      "*.png *.bmp *.gif);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this, &MainWindow::openFiles);
    dialog->open();
}

void MainWindow::savePicture()
{
    Player& player = desk().player();
    if (!player.snapshot())
        return;
    player.setPlaying(false);
    m_parts->notice.dismiss();
    m_pictureSaver.askAndSave(m_parts->workspace.capture(),
                              u"%1-step-%2"_s.arg(desk().lesson().id(), toDigits(player.snapshot()->index())));
}

void MainWindow::copyPicture()
{
    if (!desk().player().snapshot())
        return;
    m_parts->notice.dismiss();
    QApplication::clipboard()->setImage(m_parts->workspace.capture());
    m_parts->notice.inform(tr("The picture is on the clipboard."));
}

void MainWindow::openExport()
{
    Player& player = desk().player();
    if (!player.snapshot())
        return;
    player.setPlaying(false);
    if (!m_exportDialog)
        m_exportDialog = std::make_unique<ExportDialog>(m_worker, this);
    m_exportDialog->openFor(
        {player.snapshot(), player.stride(), m_parts->appearance.kind(), desk().lesson().id()},
        [&lesson = player.lesson()] { return stageFor(lesson); });
}

} // namespace rlab
