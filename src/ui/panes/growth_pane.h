#pragma once

#include "ui/panes/growth_painter.h"
#include "ui/panes/pane.h"

namespace rlab {

class GrowthPane : public Pane {
    Q_OBJECT

public:
    using Pane::Pane;

    void setRenderState(const RenderState& renderState) override;
    void setProfile(const DepthProfile& profile);
    void setLogScale(bool logScale);
    void setShowsComparison(bool shows);

    const Growth& growth() const { return m_growth; }

protected:
    void paint(QPainter& painter) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    GrowthPainter growthPainter() const
    {
        return {renderState(), m_growth, m_profile, m_logScale, m_showsComparison};
    }
    QRectF area() const;
    void fitHeight();

    Growth m_growth;
    DepthProfile m_profile;
    bool m_logScale = false;
    bool m_showsComparison = false;
};

} // namespace rlab
