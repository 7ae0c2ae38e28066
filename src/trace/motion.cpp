#include "trace/motion.h"

#include "trace/run.h"

namespace rlab {

std::optional<Call> Motion::trustedCall() const
{
    if (!withinOneRun() || later().step().kind != StepKind::Return)
        return std::nullopt;
    Call call = later().call(later().step().level);
    const Counts& start = earlier().done();
    if (start.steps > call.beginStep() || start.moves != call.before.moves)
        return std::nullopt;
    return call;
}

Caption Motion::caption() const
{
    const std::optional<Call> call = trustedCall();
    if (!call)
        return to->caption();

    const Frame frame = later().frame(call->depth);
    const QString calls = callsPhrase(call->size.calls);
    const QString moves = movesPhrase(call->size.moves);
    // A user's function has made no promise that we know of.
    if (!to->run()->listing().files.isEmpty()) {
        Caption caption = to->caption();
        if (!backwards() && !caption.isProblem && call->size.calls > 1)
            caption.reason = tr("%1 (this one included), shown as one.").arg(calls);
        return caption;
    }
    if (backwards() && to->index() == call->beginStep()) {
        return {tr("Back to the start of %1").arg(frame.briefSignature()),
                tr("%1 and %2, undone as one.").arg(callsPhrase(call->size.calls - 1), moves)};
    }
    if (backwards()) {
        return {tr("Back to before %1").arg(frame.briefSignature()),
                tr("%1 and %2, undone as one.").arg(calls, moves)};
    }
    return {frame.result.isEmpty()
                ? tr("%1 keeps its promise").arg(frame.briefSignature())
                : tr("%1 keeps its promise and returns %2").arg(frame.briefSignature(), frame.result),
            tr("%1 (this one included) and %2, shown as one.").arg(calls, moves)};
}

} // namespace rlab
