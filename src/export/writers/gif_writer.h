#pragma once

#include "export/writers/frame_writer.h"
#include "export/writers/gif_palette.h"

struct GifFileType;

namespace rlab {

/// A looping GIF. Of each frame, only the pixels that differ from the one before are stored.
class GifWriter final : public FrameWriter {
public:
    GifWriter(const Storyboard& board, const Destination& destination);

    Encoding add(int shot, const Painting& painting) override;
    Encoding finish() override;

private:
    struct Closer {
        void operator()(GifFileType* gif) const;
    };

    void writeHeader();
    void writeFrame(const QImage& image, int hundredths);
    void mapChanges(const QImage& image, int y, int left, std::vector<std::uint8_t>& row);
    void mapTransparentRow(const QImage& image, int y, std::vector<std::uint8_t>& row);
    void check(int result) const;

    Theme m_theme;
    GifPalette m_palette;
    AtomicFile m_file;
    std::unique_ptr<GifFileType, Closer> m_gif;
    QImage m_previous;
    int m_framesWritten = 0;
};

} // namespace rlab
