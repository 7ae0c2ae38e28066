#pragma once

#include "export/export_task.h"
#include "export/pdf/pdf_job.h"
#include "export/worksheets/worksheet.h"

namespace rlab {

/// Puts the worksheets in one file and their keys in another. `options` must not select a flaw or by-hand mode.
/// `known` is their run, or null if it is not made yet.
PdfJob::Plan worksheetPdf(const Worksheet& sheet, const Lesson& lesson, const Options& options,
                          const RunPtr& known, const StageFactory& makeStage);

} // namespace rlab
