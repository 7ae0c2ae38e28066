#pragma once

#include "export/vector/shape_recorder.h"
#include "export/writers/frame_writer.h"
#include "export/writers/gif_palette.h"

struct GifFileType;

namespace rlab {

/// A looping GIF. Of each frame, only the pixels that differ from the one before are stored.
class GifWriter final : public FrameWriter {
public:
    GifWriter(const Storyboard& board, const Destination& destination);

    Encoding add(const Picture& picture) override;
    Encoding finish() override;

private:
    struct Closer {
        void operator()(GifFileType* gif) const;
    };

    void writeHeader();
    /// Returns the part of the picture that may differ from the one before. It has at least one pixel.
    QImage paintChanges(const Picture& picture);
    void addFrame(const QImage& changes, int hundredths);
    void writeWaitingFrame(const QImage& nextChanges);
    void writeRect(const QRect& rect, int hundredths, bool clearsAfterwards);
    QImage withHardEdges(QImage image) const;
    void check(int result) const;

    Theme m_theme;
    GifPalette m_palette;
    AtomicFile m_file;
    std::unique_ptr<GifFileType, Closer> m_gif;
    /// The moving part of the last picture that was painted.
    QList<BoundedShape> m_shapes;
    /// What a viewer shows just before the waiting frame. Null before the first.
    QImage m_canvas;
    /// Outside this, the canvas and the waiting frame are the same.
    QRect m_outdated;
    /// A frame is written once the next is known, because it must clear the pixels that become transparent.
    QImage m_waiting;
    int m_waitingHundredths = 0;
    int m_framesWritten = 0;
};

} // namespace rlab
