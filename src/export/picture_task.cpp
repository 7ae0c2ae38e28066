#include "export/picture_task.h"

#include "ui/panes/title_strip.h"

namespace rlab {
namespace {

constexpr int slideHeadHeight = 52;

/// Paints the stop's title, and moves the origin below it.
void paintSlideHead(QPainter& painter, const FrameStyle& style, const QString& title, const QString& place)
{
    Theme theme = Theme::of(style.theme);
    theme.scale = 1.25;
    painter.fillRect(QRect(QPoint(), style.size), theme.window);
    paintTitleStrip(painter, QRectF(10, 10, style.size.width() - 20, slideHeadHeight - 10), title, place,
                    theme);
    painter.translate(0, slideHeadHeight);
}

} // namespace

PictureTask::PictureTask(const Storyboard& board, const Destination& destination, StageFactory makeStage)
    : m_board(board), m_makeStage(std::move(makeStage)), m_writer(FrameWriter::forFormat(board, destination))
{
    if (!board.isLecture())
        m_painter = std::make_unique<FramePainter>(m_makeStage(*board.lesson), board.request.style, *board.run);
}

QList<ExportTask::Drawing> PictureTask::prepareNext(const std::stop_token& stop)
{
    return m_board.isLecture() ? prepareSlides(stop) : prepareShots();
}

FrameWriter::Picture PictureTask::describe(int index, const FrameData& frameData, const FrameStyle& style) const
{
    FrameWriter::Picture picture{index};
    if (m_board.request.format == Format::Pptx) {
        picture.caption = style.stateOf(frameData.motion).caption();
        picture.description = style.stateOf(frameData.motion).inWords();
    }
    return picture;
}

QList<ExportTask::Drawing> PictureTask::prepareShots()
{
    constexpr int stopsInABatch = 8;
    QList<Drawing> drawings;
    std::shared_ptr<const FrameData> frameData;
    for (int stops = 0; m_nextPicture < m_board.shots.size(); ++m_nextPicture) {
        const Storyboard::Shot shot = m_board.shots[m_nextPicture];
        if (!frameData || frameData->stop != shot.stop) {
            if (++stops > stopsInABatch)
                break;
            frameData = std::make_shared<FrameData>(FrameData::of(m_board, shot.stop));
        }
        FrameWriter::Picture picture = describe(m_nextPicture, *frameData, m_board.request.style);
        picture.paint = [this, frameData, shot](QPainter& painter) {
            m_painter->paint(painter, *frameData, shot.fraction);
        };
        picture.paintMovingPart = [this, frameData, shot](QPainter& painter) {
            m_painter->paintMovingPart(painter, *frameData, shot.fraction);
        };
        picture.movingArea = m_painter->layout().panes.value(PaneKind::Stage).toRect();
        drawings << [this, picture] { return m_writer->add(picture); };
    }
    return drawings;
}

QList<ExportTask::Drawing> PictureTask::prepareSlides(const std::stop_token& stop)
{
    const Section& section = m_board.sections[m_nextSection++];
    const RunPtr run = m_board.runOf(section, stop);
    if (!run)
        return {};
    // In PowerPoint, the title is text that can be edited.
    const bool paintsHead = m_board.request.format == Format::Pdf;
    const QString place = tr("%1 of %2").arg(m_nextSection).arg(m_board.sections.size());

    QList<Drawing> drawings;
    for (const Section::Picture& slide : section.pictures) {
        FrameStyle style = m_board.request.style;
        style.size.rheight() -= paintsHead ? slideHeadHeight : 0;
        style.panes = section.stop.view.panes;
        style.hidden = slide.hidden;
        style.question = section.stopQuestion;
        const FrameData frameData = FrameData::of({run->snapshot(slide.before), run->snapshot(slide.step)},
                                                  style, section.stop.stride.detail);
        FrameWriter::Picture picture = describe(m_nextPicture++, frameData, style);
        picture.heading = section.stop.title;
        picture.note = section.stop.note;
        picture.paint = [this, &section, run, style, frameData, paintsHead, place](QPainter& painter) {
            if (paintsHead)
                paintSlideHead(painter, m_board.request.style, section.stop.title, place);
            FramePainter(m_makeStage(*section.stop.lesson), style, *run).paint(painter, frameData, 1);
        };
        drawings << [this, picture] { return m_writer->add(picture); };
    }
    return drawings;
}

} // namespace rlab
