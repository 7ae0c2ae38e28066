#include "export/pdf/lecture_pdf.h"

#include "core/input_error.h"
#include "export/frame_painter.h"
#include "ui/panes/title_strip.h"

#include <QCoreApplication>

namespace rlab {
namespace {

struct LecturePdfText {
    Q_DECLARE_TR_FUNCTIONS(LecturePdfText)
};

constexpr QSize slideSize(1280, 720);
constexpr int slideHeadHeight = 52;

struct Slide {
    Stop stop;
    QString place;
    FrameStyle style;
    FrameData frameData;

    void paint(QPainter& painter, const StageFactory& makeStage) const
    {
        Theme theme = Theme::of(style.theme);
        theme.scale = 1.25;
        painter.fillRect(QRect(QPoint(), slideSize), theme.window);
        paintTitleStrip(painter, QRectF(10, 10, slideSize.width() - 20, slideHeadHeight - 10), stop.title,
                        place, theme);
        painter.translate(0, slideHeadHeight);
        FramePainter(makeStage(*stop.lesson), style, *frameData.motion.to->run()).paint(painter, frameData, 1);
    }
};

} // namespace

PdfJob::Plan lecturePdf(const Lecture& lecture, const RunCachePtr& runs, const QString& path, Theme::Kind theme,
                        const StageFactory& makeStage)
{
    if (lecture.stops.isEmpty())
        throw InputError(LecturePdfText::tr("The lecture has no stop to export. Add one first."));

    const auto pagesOf = [=](int index, const std::stop_token& cancel) {
        const Stop& stop = lecture.stops[index];
        const StopSpan span = StopSpan::of(stop, *runs, cancel);
        QList<PdfJob::Page> pages;
        const auto addSlide = [&](const Count& before, const Count& step, const HiddenElements& hidden) {
            const FrameStyle style{.size = slideSize - QSize(0, slideHeadHeight),
                                   .panes = stop.view.panes,
                                   .theme = theme,
                                   .hidden = hidden};
            const Slide slide{stop, LecturePdfText::tr("%1 of %2").arg(index + 1).arg(lecture.stops.size()),
                              style,
                              FrameData::of({span.run->snapshot(before), span.run->snapshot(step)}, style,
                                            stop.stride.detail)};
            pages.append({0, [slide, makeStage](QPainter& painter) { slide.paint(painter, makeStage); }});
        };
        if (span.run)
            addSlide(span.first, span.first, stop.view.hidden);
        if (span.run && (span.last > span.first || !stop.view.hidden.empty()))
            addSlide(std::max(span.first, stepBack(*span.run, span.last, stop.stride)), span.last, {});
        return pages;
    };
    return {{path},
            lecture.title,
            PdfBook::pageOfPixels(slideSize),
            static_cast<int>(lecture.stops.size()),
            pagesOf};
}

} // namespace rlab
