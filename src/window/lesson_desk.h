#pragma once

#include "files/recovery_file.h"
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
    /// The controls become a hidden child of `controlsParent`. Their unsaved work is copied to a folder of the
    /// lesson's own within `recoveryFolder`.
    LessonDesk(const CatalogueEntry& entry, Worker& worker, QWidget* controlsParent,
               const QString& recoveryFolder);

    const Lesson& lesson() const { return m_player.lesson(); }
    Player& player() { return m_player; }
    Stage& stage() { return *m_stage; }
    std::unique_ptr<Stage> makeStage() const { return m_entry.makeStage(); }
    LessonControls& controls() { return *m_controls; }

    /// Loads the default run, unless there is one or one is on its way.
    void ensureRun();
    /// Takes up work that a crash left behind, and returns its name; or nothing if there is none.
    QString recoverWork();
    /// What takes this lesson's desk in a new window to the same run and step, with the same unsaved work.
    std::function<void(LessonDesk&)> handOver();

signals:
    /// In words for the window, which name the field at fault.
    void refused(const QString& message);
    /// It was given a file or a text that is not for this lesson at all.
    void wrongKindOfFile(const QString& message);

private:
    void showOptions();
    void explain(const Refusal& refusal);

    const CatalogueEntry& m_entry;
    Player m_player;
    std::unique_ptr<Stage> m_stage;
    LessonControls* m_controls;
    RecoveryFile m_recovery;
};

} // namespace rlab
