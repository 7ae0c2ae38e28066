#include "lessons/lesson.h"

#include <QObject>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

QStringList namesOf(const QList<Flaw>& flaws)
{
    QStringList names;
    for (const Flaw& flaw : flaws)
        names << flaw.name;
    return names;
}

} // namespace

Options Lesson::broken(Options sound, const QString& flaw) const
{
    sound.insert(u"break"_s, flaw);
    return sound;
}

Options Lesson::sound(Options options) const
{
    options.remove(u"break"_s);
    options.remove(handOption());
    return options;
}

OptionSpec Lesson::breakOption() const
{
    return {u"break"_s,
            QObject::tr("Break it"),
            u"FLAW"_s,
            {},
            QObject::tr("run a broken listing: %1").arg(namesOf(flaws()).join(u", "_s))};
}

std::optional<int> Lesson::chosenFlaw(const OptionReader& options) const
{
    return options.has(u"break"_s) ? std::optional(options.choice(u"break"_s, namesOf(flaws()))) : std::nullopt;
}

} // namespace rlab
