#pragma once

#include "lecture/lecture_document.h"
#include "session/lecture_progress.h"
#include "session/open_lessons.h"
#include "session/view_settings.h"

namespace rlab {

/// Everything that is open. It has no widgets, so a window can be destroyed and another made for it.
class Session {
public:
    /// Copies of unsaved work are kept in `recoveryFolder`.
    Session(const QList<OpenLesson::Definition>& definitions, const QString& recoveryFolder);

    /// Opens the work that a crash left behind, and returns its names. Call it before making a window.
    QStringList recoverWork();
    /// Installs both languages and makes every run again in them. Call it while there is no window.
    void changeLanguage(const QString& code, CodeLanguage listing);

    Worker worker;
    OpenLessons lessons;
    LectureDocument lecture;
    LectureProgress lectureProgress;
    ViewSettings view;

private:
    LessonFinder lessonFinder() const;
    /// The resource path of the open lecture, if it came with the program and is unchanged.
    QString shippedLectureOpen() const;
};

} // namespace rlab
