#pragma once

#include <cstdint>

namespace rlab {

/// SplitMix64. Users keep seeds, so a seed must give the same numbers on every platform and in
/// every release, which the standard library's distributions do not promise.
class SeededRandom {
public:
    explicit SeededRandom(std::uint64_t seed) : m_origin(scramble(seed)) {}

    /// Uniform in [0, 1), and a function of the seed and `place` alone.
    double at(std::uint64_t place) const
    {
        return static_cast<double>(scramble(m_origin + place * 0x9e3779b97f4a7c15U) >> 11U) * 0x1p-53;
    }

    /// The next number of the sequence, from 0 to `bound` - 1.
    int below(int bound) { return static_cast<int>(at(++m_drawn) * bound); }

private:
    static std::uint64_t scramble(std::uint64_t bits)
    {
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31U);
    }

    std::uint64_t m_origin;
    std::uint64_t m_drawn = 0;
};

} // namespace rlab
