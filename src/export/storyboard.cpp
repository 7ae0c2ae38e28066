#include "export/storyboard.h"

#include "core/input_error.h"
#include "export/film_timing.h"
#include "export/frame_painter.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

[[noreturn]] void rejectTooManySteps(int limit)
{
    throw InputError(
        Storyboard::tr("The range has more than %1 steps to show. Choose a shorter range (from, to), larger "
                       "steps (by) or less detail.")
            .arg(toGroupedDigits(limit)));
}

QList<Count> stopsBetween(const Run& run, const Count& from, const Count& to, const Stride& stride, int limit)
{
    const Measure measure = countedBy(stride.size, run);
    const Counts last = run.snapshot(to)->done();
    Counts shown = run.snapshot(from)->done();
    if (stride.detail >= run.maxDepth() && last.*measure - shown.*measure >= limit)
        rejectTooManySteps(limit);

    // The steps after the last call or move get a picture only if the stage still changes.
    QList<Count> stops{from};
    while (shown.*measure < last.*measure || shown.moves < last.moves) {
        const Counts next = run.snapshot(std::min(to, stepForward(run, stops.last(), stride)))->done();
        stops << next.steps;
        shown = next;
        if (stops.size() > limit)
            rejectTooManySteps(limit);
    }
    return stops;
}

} // namespace

Storyboard Storyboard::plan(const Lesson& lesson, const RunPtr& run, const ExportRequest& request)
{
    Storyboard board;
    board.request = request;
    board.title = lesson.title();
    board.lesson = &lesson;
    board.run = run;
    const Count from = request.from.stepIn(*run);
    const Count to = request.to.stepIn(*run);
    if (to < from)
        throw InputError(tr("The range ends before it begins. Swap its start and end."), u"to"_s);
    if (request.format == Format::Text) {
        board.planText(from, to);
        return board;
    }

    board.stops = stopsBetween(*run, from, to, request.stride,
                               request.format == Format::Html ? Section::maxPagePictures : maxFrames);
    board.resolveSize();
    if (request.format == Format::Html) {
        // A student must be able to reach the result, or the crash, that follows the last move.
        if (board.stops.last() < to)
            board.stops << to;
        board.sections = {Section::ofRange(lesson, *run, board.stops, request)};
    }
    if (request.isFilm() && board.stops.size() > 1) {
        board.planFilm(to);
    } else {
        for (int stop = 0; stop < board.stops.size(); ++stop)
            board.shots << Shot{stop, 1, request.isFilm() ? 2 * request.framesPerSecond : 1};
    }

    const QSize size = board.request.style.size;
    const bool hasPixels = request.isFilm() || request.format == Format::Png || request.format == Format::Pptx;
    if (const qint64 fitting = maxPixels / (qint64{size.width()} * size.height());
        hasPixels && board.frames() > fitting) {
        throw InputError(tr("At this size the limit is %1 frames, and there would be %2. Choose a smaller size "
                            "or a shorter range (from, to).")
                             .arg(toGroupedDigits(fitting), toGroupedDigits(board.frames())))
            .with(RevealsTotals());
    }
    return board;
}

Storyboard Storyboard::plan(const Lecture& lecture, const RunCachePtr& runs, const ExportRequest& request,
                            const std::stop_token& cancel)
{
    Storyboard board;
    board.request = request;
    board.title = lecture.title;
    board.lectureRuns = runs;
    board.sections = Section::ofLecture(lecture, *runs, request, cancel);
    board.resolveSize();
    return board;
}

RunPtr Storyboard::runOf(const Section& section, const std::stop_token& cancel) const
{
    return run ? run : lectureRuns->runOf(*section.stop.lesson, section.stop.options, cancel);
}

void Storyboard::planFilm(const Count& to)
{
    // A film must not rest on a trusted call, whose discs are still drawn as one block.
    if (request.stride.detail < run->maxDepth() && stops.last() < to)
        stops << to;
    shots = filmShots(*this);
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
    if (request.format == Format::Html)
        size = {1280, 660}; // The page's buttons take the rest of a 16:9 screen.
    if (request.format == Format::Pptx && request.style.captions && !request.style.wholeTree) {
        hasSlideTitles = true;
        request.style.captions = false;
        size.setHeight(qRound(size.height() * (1 - slideTitleShare)));
    }
    const QSize even((size.width() + 1) / 2 * 2, (size.height() + 1) / 2 * 2);
    if (request.format == Format::Mp4 && even != size) {
        remark =
            tr("An MP4 needs even sides, so the size is padded to %1x%2.").arg(even.width()).arg(even.height());
        size = even;
    }
}

int Storyboard::drawings() const
{
    qsizetype count = sections.isEmpty() ? shots.size() : 0;
    for (const Section& section : sections)
        count += section.pictures.size() + section.questions.size();
    return static_cast<int>(count);
}

int Storyboard::frames() const
{
    if (isLecture())
        return std::accumulate(sections.begin(), sections.end(), 0, [](int sum, const Section& section) {
            return sum + static_cast<int>(section.pictures.size());
        });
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
    if (request.format == Format::Pptx)
        return tr("%1 slide(s)", nullptr, frames()).arg(count);
    return request.format == Format::Pdf ? tr("%1 page(s)", nullptr, frames()).arg(count)
                                         : tr("%1 picture(s)", nullptr, frames()).arg(count);
}

} // namespace rlab
