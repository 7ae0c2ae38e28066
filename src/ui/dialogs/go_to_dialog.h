#pragma once

#include "trace/position.h"

#include <QDialog>

namespace Ui {
class GoToDialog;
}

namespace rlab {

/// Asks for a step, call or move of a run, and stays open until the input is valid.
class GoToDialog : public QDialog {
    Q_OBJECT

public:
    GoToDialog(SnapshotPtr here, Position::Kind kind, bool areTotalsHidden, QWidget* parent);
    ~GoToDialog() override;

    void accept() override;

signals:
    void positionChosen(const rlab::Position& position);

private:
    Position::Kind kind() const;
    void showRange();

    SnapshotPtr m_here;
    bool m_areTotalsHidden;
    std::unique_ptr<Ui::GoToDialog> m_ui;
};

} // namespace rlab
