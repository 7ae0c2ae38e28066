#pragma once

#include "export/section.h"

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

    /// The part of a PowerPoint slide's height that its title and its caption take.
    static constexpr double slideTitleShare = 0.2;

    /// One picture: the motion into a stop, at one instant.
    struct Shot {
        int stop = 0;
        double fraction = 1;
        /// How many frames of a film it stays for.
        int frames = 1;
    };

    /// The original request, with its final size.
    ExportRequest request;
    QString title;
    /// True if the captions are text of the slides, and not part of the pictures.
    bool hasSlideTitles = false;

    // For a range:
    const Lesson* lesson = nullptr;
    RunPtr run;
    /// The steps that get a picture. For text, the two ends of the range.
    QList<Count> stops;
    QList<Shot> shots;

    /// For a lecture, and for any web page.
    QList<Section> sections;
    RunCachePtr lectureRuns;

    /// A warning for the user. It does not stop the export.
    QString remark;

    /// May block. If the request exceeds the limits, throws an InputError that says how to reduce it.
    static Storyboard plan(const Lesson& lesson, const RunPtr& run, const ExportRequest& request);
    static Storyboard plan(const Lecture& lecture, const RunCachePtr& runs, const ExportRequest& request,
                           const std::stop_token& cancel = {});

    bool isLecture() const { return lectureRuns != nullptr; }
    /// May block. Returns null if it is cancelled.
    RunPtr runOf(const Section& section, const std::stop_token& cancel) const;
    /// How many pictures must be drawn. A question counts as one.
    int drawings() const;
    int frames() const;
    /// Returns a text such as "8 pictures" or "276 frames, 11.0 s".
    QString summary() const;

private:
    void planText(const Count& from, const Count& to);
    void planFilm(const Count& to);
    void resolveSize();

    Count m_textLines = 0;
};

} // namespace rlab
