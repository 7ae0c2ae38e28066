#pragma once

#include "export/export_task.h"

#include <QCoreApplication>
#include <QImage>

class QPainter;

namespace rlab {

/// Writes one format. Its functions run on the interface thread, where scenes must be drawn, and
/// return the slow part of their work, which then runs in order on the encoder's thread.
/// Either part may throw ExportFailure.
class FrameWriter {
    Q_DECLARE_TR_FUNCTIONS(FrameWriter)

public:
    using Painting = std::function<void(QPainter&)>;
    using Encoding = ExportTask::Encoding;

    struct Picture {
        /// Counts from 0. For a range, it is the index of the shot.
        int index = 0;
        Painting paint{};
        /// For a range: paints all of `movingArea`, outside which the shots of one stop are the same.
        Painting paintMovingPart{};
        QRect movingArea{};
        // Only a slide deck uses the rest.
        Caption caption{};
        /// The picture in words, for screen readers.
        QString description{};
        QString heading{};
        QString note{};
    };

    /// `board` and `destination` must outlive the writer.
    FrameWriter(const Storyboard& board, const Destination& destination)
        : m_board(board), m_destination(destination)
    {
    }
    virtual ~FrameWriter() = default;
    Q_DISABLE_COPY_MOVE(FrameWriter)

    static std::unique_ptr<FrameWriter> forFormat(const Storyboard& board, const Destination& destination);

    virtual Encoding add(const Picture& picture) = 0;
    virtual Encoding finish()
    {
        return [](const std::stop_token&) {};
    }
    /// Runs last on the encoder's thread, whatever happened.
    virtual void close() {}

protected:
    const Storyboard& board() const { return m_board; }
    const FrameStyle& style() const { return m_board.request.style; }
    const Destination& destination() const { return m_destination; }
    QImage rasterised(const Painting& painting) const { return rasterised(painting, {QPoint(), style().size}); }
    /// Returns only `part` of the picture. The image's offset() is where it lies.
    QImage rasterised(const Painting& painting, const QRect& part) const;

private:
    const Storyboard& m_board;
    const Destination& m_destination;
};

} // namespace rlab
