#include "cli/commands.h"

#include "cli/lesson_call.h"
#include "cli/terminal.h"
#include "core/input_error.h"

#include <QCoreApplication>
#include <QHash>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct MovesCommandText {
    Q_DECLARE_TR_FUNCTIONS(MovesCommandText)
};

/// Caches results, because online judges ask for the same few sizes many times.
class FewestMoves {
public:
    FewestMoves(const Lesson& lesson, QString sizeOption)
        : m_lesson(lesson), m_sizeOption(std::move(sizeOption))
    {
    }

    QString forSize(const QString& size)
    {
        if (!m_known.contains(size)) {
            try {
                m_known.insert(size, toDigits(m_lesson.makeRun({{m_sizeOption, size}})->total().moves));
            } catch (const InputError& error) {
                throw InputError(MovesCommandText::tr("%1: %2").arg(u"N"_s, error.message()));
            }
        }
        return m_known.value(size);
    }

private:
    const Lesson& m_lesson;
    QString m_sizeOption;
    QHash<QString, QString> m_known;
};

void answerStandardInput(FewestMoves& fewest, Console& console)
{
    WordReader input;
    while (const std::optional<QString> size = input.next()) {
        console.writeLine(fewest.forSize(*size));
        // Someone typing gets each answer at once.
        if (!console.flush())
            return;
    }
}

} // namespace

ExitCode movesCommand(const QStringList& arguments)
{
    const Lesson& lesson = lessonNamed(arguments);
    const auto* puzzle = lesson.capability<PuzzleLesson>();
    if (!puzzle)
        throw InputError(MovesCommandText::tr("%1 has no minimum number of moves. Use the count command.")
                             .arg(quoted(lesson.id())));

    FewestMoves fewest(lesson, puzzle->sizeOption());
    Console console;
    if (arguments.size() == 1)
        answerStandardInput(fewest, console);
    for (const QString& size : arguments.sliced(1))
        console.writeLine(fewest.forSize(size));
    return console.finish();
}

} // namespace rlab
