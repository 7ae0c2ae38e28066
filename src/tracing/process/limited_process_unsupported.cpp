#include "tracing/process/limited_process.h"

#include "core/input_error.h"

#include <QCoreApplication>

namespace rlab {
namespace {

struct UnsupportedSystemText {
    Q_DECLARE_TR_FUNCTIONS(UnsupportedSystemText)
};

} // namespace

ProcessResult runLimitedProcess(const ProcessRequest& /*request*/, const std::stop_token& /*stop*/)
{
    throw EnvironmentError(UnsupportedSystemText::tr(
        "Running your own program is not yet possible on this system. The examples and "
        "recorded lectures play here."));
}

ProcessResult::Ending endingOfSignal(int /*signal*/)
{
    return ProcessResult::Ending::Killed;
}

qint64 defaultStackBytes()
{
    return 0;
}

} // namespace rlab
