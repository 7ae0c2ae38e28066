#include "ui/theme/icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// Renders only the sizes that are shown, which keeps a change of theme short.
class TintedIconEngine final : public QIconEngine {
public:
    TintedIconEngine(QString name, const QColor& color, QSize shape)
        : m_name(std::move(name)), m_color(color), m_shape(shape)
    {
    }

    QIconEngine* clone() const override { return new TintedIconEngine(m_name, m_color, m_shape); }

    QSize actualSize(const QSize& size, QIcon::Mode /*mode*/, QIcon::State /*state*/) override
    {
        return m_shape.scaled(size, Qt::KeepAspectRatio);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        const QSize actual = actualSize(size, mode, state);
        QColor color = m_color;
        color.setAlpha(mode == QIcon::Disabled ? 90 : 255);
        const QString key =
            u"%1 %2 %3 %4"_s.arg(m_name).arg(color.rgba()).arg(actual.width()).arg(actual.height());
        QPixmap result;
        if (actual.isEmpty() || QPixmapCache::find(key, &result))
            return result;

        result = QPixmap(actual);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        QSvgRenderer(u":/icons/%1.svg"_s.arg(m_name))
            .render(&painter, QRectF(0, 0, actual.height(), actual.height()));
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(result.rect(), color);
        painter.end();
        QPixmapCache::insert(key, result);
        return result;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    QString m_name;
    QColor m_color;
    QSize m_shape;
};

} // namespace

QIcon tintedIcon(const QString& name, const QColor& color)
{
    return QIcon(new TintedIconEngine(name, color, {1, 1}));
}

QIcon labelIcon(const QString& name, const QColor& color)
{
    return QIcon(new TintedIconEngine(name, color, {5, 4}));
}

} // namespace rlab
