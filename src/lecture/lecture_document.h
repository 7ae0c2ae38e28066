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
    /// When the document goes, unsaved work stays in `recoveryFolder`, unless close() has given it up.
    explicit LectureDocument(const QString& recoveryFolder);

    bool isOpen() const { return m_isOpen; }
    const Lecture& lecture() const { return m_lecture; }
    /// Empty until it has a file of its own.
    const QString& path() const { return m_file.path; }
    /// Its file's name, or else its title.
    QString name() const;
    bool isModified() const { return m_lecture != m_saved; }
    /// Its changes are those that a crash left behind.
    bool isRecovered() const { return m_isRecovered; }
    const RunCachePtr& runs() const { return m_runs; }

    void open(const LoadedLecture& loaded);
    /// Opens what a crash left behind, if there is any. Call it before anything else.
    bool recover(const LessonFinder& findLesson);
    void close();
    /// Forgets the runs that have been solved, which hold the words of the language that they were made in.
    void forgetRuns() { m_runs = std::make_shared<RunCache>(); }

    /// Opens a new lecture if none is open. Changes in a row that name the same `field` are undone as one.
    void change(const Lecture& lecture, const QString& field = {});
    bool canUndo() const { return m_history.canUndo(); }
    void undo();

    using Done = std::function<void(const SaveResult& result)>;
    // These two return at once. `done` is called later, on this thread.
    /// Its own file is not written if something else has changed it, unless `replacesChanges`.
    void save(const QString& path, bool replacesChanges, const Done& done);
    void saveForStudents(const QString& path, const Done& done);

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
    /// Counts the lectures opened, so that a slow save is not credited to the next one.
    int m_generation = 0;

    RecoveryFile m_recovery;
    /// What save() last wrote. Only the writer touches it.
    FileVersion m_lastWritten;
    /// One thread, so files are written in order. It finishes its work when destroyed.
    QThreadPool m_writer;
};

} // namespace rlab
