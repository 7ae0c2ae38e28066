#include "core/logging.h"

namespace rlab {

Q_LOGGING_CATEGORY(lcExport, "recursionlab.export", QtWarningMsg)
Q_LOGGING_CATEGORY(lcFiles, "recursionlab.files", QtWarningMsg)
Q_LOGGING_CATEGORY(lcPlayback, "recursionlab.playback", QtWarningMsg)
Q_LOGGING_CATEGORY(lcTracing, "recursionlab.tracing", QtWarningMsg)

} // namespace rlab
