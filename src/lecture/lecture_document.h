#pragma once

#include "lecture/recovery.h"

#include <QThreadPool>
#include <QTimer>

namespace rlab {

/// The lecture that is open: its changes, its file and its recovery copy.
class LectureDocument : public QObject {
    Q_OBJECT

public:
    explicit LectureDocument(const QString& recoveryFolder);
    /// Unsaved work stays in the recovery copy, unless close() has given it up.
    ~LectureDocument() override;
    Q_DISABLE_COPY_MOVE(LectureDocument)

    bool isOpen() const { return m_isOpen; }
    const Lecture& lecture() const { return m_lecture; }
    /// Empty until it has a file of its own.
    const QString& path() const { return m_path; }
    bool isModified() const { return m_lecture != m_saved; }

    void open(const Lecture& lecture, const QString& path);
    /// Opens what a crash left behind, if there is any. Call it before anything else.
    bool recover(const LessonFinder& findLesson);
    void close();
    /// Closes it, and returns what opens it in another document, with its changes and their history.
    std::function<void(LectureDocument&)> handOver();

    /// Opens a new lecture if none is open. Changes in a row that name the same `field` are undone as one.
    void change(const Lecture& lecture, const QString& field = {});
    bool canUndo() const { return !m_history.isEmpty(); }
    void undo();

    using Done = std::function<void(const QString& problem)>;
    // These two return at once. `done` is called later, on this thread.
    void save(const QString& path, const Done& done);
    void saveCopy(const Lecture& lecture, const QString& path, const Done& done);

signals:
    void changed();
    void recoveryFailed(const QString& problem);

private:
    void announceChange();
    void updateRecovery();

    bool m_isOpen = false;
    Lecture m_lecture;
    Lecture m_saved;
    QString m_path;
    QList<Lecture> m_history;
    QString m_lastField;
    /// Counts the lectures opened, so that a slow save is not credited to the next one.
    int m_generation = 0;

    QTimer m_recoveryDelay;
    /// Once the window is up, only the writer touches it.
    Recovery m_recovery;
    /// One thread, so files are written in order. It finishes its work when destroyed.
    QThreadPool m_writer;
};

} // namespace rlab
