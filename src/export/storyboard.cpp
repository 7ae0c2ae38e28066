#include "export/storyboard.h"

#include "core/input_error.h"
#include "export/frame_painter.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

[[noreturn]] void rejectTooManySteps()
{
    throw InputError(
        Storyboard::tr("The range has more than %1 steps to show. Choose a shorter range (from, to), larger "
                       "steps (by) or less detail.")
            .arg(toGroupedDigits(Storyboard::maxFrames)));
}

QList<Count> stopsBetween(const Run& run, const Count& from, const Count& to, const Stride& stride)
{
    const Measure measure = countedBy(stride.size, run);
    const Counts last = run.snapshot(to)->done();
    Counts shown = run.snapshot(from)->done();
    if (stride.detail >= run.maxDepth() && last.*measure - shown.*measure >= Storyboard::maxFrames)
        rejectTooManySteps();

    // The steps after the last call or move get a picture only if the stage still changes.
    QList<Count> stops{from};
    while (shown.*measure < last.*measure || shown.moves < last.moves) {
        const Counts next = run.snapshot(std::min(to, stepForward(run, stops.last(), stride)))->done();
        stops << next.steps;
        shown = next;
        if (stops.size() > Storyboard::maxFrames)
            rejectTooManySteps();
    }
    return stops;
}

/// A film holds its first picture for a moment, takes its steps, and rests on the last.
QList<Storyboard::Shot> filmShots(int steps, const ExportRequest& request)
{
    constexpr double usualPace = 0.6;
    constexpr double longestAutomatic = 60;
    double opening = 0.5;
    double rest = 1.5;
    double total = opening + steps * request.secondsPerStep.value_or(usualPace) + rest;
    if (!request.secondsPerStep)
        total = request.duration.value_or(std::min(total, longestAutomatic));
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
    constexpr double movingShare = 0.85;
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

} // namespace

Storyboard Storyboard::plan(const RunPtr& run, const ExportRequest& request)
{
    Storyboard board;
    board.request = request;
    board.run = run;
    const Count from = request.from.stepIn(*run);
    const Count to = request.to.stepIn(*run);
    if (to < from)
        throw InputError(tr("The range ends before it begins. Swap its start and end."), u"to"_s);
    if (request.format == Format::Text) {
        board.planText(from, to);
        return board;
    }

    board.stops = stopsBetween(*run, from, to, request.stride);
    board.resolveSize();
    if (request.isFilm() && board.stops.size() > 1) {
        board.shots = filmShots(static_cast<int>(board.stops.size()) - 1, request);
    } else {
        for (int stop = 0; stop < board.stops.size(); ++stop)
            board.shots << Shot{stop, 1, request.isFilm() ? 2 * request.framesPerSecond : 1};
    }

    const QSize size = board.request.style.size;
    const bool hasPixels = request.isFilm() || request.format == Format::Png;
    if (const qint64 fitting = maxPixels / (qint64{size.width()} * size.height());
        hasPixels && board.frames() > fitting) {
        throw InputError(tr("At this size the limit is %1 frames, and there would be %2. Choose a smaller size "
                            "or a shorter range (from, to).")
                             .arg(toGroupedDigits(fitting), toGroupedDigits(board.frames())))
            .with(RevealsTotals());
    }
    return board;
}

void Storyboard::planText(const Count& from, const Count& to)
{
    stops = {from, to};
    m_textLines = run->snapshot(to)->done().outputLines - run->snapshot(from)->done().outputLines;
    if (m_textLines > maxTextLines) {
        throw InputError(
            tr("The output would have %1 lines, and the limit is %2. Choose a shorter range (from, to).")
                .arg(toGroupedDigits(m_textLines), toGroupedDigits(maxTextLines)))
            .with(RevealsTotals());
    }
}

void Storyboard::resolveSize()
{
    QSize& size = request.style.size;
    if (size.isEmpty())
        size = wholeTreeSize(*run, request.stride.detail);
    const QSize even((size.width() + 1) / 2 * 2, (size.height() + 1) / 2 * 2);
    if (request.format == Format::Mp4 && even != size) {
        remark =
            tr("An MP4 needs even sides, so the size is padded to %1x%2.").arg(even.width()).arg(even.height());
        size = even;
    }
}

int Storyboard::frames() const
{
    return std::accumulate(shots.begin(), shots.end(), 0,
                           [](int sum, const Shot& shot) { return sum + shot.frames; });
}

QString Storyboard::summary() const
{
    const QString count = toGroupedDigits(frames());
    if (request.format == Format::Text)
        return tr("%1 line(s)", nullptr, pluralSelector(m_textLines)).arg(toGroupedDigits(m_textLines));
    if (request.isFilm()) {
        const double seconds = static_cast<double>(frames()) / request.framesPerSecond;
        return tr("%1 frame(s), %2 s", nullptr, frames()).arg(count, QLocale().toString(seconds, 'f', 1));
    }
    if (request.style.wholeTree)
        return tr("1 picture of %1x%2").arg(request.style.size.width()).arg(request.style.size.height());
    return request.format == Format::Pdf ? tr("%1 page(s)", nullptr, frames()).arg(count)
                                         : tr("%1 picture(s)", nullptr, frames()).arg(count);
}

} // namespace rlab
