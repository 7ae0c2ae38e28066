#include "export/frame_layout.h"
#include "lessons/catalogue/catalogue.h"
#include "support/exports.h"
#include "support/runs.h"
#include "support/testing.h"
#include "ui/panes/code/code_layout.h"

#include <QDir>
#include <QSvgRenderer>
#include <QXmlStreamReader>

#include <zip.h>

using namespace Qt::StringLiterals;
using namespace rlab;

/// PowerPoint files, and what fits on a slide.
class TestSlideDeck : public QObject {
    Q_OBJECT

    using Package = QMap<QString, QByteArray>;
    const QTemporaryDir m_folder;

    static Package unzipped(const QString& path)
    {
        Package parts;
        zip_t* archive = zip_open(qUtf8Printable(path), ZIP_RDONLY | ZIP_CHECKCONS, nullptr);
        for (zip_int64_t index = 0; archive && index < zip_get_num_entries(archive, 0); ++index) {
            zip_stat_t entry;
            zip_stat_index(archive, index, 0, &entry);
            QByteArray& bytes = parts[QString::fromUtf8(entry.name)];
            bytes.resize(static_cast<qsizetype>(entry.size));
            zip_file_t* file = zip_fopen_index(archive, index, 0);
            zip_fread(file, bytes.data(), entry.size);
            zip_fclose(file);
        }
        zip_discard(archive);
        return parts;
    }

    /// The values of the attributes with that name, or the texts of the elements with that name.
    static QStringList valuesOf(const QByteArray& xml, QStringView name)
    {
        QStringList values;
        QXmlStreamReader reader(xml);
        while (!reader.atEnd()) {
            if (reader.readNext() != QXmlStreamReader::StartElement)
                continue;
            for (const QXmlStreamAttribute& attribute : reader.attributes()) {
                if (attribute.qualifiedName() == name)
                    values << attribute.value().toString();
            }
            if (reader.qualifiedName() == name)
                values << reader.readElementText();
        }
        if (reader.hasError())
            QTest::qFail(qPrintable(reader.errorString()), __FILE__, __LINE__);
        return values;
    }

    /// The rules of the Open Packaging Conventions: each part has a type and is reached, and each link leads
    /// somewhere.
    static void checkPackage(const Package& parts)
    {
        const QByteArray types = parts[u"[Content_Types].xml"_s];
        const QStringList named = valuesOf(types, u"PartName");
        QSet<QString> reached;
        for (const auto [name, bytes] : parts.asKeyValueRange()) {
            const QFileInfo part(u'/' + name);
            QVERIFY(valuesOf(types, u"Extension").contains(part.suffix()));
            if (part.suffix() == u"rels") {
                QStringList ids = valuesOf(bytes, u"Id");
                QCOMPARE(ids.removeDuplicates(), 0);
                for (const QString& target : valuesOf(bytes, u"Target"))
                    reached << QDir::cleanPath(part.path() + u"/../"_s + target);
            } else if (part.suffix() == u"xml" && bytes != types) {
                QVERIFY2(named.contains(part.filePath()), qPrintable(name));
                for (const QString& id : valuesOf(bytes, u"r:id") + valuesOf(bytes, u"r:embed"))
                    QVERIFY(valuesOf(parts[u"%1/_rels/%2.rels"_s.arg(part.path().sliced(1), part.fileName())],
                                     u"Id")
                                .contains(id));
            }
        }
        QSet<QString> present;
        for (const QString& name : parts.keys()) {
            if (!name.endsWith(u".rels") && !name.startsWith(u'['))
                present << u'/' + name;
        }
        QCOMPARE(reached, present);
        QVERIFY(present.contains(QSet(named.begin(), named.end())));
    }

private slots:
    void aRangeHasASlideAPicture()
    {
        const QString path = m_folder.filePath(u"range.pptx"_s);
        QCOMPARE(exportTo(path, u"hanoi discs=2"_s, {}).outcome, Exporter::Outcome::Done);
        const Package parts = unzipped(path);
        checkPackage(parts);
        QCOMPARE(parts[u"ppt/presentation.xml"_s].count("<p:sldId "), 4);
        const RunPtr run = runOf(u"hanoi discs=2"_s);
        for (int move = 0; move < 4; ++move) {
            const SnapshotPtr snapshot = run->snapshot(run->stepOf(&Counts::moves, move));
            const QByteArray slide = parts[u"ppt/slides/slide%1.xml"_s.arg(move + 1)];
            QCOMPARE(valuesOf(slide, u"a:t"),
                     (QStringList{snapshot->caption().headline, snapshot->caption().reason}));
            QVERIFY(valuesOf(slide, u"descr").value(0).contains(snapshot->stageInWords()));
            const QString image = u"ppt/media/image%1."_s.arg(move + 1);
            QCOMPARE(QSvgRenderer(parts[image + u"svg"_s]).defaultSize(),
                     QImage::fromData(parts[image + u"png"_s]).size());
            QVERIFY(!parts[image + u"svg"_s].contains("<text"));
        }
    }

    void notesBecomeSpeakerNotesAndStayText()
    {
        const QString text = u"</a:t><b> & \"{{id}}\" %1"_s;
        const Stop stop{.title = text + QChar(1),
                        .note = text + u"\nSecond line"_s,
                        .lesson = lessonWithId(u"hanoi"_s),
                        .options = {},
                        .first = {},
                        .stride = {},
                        .view = {{PaneKind::Stage}, {}}};
        const QString path = m_folder.filePath(u"lecture.pptx"_s);
        exportLecture(path, {text, {stop}});
        const Package parts = unzipped(path);
        checkPackage(parts);
        QCOMPARE(valuesOf(parts[u"ppt/notesSlides/notesSlide2.xml"_s], u"a:t"),
                 (QStringList{text, u"Second line"_s}));
        QVERIFY(valuesOf(parts[u"ppt/slides/slide1.xml"_s], u"a:t").contains(text));
        QCOMPARE(valuesOf(parts[u"docProps/core.xml"_s], u"dc:title"), QStringList{text});
    }

    void aSlideShowsTheWholeListing()
    {
        using enum PaneKind;
        for (const QString& description :
             {u"program example=factorial"_s, u"adjacent"_s, u"fractal"_s, u"maze"_s}) {
            const RunPtr run = runOf(description);
            for (const Panes& panes : QList<Panes>{
                     {Stage, Code}, {Stage, Code, Stack, Output}, {Stage, Code, Stack, Counters, Output}}) {
                const FrameLayout layout = FrameLayout::of({.size = {1280, 668}, .panes = panes}, *run);
                const QSizeF room = layout.panes[Code].size() - QSizeF(2, layout.theme.px(16));
                QVERIFY2(CodeLayout(run->listing(), room, layout.themeOf(Code)).height() <= room.height() + 1,
                         qPrintable(description));
            }
        }
    }
};

RLAB_REGISTER_TEST(TestSlideDeck, "slide_deck")
#include "test_slide_deck.moc"
