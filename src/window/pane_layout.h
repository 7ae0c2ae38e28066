#pragma once

#include "trace/view.h"

#include <QMap>
#include <QObject>

class QAction;

namespace Ui {
class MainWindow;
}

namespace rlab {

class Notice;
class Run;

/// Which panes are on show, where they stand, and what they hide.
class PaneLayout : public QObject {
    Q_OBJECT

public:
    PaneLayout(Ui::MainWindow& ui, Notice& notice);

    /// As the user chose it, even while a run with no listing shows the stage alone.
    View view() const;
    void setView(const View& view);
    /// The view that setView() replaces is the user's own, and comes back with this.
    void restoreOwnView();
    /// What gives a new window the same two views.
    std::function<void(PaneLayout&)> handOver() const;
    /// Undoes any widening of the side column.
    void restoreOwnColumns();

    /// A run with no listing has only its stage, and one with no picture has the tree for a stage.
    void fitTo(const Run& run);
    /// Growth takes the code's room, and a lesson that has just been chosen should show its code.
    void leaveGrowth();
    void setPresenting(bool presenting);
    /// A question takes the transport's place, and needs the code and the stack.
    void setAsking(bool asking);
    /// Panes set larger than the controls get a wider side column, as a user's own code does.
    void setScale(qreal panes, qreal controls);

signals:
    void hiddenChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void show(const View& view);
    void arrange();
    bool isLow() const;
    void placeCaption();
    void placeCounters();
    void placeTree();
    void shareColumns();

    Ui::MainWindow& m_ui;
    Notice& m_notice;
    /// Checked while the pane, or the secret, is on show.
    QMap<PaneKind, QAction*> m_paneActions;
    QMap<Secret, QAction*> m_secretActions;
    std::optional<View> m_ownView;
    bool m_wantsTree = true;
    bool m_isTreeCrowdedOut = false;
    bool m_hasListing = true;
    bool m_hasPicture = true;
    bool m_hasOnlyCode = false;
    bool m_isUsersCode = false;
    bool m_isEnlarged = false;
    bool m_isPresenting = false;
    bool m_isAsking = false;
    qreal m_scale = 1;
    /// While the side column is widened, the sizes to go back to.
    QByteArray m_usualColumns;
    bool m_isPlacedByHand = false;
};

} // namespace rlab
