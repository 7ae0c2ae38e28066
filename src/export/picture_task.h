#pragma once

#include "export/frame_painter.h"
#include "export/writers/frame_writer.h"

namespace rlab {

/// Draws the shots of a range, or the slides of a lecture, for a FrameWriter.
class PictureTask final : public ExportTask {
    Q_DECLARE_TR_FUNCTIONS(PictureTask)

public:
    /// `board` and `destination` must outlive the task.
    PictureTask(const Storyboard& board, const Destination& destination, StageFactory makeStage);

    QList<Drawing> prepareNext(const std::stop_token& stop) override;
    Encoding finish() override { return m_writer->finish(); }
    void stopEncoding() override
    {
        if (m_writer)
            m_writer->close();
    }
    void closeFiles() override { m_writer.reset(); }

private:
    QList<Drawing> prepareShots();
    QList<Drawing> prepareSlides(const std::stop_token& stop);
    FrameWriter::Picture describe(int index, const FrameData& frameData, const FrameStyle& style) const;

    const Storyboard& m_board;
    StageFactory m_makeStage;
    std::unique_ptr<FrameWriter> m_writer;
    /// Null for a lecture, where each stop has its own.
    std::unique_ptr<FramePainter> m_painter;
    int m_nextPicture = 0;
    int m_nextSection = 0;
};

} // namespace rlab
