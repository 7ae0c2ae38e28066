#pragma once

#include "trace/view.h"

#include <QObject>

namespace Ui {
class RunView;
}

namespace rlab {

class Notice;
class Run;
class ViewSettings;

/// Shows, hides and places the parts of a RunView, to suit the settings, the run and the available space.
class PaneLayout : public QObject {
    Q_OBJECT

public:
    enum Mode { Presenting = 1, Asking = 2 };

    PaneLayout(QWidget& view, Ui::RunView& ui, ViewSettings& settings, Notice& notice);

    void setRun(const Run& run);
    void setMode(Mode mode, bool on);
    /// The side column is widened when the panes are scaled more than the controls, and also for a user's code.
    void setScale(qreal panes, qreal controls);
    /// Returns the state of the splitter between the columns, as it is when the side column is not widened.
    QByteArray unwidenedColumns() const;
    void explainMissingTree();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// What the run has to show.
    enum class Content {
        Lesson,
        /// Moves by hand, which have no listing.
        StageOnly,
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
    void placeCaption();
    void placeCounters();
    void placeTree();
    void resizeColumns();

    QWidget& m_view;
    Ui::RunView& m_ui;
    ViewSettings& m_settings;
    Notice& m_notice;
    Content m_content = Content::Lesson;
    QFlags<Mode> m_modes;
    qreal m_scale = 1;
    qreal m_controlsScale = 1;
    std::optional<Widening> m_widening;
    bool m_treeLacksSpace = false;
};

} // namespace rlab
