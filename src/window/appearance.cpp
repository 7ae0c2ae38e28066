#include "window/appearance.h"

#include "look/widget_style.h"
#include "ui_main_window.h"
#include "window/notice.h"

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

constexpr std::array zooms{0.8, 0.9, 1.0, 1.15, 1.3, 1.5, 1.75, 2.0};
constexpr int noZoom = 2;

/// How many times `layout` fits into `window`, in eighths and never less than once.
qreal timesIn(const QSize& window, const QSizeF& layout)
{
    return std::max(
        1.0, std::floor(8 * std::min(window.width() / layout.width(), window.height() / layout.height())) / 8);
}

qreal controlsScale(const QSize& window)
{
    return timesIn(window, {1400, 800});
}

} // namespace

Appearance::Appearance(Ui::MainWindow& ui, Notice& notice) : m_ui(ui), m_notice(notice), m_zoomStep(noZoom)
{
    for (const auto& [action, kind] :
         {std::pair{m_ui.actionDark, Theme::Kind::Dark}, std::pair{m_ui.actionContrast, Theme::Kind::Contrast}})
        connect(action, &QAction::triggered, this,
                [this, chosen = kind](bool on) { setKind(on ? chosen : Theme::Kind::Light); });
    m_ui.actionLarger->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    connect(m_ui.actionLarger, &QAction::triggered, this, [this] { zoomTo(m_zoomStep + 1); });
    connect(m_ui.actionSmaller, &QAction::triggered, this, [this] {
        // Steps that this window is too small for look alike, and are passed over.
        int step = m_zoomStep;
        while (step > 0 && panesScale(step) == m_panes.scale)
            --step;
        zoomTo(step);
    });
    connect(m_ui.actionUsualSize, &QAction::triggered, this, [this] { zoomTo(noZoom); });
}

void Appearance::setKind(Theme::Kind kind)
{
    m_kind = kind;
    m_ui.actionDark->setChecked(kind == Theme::Kind::Dark);
    m_ui.actionContrast->setChecked(kind == Theme::Kind::Contrast);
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
        m_notice.inform(tr("This is the largest text that fits here."));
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
    const QSize window = m_ui.central->window()->size();
    const qreal usual = m_isPresenting ? timesIn(window, {810, 610}) : controlsScale(window);
    return std::min(usual * zooms.at(zoomStep), timesIn(window, {630, m_isPresenting ? 430.0 : 510.0}));
}

void Appearance::refresh()
{
    QWidget* window = m_ui.central->window();
    Theme controls = Theme::of(m_kind);
    Theme panes = controls;
    controls.scale = controlsScale(window->size());
    panes.scale = panesScale(m_zoomStep);
    if (controls == m_controls && panes == m_panes)
        return;

    if (std::exchange(m_controls, controls) != controls) {
        QApplication::setPalette(paletteOf(controls));
        window->setStyleSheet(styleSheetOf(controls));
        m_ui.actionExport->setIcon(labelIcon(u"picture"_s, controls.ink));
        m_ui.exportButton->setIconSize(QSize(20, 16) * controls.scale);
    }
    m_panes = panes;
    const QString sheet = panes == controls ? QString() : styleSheetOf(panes);
    for (QWidget* zoomed : std::initializer_list<QWidget*>{m_ui.panesCard, m_ui.questionCard, &m_notice}) {
        if (zoomed->styleSheet() != sheet)
            zoomed->setStyleSheet(sheet);
    }
    emit changed();
}

} // namespace rlab
