#include "ui/window/file_menu.h"

#include "core/input_error.h"
#include "ui/dialogs/export_dialog.h"
#include "ui/teaching/present/lecture_files.h"
#include "ui/window/window_parts.h"
#include "ui_file_menu.h"

#include "ui/editor/editor_controller.h"
#include "ui/marking/mark_dialog.h"
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>

using namespace Qt::StringLiterals;

namespace rlab {

FileMenu::FileMenu(WindowParts& parts, const Ui::FileMenu& menu, LectureFiles& lectures,
                   EditorController& editor)
    : m_parts(parts), m_lectures(lectures), m_editor(editor), m_pictureSaver(&parts.window)
{
    connect(menu.actionOpen, &QAction::triggered, this, &FileMenu::chooseFiles);
    connect(&parts.lessonViews, &LessonViews::fileRequested, this, &FileMenu::chooseFiles);
    connect(menu.actionPaste, &QAction::triggered, this,
            [this] { openData(QApplication::clipboard()->mimeData()); });
    connect(menu.actionSavePicture, &QAction::triggered, this, &FileMenu::savePicture);
    connect(menu.actionCopyPicture, &QAction::triggered, this, &FileMenu::copyPicture);
    connect(menu.actionExport, &QAction::triggered, this, &FileMenu::openExport);
    connect(menu.actionMarkClass, &QAction::triggered, this, &FileMenu::openMarking);
    connect(menu.actionQuit, &QAction::triggered, &parts.window, &QWidget::close);
    connect(&m_pictureSaver, &PictureSaver::saved, &parts.notice, &Notice::showBriefly);
    connect(&m_pictureSaver, &PictureSaver::failed, &parts.notice, &Notice::showError);
    parts.window.setAcceptDrops(true);
    parts.window.installEventFilter(this);
}

FileMenu::~FileMenu() = default;

void FileMenu::chooseFiles()
{
    auto* dialog =
        new QFileDialog(&m_parts.window, tr("Open"), {},
                        tr("Lectures, programs and mazes (*.rlab *.c *.cpp *.cc *.cxx *.py *.java *.txt *.maze "
                           "*.lay *.map *.csv *.tsv *.dat *.png *.bmp *.gif);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this, &FileMenu::openFiles);
    dialog->open();
}

void FileMenu::openFiles(const QStringList& paths)
{
    const Lesson& lesson = lessonForFile(paths.first());
    const OpensFiles& files = *lesson.capability<OpensFiles>();
    QStringList absolute;
    for (const QString& path : files.recognisesName(paths.first()) ? paths : paths.first(1))
        absolute << QFileInfo(path).absoluteFilePath();
    if (isLectureName(paths.first()))
        m_lectures.open(absolute.first());
    else
        m_parts.lessonViews.tryToOpen(
            lesson, withList({}, files.fileOption(), absolute),
            tr("%1 cannot be opened here. It is not a lecture, a maze, or a program in C, C++, Python or Java.")
                .arg(quoted(QFileInfo(paths.first()).fileName())));
}

void FileMenu::openData(const QMimeData* data)
{
    const Lesson& lesson = lessonForFile();
    QStringList paths;
    for (const QUrl& url : data ? data->urls() : QList<QUrl>())
        paths << url.toLocalFile();
    const QString noMaze =
        tr("That is not a maze or a program. Paste or drop the text of one, or a file from this computer.");
    if (!paths.value(0).isEmpty())
        openFiles(paths);
    else if (!data || !data->hasText() || data->hasUrls())
        m_parts.notice.showError(noMaze);
    else if (!m_editor.openPasted(data->text()))
        m_parts.lessonViews.tryToOpen(lesson, {{lesson.capability<OpensFiles>()->textOption(), data->text()}},
                                      noMaze);
}

bool FileMenu::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto* drop = static_cast<QDropEvent*>(event);
    // With Qt::MoveAction, a file manager could delete the file.
    drop->setDropAction(Qt::CopyAction);
    drop->setAccepted(drop->mimeData()->hasUrls() || drop->mimeData()->hasText());
    if (event->type() == QEvent::Drop)
        openData(drop->mimeData());
    return true;
}

QImage FileMenu::capture() const
{
    m_parts.notice.dismiss();
    m_parts.transport.hidePreview();
    return m_parts.runView.capture();
}

void FileMenu::savePicture()
{
    Player& player = m_parts.player();
    if (!player.snapshot())
        return;
    player.setPlaying(false);
    m_pictureSaver.askAndSave(capture(),
                              u"%1-step-%2"_s.arg(player.lesson().id(), toDigits(player.snapshot()->index())));
}

void FileMenu::copyPicture()
{
    if (!m_parts.player().snapshot())
        return;
    QApplication::clipboard()->setImage(capture());
    m_parts.notice.showBriefly(tr("The picture is on the clipboard."));
}

bool FileMenu::isIdle() const
{
    return !m_markDialog || m_markDialog->isIdle();
}

std::shared_ptr<const MarkedClass> FileMenu::marks() const
{
    return m_markDialog && !m_markDialog->marks().marks.isEmpty()
               ? std::make_shared<MarkedClass>(m_markDialog->marks())
               : nullptr;
}

void FileMenu::setMarks(const MarkedClass& marked)
{
    markDialog().showMarks(marked);
}

MarkDialog& FileMenu::markDialog()
{
    if (!m_markDialog) {
        m_markDialog = std::make_unique<MarkDialog>(&m_parts.window);
        connect(m_markDialog.get(), &MarkDialog::runChosen, this,
                [this](const OpenRun& run, const Count& step, const QString& message) {
                    // The table would cover the run.
                    m_markDialog->hide();
                    m_parts.lessonViews.open(*run.lesson, run.options, run.run, step);
                    m_parts.notice.showBriefly(message + u' ' + tr("Ctrl+M brings the table back."));
                    m_parts.window.activateWindow();
                });
    }
    return *m_markDialog;
}

void FileMenu::openMarking()
{
    markDialog().show();
    markDialog().activateWindow();
}

void FileMenu::openExport()
{
    Player& player = m_parts.player();
    if (!player.snapshot())
        return;
    player.setPlaying(false);
    if (!m_exportDialog)
        m_exportDialog = std::make_unique<ExportDialog>(m_parts.session.worker, &m_parts.window);
    const Stage& stage = *m_parts.lessonViews.current().stage;
    m_exportDialog->openFor({&player.lesson(), player.snapshot(), player.stride(), m_parts.appearance.kind(),
                             m_parts.session.view.view().hidden, stage.camera(),
                             stage.isFollowing() && stage.canZoom()});
}

} // namespace rlab
