#pragma once

#include "panes/pane.h"

namespace rlab {

qreal captionHeight(const Theme& theme);
/// The headline, the reason, and the promise of the call being spoken of.
void paintCaption(QPainter& painter, const QRectF& rect, const Picture& picture);

class CaptionPane : public Pane {
    Q_OBJECT

public:
    explicit CaptionPane(QWidget* parent = nullptr);

    void setPicture(const Picture& picture) override;
    /// Whether the start of a run says which key to press.
    void setInvites(bool invites);

protected:
    void paint(QPainter& painter) override;

private:
    bool m_invites = true;
};

} // namespace rlab
