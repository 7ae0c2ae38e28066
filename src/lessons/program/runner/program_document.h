#pragma once

#include "lessons/open_run.h"
#include "lessons/program/model/traced_run.h"
#include "lessons/program/runner/build_cache.h"
#include "lessons/program/runner/growth_measurement.h"
#include "lessons/program/runner/program_draft.h"
#include "lessons/program/runner/source_watcher.h"
#include "playback/player.h"
#include "session/lesson_document.h"

namespace rlab {

/// The program that is open, with its input. It runs that program on a thread of its own, so that the other
/// lessons go on stepping meanwhile, and only when run() is called.
class ProgramDocument final : public LessonDocument {
    Q_OBJECT

public:
    explicit ProgramDocument(const Context& context);

    bool isModified() const override { return m_draft && m_draft->isModified(); }
    RecoveryFile::Serializer serializer() const override;
    QString recover(const QJsonObject& work) override;
    bool isBusy() const override { return m_jobs.isBusy(); }
    void waitForJobs() override { m_worker.waitForJobs(); }
    const BuildCache& buildCache() const { return m_buildCache; }
    /// Null until the first run.
    const ProgramTrace* trace() const { return m_run ? &m_run->trace() : nullptr; }
    const Options& shownOptions() const { return player().options(); }
    /// Whether the program is in the user's own files, and not an example or a part of a lecture.
    bool hasFiles() const { return m_run && !trace()->sourcePaths.isEmpty(); }
    bool canRun() const { return hasFiles() || isOnDraft(); }
    /// Whether its files or its input have changed since it ran.
    bool isOutOfDate() const { return m_isOutOfDate; }

    const QStringList& arguments() const { return m_arguments; }
    QByteArray input() const { return m_input.value_or(QByteArray()); }
    const QString& call() const { return m_call; }
    /// Whether the program makes no call unless the user gives one.
    bool takesCall() const;
    /// Whether the program reads input, or takes a call, that the user has not yet given.
    bool needsInput() const;
    void setInput(const QStringList& arguments, const QByteArray& input, const QString& call = {});

    void run();
    /// Shows an example, and runs it first if its argument was not recorded.
    void showExample(const Options& options);
    /// The result becomes the option `growth`.
    void measureGrowth(const GrowthMeasurement& measurement);
    void stop();
    /// Shows the same trace with other options. The program does not run again.
    void replay(const Options& options, const Position& position);
    /// The run that the present one has replaced, if the same program was run again. Its run may be null.
    const OpenRun& runBeforeEdit() const { return m_runBeforeEdit; }

    /// The program in the editor, or null. One with unsaved changes stays while other programs are shown.
    ProgramDraft* draft() const { return m_draft.get(); }
    /// Whether the program on show is the draft.
    bool isOnDraft() const;
    /// Whether the editor is open.
    bool isEditing() const { return m_isEditing && isOnDraft(); }
    void setEditing(bool editing);
    /// Makes the program on show the draft, and opens the editor. Throws InputError.
    void editShownProgram();
    /// Replaces the draft, and opens the editor.
    void edit(std::unique_ptr<ProgramDraft> draft, const Options& options, bool runsAtOnce);
    /// Shows the draft again.
    void showDraft();
    void discardDraft();

signals:
    /// Emitted before the old draft is destroyed.
    void draftReplaced();
    /// Emitted on another thread, as each run of a measurement begins.
    void measuring(int size);
    void growthMeasured();
    /// A file of a program that has run was saved.
    void sourceChanged(const QString& path);

private:
    /// Runs on the worker. Returns nothing if it was stopped.
    using TraceSource = std::function<std::optional<ProgramTrace>(const std::stop_token&)>;

    void followRun();
    void followStep();
    void handleSourceChange(const QString& path);
    void setDraft(std::unique_ptr<ProgramDraft> draft);
    /// `options` for the draft in place of the program that they name.
    Options forDraft(Options options) const;
    void followDraftPaths();
    /// The text that Run would run.
    ProgramTrace programToRun() const;
    bool wantsMaze() const;
    /// Throws InputError.
    void record(bool keepsEditor);
    void showError(const InputError& error);
    /// No `position` means a new recording, which opens at its most useful step.
    void show(const Options& options, const TraceSource& source, const std::optional<Position>& position);
    void explainEmptyDrawing(const Options& options, const Run& run);

    std::function<RunPtr(const QString&)> m_runOfLesson;
    std::shared_ptr<const TracedRun> m_run;
    /// The option `open` of that run, which tells one program from another.
    QString m_opened;
    OpenRun m_runBeforeEdit;
    /// The latest place in a run of this program. A version that does not compile leaves it as it is.
    SnapshotPtr m_place;
    Options m_placeOptions;

    std::unique_ptr<ProgramDraft> m_draft;
    Options m_draftOptions;
    /// What was on show when the editor opened on it.
    OpenRun m_beforeDraft;
    bool m_isEditing = false;
    bool m_runsWhenShown = false;
    /// Whether the editor makes way for the run that is being recorded.
    bool m_closesEditor = false;
    QString m_messageAfterReplay;

    QStringList m_arguments;
    QString m_call;
    std::optional<QByteArray> m_input;
    bool m_isOutOfDate = false;
    QDateTime m_readAt;
    SourceWatcher m_watcher;
    BuildCache m_buildCache;
    Worker m_worker;
    LatestJobQueue m_jobs{m_worker};
};

} // namespace rlab
