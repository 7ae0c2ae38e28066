#pragma once

#include "core/options.h"

namespace rlab {

/// How the data stage shows a variable. The user may choose any; the stage itself also has lists and trees.
enum class DataForm { Automatic, Hidden, Pinned, Row, Bars, Grid, Board, Text, List, Tree };

/// The user's choices, by the name of the variable.
using VariableForms = QMap<QString, DataForm>;

/// The forms that the user may choose, in the order of DataForm.
QStringList dataFormNames();
/// Reads the option `variable`. Throws InputError.
VariableForms variableFormsIn(const OptionReader& options);
Options withVariableForm(const Options& options, const QString& name, DataForm form);

} // namespace rlab
