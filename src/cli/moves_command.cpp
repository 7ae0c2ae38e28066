#include "cli/commands.h"

#include "cli/lesson_call.h"
#include "cli/terminal.h"
#include "trace/refusal.h"

#include <QHash>
#include <QObject>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// Online judges ask for the same few sizes many times over.
class FewestMoves {
public:
    explicit FewestMoves(const Lesson& lesson) : m_lesson(lesson) {}

    QString forSize(const QString& size)
    {
        if (!m_known.contains(size)) {
            try {
                m_known.insert(
                    size, toDigits(m_lesson.makeRun({{m_lesson.puzzleSizeOption(), size}})->total().moves));
            } catch (const Refusal& refusal) {
                throw Refusal(QObject::tr("%1: %2").arg(u"N"_s, refusal.message()));
            }
        }
        return m_known.value(size);
    }

private:
    const Lesson& m_lesson;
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
    if (lesson.puzzleSizeOption().isEmpty())
        throw Refusal(QObject::tr("%1 is not a puzzle with a fewest number of moves. Use the count command.")
                          .arg(quoted(lesson.id())));

    FewestMoves fewest(lesson);
    Console console;
    if (arguments.size() == 1)
        answerStandardInput(fewest, console);
    for (const QString& size : arguments.sliced(1))
        console.writeLine(fewest.forSize(size));
    return console.finish();
}

} // namespace rlab
