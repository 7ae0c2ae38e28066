#pragma once

#include "core/seeded_random.h"

#include <cmath>

namespace rlab {

constexpr int maxHalvings = 30;

/// One of the 2^level equal parts of the line, counted from 0 at the left.
struct Span {
    int level = 0;
    std::uint32_t index = 0;

    Span leftHalf() const { return {level + 1, 2 * index}; }
    Span rightHalf() const { return {level + 1, 2 * index + 1}; }

    // These are fractions of the whole width, which a double holds exactly.
    double length() const
    {
        return 1.0 / static_cast<double>(std::uint64_t{1} << static_cast<unsigned>(level));
    }
    double start() const { return index * length(); }
    double middle() const { return start() + length() / 2; }
    double end() const { return start() + length(); }
};

/// The line at infinite depth: everything but epsilon.
struct FractalShape {
    enum class Mode { Random, Alternating };

    double left = 0;
    double right = 0;
    double width = 8;
    Mode mode = Mode::Random;
    std::uint64_t seed = 1;

    bool operator==(const FractalShape&) const = default;

    /// How far the midpoint of `span` moves. It depends on the place alone, so a deeper line
    /// refines the same shape and any part can be worked out without the rest.
    double displacement(Span span) const
    {
        const double spanWidth = width * span.length();
        if (mode == Mode::Alternating)
            return span.level % 2 == 0 ? spanWidth : -spanWidth;
        const std::uint64_t place = (std::uint64_t{1} << static_cast<unsigned>(span.level)) + span.index;
        return (2 * SeededRandom(seed).at(place) - 1) * spanWidth;
    }
};

} // namespace rlab
