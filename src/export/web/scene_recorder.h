#pragma once

#include "export/frame_painter.h"
#include "export/web/picture_store.h"

namespace rlab {

/// A page has each picture in a wide layout and in a column for phones.
constexpr int pageLayoutCount = 2;
using PageStyles = std::array<FrameStyle, pageLayoutCount>;

/// The theme of a page on a device that is in dark mode. Any theme but the light one stays as it is.
Theme::Kind darkModeTheme(Theme::Kind chosen);

/// What the worker computes for one picture of a page.
struct PageFrame {
    RenderState state;
    std::array<FrameData, pageLayoutCount> data;

    /// May block.
    static PageFrame of(const RenderState& state, const PageStyles& styles, int detail);
};

/// One layout of one picture, as shapes.
struct RecordedLayout {
    struct Layer {
        int track = 0;
        /// No value if it looks like the track's previous picture.
        std::optional<ThemedShapes> shapes;
    };

    /// The stage at even intervals of the motion that leads to the picture.
    QList<Layer> motion;
    /// The background, and then the panes.
    QList<Layer> layers;

    /// Stores the shapes, and returns the numbers of the pictures.
    QJsonObject storeIn(PictureStore& store) const;
};

/// Records the pictures of one run with one choice of panes, in both layouts and both themes. Interface thread
/// only.
class SceneRecorder {
public:
    SceneRecorder(const std::function<std::unique_ptr<Stage>()>& makeStage, const PageStyles& styles,
                  const Run& run);

    /// The sizes of the layouts and their parts.
    QJsonArray layouts() const;
    QList<RecordedLayout> record(const PageFrame& frame, int motionPictures);

private:
    /// The index is 0 for the light theme. There is no second painter if both themes are the same.
    using Painters = std::vector<FramePainter>;

    RecordedLayout::Layer recordLayer(int track, Painters& painters,
                                      const std::function<void(FramePainter&, QPainter&)>& paint);

    std::array<Painters, pageLayoutCount> m_painters;
    QHash<int, Shapes> m_previous;
};

} // namespace rlab
