#include "export/vector/shape.h"

#include "ui/theme/theme.h"

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

using Properties = QList<std::pair<QString, QString>>;

void addColor(Properties& list, const QString& name, QRgb color)
{
    list.append({name, qAlpha(color) == 0 ? u"none"_s : QColor(color).name()});
    if (qAlpha(color) > 0 && qAlpha(color) < 255)
        list.append({name + u"-opacity"_s, QString::number(qAlpha(color) / 255.0, 'f', 2)});
}

void addStroke(Properties& list, const ShapeStyle& style)
{
    addColor(list, u"stroke"_s, style.stroke);
    list.append({u"stroke-width"_s, QString::number(style.strokeWidth)});
    if (style.cap != Qt::FlatCap)
        list.append({u"stroke-linecap"_s, style.cap == Qt::RoundCap ? u"round"_s : u"square"_s});
    if (style.join == Qt::RoundJoin || style.join == Qt::BevelJoin)
        list.append({u"stroke-linejoin"_s, style.join == Qt::RoundJoin ? u"round"_s : u"bevel"_s});
    QStringList lengths;
    for (const int length : style.dashes)
        lengths << QString::number(length);
    if (!lengths.isEmpty())
        list.append({u"stroke-dasharray"_s, lengths.join(u' ')});
}

} // namespace

QList<std::pair<QString, QString>> ShapeStyle::properties() const
{
    Properties list;
    addColor(list, u"fill"_s, fill);
    if (isEvenOdd)
        list.append({u"fill-rule"_s, u"evenodd"_s});
    if (!isAntialiased)
        list.append({u"shape-rendering"_s, u"crispEdges"_s});
    if (stroke != 0)
        addStroke(list, *this);
    if (fontSize > 0) {
        list.append(
            {u"font-family"_s, u"'%1', %2"_s.arg(font().families().join(u"', '"_s),
                                                 isMonospace ? u"monospace"_s : u"Arial, sans-serif"_s)});
        list.append({u"font-size"_s, u"%1px"_s.arg(fontSize)});
        list.append({u"font-weight"_s, QString::number(fontWeight)});
    }
    return list;
}

QFont ShapeStyle::font() const
{
    const auto weight = static_cast<QFont::Weight>(fontWeight);
    return isMonospace ? Theme().codeFont(fontSize, weight) : Theme().textFont(fontSize, weight);
}

size_t qHash(const ShapeStyle& style, size_t seed)
{
    return qHashMulti(seed, style.fill, style.stroke, style.strokeWidth, style.fontSize, style.fontWeight);
}

} // namespace rlab
