#pragma once

#include "export/export_request.h"

#include <QCoreApplication>

namespace rlab {

/// Every frame of an export, worked out before any is drawn.
struct Storyboard {
    Q_DECLARE_TR_FUNCTIONS(Storyboard)

public:
    static constexpr int maxFrames = 20'000;
    /// Frames times pixels, for the formats that have pixels.
    static constexpr qint64 maxPixels = 20'000'000'000;
    static constexpr int maxTextLines = 20'000'000;

    /// One picture: the motion into a stop, at one instant.
    struct Shot {
        int stop = 0;
        double fraction = 1;
        /// How many frames of a film it stays for.
        int frames = 1;
    };

    /// The original request, with its final size.
    ExportRequest request;
    RunPtr run;
    /// The steps that get a picture. For text, the two ends of the range.
    QList<Count> stops;
    QList<Shot> shots;
    /// A warning for the user. It does not stop the export.
    QString remark;

    /// May block. If the request exceeds the limits, throws an InputError that says how to reduce it.
    static Storyboard plan(const RunPtr& run, const ExportRequest& request);

    int frames() const;
    /// Returns a text such as "8 pictures" or "276 frames, 11.0 s".
    QString summary() const;

private:
    void planText(const Count& from, const Count& to);
    void resolveSize();

    Count m_textLines = 0;
};

} // namespace rlab
