#include "ui/window/appearance.h"

#include "ui/theme/widget_style.h"
#include "ui/widgets/notice.h"
#include "ui_view_menu.h"

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

constexpr std::array zooms{0.8, 0.9, 1.0, 1.15, 1.3, 1.5, 1.75, 2.0};
constexpr int noZoom = 2;

/// Returns how many times `layout` fits into `window`, rounded down to an eighth, and at least 1.
qreal fitFactor(const QSize& window, const QSizeF& layout)
{
    return std::max(
        1.0, std::floor(8 * std::min(window.width() / layout.width(), window.height() / layout.height())) / 8);
}

qreal controlsScale(const QSize& window)
{
    return fitFactor(window, {1400, 800});
}

} // namespace

Appearance::Appearance(QWidget& window, Ui::ViewMenu& menu, Notice& notice)
    : m_window(window), m_menu(menu), m_notice(notice), m_zoomStep(noZoom)
{
    for (const auto& [action, kind] : {std::pair{m_menu.actionDark, Theme::Kind::Dark},
                                       std::pair{m_menu.actionContrast, Theme::Kind::Contrast}})
        connect(action, &QAction::triggered, this,
                [this, chosen = kind](bool on) { setKind(on ? chosen : Theme::Kind::Light); });
    m_menu.actionLarger->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    connect(m_menu.actionLarger, &QAction::triggered, this, [this] { zoomTo(m_zoomStep + 1); });
    connect(m_menu.actionSmaller, &QAction::triggered, this, [this] {
        // Skip the zoom steps that look the same because the window is too small for them.
        int step = m_zoomStep;
        while (step > 0 && panesScale(step) == m_panes.scale)
            --step;
        zoomTo(step);
    });
    connect(m_menu.actionUsualSize, &QAction::triggered, this, [this] { zoomTo(noZoom); });
}

void Appearance::setKind(Theme::Kind kind)
{
    m_kind = kind;
    m_menu.actionDark->setChecked(kind == Theme::Kind::Dark);
    m_menu.actionContrast->setChecked(kind == Theme::Kind::Contrast);
    refresh();
}

double Appearance::zoom() const
{
    return zooms.at(m_zoomStep);
}

void Appearance::setZoom(double zoom)
{
    const auto distance = [zoom](double offered) { return std::abs(offered - zoom); };
    m_zoomStep = static_cast<int>(std::ranges::min_element(zooms, {}, distance) - zooms.begin());
    refresh();
}

void Appearance::zoomTo(int step)
{
    if (step > m_zoomStep && (step == std::ssize(zooms) || panesScale(step) == m_panes.scale)) {
        m_notice.showBriefly(tr("This is the largest text that fits here."));
        return;
    }
    m_zoomStep = step;
    m_notice.dismiss();
    refresh();
}

void Appearance::setPresenting(bool presenting)
{
    m_isPresenting = presenting;
    refresh();
}

qreal Appearance::panesScale(int zoomStep) const
{
    const QSize window = m_window.size();
    const qreal usual = m_isPresenting ? fitFactor(window, {810, 610}) : controlsScale(window);
    return std::min(usual * zooms.at(zoomStep), fitFactor(window, {630, m_isPresenting ? 430.0 : 510.0}));
}

void Appearance::refresh()
{
    Theme controls = Theme::of(m_kind);
    Theme panes = controls;
    controls.scale = controlsScale(m_window.size());
    panes.scale = panesScale(m_zoomStep);
    if (controls == m_controls && panes == m_panes)
        return;

    if (std::exchange(m_controls, controls) != controls)
        applyTheme(m_window, controls);
    m_panes = panes;
    emit changed();
}

} // namespace rlab
