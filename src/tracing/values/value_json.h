#pragma once

#include "tracing/values/data_view.h"

namespace rlab {

/// Writes variables as one JSON object, in the forms that docs/command-line.md lists. Each has at most
/// `maxValues` values. It is text because QJsonObject would sort the fields and round large integers.
QByteArray variablesAsJson(const DataView& view, const ProgramTrace& trace, const QList<NamedPlace>& variables,
                           int maxValues);

} // namespace rlab
