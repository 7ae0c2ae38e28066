#pragma once

#include "lecture/lecture_document.h"
#include "ui/teaching/present/lecture_export.h"

class QMenu;
class QSettings;

namespace Ui {
class FileMenu;
}

namespace rlab {

class LectureNavigator;
struct WindowParts;

/// Opens, saves, exports and closes the lecture, and shows the dialogs for that.
class LectureFiles : public QObject {
    Q_OBJECT

public:
    LectureFiles(WindowParts& parts, const Ui::FileMenu& menu, QMenu& examplesMenu, LectureNavigator& navigator,
                 QSettings& settings);

    /// If the file is invalid, the open lecture stays as it is.
    void open(const QString& path);
    /// Calls `proceed` once unsaved changes are saved or discarded. Does not call it if the user cancels.
    void confirmDiscard(const std::function<void()>& proceed);
    bool isIdle() const { return !m_jobs.isBusy() && m_export.isIdle() && m_savesUnderWay == 0; }

private:
    void fillRecentMenu();
    void remember(const QString& path);
    QString suggestedPath(const QString& ending) const;
    void save(const std::function<void()>& afterwards);
    void saveAs(const std::function<void()>& afterwards, const QString& nameEnding = {});
    void saveTo(const QString& path, bool replacesChanges, const std::function<void()>& afterwards);
    void askAboutChangeOnDisk(const std::function<void()>& afterwards);
    void saveForStudents();
    /// Tells the user, and returns whether it was a success.
    bool reportSave(const QString& path, const SaveResult& result);
    void enableActions();

    WindowParts& m_parts;
    const Ui::FileMenu& m_menu;
    LectureDocument& m_document;
    LectureNavigator& m_navigator;
    QSettings& m_settings;
    int m_savesUnderWay = 0;
    LectureExport m_export;
    /// Checking a lecture can be slow. It has its own worker so that it does not block stepping.
    Worker m_reader;
    LatestJobQueue m_jobs{m_reader};
};

} // namespace rlab
