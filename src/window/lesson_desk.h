#pragma once

#include "lessons/catalogue.h"
#include "playback/player.h"
#include "stage/lesson_controls.h"
#include "stage/stage.h"

namespace rlab {

/// One lesson's player, stage and controls. They last as long as the window, so a lesson keeps its
/// place while another is on show.
class LessonDesk : public QObject {
    Q_OBJECT

public:
    /// The controls become a hidden child of `controlsParent`.
    LessonDesk(const CatalogueEntry& entry, Worker& worker, QWidget* controlsParent);

    const Lesson& lesson() const { return m_player.lesson(); }
    Player& player() { return m_player; }
    Stage& stage() { return *m_stage; }
    std::unique_ptr<Stage> makeStage() const { return m_entry.makeStage(); }
    LessonControls& controls() { return *m_controls; }

    /// Loads the default run, unless there is one or one is on its way.
    void ensureRun();
    /// What takes this lesson's desk in a new window to the same run and step, with the same unsaved work.
    std::function<void(LessonDesk&)> handOver() const;

signals:
    /// In words for the window, which name the field at fault.
    void refused(const QString& message);

private:
    void showOptions();
    void explain(const Refusal& refusal);

    const CatalogueEntry& m_entry;
    Player m_player;
    std::unique_ptr<Stage> m_stage;
    LessonControls* m_controls;
};

} // namespace rlab
