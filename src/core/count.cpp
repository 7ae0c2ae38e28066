#include "core/count.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct CountText {
    Q_DECLARE_TR_FUNCTIONS(CountText)
};

} // namespace

QString toDigits(const Count& count)
{
    constexpr qint64 eighteenDigits = 1'000'000'000'000'000'000;
    const QString low = QString::number(static_cast<qint64>(count % eighteenDigits));
    return count < eighteenDigits ? low : toDigits(count / eighteenDigits) + low.rightJustified(18, u'0');
}

QString toGroupedDigits(const Count& count)
{
    QString digits = toDigits(count);
    const QString separator = QLocale().groupSeparator();
    for (qsizetype at = digits.size() - 3; at > 0; at -= 3)
        digits.insert(at, separator);
    return digits;
}

std::optional<Count> parseCount(QStringView text)
{
    // The last group must have three digits, so that "1.5" is never taken for 15.
    static const QRegularExpression number(
        uR"(^\+?([0-9]+|[0-9]{1,3}([,.'\x{2019}_\h])([0-9]{2,3}\2)*[0-9]{3})$)"_s);
    const QString trimmed = text.trimmed().toString();
    if (!number.match(trimmed).hasMatch())
        return std::nullopt;

    const Count ceiling = Count(1) << 120;
    Count count = 0;
    for (const QChar character : trimmed) {
        if (character.isDigit())
            count = std::min<Count>(count * 10 + character.digitValue(), ceiling);
    }
    return count;
}

int pluralSelector(const Count& count)
{
    constexpr int million = 1'000'000;
    return count < million ? static_cast<int>(count) : million + static_cast<int>(count % million);
}

QString callsPhrase(const Count& count)
{
    return CountText::tr("%1 call(s)", nullptr, pluralSelector(count)).arg(toGroupedDigits(count));
}

QString movesPhrase(const Count& count)
{
    return CountText::tr("%1 move(s)", nullptr, pluralSelector(count)).arg(toGroupedDigits(count));
}

} // namespace rlab
