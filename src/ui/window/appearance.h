#pragma once

#include "ui/theme/theme.h"

#include <QObject>

namespace Ui {
class ViewMenu;
}

namespace rlab {

class Notice;

/// The window's colours and its two text sizes. The controls scale with the window. The panes scale with the
/// window and with the user's zoom.
class Appearance : public QObject {
    Q_OBJECT

public:
    Appearance(QWidget& window, Ui::ViewMenu& menu, Notice& notice);

    const Theme& controlsTheme() const { return m_controls; }
    const Theme& panesTheme() const { return m_panes; }

    Theme::Kind kind() const { return m_kind; }
    void setKind(Theme::Kind kind);
    double zoom() const;
    /// Uses the nearest zoom level that the menu offers.
    void setZoom(double zoom);
    void setPresenting(bool presenting);
    /// Call it after the window's size has changed.
    void refresh();

signals:
    void changed();

private:
    qreal panesScale(int zoomStep) const;
    void zoomTo(int step);

    QWidget& m_window;
    Ui::ViewMenu& m_menu;
    Notice& m_notice;
    Theme::Kind m_kind = Theme::Kind::Light;
    int m_zoomStep;
    bool m_isPresenting = false;
    Theme m_controls;
    Theme m_panes;
};

} // namespace rlab
