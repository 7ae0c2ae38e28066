#include "core/options.h"

#include "core/count.h"
#include "core/input_error.h"

#include <QCoreApplication>
#include <QLocale>

#include <limits>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct OptionsText {
    Q_DECLARE_TR_FUNCTIONS(OptionsText)
};

} // namespace

/// Separates the values of a list. No argument or file name can contain this character.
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

QString labelledMessage(const InputError& error, const QList<OptionSpec>& specs)
{
    const auto spec = std::ranges::find(specs, error.option(), &OptionSpec::name);
    return spec == specs.end() || spec->label.isEmpty()
               ? error.message()
               : OptionsText::tr("%1: %2").arg(spec->label, error.message());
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
        rejectInput(
            name,
            OptionsText::tr("a whole number from %1 to %2").arg(toGroupedDigits(least), toGroupedDigits(most)));
    }
    return static_cast<qint64>(*number);
}

double OptionReader::real(const QString& name) const
{
    return realWithin(name, -1e100, 1e100, OptionsText::tr("a number such as -2.5, from -1e100 to 1e100"));
}

double OptionReader::positiveReal(const QString& name) const
{
    return realWithin(name, 1e-200, 1e100,
                      OptionsText::tr("a number above zero such as 0.5, from 1e-200 to 1e100"));
}

double OptionReader::realWithin(const QString& name, double least, double most, const QString& allowed) const
{
    bool isNumber = false;
    const double value = text(name).toDouble(&isNumber);
    if (!isNumber || std::isnan(value) || value < least || value > most)
        rejectInput(name, allowed);
    return value;
}

int OptionReader::choice(const QString& name, const QStringList& choices) const
{
    const qsizetype index = choices.indexOf(text(name).trimmed().toLower());
    if (index < 0)
        rejectInput(name, OptionsText::tr("one of: %1").arg(choices.join(u", "_s)));
    return static_cast<int>(index);
}

void OptionReader::rejectTogether(const QString& name, const QStringList& others) const
{
    for (const QString& other : others) {
        if (has(name) && has(other))
            throw InputError(OptionsText::tr("It cannot be used together with --%1. Leave one out.").arg(other),
                             name);
    }
}

void OptionReader::rejectInput(const QString& name, const QString& allowed) const
{
    throw InputError(OptionsText::tr("%1 is not allowed. Give %2.").arg(quoted(text(name)), allowed), name);
}

} // namespace rlab
