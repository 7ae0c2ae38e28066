#pragma once

#include "export/pdf/pdf_book.h"
#include "export/writers/frame_writer.h"

// The formats that Qt writes by itself.
namespace rlab {

class PngWriter final : public FrameWriter {
public:
    using FrameWriter::FrameWriter;

    Encoding add(const Picture& picture) override;
};

class SvgWriter final : public FrameWriter {
public:
    using FrameWriter::FrameWriter;

    Encoding add(const Picture& picture) override;
};

class PdfWriter final : public FrameWriter {
public:
    PdfWriter(const Storyboard& board, const Destination& destination);

    Encoding add(const Picture& picture) override;
    Encoding finish() override;

private:
    PdfBook m_book;
};

/// Writes the text output of the range. It has no shots.
class TextWriter final : public FrameWriter {
public:
    using FrameWriter::FrameWriter;

    Encoding add(const Picture& /*picture*/) override { return FrameWriter::finish(); }
    Encoding finish() override;
};

} // namespace rlab
