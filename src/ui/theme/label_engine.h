#pragma once

#include <QPaintEngine>

namespace rlab {

/// A paint engine that records text, and does not draw it. drawLabel() hands it each label directly, which
/// saves laying the text out again.
class LabelEngine : public QPaintEngine {
public:
    LabelEngine() : QPaintEngine(AllFeatures) {}

    /// The font and the colour are the painter's.
    virtual void drawLabel(QPointF baseline, const QString& text, qreal width) = 0;
};

} // namespace rlab
