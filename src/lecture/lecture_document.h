#pragma once

#include "core/recovery_file.h"
#include "lecture/lecture_storage.h"

#include <QThreadPool>
#include <QTimer>
#include <QUndoStack>

namespace rlab {

/// The lecture that is open: its changes, its file and its recovery copy.
class LectureDocument : public QObject {
    Q_OBJECT

public:
    /// Unsaved work stays in `recoveryFolder` when the document is destroyed, unless close() has discarded it.
    explicit LectureDocument(const QString& recoveryFolder);

    bool isOpen() const { return m_isOpen; }
    const Lecture& lecture() const { return m_lecture; }
    /// Empty until the lecture has a file.
    const QString& path() const { return m_file.path; }
    /// Returns the file's name, or else the lecture's title.
    QString name() const;
    bool isModified() const { return m_lecture != m_saved; }
    /// Whether the changes were recovered after a crash.
    bool isRecovered() const { return m_isRecovered; }
    const RunCachePtr& runs() const { return m_runs; }

    void open(const LoadedLecture& loaded);
    /// Opens what a crash left behind, if there is any. Call it before anything else.
    bool recover(const LessonFinder& findLesson);
    void close();
    /// Drops the cached runs. They hold text in the language that they were made in.
    void forgetRuns() { m_runs = std::make_shared<RunCache>(); }

    /// Opens a new lecture if none is open. Changes in a row that name the same `field` are undone as one.
    void change(const Lecture& lecture, const QString& field = {});
    bool canUndo() const { return m_history.canUndo(); }
    void undo();

    using Done = std::function<void(const SaveResult& result)>;
    // These two return at once. `done` is called later, on this thread, if `context` still exists.
    /// Does not overwrite the lecture's own file if another program has changed it, unless `replacesChanges`.
    void save(const QString& path, bool replacesChanges, const QObject* context, const Done& done);
    void saveForStudents(const QString& path, const QObject* context, const Done& done);

signals:
    void changed();
    void recoveryFailed(const QString& problem);

private:
    void announceChange();
    void startWriting(const std::function<SaveResult()>& write, const Done& done);

    bool m_isOpen = false;
    Lecture m_lecture;
    Lecture m_saved;
    FileVersion m_file;
    bool m_isRecovered = false;
    RunCachePtr m_runs = std::make_shared<RunCache>();
    QUndoStack m_history;
    /// Counts the lectures opened, so that a slow save does not mark the next lecture as saved.
    int m_generation = 0;

    RecoveryFile m_recovery;
    /// What save() last wrote. Only the writer thread uses it.
    FileVersion m_lastWritten;
    /// One thread, so files are written in order. It finishes its work when destroyed.
    QThreadPool m_writer;
};

} // namespace rlab
