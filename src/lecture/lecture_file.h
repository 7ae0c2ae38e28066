#pragma once

#include "lecture/lecture.h"

#include <QJsonObject>

namespace rlab {

// The format of docs/file-formats.md. Whatever reads it throws a InputError that names the cause.

constexpr int lectureFormatVersion = 2;
constexpr qint64 maxLectureMiB = 64;

/// From a lesson's id; null if there is no such lesson.
using LessonFinder = std::function<const Lesson*(const QString&)>;

bool isLectureName(const QString& path);

/// In the oldest format that can hold it with each maze and trace stored once.
QJsonObject lectureAsJson(const Lecture& lecture);
/// Checks the form only, and makes no run.
Lecture lectureFromJson(const QJsonObject& json, const LessonFinder& findLesson);
Lecture decodeLecture(const QByteArray& bytes, const LessonFinder& findLesson);

/// Whether `bytes` are a lecture in a format that is newer than this program.
bool isNewerLecture(const QByteArray& bytes);

/// A position that a lecture may hold.
Position parseLastingPosition(const QString& text);

/// The paths of the lectures that come with the program.
QStringList shippedLectures();
/// One of those, in the user's language.
Lecture shippedLecture(const QString& path, const LessonFinder& findLesson);

} // namespace rlab
