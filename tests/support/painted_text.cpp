#include "support/painted_text.h"

#include <QPaintEngine>
#include <QWidget>

namespace rlab {
namespace {

class TextRecorder final : public QPaintDevice, public QPaintEngine {
public:
    explicit TextRecorder(const QSize& size) : QPaintEngine(AllFeatures), m_image(size, QImage::Format_Mono) {}

    QList<PaintedText> texts;

private:
    QPaintEngine* paintEngine() const override { return const_cast<TextRecorder*>(this); }
    int metric(PaintDeviceMetric metric) const override
    {
        switch (metric) {
        case PdmWidth: return m_image.width();
        case PdmHeight: return m_image.height();
        case PdmDevicePixelRatio: return 1;
        case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
        case PdmDepth: return 32;
        default: return m_image.logicalDpiX();
        }
    }

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*rect*/, const QPixmap& /*pixmap*/, const QRectF& /*part*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPolygon(const QPoint* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawTextItem(const QPointF& baseline, const QTextItem& item) override
    {
        const QRectF rect = painter()->transform().mapRect(
            QRectF(baseline.x(), baseline.y() - item.ascent(), item.width(), item.ascent()));
        // A label comes in pieces where its font changes.
        if (!texts.isEmpty() && std::abs(texts.last().rect.right() - rect.left()) < 1 &&
            std::abs(texts.last().rect.bottom() - rect.bottom()) < 1)
            texts.last() = {texts.last().text + item.text(), texts.last().rect | rect};
        else
            texts << PaintedText{item.text(), rect};
    }

    QImage m_image;
};

} // namespace

QList<PaintedText> textsPaintedBy(const QSize& size, const std::function<void(QPainter&)>& paint)
{
    TextRecorder recorder(size);
    QPainter painter(&recorder);
    paint(painter);
    painter.end();
    return recorder.texts;
}

QString textShownIn(QWidget& widget)
{
    QString all;
    for (const PaintedText& piece :
         textsPaintedBy(widget.size(), [&widget](QPainter& painter) { widget.render(&painter); }))
        all += piece.text + u'\n';
    return all;
}

} // namespace rlab
