#include "export/writers/pptx_writer.h"

#include "export/encoding.h"
#include "export/png_file.h"
#include "export/vector/shape_recorder.h"
#include "export/vector/svg_document.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// In English metric units, of which an inch has 914,400.
constexpr QSize deckSlideSize(12'192'000, 6'858'000);

QString relationship(const QString& id, const QString& type, const QString& target)
{
    return uR"(<Relationship Id="%1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/%2" )"
           uR"(Target="%3"/>)"_s.arg(id, type, target);
}

QString contentType(const QString& part, const QString& type)
{
    return uR"(<Override PartName="/%1" ContentType="application/vnd.openxmlformats-officedocument.)"
           uR"(presentationml.%2+xml"/>)"_s.arg(part, type);
}

/// A shape whose place and look come from the layout. It is left out if it has no text.
QString placeholderShape(int id, const QString& name, const QString& placeholder, const QString& text)
{
    if (text.isEmpty())
        return {};
    QString paragraphs;
    for (const QString& line : text.split(u'\n'))
        paragraphs += uR"(<a:p><a:r><a:rPr lang="%1" noProof="1"/><a:t>%2</a:t></a:r></a:p>)"_s.arg(
            QLocale().bcp47Name(), escapedMarkup(line));
    return fillTemplate(u":/pptx/placeholder.xml"_s, {{u"id"_s, QString::number(id)},
                                                      {u"name"_s, name},
                                                      {u"placeholder"_s, placeholder},
                                                      {u"paragraphs"_s, paragraphs}});
}

} // namespace

PptxWriter::PptxWriter(const Storyboard& board, const Destination& destination)
    : FrameWriter(board, destination), m_zip(destination.stagedPath(0))
{
}

FrameWriter::Encoding PptxWriter::add(const Picture& picture)
{
    const QByteArray svg =
        svgDocument(recordShapes(style().size, picture.paint), style().size, {}, SvgText::Outlines);
    Picture words = picture;
    words.paint = {};
    return [this, words, svg, image = rasterised(picture.paint)](const std::stop_token&) {
        const QString name = u"ppt/media/image%1"_s.arg(words.index + 1);
        addMedia(name + u".svg"_s, svg, true);
        addMedia(name + u".png"_s, asPng(image), false);
        addSlide(words);
    };
}

void PptxWriter::addPart(const QString& name, const QString& templateName, const Values& values)
{
    m_zip.addBytes(name, fillTemplate(u":/pptx/%1.xml"_s.arg(templateName), values).toUtf8());
}

void PptxWriter::addMedia(const QString& name, const QByteArray& bytes, bool compresses)
{
    destination().writeStaged(++m_stagedFiles, bytes);
    m_zip.addFile(name, destination().stagedPath(m_stagedFiles), compresses);
}

void PptxWriter::addSlide(const Picture& picture)
{
    const QString number = QString::number(picture.index + 1);
    QRect room(QPoint(), deckSlideSize);
    QString texts;
    if (board().hasSlideTitles) {
        room.setTop(qRound(room.height() * Storyboard::slideTitleShare));
        texts = placeholderShape(3, u"Title"_s, uR"(type="title")"_s, picture.caption.headline) +
                placeholderShape(4, u"Reason"_s, uR"(type="body" idx="1")"_s, picture.caption.reason) +
                placeholderShape(5, u"Heading"_s, uR"(type="body" idx="2")"_s, picture.heading);
    }
    QRect place(QPoint(), style().size.scaled(room.size(), Qt::KeepAspectRatio));
    place.moveCenter(room.center());
    const QString part = u"slides/slide%1.xml"_s.arg(number);
    const QString description = (picture.caption.headline + u'\n' + picture.description).trimmed();
    addPart(u"ppt/"_s + part, u"slide"_s,
            {{u"texts"_s, texts},
             {u"description"_s, escapedMarkup(description).replace(u'\n', u"&#10;"_s)},
             {u"x"_s, QString::number(place.x())},
             {u"y"_s, QString::number(place.y())},
             {u"width"_s, QString::number(place.width())},
             {u"height"_s, QString::number(place.height())}});

    QString links = relationship(u"layout"_s, u"slideLayout"_s, u"../slideLayouts/slideLayout1.xml"_s) +
                    relationship(u"png"_s, u"image"_s, u"../media/image%1.png"_s.arg(number)) +
                    relationship(u"svg"_s, u"image"_s, u"../media/image%1.svg"_s.arg(number));
    if (!picture.note.isEmpty()) {
        const QString notesPart = u"notesSlides/notesSlide%1.xml"_s.arg(number);
        addPart(u"ppt/"_s + notesPart, u"notes_slide"_s,
                {{u"note"_s, placeholderShape(3, u"Notes"_s, uR"(type="body" idx="1")"_s, picture.note)}});
        addPart(
            u"ppt/notesSlides/_rels/notesSlide%1.xml.rels"_s.arg(number), u"relationships"_s,
            {{u"list"_s, relationship(u"master"_s, u"notesMaster"_s, u"../notesMasters/notesMaster1.xml"_s) +
                             relationship(u"slide"_s, u"slide"_s, u"../"_s + part)}});
        links += relationship(u"notes"_s, u"notesSlide"_s, u"../"_s + notesPart);
        m_contentTypes += contentType(u"ppt/"_s + notesPart, u"notesSlide"_s);
    }
    addPart(u"ppt/slides/_rels/slide%1.xml.rels"_s.arg(number), u"relationships"_s, {{u"list"_s, links}});

    constexpr int firstSlideId = 256;
    m_contentTypes += contentType(u"ppt/"_s + part, u"slide"_s);
    m_slideIds += uR"(<p:sldId id="%1" r:id="slide%2"/>)"_s.arg(firstSlideId + picture.index).arg(number);
    m_slideRelationships += relationship(u"slide"_s + number, u"slide"_s, part);
}

void PptxWriter::addMasters()
{
    const Theme theme = Theme::of(style().theme);
    const auto hex = [](const QColor& color) { return color.name().sliced(1).toUpper(); };
    Values colors{{u"ink"_s, hex(theme.ink)},
                  {u"window"_s, hex(theme.window)},
                  {u"muted"_s, hex(theme.muted)},
                  {u"card"_s, hex(theme.card)},
                  {u"accent"_s, hex(theme.accent)}};
    for (int depth = 1; depth <= 5; ++depth)
        colors.insert(u"depth%1"_s.arg(depth), hex(theme.depthColor(depth)));
    addPart(u"ppt/theme/theme1.xml"_s, u"theme"_s, colors);
    // Notes are printed, so they are dark on white in every theme.
    colors.insert({{u"ink"_s, u"000000"_s}, {u"window"_s, u"FFFFFF"_s}});
    addPart(u"ppt/theme/theme2.xml"_s, u"theme"_s, colors);

    const auto addLinks = [this](const QString& name, const QString& list) {
        addPart(name, u"relationships"_s, {{u"list"_s, list}});
    };
    addPart(u"ppt/slideMasters/slideMaster1.xml"_s, u"slide_master"_s);
    addLinks(u"ppt/slideMasters/_rels/slideMaster1.xml.rels"_s,
             relationship(u"layout"_s, u"slideLayout"_s, u"../slideLayouts/slideLayout1.xml"_s) +
                 relationship(u"theme"_s, u"theme"_s, u"../theme/theme1.xml"_s));
    addPart(u"ppt/slideLayouts/slideLayout1.xml"_s, u"slide_layout"_s);
    addLinks(u"ppt/slideLayouts/_rels/slideLayout1.xml.rels"_s,
             relationship(u"master"_s, u"slideMaster"_s, u"../slideMasters/slideMaster1.xml"_s));
    addPart(u"ppt/notesMasters/notesMaster1.xml"_s, u"notes_master"_s);
    addLinks(u"ppt/notesMasters/_rels/notesMaster1.xml.rels"_s,
             relationship(u"theme"_s, u"theme"_s, u"../theme/theme2.xml"_s));
}

FrameWriter::Encoding PptxWriter::finish()
{
    return [this](const std::stop_token& stop) {
        addMasters();
        addPart(u"[Content_Types].xml"_s, u"content_types"_s, {{u"slides"_s, m_contentTypes}});
        addPart(u"_rels/.rels"_s, u"package_relationships"_s);
        addPart(u"docProps/core.xml"_s, u"core"_s, {{u"title"_s, escapedMarkup(board().title)}});
        addPart(u"ppt/presentation.xml"_s, u"presentation"_s, {{u"slides"_s, m_slideIds}});
        addPart(u"ppt/presProps.xml"_s, u"properties"_s);
        addPart(
            u"ppt/_rels/presentation.xml.rels"_s, u"relationships"_s,
            {{u"list"_s, relationship(u"master"_s, u"slideMaster"_s, u"slideMasters/slideMaster1.xml"_s) +
                             relationship(u"notes"_s, u"notesMaster"_s, u"notesMasters/notesMaster1.xml"_s) +
                             relationship(u"theme"_s, u"theme"_s, u"theme/theme1.xml"_s) +
                             relationship(u"properties"_s, u"presProps"_s, u"presProps.xml"_s) +
                             m_slideRelationships}});
        if (const QString problem = m_zip.finish(stop); !problem.isEmpty())
            destination().fail(problem);
    };
}

} // namespace rlab
