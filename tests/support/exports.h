#pragma once

#include "export/exporter.h"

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

/// The text of each page.
QStringList pagesOfPdf(const QString& path);

/// Hidden ones too.
QStringList namesIn(const QTemporaryDir& folder);

} // namespace rlab
