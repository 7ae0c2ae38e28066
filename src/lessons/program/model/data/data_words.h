#pragma once

#include <QString>

namespace rlab {

class ProgramSnapshot;

/// What the data stage shows, for those who cannot see it.
QString dataInWords(const ProgramSnapshot& snapshot);

} // namespace rlab
