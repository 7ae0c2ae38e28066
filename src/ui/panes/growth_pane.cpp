#include "ui/panes/growth_pane.h"

#include <QtMath>

namespace rlab {

void GrowthPane::setRenderState(const RenderState& renderState)
{
    const bool isNewRun =
        this->renderState().isEmpty() || this->renderState().snapshot().run() != renderState.snapshot().run();
    const bool isNewTheme = this->renderState().theme != renderState.theme;
    Pane::setRenderState(renderState);
    if (isNewRun)
        m_growth = renderState.snapshot().run()->growth();
    if (isNewRun || isNewTheme)
        fitHeight();
}

void GrowthPane::setProfile(const DepthProfile& profile)
{
    m_profile = profile;
    update();
}

void GrowthPane::setLogScale(bool logScale)
{
    m_logScale = logScale;
    update();
}

void GrowthPane::setShowsComparison(bool shows)
{
    m_showsComparison = shows;
    update();
}

QRectF GrowthPane::area() const
{
    return QRectF(rect()).adjusted(renderState().theme.px(4), 0, -renderState().theme.px(4), 0);
}

void GrowthPane::fitHeight()
{
    if (!renderState().isEmpty())
        setMinimumHeight(qCeil(growthPainter().leastHeight(area().width())));
}

void GrowthPane::paint(QPainter& painter)
{
    growthPainter().paint(painter, area());
}

void GrowthPane::resizeEvent(QResizeEvent* /*event*/)
{
    fitHeight();
}

} // namespace rlab
