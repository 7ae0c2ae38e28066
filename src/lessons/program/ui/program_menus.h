#pragma once

#include "core/options.h"
#include "tracing/format/program_trace.h"

#include <QMenu>

namespace rlab {

class ProgramSnapshot;

/// Gets the lesson's options as the user's choice has changed them.
using OptionsChosen = std::function<void(const Options&)>;

// Each replaces what `menu` holds.
void fillFunctionMenu(QMenu& menu, const ProgramTrace& trace, const Options& options,
                      const OptionsChosen& chosen);
/// Lists the variables that are in sight at that step, and those that the user has made a choice for.
void fillDataMenu(QMenu& menu, const ProgramSnapshot& snapshot, const Options& options,
                  const OptionsChosen& chosen);
void fillEncodingMenu(QMenu& menu, const Options& options, const OptionsChosen& chosen);

} // namespace rlab
