#pragma once

#include "export/exporter.h"

namespace Ui {
class FileMenu;
}

namespace rlab {

struct WindowParts;

/// The File menu's commands that export the stops of the open lecture.
class LectureExport : public QObject {
    Q_OBJECT

public:
    /// Returns the path to suggest for a file with that ending.
    using PathSuggester = std::function<QString(const QString& ending)>;

    LectureExport(WindowParts& parts, const Ui::FileMenu& menu, PathSuggester suggestPath);

    bool isIdle() const { return !m_jobs.isBusy() && !m_exporter; }

private:
    void askAboutWebPage();
    void askForFile(const QString& ending, const QString& filter, const Options& options = {});
    void plan(const Options& options);
    void start(const Storyboard& board);
    void end(bool isError, const QString& message);

    WindowParts& m_parts;
    PathSuggester m_suggestPath;
    std::unique_ptr<Exporter> m_exporter;
    Worker m_planner;
    LatestJobQueue m_jobs{m_planner};
};

} // namespace rlab
