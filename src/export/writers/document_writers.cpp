#include "export/writers/document_writers.h"

#include "export/png_file.h"
#include "export/vector/shape_recorder.h"
#include "export/vector/svg_document.h"

namespace rlab {

FrameWriter::Encoding PngWriter::add(const Picture& picture)
{
    return [this, shot = picture.index, image = rasterised(picture.paint)](const std::stop_token&) {
        destination().writeStaged(shot, asPng(image));
    };
}

FrameWriter::Encoding SvgWriter::add(const Picture& picture)
{
    const QByteArray svg =
        svgDocument(recordShapes(style().size, picture.paint), style().size,
                    tr("Step %1").arg(toGroupedDigits(board().stops[picture.index])), SvgText::Searchable);
    return
        [this, index = picture.index, svg](const std::stop_token&) { destination().writeStaged(index, svg); };
}

PdfWriter::PdfWriter(const Storyboard& board, const Destination& destination)
    : FrameWriter(board, destination),
      m_book(destination.stagedPath(0), board.title, PdfBook::pageOfPixels(style().size))
{
}

FrameWriter::Encoding PdfWriter::add(const Picture& picture)
{
    if (!m_book.file().problem().isEmpty())
        destination().fail(m_book.file().problem());
    m_book.addPage(picture.paint);
    return FrameWriter::finish();
}

FrameWriter::Encoding PdfWriter::finish()
{
    m_book.end();
    return [this](const std::stop_token&) { destination().finish(m_book.file()); };
}

FrameWriter::Encoding TextWriter::finish()
{
    return [this](const std::stop_token& stop) {
        const Run& run = *board().run;
        const Count skipped = run.snapshot(board().stops.first())->done().outputLines;
        auto left = static_cast<int>(Count(run.snapshot(board().stops.last())->done().outputLines - skipped));
        AtomicFile file(destination().stagedPath(0));
        run.print(skipped, [&](std::string_view line) {
            return left-- > 0 && !stop.stop_requested() &&
                   file.write(line.data(), static_cast<qint64>(line.size())) >= 0 && file.write("\n") > 0;
        });
        destination().finish(file);
    };
}

} // namespace rlab
