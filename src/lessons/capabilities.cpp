#include "lessons/capabilities.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct CapabilitiesText {
    Q_DECLARE_TR_FUNCTIONS(CapabilitiesText)
};

QStringList namesOf(const QList<Breakable::Flaw>& flaws)
{
    QStringList names;
    for (const Breakable::Flaw& flaw : flaws)
        names << flaw.name;
    return names;
}

} // namespace

Options Breakable::withFlaw(Options options, const QString& flaw) const
{
    options.insert(u"break"_s, flaw);
    return options;
}

OptionSpec Breakable::breakOption() const
{
    return {u"break"_s,
            CapabilitiesText::tr("Break it"),
            u"FLAW"_s,
            {},
            CapabilitiesText::tr("run a broken listing: %1").arg(namesOf(flaws()).join(u", "_s))};
}

std::optional<int> Breakable::chosenFlaw(const OptionReader& options) const
{
    return options.has(u"break"_s) ? std::optional(options.choice(u"break"_s, namesOf(flaws()))) : std::nullopt;
}

Options baseOptions(const Lesson& lesson, Options options)
{
    options.remove(u"break"_s);
    if (const auto* puzzle = lesson.capability<PuzzleLesson>())
        options.remove(puzzle->byHandOption());
    return options;
}

Options selfContainedOptions(const Lesson& lesson, const Options& options, const Run& run)
{
    const auto* files = lesson.capability<OpensFiles>();
    return files ? files->withFilesEmbedded(options, run) : options;
}

RunPtr remakeRun(const Lesson& lesson, const Options& options, const Run& run, const std::stop_token& stop)
{
    const auto* files = lesson.capability<OpensFiles>();
    return files ? files->remake(options, run, stop) : lesson.makeRun(options, stop);
}

} // namespace rlab
