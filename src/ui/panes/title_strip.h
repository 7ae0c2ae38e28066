#pragma once

#include "ui/theme/theme.h"

#include <QWidget>

namespace rlab {

qreal titleStripHeight(const Theme& theme);
/// Paints a stop's title, with a smaller remark at the right.
void paintTitleStrip(QPainter& painter, const QRectF& rect, const QString& title, const QString& remark,
                     const Theme& theme);

class TitleStrip : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setText(const QString& title, const QString& remark);
    void setTheme(const Theme& theme);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Theme m_theme = Theme::light();
};

} // namespace rlab
