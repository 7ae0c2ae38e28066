#pragma once

#include "export/exporter.h"

#include <QJsonArray>
#include <QJsonObject>

namespace rlab {

/// From "hanoi discs=4" and "by=call size=320x180".
Storyboard storyboardOf(const QString& description, const QString& options, const QString& path);

struct ExportResult {
    Exporter::Outcome outcome = Exporter::Outcome::Failed;
    QString message;
};

/// Runs an export to its end, calling `onProgress` after each frame.
ExportResult exportTo(
    const QString& path, const QString& description, const QString& options,
    const std::function<void(Exporter&)>& onProgress = [](Exporter&) {});

/// The same for a lecture, with options such as "notes questions=3".
ExportResult exportLecture(const QString& path, const Lecture& lecture, const QString& options = {});

/// What the script of a web page reads.
QJsonObject pageData(const QString& path);

/// The text of each page.
QStringList pagesOfPdf(const QString& path);

/// Hidden ones too.
QStringList namesIn(const QTemporaryDir& folder);

} // namespace rlab
