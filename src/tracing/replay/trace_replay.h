#pragma once

#include "trace/recorded/recording.h"
#include "trace/snapshot.h"
#include "tracing/format/program_trace.h"

namespace rlab {

/// What a program's steps mean, beside the Recording of them. Texts are ids for a RecordReader.
struct ProgramFacts {
    struct CallFacts {
        /// The position of its call record.
        int record;
        /// 0 if the call returned no value.
        int result = 0;
        bool wasUnwound = false;
    };

    /// A variable has this text from this step on. Text 0 means that it is out of scope.
    struct Change {
        /// The call's index times RlabMaxSlots, plus the variable's slot.
        int variable;
        int step;
        int text;

        auto operator<=>(const Change&) const = default;
    };

    /// After this step, `bytes` bytes have been printed in all.
    struct Printing {
        int step;
        int bytes;
    };

    std::vector<CallFacts> calls;
    /// Sorted by variable and then by step.
    std::vector<Change> changes;
    std::vector<Printing> printing;
    /// Indexed by call.
    std::vector<Repeat> repeatOfCall;
    /// The indices of the calls that do again what an earlier one did.
    std::vector<int> repeats;
    /// For each function, a bit for each parameter that is not the same in all of its calls.
    std::vector<quint32> changingParameters;
    /// Whether the step limit was reached before the end of the records or the output.
    bool isCutShort = false;
};

struct TraceReplay {
    /// Each note is a line of the listing. The last step is the program's ending.
    Recording recording;
    ProgramFacts facts;

    /// What `hidden` functions print belongs to their callers' steps. `moveEnds` has, for each move, the bytes
    /// of output that complete it. Throws InputError.
    static TraceReplay of(const ProgramTrace& trace, int lines, const QStringList& hidden,
                          const std::vector<int>& moveEnds);
};

} // namespace rlab
