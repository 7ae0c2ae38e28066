#pragma once

#include "lecture/lecture.h"

#include <QJsonObject>

namespace rlab {

// Lecture files, as docs/file-formats.md describes them. Every reader throws an InputError that names the
// cause.

constexpr int lectureFormatVersion = 3;
constexpr qint64 maxLectureMiB = 64;

/// Returns the lesson with an id, or null if there is none.
using LessonFinder = std::function<const Lesson*(const QString&)>;

bool isLectureName(const QString& path);

/// Uses the oldest format version that can hold the lecture, and each maze and trace only once.
QJsonObject lectureAsJson(const Lecture& lecture);
/// Checks only the structure, and makes no run.
Lecture lectureFromJson(const QJsonObject& json, const LessonFinder& findLesson);
Lecture decodeLecture(const QByteArray& bytes, const LessonFinder& findLesson);

/// Whether `bytes` are a lecture in a format that is newer than this program.
bool isNewerLecture(const QByteArray& bytes);

/// Parses a position for a lecture. Rejects step:K, whose meaning changes with the listing.
Position parseStablePosition(const QString& text);

/// The paths of the lectures that come with the program.
QStringList shippedLectures();
/// Loads one of shippedLectures() in the user's language.
Lecture shippedLecture(const QString& path, const LessonFinder& findLesson);

} // namespace rlab
