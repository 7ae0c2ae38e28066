#include "export/png_file.h"
#include "support/exports.h"
#include "support/runs.h"
#include "support/testing.h"

#include <QImageReader>
#include <QPainter>
#include <QProcess>
#include <QRandomGenerator>
#include <QStandardPaths>
#include <QSvgRenderer>

#include <span>

using namespace Qt::StringLiterals;
using namespace rlab;

/// Each format is decoded by something other than its writer, and compared with the PNG series.
class TestExportFormats : public QObject {
    Q_OBJECT

    const QString m_look = u"size=640x360 panes=stage,counters,code "_s;
    std::unique_ptr<QTemporaryDir> m_folder;
    QString m_description;
    QList<QImage> m_pictures;
    QStringList m_headlines;

    QString made(const QString& name, const QString& options)
    {
        const ExportResult result = exportTo(m_folder->filePath(name), m_description, options);
        if (result.outcome != Exporter::Outcome::Done)
            QTest::qFail(qPrintable(result.message), __FILE__, __LINE__);
        return m_folder->filePath(name);
    }

    static QByteArray outputOfTool(const QString& tool, const QStringList& arguments)
    {
        QProcess process;
        process.start(tool, arguments);
        process.waitForFinished(120'000);
        return process.readAllStandardOutput();
    }

    /// The mean difference of a colour channel, out of 255.
    static double difference(const QImage& first, const QImage& second)
    {
        if (first.size() != second.size())
            return 255;
        const QImage a = first.convertToFormat(QImage::Format_RGB888);
        const QImage b = second.convertToFormat(QImage::Format_RGB888);
        const auto apart = [](int x, int y) { return std::abs(x - y); };
        return std::inner_product(a.constBits(), a.constBits() + a.sizeInBytes(), b.constBits(), 0.0,
                                  std::plus(), apart) /
               static_cast<double>(a.sizeInBytes());
    }

    /// Close to its own picture, and closer than to any other.
    bool isPicture(const QImage& decoded, qsizetype index, double tolerance) const
    {
        const auto nearest = std::ranges::min_element(
            m_pictures, {}, [&](const QImage& picture) { return difference(decoded, picture); });
        return nearest - m_pictures.begin() == index && difference(decoded, *nearest) < tolerance;
    }

private slots:
    void aPngHoldsEveryPixel()
    {
        QRandomGenerator random(1);
        for (const QImage::Format format : {QImage::Format_RGB32, QImage::Format_ARGB32}) {
            for (const QSize size : {QSize(1, 1), QSize(7, 3), QSize(333, 400)}) {
                QImage image(size, format);
                image.fill(Qt::red);
                for (int index = size.width() * (size.height() / 4); index < size.width() * size.height();
                     ++index)
                    image.setPixel(index % size.width(), index / size.width(), random.generate());
                QCOMPARE(QImage::fromData(asPng(image), "PNG"), image);
            }
        }
    }

    static void initTestCase_data()
    {
        QTest::addColumn<QString>("description");
        for (const char* run :
             {"hanoi discs=2", "adjacent discs=1", "fractal depth=1", "maze rows=1 columns=1"})
            QTest::newRow(run) << QString::fromLatin1(run);
    }

    void init()
    {
        QFETCH_GLOBAL(QString, description);
        m_description = description;
        m_folder = std::make_unique<QTemporaryDir>();
        made(u"a.png"_s, m_look);
        m_pictures.clear();
        m_headlines.clear();
        const RunPtr run = runOf(description);
        for (int move = 0; move <= run->total().moves; ++move) {
            m_pictures << QImage(m_folder->filePath(u"a-%1.png"_s.arg(move)));
            m_headlines << run->snapshot(run->stepOf(&Counts::moves, move))->caption().headline;
        }
    }

    void pngHasAPictureAMove()
    {
        QCOMPARE(namesIn(*m_folder).size(), m_pictures.size());
        for (const QImage& picture : std::as_const(m_pictures)) {
            QCOMPARE(picture.size(), QSize(640, 360));
            QCOMPARE(m_pictures.count(picture), 1);
        }
    }

    void theSameRequestGivesTheSameFile()
    {
        QCOMPARE(readFile(made(u"still.png"_s, m_look + u"at=move:1"_s)),
                 readFile(m_folder->filePath(u"a-1.png"_s)));
        QCOMPARE(readFile(made(u"b.gif"_s, m_look + u"fps=5"_s)),
                 readFile(made(u"c.gif"_s, m_look + u"fps=5"_s)));
    }

    void svgIsVectorWithText()
    {
        made(u"a.svg"_s, m_look);
        for (int index = 0; index < m_pictures.size(); ++index) {
            const QByteArray svg = readFile(m_folder->filePath(u"a-%1.svg"_s.arg(index)));
            QVERIFY(!svg.contains("<image") && svg.contains(m_headlines[index].toUtf8()) &&
                    svg.contains("sans-serif"));
            QImage decoded(m_pictures[index].size(), QImage::Format_RGB32);
            QPainter painter(&decoded);
            QSvgRenderer(svg).render(&painter);
            QVERIFY(isPicture(decoded, index, 6));
        }
    }

    void svgNeedsNoFont()
    {
        const QByteArray svg = readFile(made(u"a.svg"_s, m_look + u"at=move:1"_s));
        QCOMPARE(svg.count("<text fill=\"none\""), svg.count("<text"));
        QVERIFY(svg.count("<use") >= m_headlines[1].size());
    }

    void aTransparentGifLeavesNoTrail()
    {
        const QString look = m_look + u"transparent "_s;
        const QString gif = made(u"a.gif"_s, look + u"seconds-per-step=0.6"_s);
        QImageReader reader(gif);
        QImage last;
        while (reader.canRead())
            last = reader.read();
        const QImage still(made(u"still.gif"_s, look + u"at=move:%1"_s.arg(m_pictures.size() - 1)));
        QCOMPARE(last.size(), still.size());
        for (int y = 0; y < still.height(); ++y) {
            for (int x = 0; x < still.width(); ++x)
                QVERIFY(last.pixel(x, y) == still.pixel(x, y) ||
                        qAlpha(last.pixel(x, y) | still.pixel(x, y)) == 0);
        }
        QVERIFY(readFile(gif).size() <
                3 * readFile(made(u"b.gif"_s, m_look + u"seconds-per-step=0.6"_s)).size());
    }

    void pdfHasAPageAMoveWithText()
    {
        if (QStandardPaths::findExecutable(u"pdftoppm"_s).isEmpty())
            QSKIP("needs poppler-utils");
        const QString pdf = made(u"a.pdf"_s, m_look);
        const QStringList pages =
            QString::fromUtf8(outputOfTool(u"pdftotext"_s, {pdf, u"-"_s})).split(u'\f', Qt::SkipEmptyParts);
        QCOMPARE(pages.size(), m_pictures.size());
        for (int index = 0; index < pages.size(); ++index) {
            QVERIFY(pages[index].contains(m_headlines[index]));
            const QString page = QString::number(index + 1);
            const QByteArray decoded =
                outputOfTool(u"pdftoppm"_s, {u"-r"_s, u"96"_s, u"-f"_s, page, u"-l"_s, page, pdf});
            QVERIFY(isPicture(QImage::fromData(decoded), index, 6));
        }
    }

    void pdfTextCopiesAsItReads()
    {
        if (QStandardPaths::findExecutable(u"pdftotext"_s).isEmpty())
            QSKIP("needs poppler-utils");
        const RunPtr run = runOf(m_description);
        const QString text =
            QString::fromUtf8(outputOfTool(u"pdftotext"_s, {made(u"a.pdf"_s, u"at=call:1"_s), u"-"_s}));
        const Frame first = run->snapshot(run->stepOf(&Counts::calls, 1))->frame(1);
        QVERIFY2(text.contains(first.signature() + u' ' + first.promise), qPrintable(text));
    }

    void gifLoopsThroughEveryPicture()
    {
        QImageReader reader(made(u"a.gif"_s, m_look + u"seconds-per-step=0.5 fps=30"_s));
        QCOMPARE(reader.loopCount(), -1);
        QVERIFY(reader.imageCount() > 10 * (m_pictures.size() - 1));
        int milliseconds = 0;
        int picturesSeen = 0;
        QImage last;
        while (reader.canRead()) {
            last = reader.read();
            QVERIFY(reader.nextImageDelay() >= 20);
            milliseconds += reader.nextImageDelay();
            if (picturesSeen < m_pictures.size() && difference(last, m_pictures[picturesSeen]) < 0.3)
                ++picturesSeen;
        }
        QCOMPARE(picturesSeen, m_pictures.size());
        QCOMPARE(milliseconds, 2000 + 500 * (m_pictures.size() - 1));
        QCOMPARE(last.pixel(1, 1), Theme::light().window.rgb());
    }

    void mp4BeginsAndEndsOnItsPictures()
    {
        if (QStandardPaths::findExecutable(u"ffmpeg"_s).isEmpty())
            QSKIP("needs ffmpeg");
        const QString film = made(u"a.mp4"_s, m_look + u"duration=2 fps=10"_s);
        const QByteArray pixels = outputOfTool(u"ffmpeg"_s, QStringList{u"-i"_s, film} +
                                                                u"-f rawvideo -pix_fmt rgb24 -"_s.split(u' '));
        constexpr qsizetype frameBytes = qsizetype{640} * 360 * 3;
        QCOMPARE(pixels.size(), 20 * frameBytes);
        const auto frame = [&](int index) {
            return QImage(reinterpret_cast<const uchar*>(pixels.constData() + index * frameBytes), 640, 360,
                          QImage::Format_RGB888);
        };
        QVERIFY(isPicture(frame(0), 0, 4));
        QVERIFY(isPicture(frame(19), m_pictures.size() - 1, 4));
    }

    void textIsTheOutputOfTheRange()
    {
        const RunPtr run = runOf(m_description);
        const QStringList all = outputOf(*run);
        QCOMPARE(QString::fromUtf8(readFile(made(u"all.txt"_s, {}))), all.join(u'\n') + u'\n');
        const int before = static_cast<int>(run->snapshot(run->stepOf(&Counts::moves, 2))->done().outputLines);
        QCOMPARE(QString::fromUtf8(readFile(made(u"part.txt"_s, u"to=move:2"_s))),
                 all.first(before).join(u'\n') + u'\n');
    }

    void backgroundsFollowTheChoice()
    {
        QCOMPARE(QImage(made(u"dark.png"_s, m_look + u"at=end theme=dark"_s)).pixelColor(1, 1),
                 Theme::dark().window);
        for (const QString& name : {u"clear.png"_s, u"clear.gif"_s}) {
            const QImage picture(made(name, m_look + u"at=end transparent"_s));
            QCOMPARE(qAlpha(picture.pixel(1, 1)), 0);
            QCOMPARE(qAlpha(picture.pixel(620, 20)), 0); // Where a card would be.
            const QImage pixels = picture.convertToFormat(QImage::Format_ARGB32);
            const std::span all(reinterpret_cast<const QRgb*>(pixels.constBits()), pixels.sizeInBytes() / 4);
            QVERIFY(std::ranges::count(all, Theme::light().ink.rgb()) > 100);
        }
        QVERIFY(!readFile(made(u"bare.svg"_s, m_look + u"at=move:1 no-captions"_s))
                     .contains(m_headlines[1].toUtf8()));
    }

    void theWholeTreeHasEveryCall()
    {
        const QByteArray svg = readFile(made(u"tree.svg"_s, u"whole-tree"_s));
        for (Count call = 1; call <= runOf(m_description)->total().calls; ++call)
            QVERIFY(svg.contains(">#" + toDigits(call).toLatin1() + '<'));
    }
};

RLAB_REGISTER_TEST(TestExportFormats, "export_formats")
#include "test_export_formats.moc"
