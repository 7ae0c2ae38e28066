#pragma once

#include "ui/panes/pane.h"

namespace rlab {

qreal captionHeight(const Theme& theme);
/// Paints the headline, the reason, and the promise of the call at focusDepth().
void paintCaption(QPainter& painter, const QRectF& rect, const RenderState& renderState);
/// The caption's third line: what the current call promises. It may be empty.
QString promiseSentence(const RenderState& renderState);

class CaptionPane : public Pane {
    Q_OBJECT

public:
    explicit CaptionPane(QWidget* parent = nullptr);

    void setRenderState(const RenderState& renderState) override;
    /// Whether the start of a run says which key to press.
    void setShowsStartHint(bool showsStartHint);

protected:
    void paint(QPainter& painter) override;

private:
    bool m_showsStartHint = true;
};

} // namespace rlab
