#pragma once

#include "lessons/comparison/model/comparison_run.h"
#include "playback/worker.h"

class QMenu;

namespace rlab {

struct WindowParts;

/// Offers the runs that the one on show can be put beside, and opens the two side by side.
class ComparisonMenu : public QObject {
    Q_OBJECT

public:
    ComparisonMenu(WindowParts& parts, QMenu& menu);

    bool isIdle() const { return !m_jobs.isBusy(); }

private:
    void fill();
    void addExamples(const OpenRun& shown);
    /// The open run of `other`, or one of the same size as `shown` if both are puzzles.
    OpenRun counterpartOf(const OpenRun& shown, const Lesson& other) const;
    /// A side may lack its run, which is then made from its options.
    void addEntry(QMenu& menu, const QString& text, const ComparisonRun::Sides& sides);
    void open(const ComparisonRun::Sides& sides);

    WindowParts& m_parts;
    QMenu& m_menu;
    OpenRun m_kept;
    LatestJobQueue m_jobs;
};

} // namespace rlab
