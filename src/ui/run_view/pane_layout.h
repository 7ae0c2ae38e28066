#pragma once

#include "trace/view.h"

#include "trace/run.h"
#include <QObject>
#include <QTimer>

namespace Ui {
class RunView;
}

namespace rlab {

class Notice;
class ViewSettings;

/// Shows, hides and places the parts of a RunView, to suit the settings, the run and the available space.
class PaneLayout : public QObject {
    Q_OBJECT

public:
    enum Mode { Presenting = 1, Asking = 2, Editing = 4 };

    PaneLayout(QWidget& view, Ui::RunView& ui, ViewSettings& settings, Notice& notice);

    void setRun(const RunPtr& run);
    void setMode(Mode mode, bool on);
    /// The side column is widened when the panes are scaled more than the controls, and also for a user's code.
    void setScale(qreal panes, qreal controls);
    /// Returns the state of the splitter between the columns, as it is when the side column is not widened.
    QByteArray unwidenedColumns() const;
    /// The splitter between the code and the stack as the user has set it, before it is fitted to a run.
    const QByteArray& chosenSideColumn() const { return m_chosenSideColumn; }
    void setChosenSideColumn(const QByteArray& state);
    void explainMissingTree();
    bool isIdle() const { return !m_placing.isActive(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// What the run has to show.
    enum class Content {
        Lesson,
        /// Moves by hand, which have no listing.
        StageOnly,
        /// Two runs, whose stage has their counts.
        Comparison,
        ProgramWithStage,
        /// A program with nothing to draw, whose call tree takes the stage's place.
        ProgramWithTree,
        /// A program that has not run.
        SourceOnly,
    };

    struct Widening {
        /// The splitter's state to go back to.
        QByteArray unwidenedColumns;
        bool wasMovedByUser = false;
    };

    bool hasStage() const { return m_content < Content::ProgramWithTree; }
    bool isUsersCode() const { return m_content >= Content::ProgramWithStage; }
    bool isLow() const;
    Panes wantedPanes() const;
    void arrange();
    /// The height that the side column needs for the recursive function and a few frames.
    qreal leastSideHeight() const;
    qreal codeHeight() const;
    qreal tabsHeight(int frames) const;
    qreal countersHeightAtSide() const;
    void placeParts();
    void placeCaption();
    void placeCounters();
    void placeTree();
    void resizeColumns();
    void resizeSideColumn();

    QWidget& m_view;
    Ui::RunView& m_ui;
    ViewSettings& m_settings;
    Notice& m_notice;
    RunPtr m_run;
    Content m_content = Content::Lesson;
    QFlags<Mode> m_modes;
    qreal m_scale = 1;
    qreal m_controlsScale = 1;
    std::optional<Widening> m_widening;
    bool m_treeLacksSpace = false;
    /// Places the parts once after several resizes.
    QTimer m_placing;
    QByteArray m_chosenSideColumn;
    bool m_wasSideMovedByUser = false;
    /// For the present run, scale and width.
    qreal m_heightForRecursion = 0;
};

} // namespace rlab
