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
        /// Of the player's lesson. No other view may show it at the same time.
        Stage* stage = nullptr;
        /// May replace the run's caption. Call refresh() when its answer changes.
        std::function<std::optional<Caption>(const Snapshot&)> toolCaption{};
    };

    /// What a question hides and says, in place of what the user chose and the run says.
    struct QuizOverride {
        HiddenElements hidden;
        std::optional<Caption> caption;
    };

    /// By the splitter's name, as QSplitter::saveState() gives them.
    using SplitterStates = QMap<QString, QByteArray>;

    RunView(Worker& worker, ViewSettings& settings, QWidget* parent = nullptr);
    ~RunView() override;
    Q_DISABLE_COPY_MOVE(RunView)

    void setSource(const Source& source);
    void setTheme(const Theme& panes, const Theme& controls);
    /// While presenting, the panes have no tools.
    void setPresenting(bool presenting);
    /// While there is one, the code and the stack are shown whatever the settings say.
    void setQuizOverride(const std::optional<QuizOverride>& quiz);
    void refresh();

    /// Shows messages over the caption.
    Notice& notice() const { return *m_notice; }
    /// Tells the user if the call tree is switched on but has no room.
    void explainMissingTree();
    QList<QAction*> stageActions() const;
    QList<QAction*> treeActions() const;
    /// Adds the switch for future calls to the tree's tools.
    void setFutureCallsAction(QAction* action);

    /// Without any widening for large text or a user's code.
    SplitterStates saveSplitters() const;
    void restoreSplitters(const SplitterStates& states);

    RenderState renderState() const;
    /// True once everything asked of the worker is on show.
    bool isIdle() const;
    /// The stage and the panes as they look once the motion has ended.
    QImage capture();

signals:
    /// Not emitted for the frames of a motion.
    void renderStateChanged(const rlab::RenderState& state);
    /// Empty while that of a new run is being worked out.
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
    RunPtr m_run;
    LatestJobQueue m_profileJobs;
};

} // namespace rlab
