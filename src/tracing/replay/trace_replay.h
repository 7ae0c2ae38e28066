#pragma once

#include "trace/recorded/recording.h"
#include "trace/snapshot.h"
#include "tracing/values/data_history.h"

#include <QLineF>

namespace rlab {

/// What a program's steps mean, beside the Recording of them.
struct ProgramFacts {
    struct CallFacts {
        /// The position of its call record.
        int record;
        /// The position of its result's record, or 0 if it returned no value.
        int result = 0;
        int function = 0;
        /// The last step that its caller took itself. Other calls of the same line may come between the two.
        int callerStep = 0;
        bool wasUnwound = false;
        bool hasYielded = false;
    };

    struct FunctionFacts {
        int calls = 0;
        /// Whether it is ever called while a call of it waits.
        bool isRecursive = false;
        /// For each parameter, whether it is not the same in all of the calls.
        QList<bool> changingParameters;
    };

    /// After this step, `bytes` bytes have been printed in all.
    struct Printing {
        int step;
        int bytes;
    };

    /// A line that a turtle has drawn. y grows upwards.
    struct Stroke {
        QLineF line;
        int step;
        int depth;
    };

    std::vector<CallFacts> calls;
    std::vector<Stroke> strokes;
    std::vector<FunctionFacts> functions;
    /// For each step, the moment at which it is over.
    std::vector<Moment> moments;
    /// The RlabBind and RlabGone records of each call, by slot.
    ChangeIndex bindings;
    /// The steps that change an array, a container or a record, or free one.
    std::vector<int> changeSteps;
    /// The first use of memory that is not the program's, and its step.
    std::optional<MemoryFault> fault;
    int faultStep = 0;
    std::vector<Printing> printing;
    /// Indexed by call.
    std::vector<Repeat> repeatOfCall;
    /// The indices of the calls that do again what an earlier one did.
    std::vector<int> repeats;
    /// Whether the step limit was reached before the end of the records or the output.
    bool isCutShort = false;
};

struct TraceReplay {
    /// Each note is a line of the listing. The last step is the program's ending.
    Recording recording;
    ProgramFacts facts;
    DataHistory history;

    /// What `hidden` functions print belongs to their callers' steps. `moveEnds` has, for each move, the bytes
    /// of output that complete it. Throws InputError.
    static TraceReplay of(const ProgramTrace& trace, int lines, const QStringList& hidden,
                          const std::vector<int>& moveEnds);
};

} // namespace rlab
