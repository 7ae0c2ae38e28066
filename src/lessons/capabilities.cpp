#include "lessons/capabilities.h"

#include "core/resource_text.h"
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

QString HasWholeProgram::fillTemplate(const QString& name, const Listing& listing,
                                      QMap<QString, QString> values)
{
    const CodeSyntax& syntax = CodeSyntax::of(listing.language);
    const QString indent = listing.language == CodeLanguage::Java ? u"  "_s : QString();
    QStringList code;
    for (const QString& line : QStringList{syntax.comment + u' ' + listing.promise} + listing.lines)
        code << (line.isEmpty() ? line : indent + line);
    values.insert(u"CODE"_s, code.join(u'\n'));
    QString text = resourceText(u":/listings/%1.%2.in"_s.arg(name, syntax.suffix));
    for (const auto [key, value] : values.asKeyValueRange())
        text.replace(u'@' + key + u'@', value);
    return text;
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
