#include "export/writers/frame_writer.h"

#include "export/writers/document_writers.h"
#include "export/writers/gif_writer.h"
#include "export/writers/mp4_writer.h"
#include "export/writers/pptx_writer.h"

#include <QPainter>

namespace rlab {

std::unique_ptr<FrameWriter> FrameWriter::forFormat(const Storyboard& board, const Destination& destination)
{
    switch (board.request.format) {
    case Format::Png: return std::make_unique<PngWriter>(board, destination);
    case Format::Svg: return std::make_unique<SvgWriter>(board, destination);
    case Format::Pdf: return std::make_unique<PdfWriter>(board, destination);
    case Format::Gif: return std::make_unique<GifWriter>(board, destination);
    case Format::Mp4: return std::make_unique<Mp4Writer>(board, destination);
    case Format::Pptx: return std::make_unique<PptxWriter>(board, destination);
    default: return std::make_unique<TextWriter>(board, destination);
    }
}

QImage FrameWriter::rasterised(const Painting& painting, const QRect& part) const
{
    QImage image(part.size(), style().transparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (image.isNull())
        throw ExportFailure{tr("There is not enough memory for a picture this large. Choose a smaller size.")};
    if (style().transparent)
        image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.translate(-part.topLeft());
    painting(painter);
    painter.end();
    image.setOffset(part.topLeft());
    return image;
}

} // namespace rlab
