#include "window/main_window.h"

#include "look/widget_style.h"
#include "ui_about_dialog.h"
#include "ui_main_window.h"
#include "window/export_dialog.h"
#include "window/notice.h"
#include "window/preferences.h"
#include "window/transport.h"
#include "window/workspace.h"

#include <QActionGroup>
#include <QClipboard>
#include <QFileDialog>
#include <QKeyEvent>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// Everything grows with the window, in steps, so that a projector gets type to match.
qreal scaleFor(const QSize& window)
{
    return std::max(1.0, std::floor(8 * std::min(window.width() / 1400.0, window.height() / 800.0)) / 8);
}

} // namespace

MainWindow::MainWindow(QSettings& settings)
    : m_settings(settings), m_ui(std::make_unique<Ui::MainWindow>()), m_lessonActions(new QActionGroup(this))
{
    m_ui->setupUi(this);
    m_workspace = std::make_unique<Workspace>(*m_ui, m_worker);
    m_transport = std::make_unique<Transport>(*m_ui);
    m_notice = new Notice(m_ui->stageCard);
    for (const CatalogueEntry& entry : catalogue())
        addLesson(entry);
    m_ui->lessonMenu->addSeparator();
    connectMenus();
    setAcceptDrops(true);
    connect(&m_pictureSaver, &PictureSaver::saved, m_notice, &Notice::inform);
    connect(&m_pictureSaver, &PictureSaver::failed, m_notice, &Notice::complain);
    restorePreferences();
    // A click on anything that takes no typing brings the keys back to stepping.
    setFocusPolicy(Qt::ClickFocus);
    setFocus();
}

MainWindow::~MainWindow()
{
    // The widgets talk to the desks and the worker, so they go first.
    for (const auto& desk : m_desks)
        desk->controls().disconnect();
    m_workspace.reset();
    delete takeCentralWidget();
}

void MainWindow::addLesson(const CatalogueEntry& entry)
{
    LessonDesk* desk =
        m_desks.emplace_back(std::make_unique<LessonDesk>(entry, m_worker, m_ui->controls)).get();
    m_ui->controlsLayout->insertWidget(0, &desk->controls());

    QAction* action = m_lessonActions->addAction(entry.lesson->title());
    action->setCheckable(true);
    action->setToolTip(entry.lesson->summary());
    action->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_0 + m_desks.size()));
    connect(action, &QAction::triggered, this, [this, desk] { showDesk(*desk); });
    m_ui->lessonMenu->addAction(action);

    auto* tab = new QToolButton(m_ui->lessonTabs);
    tab->setObjectName(entry.lesson->id() + u"Tab"_s);
    tab->setDefaultAction(action);
    tab->setFocusPolicy(Qt::TabFocus);
    m_ui->lessonTabsLayout->addWidget(tab);

    const auto whileOnShow = [this, desk](auto signal, void (MainWindow::*slot)()) {
        connect(&desk->player(), signal, this, [this, desk, slot] {
            if (desk == m_desk)
                (this->*slot)();
        });
    };
    whileOnShow(&Player::snapshotChanged, &MainWindow::dismissOldNotice);
    whileOnShow(&Player::loadingChanged, &MainWindow::showLoading);
    connect(&desk->controls(), &LessonControls::widthChanged, this, &MainWindow::placeControls);
    connect(&desk->controls(), &LessonControls::fileRequested, this, &MainWindow::chooseFile);
    connect(&desk->controls(), &LessonControls::informed, m_notice, &Notice::inform);
    connect(&desk->controls(), &LessonControls::complained, m_notice, &Notice::complain);
    connect(desk, &LessonDesk::refused, m_notice, &Notice::complain);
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
    connect(m_ui->actionDark, &QAction::triggered, this, &MainWindow::applyTheme);
    connect(m_ui->actionAbout, &QAction::triggered, this, &MainWindow::showAbout);
}

void MainWindow::restorePreferences()
{
    const Preferences preferences = Preferences::read(m_settings);
    if (!restoreGeometry(preferences.geometry))
        resize(QSize(1400, 860).boundedTo(screen()->availableSize()));

    m_ui->columns->setSizes({640, 360});
    m_ui->mainColumn->setSizes({690, 310});
    m_ui->sideColumn->setSizes({600, 400});
    for (QSplitter* splitter : findChildren<QSplitter*>())
        splitter->restoreState(preferences.splitters.value(splitter->objectName()));
    for (int page = 0; page < m_ui->panes->count(); ++page) {
        if (m_ui->panes->widget(page)->objectName() == preferences.pane)
            m_ui->panes->setCurrentIndex(page);
    }

    m_ui->actionTree->setChecked(preferences.showsTree);
    m_ui->actionDark->setChecked(preferences.dark);
    m_transport->setStepsPerSecond(preferences.stepsPerSecond);
    m_transport->setStepSize(preferences.stepSize);
    const auto remembered =
        std::ranges::find(m_desks, preferences.lesson, [](const auto& desk) { return desk->lesson().id(); });
    showDesk(remembered == m_desks.end() ? *m_desks.front() : **remembered);
    applyTheme();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    for (const auto& desk : m_desks) {
        if (desk->controls().hasUnsavedWork()) {
            event->ignore();
            showDesk(*desk);
            desk->controls().whenWorkIsSafe(
                [this] { QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection); });
            return;
        }
    }

    Preferences preferences;
    preferences.geometry = saveGeometry();
    for (const QSplitter* splitter : {m_ui->columns, m_ui->mainColumn, m_ui->sideColumn})
        preferences.splitters.insert(splitter->objectName(), splitter->saveState());
    preferences.pane = m_ui->panes->currentWidget()->objectName();
    preferences.lesson = m_desk->lesson().id();
    preferences.showsTree = m_ui->actionTree->isChecked();
    preferences.dark = m_theme.isDark;
    preferences.stepsPerSecond = m_transport->stepsPerSecond();
    preferences.stepSize = m_transport->stepSize();
    preferences.write(m_settings);
}

void MainWindow::openLesson(const Lesson& lesson, const Options& options, const Position& position)
{
    LessonDesk& desk = **std::ranges::find(m_desks, &lesson, [](const auto& desk) { return &desk->lesson(); });
    desk.controls().whenWorkIsSafe([this, &desk, options, position] {
        desk.player().load(options, position);
        showDesk(desk);
    });
}

void MainWindow::openFile(const QString& path)
{
    const Lesson& lesson = *lessonForFiles().lesson;
    openLesson(lesson, {{lesson.fileOption(), QFileInfo(path).absoluteFilePath()}}, {});
}

void MainWindow::openData(const QMimeData* data)
{
    const Lesson& lesson = *lessonForFiles().lesson;
    if (data && data->urls().value(0).isLocalFile())
        openFile(data->urls().constFirst().toLocalFile());
    else if (data && data->hasText() && !data->hasUrls())
        openLesson(lesson, {{lesson.textOption(), data->text()}}, {});
    else
        m_notice->complain(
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

void MainWindow::showDesk(LessonDesk& desk)
{
    for (QAction* action : m_desk ? m_desk->controls().actions() : QList<QAction*>())
        m_ui->lessonMenu->removeAction(action);
    m_ui->lessonMenu->addActions(desk.controls().actions());
    m_desk = &desk;
    for (std::size_t index = 0; index < m_desks.size(); ++index) {
        m_desks[index]->controls().setVisible(m_desks[index].get() == m_desk);
        m_lessonActions->actions().at(static_cast<int>(index))->setChecked(m_desks[index].get() == m_desk);
    }
    setWindowTitle(tr("%1 – Recursion Lab").arg(desk.lesson().title()));
    m_transport->setPlayer(desk.player());
    desk.ensureRun();
    placeControls();
    m_workspace->setDesk(desk);
    showLoading();
}

void MainWindow::dismissOldNotice()
{
    // The run that stands in for a refused one starts at step 0, and must leave the reason on show.
    if (m_desk->player().snapshot()->index() > 0)
        m_notice->dismiss();
}

void MainWindow::showLoading()
{
    if (m_desk->player().isLoading())
        m_notice->announceWait(tr("Working it out…"));
    else
        m_notice->endWait();
}

void MainWindow::applyTheme()
{
    Theme theme = m_ui->actionDark->isChecked() ? Theme::dark() : Theme::light();
    theme.scale = scaleFor(size());
    if (theme == m_theme)
        return;
    m_theme = theme;
    QApplication::setPalette(paletteOf(theme));
    setStyleSheet(styleSheetOf(theme));
    m_transport->setTheme(theme);
    m_workspace->setTheme(theme);
    m_ui->actionExport->setIcon(labelIcon(u"picture"_s, theme.ink));
    m_ui->exportButton->setIconSize(QSize(20, 16) * theme.scale);
}

/// Beside the lesson tabs where there is room, and otherwise in a row beneath them.
void MainWindow::placeControls()
{
    constexpr int gaps = 60;
    const int needed = m_ui->lessonTabs->sizeHint().width() + m_desk->controls().sizeHint().width() +
                       m_ui->exportButton->sizeHint().width() + gaps;
    const bool fits = needed <= width();
    if (fits == (m_ui->topBar->itemAtPosition(1, 0) == nullptr))
        return;
    m_ui->topBar->removeWidget(m_ui->controls);
    if (fits)
        m_ui->topBar->addWidget(m_ui->controls, 0, 1);
    else
        m_ui->topBar->addWidget(m_ui->controls, 1, 0, 1, 3);
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/)
{
    applyTheme();
    placeControls();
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
    auto* dialog = new QFileDialog(
        this, tr("Open a maze"), {},
        tr("Mazes (*.txt *.maze *.lay *.map *.csv *.tsv *.dat *.png *.bmp *.gif);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &MainWindow::openFile);
    dialog->open();
}

void MainWindow::savePicture()
{
    Player& player = m_desk->player();
    if (!player.snapshot())
        return;
    player.setPlaying(false);
    m_notice->dismiss();
    m_pictureSaver.askAndSave(m_workspace->capture(),
                              u"%1-step-%2"_s.arg(m_desk->lesson().id(), toDigits(player.snapshot()->index())));
}

void MainWindow::copyPicture()
{
    if (!m_desk->player().snapshot())
        return;
    m_notice->dismiss();
    QApplication::clipboard()->setImage(m_workspace->capture());
    m_notice->inform(tr("The picture is on the clipboard."));
}

void MainWindow::openExport()
{
    Player& player = m_desk->player();
    if (!player.snapshot())
        return;
    player.setPlaying(false);
    if (!m_exportDialog)
        m_exportDialog = std::make_unique<ExportDialog>(m_worker, this);
    m_exportDialog->openFor({player.snapshot(), player.stride(), m_theme.isDark, m_desk->lesson().id()},
                            [desk = m_desk] { return desk->makeStage(); });
}

void MainWindow::showAbout()
{
    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    Ui::AboutDialog about;
    about.setupUi(dialog);
    about.logo->setPixmap(windowIcon().pixmap(qRound(m_theme.px(72))));
    about.purpose->setMinimumWidth(qRound(m_theme.px(400)));
    about.layout->setSizeConstraint(QLayout::SetFixedSize);
    about.version->setText(tr("Version %1, built with Qt %2")
                               .arg(QApplication::applicationVersion(), QLatin1StringView(qVersion())));
    dialog->open();
}

} // namespace rlab
