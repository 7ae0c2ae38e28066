#include "export/web/scene_recorder.h"

#include "export/vector/shape_recorder.h"

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

QJsonArray rectJson(const QRectF& rect)
{
    return {rect.x(), rect.y(), rect.width(), rect.height()};
}

} // namespace

Theme::Kind darkModeTheme(Theme::Kind chosen)
{
    return chosen == Theme::Kind::Light ? Theme::Kind::Dark : chosen;
}

PageFrame PageFrame::of(const RenderState& state, const PageStyles& styles, int detail)
{
    return {state,
            {FrameData::of(state.motion, styles.front(), detail),
             FrameData::of(state.motion, styles.back(), detail)}};
}

QJsonObject RecordedLayout::storeIn(PictureStore& store) const
{
    const auto numbersOf = [&store](const QList<Layer>& list) {
        QJsonArray numbers;
        for (const Layer& layer : list)
            numbers << (layer.shapes ? store.add(layer.track, *layer.shapes) : store.latest(layer.track));
        return numbers;
    };
    // The order matters, because each picture is stored as a change to the one before.
    const QJsonArray motionNumbers = numbersOf(motion);
    return {{u"motion"_s, motionNumbers}, {u"layers"_s, numbersOf(layers)}};
}

SceneRecorder::SceneRecorder(const std::function<std::unique_ptr<Stage>()>& makeStage, const PageStyles& styles,
                             const Run& run)
{
    for (int layout = 0; layout < pageLayoutCount; ++layout) {
        FrameStyle style = styles.at(layout);
        m_painters.at(layout).emplace_back(makeStage(), style, run);
        if (std::exchange(style.theme, darkModeTheme(style.theme)) != darkModeTheme(style.theme))
            m_painters.at(layout).emplace_back(makeStage(), style, run);
    }
}

QJsonArray SceneRecorder::layouts() const
{
    QJsonArray list;
    for (const Painters& painters : m_painters) {
        const FrameLayout& layout = painters.front().layout();
        QJsonArray layers{u"background"_s};
        for (const PaneKind pane : layout.panes.keys())
            layers << paneNames().value(static_cast<int>(pane), u"choices"_s);
        list << QJsonObject{{u"width"_s, layout.size.width()},
                            {u"height"_s, layout.size.height()},
                            {u"scale"_s, layout.theme.scale},
                            {u"layers"_s, layers},
                            {u"caption"_s, rectJson(layout.caption)},
                            {u"code"_s, rectJson(layout.panes.value(PaneKind::Code))}};
    }
    return list;
}

QList<RecordedLayout> SceneRecorder::record(const PageFrame& frame, int motionPictures)
{
    constexpr int tracksPerLayout = 16;
    QList<RecordedLayout> recorded(pageLayoutCount);
    for (int layout = 0; layout < pageLayoutCount; ++layout) {
        Painters& painters = m_painters.at(layout);
        const auto recordPane = [&](PaneKind pane, double fraction) {
            RenderState state = frame.state;
            state.motion.fraction = fraction;
            return recordLayer(layout * tracksPerLayout + 1 + static_cast<int>(pane), painters,
                               [&](FramePainter& framePainter, QPainter& painter) {
                                   framePainter.paintPane(painter, pane, frame.data.at(layout), state);
                               });
        };
        const QList<PaneKind> panes = painters.front().layout().panes.keys();
        if (panes.contains(PaneKind::Stage) && !frame.state.motion.isBetweenMoves()) {
            for (int picture = 0; picture < motionPictures; ++picture)
                recorded[layout].motion << recordPane(PaneKind::Stage, double(picture) / motionPictures);
        }
        recorded[layout].layers << recordLayer(layout * tracksPerLayout, painters,
                                               &FramePainter::paintBackground);
        for (const PaneKind pane : panes)
            recorded[layout].layers << recordPane(pane, 1);
    }
    return recorded;
}

RecordedLayout::Layer SceneRecorder::recordLayer(int track, Painters& painters,
                                                 const std::function<void(FramePainter&, QPainter&)>& paint)
{
    const auto shapesOf = [&paint](FramePainter& framePainter) {
        return recordShapes(framePainter.layout().size,
                            [&](QPainter& painter) { paint(framePainter, painter); });
    };
    const Shapes light = shapesOf(painters.front());
    if (m_previous.contains(track) && m_previous[track] == light)
        return {track, std::nullopt};
    m_previous[track] = light;
    return {track, ThemedShapes{light, painters.size() > 1 ? shapesOf(painters.back()) : light}};
}

} // namespace rlab
