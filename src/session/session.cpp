#include "session/session.h"

#include "core/language.h"

namespace rlab {

Session::Session(const QList<OpenLesson::Definition>& definitions, const QString& recoveryFolder)
    : lessons(definitions, worker, recoveryFolder), lecture(recoveryFolder)
{
    // The growth pane takes the code pane's space, and a newly chosen lesson should show its code.
    QObject::connect(&lessons, &OpenLessons::switched, &view, [this] {
        if (view.tab() == PaneKind::Growth)
            view.setTab(PaneKind::Stack);
    });
}

LessonFinder Session::lessonFinder() const
{
    return [this](const QString& id) { return lessons.lessonWithId(id); };
}

QStringList Session::recoverWork()
{
    QStringList names;
    for (const auto& lesson : lessons.all()) {
        if (const QString name = lesson->recoverWork(); !name.isEmpty()) {
            lessons.setCurrent(*lesson);
            names << name;
        }
    }
    if (lecture.recover(lessonFinder())) {
        lectureProgress.needsOpening = true;
        names << lecture.name();
    }
    return names;
}

QString Session::shippedLectureOpen() const
{
    if (!lecture.isOpen() || !lecture.path().isEmpty() || lecture.isModified())
        return {};
    for (const QString& path : shippedLectures()) {
        if (lecture.lecture() == shippedLecture(path, lessonFinder()))
            return path;
    }
    return {};
}

void Session::changeLanguage(const QString& code, CodeLanguage listing)
{
    const QString shipped = shippedLectureOpen();
    const SnapshotPtr& here = lessons.current().player().snapshot();
    const QList<Stop>& stops = lecture.lecture().stops;
    const Stop selected = stops.value(std::min<qsizetype>(lectureProgress.index, stops.size() - 1));
    lectureProgress.needsOpening = here && lectureProgress.isShowing(selected, here->run());
    lectureProgress.span = {};

    // No job may be running while the locale changes.
    for (const auto& lesson : lessons.all()) {
        lesson->player().cancelRequests();
        lesson->document().waitForJobs();
    }
    worker.waitForJobs();
    installLanguage(code);
    setListingLanguage(listing);

    lecture.forgetRuns();
    if (!shipped.isEmpty())
        lecture.open({shippedLecture(shipped, lessonFinder())});
    for (const auto& lesson : lessons.all())
        lesson->player().remake();
}

} // namespace rlab
