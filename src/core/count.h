#pragma once

#include <QString>

#include <optional>

namespace rlab {

/// An exact number of steps, calls or moves. The longest run, 64 adjacent discs, needs 104 bits.
__extension__ using Count = __int128;

/// Plain digits, the same in every locale: for JSON and scripts.
QString toDigits(const Count& count);

/// Digits in groups of three, for people.
QString toGroupedDigits(const Count& count);

/// Reads digits, with or without group separators. A number too large for a Count is returned as one that is
/// larger than any run, so that the caller's range check rejects it.
std::optional<Count> parseCount(QStringView text);

/// The `n` for tr() that selects the same plural form as `count` would.
int pluralSelector(const Count& count);

/// "1 call", "1,023 calls".
QString callsPhrase(const Count& count);
QString movesPhrase(const Count& count);

/// Exact, which std::pow() is not.
constexpr Count power(int base, int exponent)
{
    return exponent == 0 ? 1 : base * power(base, exponent - 1);
}

inline double toDouble(const Count& count)
{
    return static_cast<double>(count);
}

} // namespace rlab
