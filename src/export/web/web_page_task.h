#pragma once

#include "export/export_task.h"
#include "export/web/scene_recorder.h"

namespace rlab {

/// Writes the sections of a storyboard as one HTML file that steps by itself.
class WebPageTask final : public ExportTask {
    Q_DECLARE_TR_FUNCTIONS(WebPageTask)

public:
    /// Of the pictures before they are compressed. A phone must hold them in memory.
    static constexpr int maxMegabytes = 40;

    /// `board` and `destination` must outlive the task.
    WebPageTask(const Storyboard& board, const Destination& destination, StageFactory makeStage);

    QList<Drawing> prepareNext(const std::stop_token& stop) override;
    Encoding finish() override;

private:
    /// A run with one choice of panes. A section's pictures are one scene, and its questions another.
    struct Scene {
        const Lesson* lesson;
        RunPtr run;
        PageStyles styles;
        /// Code that is never shown stays out of the file: it may be the solution of an exercise.
        bool showsCode;
    };
    using ScenePtr = std::shared_ptr<const Scene>;
    /// Runs on the encoder: stores the pictures of a frame, and returns its JSON.
    using FrameEncoding = std::function<QJsonObject()>;

    ScenePtr makeScene(const Section& section, const RunPtr& run, bool isForQuestions) const;
    Drawing preparePicture(const Section& section, qsizetype index);
    Drawing prepareQuestion(const Question& question);
    FrameEncoding record(const ScenePtr& scene, const PageFrame& frame, const QJsonObject& fields);
    QJsonArray sectionsJson() const;

    const Storyboard& m_board;
    const Destination& m_destination;
    StageFactory m_makeStage;
    QList<Question> m_allQuestions;
    int m_motionPictures;

    // The worker's:
    qsizetype m_section = 0;
    /// Counts through the section's pictures, and then its questions.
    qsizetype m_item = 0;
    int m_questionsPrepared = 0;
    ScenePtr m_preparedScene;

    // The interface thread's:
    ScenePtr m_recordedScene;
    std::unique_ptr<SceneRecorder> m_recorder;
    QJsonArray m_scenes;
    QJsonArray m_listings;

    // The encoder's:
    PictureStore m_store;
    QJsonArray m_frames;
    QJsonArray m_questions;
};

} // namespace rlab
