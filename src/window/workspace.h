#pragma once

#include "trace/depth_profile.h"
#include "window/lesson_desk.h"

namespace Ui {
class MainWindow;
}

namespace rlab {

class TimelinePreview;

/// Keeps the stage and every pane on the snapshot of the lesson on show, and serves the View menu.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace(Ui::MainWindow& ui, Worker& worker);

    void setDesk(LessonDesk& desk);
    void setTheme(const Theme& panes, const Theme& controls);
    void setHidden(const Secrets& hidden);

    /// What a question hides and says, in place of what the user chose and the run says.
    struct Veil {
        Secrets hidden;
        std::optional<Caption> caption;
    };
    void setVeil(const std::optional<Veil>& veil);

    /// Of the caption on show.
    QString headline() const { return picture().caption().headline; }
    /// True once everything asked of the worker is on show.
    bool isSettled() const;
    /// The stage and the panes as they look once the motion has ended.
    QImage capture();

signals:
    /// By the user's choice, a question or the run itself.
    void totalsHiddenChanged(bool hidden);

protected:
    /// Hands the stage the keys that it takes.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void connectStageTools();
    void connectTree();
    void connectPanes();

    Picture picture() const;
    void showSnapshot();
    void showMotion();
    void showRun(const RunPtr& run);
    void showCamera();
    void showPreview(const Count& step, int x);
    void hidePreview();

    Ui::MainWindow& m_ui;
    LessonDesk* m_desk = nullptr;
    Theme m_theme = Theme::light();
    Theme m_controlsTheme = m_theme;
    Secrets m_hidden;
    bool m_areTotalsHidden = false;
    std::optional<Veil> m_veil;
    RunPtr m_run;
    Channel m_profileChannel;
    Channel m_previewChannel;
    TimelinePreview* m_preview;
};

} // namespace rlab
