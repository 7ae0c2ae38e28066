#pragma once

#include "window/appearance.h"
#include "window/desks.h"
#include "window/notice.h"
#include "window/pane_layout.h"
#include "window/transport.h"
#include "window/workspace.h"

namespace rlab {

/// The parts that every window has. Presenting and practising are built on top of them.
struct WindowParts {
    WindowParts(Ui::MainWindow& ui, Worker& worker, const QString& recoveryFolder);

    Ui::MainWindow& ui;
    Worker& worker;
    QWidget& window;
    Notice& notice;
    Desks desks;
    Appearance appearance;
    PaneLayout layout;
    Transport transport;
    Workspace workspace;

    Player& player() const { return desks.current().player(); }
};

} // namespace rlab
