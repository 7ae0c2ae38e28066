#include "export/vector/svg_document.h"

#include "export/encoding.h"
#include "export/vector/shape_recorder.h"

#include <QGlyphRun>
#include <QPainterPath>
#include <QRawFont>
#include <QTextLayout>
#include <QXmlStreamWriter>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

class SvgStream {
public:
    SvgStream(QByteArray& file, SvgText text) : m_xml(&file), m_text(text) {}

    void writeDocument(const Shapes& shapes, const QSize& size, const QString& description)
    {
        m_xml.setAutoFormatting(true);
        m_xml.setAutoFormattingIndent(0);
        m_xml.writeStartDocument();
        m_xml.writeStartElement(u"svg"_s);
        m_xml.writeDefaultNamespace(u"http://www.w3.org/2000/svg"_s);
        m_xml.writeAttribute(u"xmlns:xlink"_s, u"http://www.w3.org/1999/xlink"_s);
        writeNumbers({{"width", size.width()}, {"height", size.height()}});
        m_xml.writeAttribute(u"viewBox"_s, u"0 0 %1 %2"_s.arg(size.width()).arg(size.height()));
        m_xml.writeTextElement(u"title"_s, u"Recursion Lab"_s);
        m_xml.writeTextElement(u"desc"_s, withoutControlCharacters(description));
        m_xml.writeStartElement(u"g"_s);
        m_xml.writeAttribute(u"transform"_s, u"scale(%1)"_s.arg(1.0 / unitsPerPixel));
        for (const Shape& shape : shapes) {
            setClip(shape.clip);
            switch (shape.kind) {
            case Shape::Kind::Path: writePath(shape); break;
            case Shape::Kind::Text: writeText(shape); break;
            case Shape::Kind::Image: writeImage(shape); break;
            }
        }
        m_xml.writeEndDocument();
    }

private:
    void writeNumbers(std::initializer_list<std::pair<const char*, int>> attributes)
    {
        for (const auto& [name, number] : attributes)
            m_xml.writeAttribute(QString::fromLatin1(name), QString::number(number));
    }

    void writeStyle(const ShapeStyle& style)
    {
        for (const auto& [name, value] : style.properties())
            m_xml.writeAttribute(name, value);
    }

    void writePathData(QPoint start, const QString& commands)
    {
        m_xml.writeAttribute(u"d"_s, u"M%1 %2"_s.arg(start.x()).arg(start.y()) + commands);
    }

    void setClip(const QRect& clip)
    {
        if (clip == m_clip)
            return;
        if (!std::exchange(m_clip, clip).isNull())
            m_xml.writeEndElement();
        if (clip.isNull())
            return;
        const QString id = u"c%1"_s.arg(m_clipCount++);
        m_xml.writeStartElement(u"defs"_s);
        m_xml.writeStartElement(u"clipPath"_s);
        m_xml.writeAttribute(u"id"_s, id);
        m_xml.writeEmptyElement(u"rect"_s);
        writeNumbers({{"x", clip.x()}, {"y", clip.y()}, {"width", clip.width()}, {"height", clip.height()}});
        m_xml.writeEndElement();
        m_xml.writeEndElement();
        m_xml.writeStartElement(u"g"_s);
        m_xml.writeAttribute(u"clip-path"_s, u"url(#%1)"_s.arg(id));
    }

    void writePath(const Shape& shape)
    {
        m_xml.writeEmptyElement(u"path"_s);
        writeStyle(shape.style);
        writePathData(shape.position, shape.content);
    }

    void writeImage(const Shape& shape)
    {
        m_xml.writeEmptyElement(u"image"_s);
        writeNumbers({{"x", shape.position.x()},
                      {"y", shape.position.y()},
                      {"width", shape.size.width()},
                      {"height", shape.size.height()}});
        m_xml.writeAttribute(u"xlink:href"_s, pngDataUrl(shape.image));
    }

    void writeText(const Shape& shape)
    {
        const QString text = withoutControlCharacters(shape.content);
        QTextLayout layout(text, shape.style.font());
        layout.beginLayout();
        const QTextLine line = layout.createLine();
        layout.endLayout();

        m_xml.writeStartElement(u"g"_s);
        writeStyle({.fill = shape.style.fill});
        for (const QGlyphRun& run : layout.glyphRuns()) {
            const QList<quint32> glyphs = run.glyphIndexes();
            const QList<QPointF> positions = run.positions();
            for (qsizetype index = 0; index < glyphs.size(); ++index)
                writeGlyph(run.rawFont(), glyphs[index],
                           shape.position + (positions[index] - QPointF(0, line.ascent())).toPoint());
        }
        m_xml.writeEndElement();
        if (m_text == SvgText::Outlines)
            return;

        ShapeStyle invisible = shape.style;
        invisible.fill = 0;
        m_xml.writeStartElement(u"text"_s);
        writeStyle(invisible);
        writeNumbers(
            {{"x", shape.position.x()}, {"y", shape.position.y()}, {"textLength", shape.size.width()}});
        m_xml.writeAttribute(u"pointer-events"_s, u"all"_s);
        m_xml.writeAttribute(u"xml:space"_s, u"preserve"_s);
        m_xml.writeCharacters(text);
        m_xml.writeEndElement();
    }

    /// Each glyph's outline is written once, and then referred to.
    void writeGlyph(const QRawFont& font, quint32 glyph, QPoint position)
    {
        if (!m_glyphIds.contains({font, glyph})) {
            const QPainterPath outline = font.pathForGlyph(glyph);
            const QString id = outline.isEmpty() ? QString() : u"g%1"_s.arg(m_glyphIds.size());
            m_glyphIds.insert({font, glyph}, id);
            if (!id.isEmpty()) {
                m_xml.writeStartElement(u"defs"_s);
                m_xml.writeEmptyElement(u"path"_s);
                m_xml.writeAttribute(u"id"_s, id);
                writePathData(QPointF(outline.elementAt(0)).toPoint(), relativePathData(outline));
                m_xml.writeEndElement();
            }
        }
        if (const QString id = m_glyphIds.value({font, glyph}); !id.isEmpty()) {
            m_xml.writeEmptyElement(u"use"_s);
            m_xml.writeAttribute(u"xlink:href"_s, u'#' + id);
            writeNumbers({{"x", position.x()}, {"y", position.y()}});
        }
    }

    QXmlStreamWriter m_xml;
    SvgText m_text;
    QRect m_clip;
    int m_clipCount = 0;
    /// The id is empty for a space.
    QHash<std::pair<QRawFont, quint32>, QString> m_glyphIds;
};

} // namespace

QByteArray svgDocument(const Shapes& shapes, const QSize& size, const QString& description, SvgText text)
{
    QByteArray file;
    SvgStream(file, text).writeDocument(shapes, size, description);
    return file;
}

} // namespace rlab
