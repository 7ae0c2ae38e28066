#pragma once

#include "core/count.h"
#include "lessons/program/model/moves/move_template.h"
#include "trace/position.h"
#include "tracing/process/sandbox.h"

namespace rlab {

enum class Verdict {
    Correct,
    NotShortest,
    Illegal,
    Unsolved,
    OtherPeg,
    OtherSize,
    NotRecursive,
    NoMoves,
    WrongOutput,
    DoesNotBuild,
    Crashed,
    Stopped,
    NoProgram,
    /// This computer lacks something. It says nothing about the student, and has no name.
    NotJudged,
};

/// The name in reports, which is the same in every language.
QString verdictName(Verdict verdict);
QString verdictTitle(Verdict verdict);

/// What one run of a program is given.
struct Trial {
    QStringList arguments;
    QByteArray input;
    int discs = 0;
};

/// How one submission did.
struct Mark {
    Q_DECLARE_TR_FUNCTIONS(Mark)

public:
    /// About the run that the verdict comes from.
    struct Moves {
        Count made = 0;
        Count fewest = 0;
        bool areLegal = false;
        bool solve = false;
        /// No move goes straight between A and C.
        bool areAdjacent = false;
    };

    /// All that it takes to run the program again, up to its fault.
    struct Replay {
        QStringList sources{};
        Sandbox::Job tools{};
        Trial trial{};
        std::optional<MoveTemplate> wording{};
        Position fault{Position::Kind::End};
    };

    Verdict verdict = Verdict::NotJudged;
    /// A sentence for the student.
    QString reason{};
    /// The file that the program starts in.
    QString program{};
    bool isRecursive = false;
    /// "input" or "argument", or empty if the program was not given its size.
    QString sizeFrom{};
    /// Says how the moves were read.
    QString reading{};
    Moves moves{};
    /// What the compiler or the crashed program has said.
    QString messages{};
    /// Nothing if the program has not run.
    std::optional<Replay> replay{};
};

} // namespace rlab
