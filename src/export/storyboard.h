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

    /// As asked for, but with the size settled.
    ExportRequest request;
    RunPtr run;
    /// The steps that get a picture. For text, the two ends of the range.
    QList<Count> stops;
    QList<Shot> shots;
    /// Something that the user should know, though it stops nothing.
    QString remark;

    /// Solves. Throws a InputError that says how to narrow a request that is past the limits.
    static Storyboard plan(const RunPtr& run, const ExportRequest& request);

    int frames() const;
    /// "8 pictures", "276 frames, 11 seconds".
    QString summary() const;

private:
    void planText(const Count& from, const Count& to);
    void settleSize();

    Count m_textLines = 0;
};

} // namespace rlab
