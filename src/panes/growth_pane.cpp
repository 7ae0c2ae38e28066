#include "panes/growth_pane.h"

#include <QtMath>

namespace rlab {

void GrowthPane::setPicture(const Picture& picture)
{
    const bool isNewRun =
        this->picture().isEmpty() || this->picture().snapshot().run() != picture.snapshot().run();
    const bool isNewTheme = this->picture().theme != picture.theme;
    Pane::setPicture(picture);
    if (isNewRun)
        m_growth = picture.snapshot().run()->growth();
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

void GrowthPane::setShowsRival(bool shows)
{
    m_showsRival = shows;
    update();
}

QRectF GrowthPane::area() const
{
    return QRectF(rect()).adjusted(picture().theme.px(4), 0, -picture().theme.px(4), 0);
}

void GrowthPane::fitHeight()
{
    if (!picture().isEmpty())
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
