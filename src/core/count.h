#pragma once

#include <QString>

#include <boost/multiprecision/cpp_int.hpp>

#include <optional>

namespace rlab {

/// An exact number of steps, calls or moves. The longest run, 64 adjacent discs, needs 104 bits.
using Count = boost::multiprecision::int128_t;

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

inline double toDouble(const Count& count)
{
    return count.convert_to<double>();
}

} // namespace rlab
