#include "lecture/lecture_storage.h"

#include "core/atomic_file.h"
#include "core/input_error.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>

namespace rlab {
namespace {

struct LectureStorageText {
    Q_DECLARE_TR_FUNCTIONS(LectureStorageText)
};

constexpr qint64 maxBytes = maxLectureMiB << 20U;

QByteArray fingerprintOf(const QByteArray& contents)
{
    return QCryptographicHash::hash(contents, QCryptographicHash::Sha1).toHex();
}

} // namespace

LoadedLecture readLectureFile(const QString& path, const LessonFinder& findLesson,
                              const std::stop_token& cancel,
                              const std::function<void(int tried, int total)>& progress)
{
    try {
        LoadedLecture loaded;
        if (shippedLectures().contains(path)) {
            loaded.lecture = shippedLecture(path, findLesson);
        } else {
            QFile file(path);
            if (!file.open(QIODevice::ReadOnly))
                throw InputError(LectureStorageText::tr("It cannot be opened (%1). Check the name.")
                                     .arg(file.errorString()));
            const QByteArray bytes = file.read(maxBytes + 1);
            if (bytes.size() > maxBytes)
                throw InputError(
                    LectureStorageText::tr("It is larger than any lecture, which is at most %1 MiB.")
                        .arg(maxLectureMiB));
            loaded.lecture = decodeLecture(bytes, findLesson);
            loaded.file = {path, fingerprintOf(bytes)};
        }
        int tried = 0;
        forEachSpan(loaded.lecture, *loaded.runs, cancel, [&](int, const StopSpan&) {
            progress(++tried, static_cast<int>(loaded.lecture.stops.size()));
        });
        return loaded;
    } catch (const InputError& error) {
        throw InputError(LectureStorageText::tr("%1: %2").arg(QDir::toNativeSeparators(path), error.message()));
    }
}

SaveResult writeLectureFile(const QString& path, const Lecture& lecture,
                            const std::optional<QByteArray>& fingerprint)
{
    using enum SaveResult::Outcome;
    const QByteArray bytes = QJsonDocument(lectureAsJson(lecture)).toJson();
    if (bytes.size() > maxBytes) {
        return {Failed, LectureStorageText::tr("a lecture may take at most %1 MiB, and its programs and mazes "
                                               "take more, so remove the stops that use one of them")
                            .arg(maxLectureMiB)};
    }
    AtomicFile file(path);
    if (file.isOpen())
        file.write(bytes);
    file.flushAll();

    // The old file is checked last, which leaves other programs the least time to change it unnoticed.
    if (QFile old(path); QFileInfo(path).isFile() && old.open(QIODevice::ReadOnly)) {
        const QByteArray present = old.read(maxBytes + 1);
        const bool isKnown = fingerprintOf(present) == fingerprint;
        if (!isKnown && isNewerLecture(present))
            return {Failed, LectureStorageText::tr(
                                "the file there was saved by a newer Recursion Lab, and is left as it is")};
        if (!isKnown && fingerprint)
            return {ChangedOnDisk};
    }
    return file.finish() ? SaveResult{Saved, {}, fingerprintOf(bytes)} : SaveResult{Failed, file.problem()};
}

} // namespace rlab
