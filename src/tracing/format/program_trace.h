#pragma once

#include "trace/listing.h"

#include <QCoreApplication>
#include <QJsonObject>
#include <QStringList>

#include <optional>

namespace rlab {

struct SourceText {
    /// The file's name without its folder.
    QString name;
    QStringList lines;
    /// Kept only if they are not UTF-8, so that they can be read again in another encoding.
    QByteArray foreignBytes{};

    static SourceText of(const QString& path, const QByteArray& bytes);
    QByteArray bytes() const
    {
        return foreignBytes.isEmpty() ? lines.join(u'\n').toUtf8() + '\n' : foreignBytes;
    }
    bool operator==(const SourceText& other) const
    {
        return name == other.name && foreignBytes == other.foreignBytes &&
               (!foreignBytes.isEmpty() || lines == other.lines);
    }
};

struct TracedFunction {
    QString name;
    /// The function's line in the listing of all files.
    int line = 0;
    /// The names, indexed by slot, with the parameters first, and then `this` if it has an object.
    QStringList variables;
    int parameters = 0;
    bool returnsValue = false;
    bool hasObject = false;
    /// Whether its own code reads, or may change, a global, a static or a variable that a lambda has captured.
    bool readsShared = false;
    bool writesShared = false;

    /// Without its class.
    QString shortName() const { return name.section(u':', -1).section(u'.', -1); }
    static TracedFunction of(const QVariantMap& fields);
    bool operator==(const TracedFunction&) const = default;
};

/// A function that ran with no probes.
struct UntracedFunction {
    /// Stored by number, so new ones go at the end.
    enum class Cause {
        Unknown,
        MacroBraces,
        TryBlock,
        Coroutine,
        NotUnderstood,
        ProbesRejected,
        ConstexprReturn
    };

    QString name;
    Cause cause = Cause::Unknown;
    /// For NotUnderstood, what libclang said.
    QString detail;

    /// Follows the function's name: "it is a coroutine".
    QString reason() const;
};

/// Where the program would overflow its stack if it were built and started as usual.
struct StackOverflow {
    QString function;
    int depth = 0;
    int stackKiB = 0;
};

/// All that is known of one run of a program. Playing it needs no compiler and no source file.
struct ProgramTrace {
    Q_DECLARE_TR_FUNCTIONS(ProgramTrace)

public:
    static constexpr int formatVersion = 2;
    /// The limit for all files together.
    static constexpr int maxLines = 4000;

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
        StoppedByResponder,
        Processes,
        Exception
    };

    QList<SourceText> files;
    QList<TracedFunction> functions;
    QList<UntracedFunction> untraced;
    /// For each enum's name, its enumerators by their values.
    QJsonObject enums;
    /// The binary records that rlab_format.h describes.
    QByteArray records;
    QByteArray output;
    /// The program's standard error, or the compiler's.
    QByteArray errors;
    Ending ending = Ending::NotRun;
    /// Its exit status, or the signal that killed it.
    int status = 0;
    /// The text of the maze that answered its questions, if one did.
    QString maze;
    std::optional<StackOverflow> plainOverflow;

    // These are about this computer, and are not stored.
    QStringList sourcePaths;
    QStringList headerPaths;
    /// For a file with unsaved changes, maps its path to a temporary copy that has them.
    QMap<QString, QString> copies;
    /// Where Backend::prepareNextBuild() may keep files. Empty if there will be no other build.
    QString cacheFolder;
    QStringList arguments;
    /// The call to make in a program that makes none itself, such as "fib(6)".
    QString call;
    /// Of the sources and the output. Empty for UTF-8.
    QByteArray encoding;
    /// Empty if the user gave none.
    std::optional<QByteArray> input;

    CodeLanguage language() const
    {
        return codeLanguageOfFile(files.isEmpty() ? QString() : files.first().name);
    }
    /// The path of each of `files`, or just its name if the program has no files on this computer.
    QStringList pathsOfFiles() const;
    /// The temporary copy of that file if it has one, and otherwise the file.
    QString pathToRead(const QString& path) const;
    bool hasRun() const { return ending != Ending::NotRun && ending != Ending::NotCompiled; }
    /// Reads the sources that are not UTF-8 in that encoding, which must be known to TextEncoding.
    void setEncoding(const QByteArray& name);
    /// For the program's output and its strings.
    QString decoded(QByteArrayView bytes) const;
    /// The text of all the files.
    QString sourceText() const;

    /// All the files, one after the other, as the instrumenter numbers their lines.
    Listing listing() const;
    QStringList untracedNames() const;

    /// Compressed CBOR, with no folder's name in the errors.
    QByteArray encode() const;
    /// Throws InputError. The records are checked only when they are replayed.
    static ProgramTrace decode(const QByteArray& bytes);
};

[[noreturn]] void throwDamagedTrace();

} // namespace rlab
