#pragma once

#include "export/pdf/pdf_job.h"
#include "lecture/lecture.h"
#include "ui/stage/stage.h"
#include "ui/theme/theme.h"

namespace rlab {

using StageFactory = std::function<std::unique_ptr<Stage>(const Lesson&)>;

/// Makes a slide of each stop's start, and one of its end if that looks different. Notes are left out. Throws
/// InputError for a lecture with no stop.
PdfJob::Plan lecturePdf(const Lecture& lecture, const RunCachePtr& runs, const QString& path, Theme::Kind theme,
                        const StageFactory& makeStage);

} // namespace rlab
