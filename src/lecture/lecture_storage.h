#pragma once

#include "lecture/lecture_file.h"

namespace rlab {

/// A file as it was when it was last read or written.
struct FileVersion {
    QString path;
    /// A hash of its contents. A time and a size would miss a quick change.
    QByteArray fingerprint{};
};

struct LoadedLecture {
    Lecture lecture;
    /// The path is empty for a lecture that came with the program.
    FileVersion file{};
    RunCachePtr runs = std::make_shared<RunCache>();
};

/// Also makes every stop's run, so that a bad stop is reported at once and not in front of a class. `progress`
/// gets the number of stops tried so far. May block. Throws an InputError that names the file.
LoadedLecture readLectureFile(
    const QString& path, const LessonFinder& findLesson, const std::stop_token& cancel = {},
    const std::function<void(int tried, int total)>& progress = [](int, int) {});

struct SaveResult {
    enum class Outcome { Saved, ChangedOnDisk, Failed };

    Outcome outcome = Outcome::Failed;
    QString problem{};
    QByteArray fingerprint{};
};

/// Writes the file whole or not at all, and never over a lecture in a newer format. With a `fingerprint`, it
/// does not write over a file whose fingerprint differs.
SaveResult writeLectureFile(const QString& path, const Lecture& lecture,
                            const std::optional<QByteArray>& fingerprint = std::nullopt);

} // namespace rlab
