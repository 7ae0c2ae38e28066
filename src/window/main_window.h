#pragma once

#include "lessons/lesson.h"
#include "playback/worker.h"
#include "trace/position.h"

#include <QMainWindow>

class QSettings;

namespace Ui {
class MainWindow;
}

namespace rlab {

class Classroom;
class FileMenu;
class LessonDesk;
struct WindowParts;

/// Puts the window's parts together, and closes only when no work would be lost.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Opens on the remembered lesson. `settings` is read now and written when the window closes.
    /// Copies of unsaved work are kept in `recoveryFolder`.
    MainWindow(QSettings& settings, const QString& recoveryFolder);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    void openLesson(const Lesson& lesson, const Options& options, const Position& position);
    /// For a run that has been made already.
    void openRun(const Lesson& lesson, const Options& options, const RunPtr& run, const Count& step);
    void openFiles(const QStringList& paths);

    /// Opens the edits and the lecture that a crash left behind, if there are any.
    void recoverWork();

    /// The lesson on show.
    LessonDesk& desk() const;
    Classroom& classroom() const { return *m_classroom; }
    /// True once everything asked of a worker is on show.
    bool isSettled() const;
    /// Gives up this window's work, unsaved or not, and returns what carries it on in a new window.
    std::function<void(MainWindow&)> handOver();

signals:
    /// A code of languages(), or nothing for the system's.
    void languageChosen(const QString& code);

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void offerLanguages();
    void savePreferences();
    /// Calls close() again once it is settled. Returns whether there was any.
    bool askAboutUnsavedWork();
    void showTitle();

    QSettings& m_settings;
    Worker m_worker;
    std::unique_ptr<Ui::MainWindow> m_ui;
    std::unique_ptr<WindowParts> m_parts;
    std::unique_ptr<Classroom> m_classroom;
    std::unique_ptr<FileMenu> m_fileMenu;
    QString m_language;
};

} // namespace rlab
