#pragma once

#include <QLoggingCategory>

namespace rlab {

// Silent unless switched on, for example by QT_LOGGING_RULES="recursionlab.*=true".
Q_DECLARE_LOGGING_CATEGORY(lcExport)
Q_DECLARE_LOGGING_CATEGORY(lcFiles)
Q_DECLARE_LOGGING_CATEGORY(lcPlayback)
Q_DECLARE_LOGGING_CATEGORY(lcTracing)

} // namespace rlab
