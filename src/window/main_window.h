#pragma once

#include "look/picture.h"
#include "window/lesson_desk.h"
#include "window/picture_saver.h"

#include <QMainWindow>

class QActionGroup;
class QMimeData;
class QSettings;

namespace Ui {
class MainWindow;
}

namespace rlab {

class ExportDialog;
class Notice;
class Transport;
class Workspace;

/// Shows one lesson at a time, and holds what the lessons share: menus, theme and settings.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Opens on the remembered lesson. `settings` is read now and written when the window closes.
    explicit MainWindow(QSettings& settings);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    void openLesson(const Lesson& lesson, const Options& options, const Position& position);
    void openFile(const QString& path);

    /// The lesson on show.
    LessonDesk& desk() const { return *m_desk; }
    const Workspace& workspace() const { return *m_workspace; }

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addLesson(const CatalogueEntry& entry);
    void connectMenus();
    void restorePreferences();
    void showDesk(LessonDesk& desk);
    void dismissOldNotice();
    void showLoading();

    void applyTheme();
    void placeControls();

    void chooseFile();
    /// From the clipboard or a drop.
    void openData(const QMimeData* data);
    void savePicture();
    void copyPicture();
    void openExport();
    void showAbout();

    QSettings& m_settings;
    Worker m_worker;
    std::unique_ptr<Ui::MainWindow> m_ui;
    std::unique_ptr<Transport> m_transport;
    std::unique_ptr<Workspace> m_workspace;
    std::vector<std::unique_ptr<LessonDesk>> m_desks;
    LessonDesk* m_desk = nullptr;
    QActionGroup* m_lessonActions;
    Notice* m_notice = nullptr;
    /// Made on first use, and then kept along with the choices in it.
    std::unique_ptr<ExportDialog> m_exportDialog;
    PictureSaver m_pictureSaver{this};
    Theme m_theme;
};

} // namespace rlab
