#pragma once

#include "export/pdf_job.h"
#include "lecture/lecture_document.h"

class QSettings;

namespace rlab {

class LectureTour;
struct WindowParts;

/// Opens, saves, exports and closes the lecture, and asks the questions that go with that.
class LectureFiles : public QObject {
    Q_OBJECT

public:
    LectureFiles(WindowParts& parts, LectureDocument& document, LectureTour& tour, QSettings& settings);

    /// A file that is refused leaves the open lecture as it is.
    void open(const QString& path);
    /// Calls `proceed` once unsaved changes have been saved or given up, or not at all.
    void whenSafe(const std::function<void()>& proceed);
    /// Its file's name, or else its title.
    QString lectureName() const;
    bool isSettled() const { return !m_channel.isBusy() && !m_export && m_savesUnderWay == 0; }

private:
    void offerRecent();
    void remember(const QString& path);
    QString suggestedPath(const QString& ending) const;
    void save(const std::function<void()>& afterwards);
    void saveAs(const std::function<void()>& afterwards, const QString& nameEnding = {});
    void saveTo(const QString& path, bool replacesChanges, const std::function<void()>& afterwards);
    void askAboutChangeOnDisk(const std::function<void()>& afterwards);
    void saveForStudents();
    /// Tells the user, and returns whether it was a success.
    bool reportSave(const QString& path, const SaveResult& result);
    void exportPdf();
    void enableActions();

    WindowParts& m_parts;
    LectureDocument& m_document;
    LectureTour& m_tour;
    QSettings& m_settings;
    int m_savesUnderWay = 0;
    std::unique_ptr<PdfJob> m_export;
    /// Checking a lecture may take long, and must not hold up stepping.
    Worker m_reader;
    Channel m_channel{m_reader};
};

} // namespace rlab
