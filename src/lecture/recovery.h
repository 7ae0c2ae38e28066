#pragma once

#include "lecture/lecture_file.h"

#include <QLockFile>

#include <memory>

namespace rlab {

/// A copy of an unsaved lecture, which outlives a crash. Each window has a copy of its own, and holds
/// a lock on it, so a copy whose lock can be taken is one that was left behind.
class Recovery {
public:
    struct Copy {
        Lecture lecture;
        /// Where it was last saved, if anywhere.
        QString path;
    };

    explicit Recovery(QString folder) : m_folder(std::move(folder)) {}

    /// Makes the newest copy that was left behind this window's own. One that cannot be read stays as it is.
    std::optional<Copy> takeOver(const LessonFinder& findLesson);
    /// Returns the problem, or nothing.
    QString keep(const Copy& copy);
    void drop();

private:
    bool claim(const QString& file);

    QString m_folder;
    QString m_file;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace rlab
