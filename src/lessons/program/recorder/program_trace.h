#pragma once

#include <QStringList>

namespace rlab {

struct SourceText {
    /// Without its folder.
    QString name;
    QStringList lines;

    static SourceText of(const QString& path, const QByteArray& bytes);
    bool operator==(const SourceText&) const = default;
};

struct TracedFunction {
    QString name;
    /// In the listing of all files.
    int line = 0;
    /// By slot, with the parameters first.
    QStringList variables;
    int parameters = 0;
    bool returnsValue = false;
    bool hasObject = false;

    static TracedFunction of(const QVariantMap& fields);
    bool operator==(const TracedFunction&) const = default;
};

/// All that is known of one run of a program. It plays with no compiler and no source file at hand.
struct ProgramTrace {
    static constexpr int formatVersion = 1;
    /// Of all files together.
    static constexpr int mostLines = 4000;

    /// Stored by number, so new ones go at the end.
    enum class Ending {
        NotRun,
        NotCompiled,
        Exited,
        BadMemory,
        BadArithmetic,
        Aborted,
        Killed,
        Depth,
        Steps,
        Time,
        Memory,
        Output,
        LostInMaze
    };

    QList<SourceText> files;
    QList<TracedFunction> functions;
    /// The functions that ran with no probe.
    QStringList untraced;
    /// As rlab_format.h describes them.
    QByteArray records;
    QByteArray output;
    /// The program's standard error, or the compiler's.
    QByteArray errors;
    Ending ending = Ending::NotRun;
    /// Its exit status, or the signal that killed it.
    int status = 0;
    /// The text of the maze that answered its questions, if one did.
    QString maze;

    // These two are about this computer, and are not stored.
    QStringList sourcePaths;
    QStringList headerPaths;

    /// Compressed CBOR.
    QByteArray encode() const;
    /// Throws Refusal. The records are checked only when they are replayed.
    static ProgramTrace decode(const QByteArray& bytes);
};

[[noreturn]] void refuseDamagedTrace();

} // namespace rlab
