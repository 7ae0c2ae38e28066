#pragma once

#include "lessons/lesson.h"
#include "playback/worker.h"
#include "trace/position.h"
#include "window/picture_saver.h"

#include <QMainWindow>

class QMimeData;
class QSettings;

namespace Ui {
class MainWindow;
}

namespace rlab {

class Classroom;
class ExportDialog;
class LessonDesk;
struct WindowParts;

/// Puts the window's parts together, and serves the File menu.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Opens on the remembered lesson. `settings` is read now and written when the window closes.
    /// A copy of an unsaved lecture is kept in `recoveryFolder`.
    MainWindow(QSettings& settings, const QString& recoveryFolder);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    void openLesson(const Lesson& lesson, const Options& options, const Position& position);
    /// For a run that has been made already.
    void openRun(const Lesson& lesson, const Options& options, const RunPtr& run, const Count& step);
    /// Several go together only if they are a program's. Opening a program never runs it.
    void openFiles(const QStringList& paths);

    /// The lesson on show.
    LessonDesk& desk() const;
    Classroom& classroom() const { return *m_classroom; }
    /// True once everything asked of a worker is on show.
    bool isSettled() const;

    /// What puts a new window where this one stands. A program is played from its recording.
    std::function<void(MainWindow&)> place() const;

signals:
    /// It has closed for a change of language, which takes a new window.
    void reopenRequested();

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void connectMenus();
    void offerLanguages();
    void restorePreferences();
    void savePreferences();
    /// Calls close() again once it is settled. Returns whether there was any.
    bool askAboutUnsavedWork();
    void showTitle();

    void chooseFile();
    /// From the clipboard or a drop.
    void openData(const QMimeData* data);
    void savePicture();
    void copyPicture();
    void openExport();

    QSettings& m_settings;
    Worker m_worker;
    std::unique_ptr<Ui::MainWindow> m_ui;
    std::unique_ptr<WindowParts> m_parts;
    std::unique_ptr<Classroom> m_classroom;
    /// Made on first use, and then kept along with the choices in it.
    std::unique_ptr<ExportDialog> m_exportDialog;
    PictureSaver m_pictureSaver{this};
    QString m_language;
    /// The one that was last chosen, while closing for it has yet to succeed.
    std::optional<QString> m_nextLanguage;
};

} // namespace rlab
