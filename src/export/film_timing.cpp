#include "export/film_timing.h"

#include "core/input_error.h"
#include "trace/motion.h"

namespace rlab {
namespace {

constexpr double motionSeconds = 0.6;
constexpr double longestQuickFilm = 60;
constexpr double longestReadableFilm = 180;

/// Returns the seconds that a step needs for its caption to be read. Returns nothing if the user has set the
/// pace, if there are no captions, or if there are too many steps to read.
std::optional<double> readingPace(const Storyboard& board)
{
    constexpr double charactersPerSecond = 20;
    constexpr double quickest = 1.5;
    constexpr double slowest = 5;
    const ExportRequest& request = board.request;
    const QSize size = request.style.size;
    const qint64 mostFrames = Storyboard::maxPixels / (qint64{size.width()} * size.height()) - 1;
    const double longest =
        std::min(longestReadableFilm, static_cast<double>(mostFrames) / request.framesPerSecond);
    // The first picture and the rest at the end each take as long as a step.
    const double allowed = std::min(slowest, longest / static_cast<double>(board.stops.size() + 1));
    if (request.secondsPerStep || request.duration || !request.style.captions || allowed < quickest)
        return std::nullopt;

    qsizetype characters = 0;
    for (qsizetype stop = 1; stop < board.stops.size(); ++stop) {
        const Caption caption =
            Motion{board.run->snapshot(board.stops[stop - 1]), board.run->snapshot(board.stops[stop])}
                .caption();
        characters += caption.headline.size() + caption.reason.size();
    }
    const double mean = static_cast<double>(characters) / static_cast<double>(board.stops.size() - 1);
    return std::clamp(mean / charactersPerSecond, quickest, allowed);
}

} // namespace

QList<Storyboard::Shot> filmShots(const Storyboard& board)
{
    const ExportRequest& request = board.request;
    const int steps = static_cast<int>(board.stops.size()) - 1;
    const std::optional<double> reading = readingPace(board);
    double opening = reading.value_or(0.5);
    double rest = reading.value_or(1.5);
    double total = opening + steps * request.secondsPerStep.value_or(reading.value_or(motionSeconds)) + rest;
    if (!request.secondsPerStep && !reading)
        total = request.duration.value_or(std::min(total, longestQuickFilm));
    if (request.duration) {
        opening = std::min(opening, total / 10);
        rest = std::min(rest, total / 5);
    }

    const double fps = request.framesPerSecond;
    if (std::round(total * fps) > Storyboard::maxFrames) {
        throw InputError(
            Storyboard::tr("The film would have %1 frames, and the limit is %2. Choose a shorter range (from, "
                           "to), a quicker pace or duration, or fewer frames a second (fps).")
                .arg(toGroupedDigits(qRound64(total * fps)), toGroupedDigits(Storyboard::maxFrames)))
            .with(RevealsTotals());
    }
    const int frames = std::max(2, qRound(total * fps));
    const int openingFrames = std::max(1, qRound(opening * fps));
    const int movingFrames = std::max(0, frames - openingFrames - std::max(1, qRound(rest * fps)));

    QList<Storyboard::Shot> shots{{0, 1, openingFrames}};
    const auto show = [&shots](int stop, double fraction, int length) {
        if (shots.last().stop == stop && shots.last().fraction == fraction)
            shots.last().frames += length;
        else
            shots << Storyboard::Shot{stop, fraction, length};
    };
    // Each step ends in a short pause. With too few frames, steps are not animated.
    const double movingShare = reading ? motionSeconds / *reading : 0.85;
    const bool moves = movingFrames >= 3 * steps;
    for (int frame = 1; frame <= movingFrames; ++frame) {
        const qint64 elapsed = qint64{frame} * steps;
        const auto stop = static_cast<int>((elapsed + movingFrames - 1) / movingFrames);
        const double within = static_cast<double>(elapsed - qint64{stop - 1} * movingFrames) / movingFrames;
        show(stop, moves ? std::min(1.0, within / movingShare) : 1, 1);
    }
    show(steps, 1, frames - openingFrames - movingFrames);
    return shots;
}

} // namespace rlab
