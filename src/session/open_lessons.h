#pragma once

#include "session/open_lesson.h"

namespace rlab {

/// Every lesson, of which one is the current one. Each keeps its place while another is shown.
class OpenLessons : public QObject {
    Q_OBJECT

public:
    OpenLessons(const QList<OpenLesson::Definition>& definitions, Worker& worker,
                const QString& recoveryFolder);

    const std::vector<std::unique_ptr<OpenLesson>>& all() const { return m_lessons; }
    OpenLesson& of(const Lesson& lesson) const;
    /// Null if there is no such lesson.
    const Lesson* lessonWithId(const QString& id) const;

    OpenLesson& current() const { return *m_current; }
    /// Also loads its default run if it has none. The signals are emitted even if it was current already.
    void setCurrent(OpenLesson& lesson);

signals:
    /// Comes before currentChanged(), and only if another lesson was current.
    void switched();
    void currentChanged();
    // These are about the current lesson. currentChanged() is always followed by runChanged().
    void runChanged();
    void snapshotChanged();
    void loadingChanged();
    void idle();

private:
    std::vector<std::unique_ptr<OpenLesson>> m_lessons;
    OpenLesson* m_current = nullptr;
};

} // namespace rlab
