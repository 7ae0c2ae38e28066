#pragma once

#include "playback/player.h"
#include "trace/depth_profile.h"
#include "ui/theme/render_state.h"

#include <QWidget>

namespace Ui {
class RunView;
}

namespace rlab {

class Notice;
class PaneLayout;
class Stage;
class ViewSettings;

/// One run: its stage, its caption and its panes, all kept at the player's step. It knows nothing of the window
/// around it, so a window can hold more than one.
class RunView : public QWidget {
    Q_OBJECT

public:
    struct Source {
        Player* player = nullptr;
        /// The stage of the player's lesson. No other view may show it at the same time.
        Stage* stage = nullptr;
        /// May replace the run's caption. Call refresh() when its result changes.
        std::function<std::optional<Caption>(const Snapshot&)> toolCaption{};
    };

    /// The hidden elements and the caption of a Predict question. They replace the user's settings and the
    /// run's caption.
    struct QuizOverride {
        HiddenElements hidden;
        std::optional<Caption> caption;
    };

    /// The question of a lecture's stop. It shows only while the player is on `run`.
    struct StopQuestionState {
        std::weak_ptr<const Run> run;
        std::optional<Question> question;
        bool isOpen = false;
    };

    /// Maps each splitter's object name to its QSplitter::saveState().
    using SplitterStates = QMap<QString, QByteArray>;

    RunView(Worker& worker, ViewSettings& settings, QWidget* parent = nullptr);
    ~RunView() override;
    Q_DISABLE_COPY_MOVE(RunView)

    void setSource(const Source& source);
    void setTheme(const Theme& panes, const Theme& controls);
    /// While presenting, the panes have no tools.
    void setPresenting(bool presenting);
    /// While an override is set, the code and the stack are shown whatever the settings say.
    void setQuizOverride(const std::optional<QuizOverride>& quiz);
    void setStopQuestion(const StopQuestionState& question);
    /// `editor` takes the place of the code and the stack while editing.
    void setEditor(QWidget* editor);
    void setEditing(bool editing);
    void refresh();

    /// Shows messages over the caption.
    Notice& notice() const { return *m_notice; }
    /// Tells the user if the call tree is switched on but has no room.
    void explainMissingTree();
    QList<QAction*> stageActions() const;
    QList<QAction*> treeActions() const;
    /// Adds the switch for future calls to the tree's tools.
    void setFutureCallsAction(QAction* action);
    /// `edit` goes into the code's menu, and `measure` below the growth of a program.
    void setProgramActions(QAction* edit, QAction* measure);

    /// The states exclude any widening of the side column for large text or a user's code.
    SplitterStates saveSplitters() const;
    void restoreSplitters(const SplitterStates& states);

    RenderState renderState() const;
    /// True when all worker jobs have finished and their results are shown.
    bool isIdle() const;
    /// Returns an image of the stage and the panes as they look after the animation.
    QImage capture();

signals:
    /// Not emitted for each frame of an animation.
    void renderStateChanged(const rlab::RenderState& state);
    /// `profile` is empty while the profile of a new run is being computed.
    void profileChanged(const rlab::DepthProfile& profile);
    void stepPicked(const rlab::Count& step);
    void linePicked(int line);

private:
    void connectTools();
    void showMotion();
    void showRun(const RunPtr& run);
    void showCamera();

    std::unique_ptr<Ui::RunView> m_ui;
    ViewSettings& m_settings;
    Notice* m_notice;
    std::unique_ptr<PaneLayout> m_layout;
    Source m_source;
    Theme m_theme = Theme::light();
    std::optional<QuizOverride> m_quiz;
    StopQuestionState m_stopQuestion;
    RunPtr m_run;
    LatestJobQueue m_profileJobs;
};

} // namespace rlab
