#pragma once

#include "export/writers/frame_writer.h"

#include <QCoreApplication>
#include <QProcess>

namespace rlab {

/// H.264 in the form that slide software plays, encoded by the machine's ffmpeg.
class Mp4Writer final : public FrameWriter {
    Q_DECLARE_TR_FUNCTIONS(Mp4Writer)

public:
    Mp4Writer(const Storyboard& board, const Destination& destination);

    /// Returns advice on how to install ffmpeg, or an empty string if it is installed.
    static QString missingFfmpegMessage();

    Encoding add(const Picture& picture) override;
    Encoding finish() override;
    void close() override;

private:
    void start();
    [[noreturn]] void fail();

    /// Lives on the encoder's thread.
    std::unique_ptr<QProcess> m_ffmpeg;
};

} // namespace rlab
