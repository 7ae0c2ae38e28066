#include "export/writers/mp4_writer.h"

#include "core/logging.h"
#include "core/tool_search.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

constexpr int pollMilliseconds = 50;

QString ffmpegPath()
{
    return findProgram({u"ffmpeg"_s});
}

} // namespace

Mp4Writer::Mp4Writer(const Storyboard& board, const Destination& destination) : FrameWriter(board, destination)
{
    if (const QString missing = missingFfmpegMessage(); !missing.isEmpty())
        throw ExportFailure{missing};
}

QString Mp4Writer::missingFfmpegMessage()
{
    if (!ffmpegPath().isEmpty())
        return {};
    return tr("An MP4 needs the program ffmpeg, from ffmpeg.org, which is not installed. %1 A GIF needs "
              "nothing more.")
        .arg(installAdvice(Tool::Ffmpeg));
}

void Mp4Writer::start()
{
    const QString input =
        u"-v error -f rawvideo -pix_fmt rgb32 -s %1x%2 -r %3 -i pipe:0"_s.arg(style().size.width())
            .arg(style().size.height())
            .arg(board().request.framesPerSecond);
    const QString output =
        u"-vf scale=out_color_matrix=bt709 -pix_fmt yuv420p -colorspace bt709 -color_primaries bt709 "
        "-color_trc bt709 -c:v libx264 -preset veryfast -crf 18 -movflags +faststart -f mp4 "
        // By default it holds dozens of frames, and more for each core.
        "-x264-params rc-lookahead=3:sync-lookahead=0:bframes=0:sliced-threads=1"_s;
    m_ffmpeg = std::make_unique<QProcess>();
    m_ffmpeg->setStandardOutputFile(QProcess::nullDevice());
    m_ffmpeg->start(ffmpegPath(), input.split(u' ') + output.split(u' ')
                                      << u"file:"_s + destination().stagedPath(0));
    if (!m_ffmpeg->waitForStarted())
        fail();
}

FrameWriter::Encoding Mp4Writer::add(const Picture& picture)
{
    return [this, image = rasterised(picture.paint),
            frames = board().shots[picture.index].frames](const std::stop_token& stop) {
        if (!m_ffmpeg)
            start();
        for (int frame = 0; frame < frames && !stop.stop_requested(); ++frame) {
            m_ffmpeg->write(reinterpret_cast<const char*>(image.constBits()), image.sizeInBytes());
            while (m_ffmpeg->bytesToWrite() > 0 && m_ffmpeg->state() == QProcess::Running &&
                   !stop.stop_requested())
                m_ffmpeg->waitForBytesWritten(pollMilliseconds);
            if (m_ffmpeg->state() != QProcess::Running || m_ffmpeg->error() == QProcess::WriteError)
                fail();
        }
    };
}

FrameWriter::Encoding Mp4Writer::finish()
{
    return [this](const std::stop_token& stop) {
        m_ffmpeg->closeWriteChannel();
        while (m_ffmpeg->state() == QProcess::Running && !stop.stop_requested())
            m_ffmpeg->waitForFinished(pollMilliseconds);
        // Some versions report a full disk and still exit with 0, so any error text is a failure.
        m_ffmpeg->setReadChannel(QProcess::StandardError);
        if (m_ffmpeg->exitStatus() != QProcess::NormalExit || m_ffmpeg->exitCode() != 0 ||
            m_ffmpeg->bytesAvailable() > 0)
            fail();
    };
}

void Mp4Writer::close()
{
    if (m_ffmpeg && m_ffmpeg->state() != QProcess::NotRunning) {
        m_ffmpeg->kill();
        m_ffmpeg->waitForFinished();
    }
    m_ffmpeg.reset();
}

void Mp4Writer::fail()
{
    m_ffmpeg->waitForFinished(10 * pollMilliseconds);
    const QString errors = QString::fromLocal8Bit(m_ffmpeg->readAllStandardError()).trimmed();
    qCDebug(lcExport) << "ffmpeg said:" << errors;
    // An ffmpeg without the encoder may first report one of the encoder's options as unknown.
    static const QRegularExpression noEncoder(
        u"Unknown encoder|Encoder not found|Unrecognized option '(preset|crf|x264-params)'"_s);
    if (errors.contains(noEncoder)) {
        throw ExportFailure{tr("This ffmpeg has no H.264 encoder (libx264), so it cannot make an MP4. "
                               "Install an ffmpeg that has one, or export a GIF.")};
    }
    const QString said = errors.isEmpty() ? tr("it gave no reason") : errors.section(u'\n', 0, 0).left(300);
    const bool isDiskFull = errors.contains(u"No space left") || errors.contains(u"quota exceeded");
    throw ExportFailure{
        (isDiskFull
             ? tr("ffmpeg failed (%1), and nothing was changed. Free some space, or choose another folder.")
             : tr("ffmpeg failed (%1), and nothing was changed. A GIF needs no ffmpeg."))
            .arg(said)};
}

} // namespace rlab
