#pragma once

#include "panes/growth_painter.h"
#include "panes/pane.h"

namespace rlab {

class GrowthPane : public Pane {
    Q_OBJECT

public:
    using Pane::Pane;

    void setPicture(const Picture& picture) override;
    void setProfile(const DepthProfile& profile);
    void setLogScale(bool logScale);
    void setShowsRival(bool shows);

    const Growth& growth() const { return m_growth; }

protected:
    void paint(QPainter& painter) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    GrowthPainter growthPainter() const { return {picture(), m_growth, m_profile, m_logScale, m_showsRival}; }
    QRectF area() const;
    void fitHeight();

    Growth m_growth;
    DepthProfile m_profile;
    bool m_logScale = false;
    bool m_showsRival = false;
};

} // namespace rlab
