#include "window/window_parts.h"

#include "ui_main_window.h"

namespace rlab {

WindowParts::WindowParts(Ui::MainWindow& ui, Worker& worker, const QString& recoveryFolder)
    : ui(ui),
      worker(worker),
      window(*ui.central->window()),
      notice(*new Notice(ui.stageCard)),
      desks(ui, worker, notice, recoveryFolder),
      appearance(ui, notice),
      layout(ui, notice),
      transport(ui),
      workspace(ui, worker)
{
    QObject::connect(&desks, &Desks::deskChanged, &workspace, [this] {
        transport.setPlayer(player());
        workspace.setDesk(desks.current());
    });
    QObject::connect(&desks, &Desks::runChanged, &layout, [this] {
        if (player().snapshot())
            layout.fitTo(*player().snapshot()->run());
    });
    QObject::connect(&desks, &Desks::lessonSwitched, &layout, &PaneLayout::leaveGrowth);
    QObject::connect(&workspace, &Workspace::totalsHiddenChanged, &transport, &Transport::setTotalsHidden);
    QObject::connect(&layout, &PaneLayout::hiddenChanged, &workspace,
                     [this] { workspace.setHidden(layout.view().hidden); });
    QObject::connect(&appearance, &Appearance::changed, &workspace, [this] {
        transport.setTheme(appearance.controlsTheme());
        workspace.setTheme(appearance.panesTheme(), appearance.controlsTheme());
        layout.setScale(appearance.panesTheme().scale, appearance.controlsTheme().scale);
    });
}

} // namespace rlab
