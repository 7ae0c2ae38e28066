#include "lessons/options.h"

#include "trace/count.h"
#include "trace/refusal.h"

#include <QLocale>
#include <QObject>

#include <limits>

using namespace Qt::StringLiterals;

namespace rlab {

/// No argument and no file name can hold this.
constexpr QChar betweenValues = u'\0';

Options withList(Options options, const QString& name, const QStringList& values)
{
    options.remove(name);
    if (!values.isEmpty())
        options.insert(name, values.join(betweenValues));
    return options;
}

QStringList OptionReader::list(const QString& name) const
{
    return has(name) ? text(name).split(betweenValues) : QStringList();
}

QString labelledMessage(const Refusal& refusal, const QList<OptionSpec>& specs)
{
    const auto spec = std::ranges::find(specs, refusal.option(), &OptionSpec::name);
    return spec == specs.end() || spec->label.isEmpty()
               ? refusal.message()
               : QObject::tr("%1: %2").arg(spec->label, refusal.message());
}

OptionReader::OptionReader(const QList<OptionSpec>& specs, Options given) : m_given(std::move(given))
{
    for (const OptionSpec& spec : specs)
        m_defaults.insert(spec.name, spec.defaultValue);
}

int OptionReader::integer(const QString& name, int least, int most) const
{
    return static_cast<int>(wholeNumber(name, least, most));
}

std::uint64_t OptionReader::seed(const QString& name) const
{
    return wholeNumber(name, 0, std::numeric_limits<qint64>::max());
}

qint64 OptionReader::wholeNumber(const QString& name, qint64 least, qint64 most) const
{
    const std::optional<Count> number = parseCount(text(name));
    // "1.000" is one to some people and a thousand to others.
    if (!number || text(name).contains(u'.') || *number < least || *number > most) {
        refuse(name,
               QObject::tr("a whole number from %1 to %2").arg(toGroupedDigits(least), toGroupedDigits(most)));
    }
    return number->convert_to<qint64>();
}

double OptionReader::real(const QString& name) const
{
    return realWithin(name, -1e100, 1e100, QObject::tr("a number such as -2.5, from -1e100 to 1e100"));
}

double OptionReader::positiveReal(const QString& name) const
{
    return realWithin(name, 1e-200, 1e100,
                      QObject::tr("a number above zero such as 0.5, from 1e-200 to 1e100"));
}

double OptionReader::realWithin(const QString& name, double least, double most, const QString& allowed) const
{
    bool isNumber = false;
    const double value = text(name).toDouble(&isNumber);
    if (!isNumber || std::isnan(value) || value < least || value > most)
        refuse(name, allowed);
    return value;
}

Position OptionReader::position(const QString& name, const Run& run) const
{
    try {
        Position position = Position::parse(text(name));
        position.requireIn(run);
        return position;
    } catch (const Refusal& refusal) {
        throw Refusal(refusal.message(), name).with(refusal.details());
    }
}

int OptionReader::choice(const QString& name, const QStringList& choices) const
{
    const qsizetype index = choices.indexOf(text(name).trimmed().toLower());
    if (index < 0)
        refuse(name, QObject::tr("one of: %1").arg(choices.join(u", "_s)));
    return static_cast<int>(index);
}

void OptionReader::refuseTogether(const QString& name, const QStringList& others) const
{
    for (const QString& other : others) {
        if (has(name) && has(other))
            throw Refusal(QObject::tr("It cannot be used together with --%1. Leave one out.").arg(other), name);
    }
}

void OptionReader::refuse(const QString& name, const QString& allowed) const
{
    throw Refusal(QObject::tr("%1 is not allowed. Give %2.").arg(quoted(text(name)), allowed), name);
}

} // namespace rlab
