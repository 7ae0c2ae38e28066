#include "ui/window/main_window.h"

#include "core/language.h"
#include "ui/panes/output_pane.h"
#include "ui/panes/timeline/timeline.h"
#include "ui/teaching/teaching_controller.h"
#include "ui/widgets/focus_ring.h"
#include "ui/widgets/tab_order.h"
#include "ui/window/file_menu.h"
#include "ui/window/help_menu.h"
#include "ui/window/preferences.h"
#include "ui/window/view_menu.h"
#include "ui_file_menu.h"
#include "ui_help_menu.h"
#include "ui_main_window.h"
#include "ui_practise_menu.h"
#include "ui_present_menu.h"
#include "ui_view_menu.h"

#include "lessons/program/runner/program_document.h"
#include "ui/editor/editor_controller.h"
#include "ui/window/comparison_menu.h"
#include "ui/window/program_menu.h"
#include <QAbstractButton>
#include <QComboBox>
#include <QFileInfo>
#include <QKeyEvent>
#include <QScreen>
#include <QScrollBar>
#include <QStyle>
#include <QTabBar>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

bool scrollsSideways(const QWidget* control)
{
    const auto* output = qobject_cast<const OutputPane*>(control);
    return output && output->horizontalScrollBar()->maximum() > 0;
}

/// Returns whether the focused control needs `key` itself. Otherwise Space plays and the arrow keys step.
bool controlNeedsKey(const QWidget* control, int key)
{
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        return qobject_cast<const QTabBar*>(control) || scrollsSideways(control) ||
               (qobject_cast<const QSlider*>(control) && !qobject_cast<const Timeline*>(control));
    return key == Qt::Key_Space &&
           (qobject_cast<const QAbstractButton*>(control) || qobject_cast<const QComboBox*>(control));
}

template <class Form>
QMenu* addMenu(QMenuBar& bar, Form& form)
{
    auto* menu = new QMenu(&bar);
    form.setupUi(menu);
    bar.addMenu(menu);
    return menu;
}

} // namespace

/// Each controller is given only the menus that it serves.
struct MainWindow::Menus {
    Ui::FileMenu file;
    Ui::ViewMenu view;
    Ui::PresentMenu present;
    Ui::PractiseMenu practise;
    Ui::HelpMenu help;
};

MainWindow::MainWindow(Session& session, QSettings& settings)
    : m_session(session),
      m_settings(settings),
      m_ui(std::make_unique<Ui::MainWindow>()),
      m_menus(std::make_unique<Menus>())
{
    m_ui->setupUi(this);
    QMenuBar& bar = *m_ui->menuBar;
    addMenu(bar, m_menus->file);
    bar.addMenu(m_ui->lessonMenu);
    QMenu* runMenu = bar.addMenu(QString());
    addMenu(bar, m_menus->view);
    addMenu(bar, m_menus->present);
    QMenu* practiseMenu = addMenu(bar, m_menus->practise);
    addMenu(bar, m_menus->help);

    auto* runView = new RunView(session.worker, session.view, m_ui->central);
    auto* transport = new TransportBar(*runMenu, *runView, session.worker, m_ui->central);
    m_ui->body->addWidget(runView, 1);
    m_ui->centralLayout->addWidget(transport);
    m_ui->lessonBar->setButtons({m_menus->practise.actionRestore, m_ui->actionExamples, practiseMenu,
                                 m_menus->present.actionPresent, m_menus->file.actionExport});
    m_lessonViews =
        std::make_unique<LessonViews>(session.lessons, *m_ui->lessonBar, *m_ui->lessonMenu, runView->notice());
    m_appearance = std::make_unique<Appearance>(*this, m_menus->view, runView->notice());
    m_parts = std::make_unique<WindowParts>(
        WindowParts{session, *this, *runView, *transport, *m_lessonViews, *m_appearance, runView->notice()});
    connectParts();

    m_teaching = std::make_unique<TeachingController>(
        *m_parts,
        TeachingController::Widgets{*m_ui->titleStrip, *m_ui->lecturePanel, *m_ui->questionCard, m_menus->file,
                                    m_menus->present, m_menus->practise},
        settings);
    connect(m_teaching.get(), &TeachingController::modeChanged, this, &MainWindow::showMode);
    addProgramControllers();
    m_fileMenu = std::make_unique<FileMenu>(*m_parts, m_menus->file, m_teaching->files(), *m_editor);
    (new ViewMenu(session.view, *runView, m_menus->view, m_menus->present))->setParent(this);
    (new HelpMenu(*m_parts, m_menus->help, bar))->setParent(this);
    new FocusRing(this);

    // The shortcuts of a hidden menu bar work only if the window has the actions too.
    for (const QMenu* menu : bar.findChildren<QMenu*>()) {
        for (QAction* action : menu->actions()) {
            if (!action->shortcut().isEmpty())
                addAction(action);
        }
    }
    applyPreferences(Preferences::read(settings));
    showMode();
    m_teaching->showLecture();

    // A click outside the text fields moves the focus back, so that keys step again.
    setFocusPolicy(Qt::ClickFocus);
    setFocusProxy(runView);
    setFocus();
}

MainWindow::~MainWindow()
{
    // Move the focus first. A field that lost it later would signal to controls that are partly destroyed.
    setFocus();
    m_session.lessons.disconnect(this);
    m_session.lecture.disconnect(this);
    m_fileMenu.reset();
    m_comparisonMenu.reset();
    m_programMenu.reset();
    m_editor.reset();
    m_teaching.reset();
    m_lessonViews.reset();
    delete takeCentralWidget();
}

void MainWindow::addProgramControllers()
{
    QMenu& menu = *m_ui->lessonMenu;
    menu.addActions({m_ui->actionExamples, m_ui->actionEditCode, m_ui->actionMeasure});
    m_besideMenu = menu.addMenu(tr("Side &by side with"));
    menu.addSeparator();
    m_parts->runView.setProgramActions(m_ui->actionEditCode, m_ui->actionMeasure);
    m_editor = std::make_unique<EditorController>(*m_parts, m_menus->file, *m_ui->actionEditCode);
    m_programMenu =
        std::make_unique<ProgramMenu>(*m_parts, *m_editor, *m_ui->actionExamples, *m_ui->actionMeasure);
    m_comparisonMenu = std::make_unique<ComparisonMenu>(*m_parts, *m_besideMenu);
}

void MainWindow::connectParts()
{
    connect(m_lessonViews.get(), &LessonViews::growthToggled, this, [&view = m_session.view] {
        view.setPaneShown(view.view().panes.contains(PaneKind::Growth) ? PaneKind::Stack : PaneKind::Growth,
                          true);
    });
    connect(&m_session.lessons, &OpenLessons::currentChanged, this, &MainWindow::showCurrentLesson);
    connect(&m_session.lecture, &LectureDocument::changed, this, &MainWindow::showTitle);
    connect(&m_parts->transport, &TransportBar::messageRaised, &m_parts->notice, &Notice::showBriefly);
    connect(m_lessonViews.get(), &LessonViews::toolCaptionChanged, &m_parts->runView, &RunView::refresh);
    connect(m_menus->view.languageMenu, &QMenu::aboutToShow, this, &MainWindow::fillLanguageMenus);
    connect(m_menus->view.listingMenu, &QMenu::aboutToShow, this, &MainWindow::fillLanguageMenus);
    for (const auto& lesson : m_session.lessons.all())
        connect(m_menus->view.actionAnimate, &QAction::toggled, &lesson->player(), &Player::setAnimates);
    connect(m_appearance.get(), &Appearance::changed, this, [this] {
        m_ui->lessonBar->setTheme(m_appearance->controlsTheme());
        m_parts->transport.setTheme(m_appearance->controlsTheme());
        m_parts->runView.setTheme(m_appearance->panesTheme(), m_appearance->controlsTheme());
    });
}

void MainWindow::applyPreferences(const Preferences& preferences)
{
    const bool isRestored = restoreGeometry(preferences.geometry);
    // The user can leave full screen only while presenting, so the window never starts in full screen.
    const bool wasFullScreen = isFullScreen();
    if (wasFullScreen)
        setWindowState(Qt::WindowNoState);
    if (!isRestored || wasFullScreen) {
        const QSize frame(8, style()->pixelMetric(QStyle::PM_TitleBarHeight) + 12);
        resize(QSize(1400, 860).boundedTo(screen()->availableSize() - frame));
    }
    m_language = preferences.language;
    m_parts->runView.restoreSplitters(preferences.splitters);
    m_menus->view.actionAnimate->setChecked(preferences.animates);
    m_parts->transport.setStepsPerSecond(preferences.stepsPerSecond);
    m_parts->transport.setStepSize(preferences.stepSize);
    m_teaching->presenter().setScreenName(preferences.screen);
    m_session.lessons.setCurrent(m_session.lessons.current());
    m_appearance->setKind(preferences.theme);
    m_appearance->setZoom(preferences.zoom);
}

void MainWindow::savePreferences()
{
    Preferences preferences;
    preferences.geometry = m_teaching->presenter().windowGeometry();
    m_teaching->presenter().leave();
    preferences.splitters = m_parts->runView.saveSplitters();
    preferences.panes = m_session.view.ownView().panes;
    preferences.tab = m_session.view.ownTab();
    preferences.lesson = m_parts->player().lesson().id();
    preferences.theme = m_appearance->kind();
    preferences.zoom = m_appearance->zoom();
    preferences.animates = m_menus->view.actionAnimate->isChecked();
    preferences.language = m_language;
    preferences.listing = listingLanguage();
    preferences.screen = m_teaching->presenter().screenName();
    preferences.stepsPerSecond = m_parts->transport.stepsPerSecond();
    preferences.stepSize = m_parts->transport.stepSize();
    preferences.write(m_settings);
}

bool MainWindow::isIdle() const
{
    return m_parts->runView.isIdle() && m_parts->transport.isIdle() && m_lessonViews->isIdle() &&
           m_teaching->isIdle() && m_programMenu->isIdle() && m_fileMenu->isIdle() &&
           m_comparisonMenu->isIdle() && !m_session.lessons.current().document().isBusy();
}

void MainWindow::openFiles(const QStringList& paths)
{
    m_fileMenu->openFiles(paths);
}

void MainWindow::fillLanguageMenus()
{
    // Changing the language replaces the window, which would interrupt any of these.
    const bool isOccupied = m_teaching->predictor().isActive() || !m_teaching->files().isIdle() ||
                            !m_fileMenu->isIdle() ||
                            std::ranges::any_of(m_session.lessons.all(),
                                                [](const auto& each) { return each->document().isBusy(); });
    m_menus->view.languageMenu->clear();
    for (const Language& language : QList<Language>{{{}, tr("Automatic")}} + languages()) {
        QAction* action =
            m_menus->view.languageMenu->addAction(language.name, this, [this, code = language.code] {
                m_language = code;
                emit languageChosen(code, listingLanguage());
            });
        action->setEnabled(!isOccupied);
        action->setCheckable(true);
        action->setChecked(language.code == m_language);
    }
    m_menus->view.listingMenu->clear();
    for (const CodeLanguage listing : listingLanguages()) {
        QAction* action = m_menus->view.listingMenu->addAction(
            CodeSyntax::of(listing).title, this, [this, listing] { emit languageChosen(m_language, listing); });
        action->setEnabled(!isOccupied);
        action->setCheckable(true);
        action->setChecked(listing == listingLanguage());
    }
}

bool MainWindow::askAboutUnsavedWork()
{
    const auto closeAgain = [this] { QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection); };
    if (m_editor->document().isModified()) {
        m_editor->confirmDiscard(closeAgain);
        return true;
    }
    for (const auto& lesson : m_session.lessons.all()) {
        if (lesson->document().isModified()) {
            m_session.lessons.setCurrent(*lesson);
            m_lessonViews->current().controls->confirmDiscard(closeAgain);
            return true;
        }
    }
    if (!m_session.lecture.isModified())
        return false;
    m_teaching->files().confirmDiscard([this, closeAgain] {
        m_session.lecture.close();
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

void MainWindow::showCurrentLesson()
{
    const LessonView& view = m_lessonViews->current();
    m_parts->transport.setPlayer(m_parts->player());
    m_parts->runView.setSource({&m_parts->player(), view.stage.get(), [&view](const Snapshot& snapshot) {
                                    return view.controls->toolCaption(snapshot);
                                }});
    showTitle();
}

void MainWindow::showMode()
{
    const bool isPresenting = m_teaching->presenter().isPresenting();
    const bool isAsking = m_teaching->predictor().isActive();
    m_ui->menuBar->setVisible(!isPresenting);
    m_ui->lessonBar->setVisible(!isPresenting);
    m_ui->lessonBar->setControlsEnabled(!isAsking);
    m_ui->titleStrip->setVisible(isPresenting);
    m_ui->questionCard->setVisible(isAsking);
    m_parts->transport.setVisible(!isPresenting && !isAsking);
    m_parts->transport.setLocked(isAsking);
    // Each of these would reveal the answer to a Predict question.
    for (QAction* action : {m_menus->file.actionExport, m_menus->practise.actionWorksheet,
                            m_menus->present.actionAddStop, m_menus->present.actionAddQuestion,
                            m_ui->actionEditCode, m_ui->actionMeasure, m_besideMenu->menuAction()})
        action->setEnabled(!isAsking);
}

void MainWindow::showTitle()
{
    const LectureDocument& document = m_session.lecture;
    QString subject = m_parts->player().lesson().title();
    if (!document.path().isEmpty())
        subject = QFileInfo(document.path()).fileName();
    else if (document.isOpen())
        subject = document.lecture().title.isEmpty() ? tr("Lecture") : document.lecture().title;
    setWindowTitle(
        tr("%1 – Recursion Lab")
            .arg(subject.replace(u"[*]"_s, u"[*][*]"_s) + (document.isOpen() ? u"[*]"_s : QString())));
    setWindowModified(document.isModified());
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/)
{
    m_appearance->refresh();
    m_ui->lessonBar->arrange();
}

bool MainWindow::offerKeyToStage(QKeyEvent& key)
{
    Stage& stage = *m_lessonViews->current().stage;
    const QAction* blank = m_menus->present.actionBlank;
    const bool blanks = blank->isEnabled() && blank->shortcuts().contains(QKeySequence(key.keyCombination()));
    if (blanks || key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) ||
        !stage.takesKey(key.key()))
        return false;
    if (key.type() == QEvent::KeyPress && !key.isAutoRepeat())
        stage.pressKey(key.key());
    return true;
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return QMainWindow::event(event);
    auto& key = *static_cast<QKeyEvent*>(event);
    if (offerKeyToStage(key) ||
        (key.type() == QEvent::ShortcutOverride && controlNeedsKey(focusWidget(), key.key()))) {
        key.accept();
        return true;
    }
    if (key.type() == QEvent::KeyPress && key.key() == Qt::Key_Escape) {
        notice().dismiss();
        setFocus();
    }
    return QMainWindow::event(event);
}

bool MainWindow::focusNextPrevChild(bool next)
{
    const QWidgetList stops = tabStopsIn(*m_ui->central);
    if (stops.isEmpty())
        return false;
    // If the focused widget has just been hidden, the window takes the focus, and no focus ring is shown.
    if (const qsizetype index = stops.indexOf(focusWidget()); index < 0)
        setFocus();
    else
        stops[(index + (next ? 1 : stops.size() - 1)) % stops.size()]->setFocus(next ? Qt::TabFocusReason
                                                                                     : Qt::BacktabFocusReason);
    return true;
}

} // namespace rlab
