#include "export/writers/document_writers.h"

#include "ui/theme/theme.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QRegularExpression>
#include <QSvgGenerator>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct DocumentWritersText {
    Q_DECLARE_TR_FUNCTIONS(DocumentWritersText)
};

/// A viewer that lacks the families which Qt names would fall back to a serif.
QString withFallbackFonts(QString text)
{
    const Theme theme;
    for (const auto& [font, generic] :
         {std::pair{theme.textFont(1), u"Arial, sans-serif"_s}, std::pair{theme.codeFont(1), u"monospace"_s}}) {
        text.replace(QRegularExpression(u"font-family=\"%1[^\"]*\""_s.arg(font.family())),
                     u"font-family=\"'%1', %2\""_s.arg(font.families().join(u"', '"_s), generic));
    }
    return text;
}

/// Qt writes control characters unchanged, but XML does not allow them.
QString withoutForbiddenCharacters(QString svg)
{
    return svg.removeIf([](QChar character) {
        return (character < u' ' && character != u'\n' && character != u'\t') || character.unicode() >= 0xfffe;
    });
}

} // namespace

QByteArray asPng(const QImage& image)
{
    constexpr int pngQuality = 80;
    QBuffer buffer;
    image.save(&buffer, "PNG", pngQuality);
    return buffer.data();
}

FrameWriter::Encoding PngWriter::add(int shot, const Painting& painting)
{
    return [this, shot, image = rasterised(painting)](const std::stop_token&) {
        destination().writeStaged(shot, asPng(image));
    };
}

FrameWriter::Encoding SvgWriter::add(int shot, const Painting& painting)
{
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(PdfBook::pixelsPerInch);
    generator.setSize(style().size);
    generator.setViewBox(QRect(QPoint(), style().size));
    generator.setTitle(u"Recursion Lab"_s);
    generator.setDescription(DocumentWritersText::tr("Step %1").arg(toGroupedDigits(board().stops[shot])));
    QPainter painter(&generator);
    painting(painter);
    painter.end();
    return [this, shot, svg = buffer.data()](const std::stop_token&) {
        destination().writeStaged(
            shot, withFallbackFonts(withoutForbiddenCharacters(QString::fromUtf8(svg))).toUtf8());
    };
}

PdfWriter::PdfWriter(const Storyboard& board, const Destination& destination)
    : FrameWriter(board, destination),
      m_book(destination.stagedPath(0), {}, PdfBook::pageOfPixels(style().size))
{
}

FrameWriter::Encoding PdfWriter::add(int /*shot*/, const Painting& painting)
{
    if (!m_book.file().problem().isEmpty())
        destination().fail(m_book.file().problem());
    m_book.addPage(painting);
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
