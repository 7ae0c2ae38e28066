#pragma once

#include "export/export_request.h"
#include "lecture/lecture.h"

namespace rlab {

/// The pictures of one stop of a lecture. The web page of a range has one section too.
struct Section {
    Q_DECLARE_TR_FUNCTIONS(Section)

public:
    static constexpr int maxPagePictures = 10'000;

    struct Picture {
        /// The picture shows the motion from this step, at its end.
        Count before = 0;
        Count step = 0;
        HiddenElements hidden{};
    };

    Stop stop;
    QList<Picture> pictures{};
    /// Predict's questions, for the quiz of a web page.
    QList<Question> questions{};
    /// The stop's own question. It is open in the pictures that hide the next step.
    std::optional<Question> stopQuestion{};

    // These two may block, and throw InputError.

    /// A web page gets a picture for each press of the clicker. Slides show only each stop's start and end.
    static QList<Section> ofLecture(const Lecture& lecture, RunCache& runs, const ExportRequest& request,
                                    const std::stop_token& cancel);
    static Section ofRange(const Lesson& lesson, const Run& run, const QList<Count>& steps,
                           const ExportRequest& request);
};

} // namespace rlab
