#pragma once

#include "ui/panes/pane.h"

namespace rlab {

/// Measures no text, so it may be called on the worker.
qreal choicesHeight(const Question& question, qreal width, const Theme& theme);
/// The lettered choices of the state's question. Once it is answered, the right one is marked.
void paintChoices(QPainter& painter, const QRectF& rect, const RenderState& renderState);

/// Visible only while the state has a question.
class ChoicesPane : public Pane {
    Q_OBJECT

public:
    using Pane::Pane;

    void setRenderState(const RenderState& renderState) override;

protected:
    void paint(QPainter& painter) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitHeight();
};

} // namespace rlab
