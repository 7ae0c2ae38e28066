#pragma once

#include "export/pdf/pdf_job.h"
#include "lecture/lecture.h"
#include "ui/stage/stage.h"
#include "ui/theme/theme.h"

namespace rlab {

using StageFactory = std::function<std::unique_ptr<Stage>(const Lesson&)>;

/// Slides: each stop as it opens, and as it ends if that looks different. Notes are left out.
/// Throws InputError for a lecture with no stop.
PdfJob::Plan lecturePdf(const Lecture& lecture, const RunCachePtr& runs, const QString& path, Theme::Kind theme,
                        const StageFactory& makeStage);

} // namespace rlab
