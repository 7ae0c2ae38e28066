#include "session/open_lessons.h"

namespace rlab {

OpenLessons::OpenLessons(const QList<OpenLesson::Definition>& definitions, Worker& worker,
                         const QString& recoveryFolder)
{
    const auto runOfLesson = [this](const QString& id) {
        const SnapshotPtr& snapshot = of(*lessonWithId(id)).player().snapshot();
        return snapshot ? snapshot->run() : nullptr;
    };
    for (const OpenLesson::Definition& definition : definitions) {
        OpenLesson* lesson =
            m_lessons
                .emplace_back(std::make_unique<OpenLesson>(definition, worker, recoveryFolder, runOfLesson))
                .get();
        const auto forwardWhileCurrent = [this, lesson](auto signal, void (OpenLessons::*own)()) {
            connect(&lesson->player(), signal, this, [this, lesson, own] {
                if (lesson == m_current)
                    (this->*own)();
            });
        };
        forwardWhileCurrent(&Player::loaded, &OpenLessons::runChanged);
        forwardWhileCurrent(&Player::snapshotChanged, &OpenLessons::snapshotChanged);
        forwardWhileCurrent(&Player::loadingChanged, &OpenLessons::loadingChanged);
        forwardWhileCurrent(&Player::idle, &OpenLessons::idle);
    }
    m_current = m_lessons.front().get();
}

OpenLesson& OpenLessons::of(const Lesson& lesson) const
{
    const auto found = std::ranges::find(m_lessons, &lesson, [](const auto& open) { return &open->lesson(); });
    Q_ASSERT(found != m_lessons.end());
    return **found;
}

const Lesson* OpenLessons::lessonWithId(const QString& id) const
{
    const auto found = std::ranges::find(m_lessons, id, [](const auto& open) { return open->lesson().id(); });
    return found == m_lessons.end() ? nullptr : &(*found)->lesson();
}

void OpenLessons::setCurrent(OpenLesson& lesson)
{
    if (std::exchange(m_current, &lesson) != &lesson)
        emit switched();
    lesson.ensureRun();
    emit currentChanged();
    emit runChanged();
}

} // namespace rlab
