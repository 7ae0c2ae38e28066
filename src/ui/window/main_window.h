#pragma once

#include "ui/window/window_parts.h"

#include "core/code_language.h"
#include <QMainWindow>

class QSettings;

namespace Ui {
class MainWindow;
}

namespace rlab {

class ComparisonMenu;
class EditorController;
class FileMenu;
class ProgramMenu;
class TeachingController;
struct Preferences;

/// Puts together the widgets, menus and controllers that show a session. It closes only when no work would be
/// lost.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `settings` is read now, and written when the window closes.
    MainWindow(Session& session, QSettings& settings);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    Session& session() const { return m_session; }
    LessonViews& lessonViews() const { return m_parts->lessonViews; }
    TeachingController& teaching() const { return *m_teaching; }
    Notice& notice() const { return m_parts->notice; }

    FileMenu& fileMenu() const { return *m_fileMenu; }
    void openFiles(const QStringList& paths);
    void savePreferences();
    /// True when all worker jobs have finished and their results are shown.
    bool isIdle() const;

signals:
    /// `code` is from languages(), or empty for the system's language.
    void languageChosen(const QString& code, rlab::CodeLanguage listing);

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    struct Menus;

    void addProgramControllers();
    void connectParts();
    void applyPreferences(const Preferences& preferences);
    void fillLanguageMenus();
    /// Returns whether the stage took the key.
    bool offerKeyToStage(QKeyEvent& key);
    /// Calls close() again after the user has saved or discarded the work. Returns whether there was unsaved
    /// work.
    bool askAboutUnsavedWork();
    void showCurrentLesson();
    void showMode();
    void showTitle();

    Session& m_session;
    QSettings& m_settings;
    std::unique_ptr<Ui::MainWindow> m_ui;
    std::unique_ptr<Menus> m_menus;
    std::unique_ptr<LessonViews> m_lessonViews;
    std::unique_ptr<Appearance> m_appearance;
    std::unique_ptr<WindowParts> m_parts;
    std::unique_ptr<TeachingController> m_teaching;
    std::unique_ptr<EditorController> m_editor;
    std::unique_ptr<ProgramMenu> m_programMenu;
    std::unique_ptr<ComparisonMenu> m_comparisonMenu;
    QMenu* m_besideMenu = nullptr;
    std::unique_ptr<FileMenu> m_fileMenu;
    QString m_language;
};

} // namespace rlab
