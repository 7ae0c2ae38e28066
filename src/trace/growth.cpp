#include "trace/growth.h"

using namespace Qt::StringLiterals;

namespace rlab {

QString powerText(int base, int exponent)
{
    QString text = QString::number(base);
    for (const QChar digit : QString::number(exponent))
        text += u"⁰¹²³⁴⁵⁶⁷⁸⁹"_s.at(digit.digitValue());
    return text;
}

QString durationPhrase(const Count& seconds)
{
    constexpr int minute = 60;
    constexpr int hour = 60 * minute;
    constexpr int day = 24 * hour;
    constexpr int year = 365 * day + day / 4;
    const auto rounded = [&seconds](int unit) { return Count((seconds + unit / 2) / unit); };
    const auto form = [&rounded](int unit) { return pluralSelector(rounded(unit)); };

    if (seconds >= Count{2} * year)
        return Growth::tr("about %1 year(s)", nullptr, form(year)).arg(toGroupedDigits(rounded(year)));
    if (seconds >= Count{2} * day)
        return Growth::tr("about %n day(s)", nullptr, form(day));
    if (seconds >= Count{2} * hour)
        return Growth::tr("about %n hour(s)", nullptr, form(hour));
    if (seconds >= Count{2} * minute)
        return Growth::tr("about %n minute(s)", nullptr, form(minute));
    return Growth::tr("%n second(s)", nullptr, form(1));
}

} // namespace rlab
