#pragma once

#include "export/pdf/lecture_pdf.h"
#include "export/worksheets/worksheet.h"

namespace rlab {

/// The sheets in one file and their keys in another. `known` is what the sound `options` give, if it is at
/// hand.
PdfJob::Plan worksheetPdf(const Worksheet& sheet, const Lesson& lesson, const Options& options,
                          const RunPtr& known, const StageFactory& makeStage);

} // namespace rlab
