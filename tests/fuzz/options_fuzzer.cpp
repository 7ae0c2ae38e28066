#include "core/input_error.h"
#include "lessons/program/model/measured_growth.h"
#include "lessons/program/model/moves/parsed_moves.h"
#include "marking/exercise.h"
#include "trace/position.h"

using namespace Qt::StringLiterals;
using namespace rlab;

/// The bytes are typed as the value of each option that has a syntax of its own. What is accepted reads back
/// the same.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const QString text = QString::fromUtf8(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    const auto unlessRefused = [](const auto& read) {
        try {
            read();
        } catch (const InputError&) {
            return;
        }
    };
    unlessRefused([&text] {
        if (const Position position = Position::parse(text); Position::parse(position.text()) != position)
            qFatal("This position does not read back the same.");
    });
    unlessRefused([&text] {
        if (const MeasuredGrowth growth = MeasuredGrowth::parse(text);
            MeasuredGrowth::parse(growth.text()).points != growth.points)
            qFatal("This growth does not read back the same.");
    });
    for (const QString& option : {u"discs"_s, u"moves"_s, u"pegs"_s}) {
        unlessRefused([&] {
            const Exercise exercise = Exercise::parse(Puzzle::Hanoi, {{option, text}}, true);
            ParsedMoves::in("Move disk 1 from A to C\n2: left -> right\n", std::nullopt, exercise.format);
        });
    }
    return 0;
}
