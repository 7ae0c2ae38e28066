#include "core/input_error.h"
#include "lessons/program/model/program_lesson.h"
#include "lessons/program/model/source_hints.h"
#include "tracing/backend.h"

using namespace Qt::StringLiterals;
using namespace rlab;

/// The bytes are a source and, after a form feed, what a compiler said about it. In any language, each error is
/// put on a line that exists.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const QByteArrayList parts =
        QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)).split('\f');
    for (const QString& name : {u"a.cpp"_s, u"a.py"_s, u"A.java"_s}) {
        try {
            ProgramTrace program;
            program.files << SourceText::of(name, parts.first());
            program.errors = parts.value(1);
            program.ending = ProgramTrace::Ending::NotCompiled;
            const Backend& backend = backendFor(program);
            backend.readsInput(program);
            backend.lacksEntry(program);
            backend.remarkOn(program);
            backend.uncaughtException(program);
            mentionsTowers(program);
            asksAboutMaze(program);
            answerAsExpected(program, true);
            for (const Diagnostic& error : backend.diagnosticsOf(program)) {
                if (error.line < 0 || error.line > program.listing().lines.size())
                    qFatal("There is no line %d.", error.line);
            }
            const auto run = ProgramLesson::play(program, {});
            run->snapshot(run->total().steps)->caption();
        } catch (const InputError&) {
            continue;
        }
    }
    return 0;
}
