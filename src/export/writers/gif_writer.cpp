#include "export/writers/gif_writer.h"

#include "export/vector/changed_area.h"

#include <gif_lib.h>

#include <span>

namespace rlab {
namespace {

/// `rect` and `y` are in the whole picture, of which `image` may be a part.
std::span<const QRgb> rowOf(const QImage& image, const QRect& rect, int y)
{
    return {reinterpret_cast<const QRgb*>(image.constScanLine(y - image.offset().y())) + rect.left() -
                image.offset().x(),
            static_cast<std::size_t>(rect.width())};
}

QRect placeOfPart(const QImage& part)
{
    return {part.offset(), part.size()};
}

void copyPixels(const QImage& from, QImage& whole, const QRect& rect)
{
    for (int y = rect.top(); y <= rect.bottom(); ++y)
        std::ranges::copy(rowOf(from, rect, y), reinterpret_cast<QRgb*>(whole.scanLine(y)) + rect.left());
}

/// Returns at least one pixel, because a frame that changes nothing must still carry its delay.
QRect changedRect(const QImage& before, const QImage& after, const QRect& within)
{
    QRect changed;
    for (int y = within.top(); y <= within.bottom(); ++y) {
        const std::span<const QRgb> old = rowOf(before, within, y);
        const std::span<const QRgb> now = rowOf(after, within, y);
        if (std::memcmp(old.data(), now.data(), now.size_bytes()) == 0)
            continue;
        const auto left = std::mismatch(now.begin(), now.end(), old.begin()).first - now.begin();
        const auto right = now.rend() - std::mismatch(now.rbegin(), now.rend(), old.rbegin()).first;
        changed |= QRect(within.left() + static_cast<int>(left), y, static_cast<int>(right - left), 1);
    }
    return changed.isEmpty() ? QRect(0, 0, 1, 1) : changed;
}

/// Returns the bounds of the pixels that are opaque before and transparent in `changes`.
QRect vanishingRect(const QImage& before, const QImage& changes)
{
    QRect vanishing;
    const QRect place = placeOfPart(changes);
    for (int y = place.top(); y <= place.bottom(); ++y) {
        const std::span<const QRgb> old = rowOf(before, place, y);
        const std::span<const QRgb> now = rowOf(changes, place, y);
        for (int x = 0; x < place.width(); ++x) {
            if (now[x] == 0 && old[x] != 0)
                vanishing |= QRect(place.left() + x, y, 1, 1);
        }
    }
    return vanishing;
}

int writeToDevice(GifFileType* gif, const GifByteType* bytes, int count)
{
    return static_cast<int>(
        static_cast<QIODevice*>(gif->UserData)->write(reinterpret_cast<const char*>(bytes), count));
}

} // namespace

void GifWriter::Closer::operator()(GifFileType* gif) const
{
    EGifCloseFile(gif, nullptr);
}

GifWriter::GifWriter(const Storyboard& board, const Destination& destination)
    : FrameWriter(board, destination),
      m_theme(Theme::of(style().theme)),
      m_palette(m_theme),
      m_file(destination.stagedPath(0))
{
    if (m_file.isOpen())
        m_gif.reset(EGifOpen(static_cast<QIODevice*>(&m_file), writeToDevice, nullptr));
    check(m_gif ? GIF_OK : GIF_ERROR);
    writeHeader();
}

void GifWriter::writeHeader()
{
    std::array<GifColorType, 256> colors{};
    std::ranges::transform(m_palette.colors(), colors.begin(), [](QRgb color) {
        return GifColorType{static_cast<GifByteType>(qRed(color)), static_cast<GifByteType>(qGreen(color)),
                            static_cast<GifByteType>(qBlue(color))};
    });
    const ColorMapObject map{colors.size(), 8, false, colors.data()};
    EGifSetGifVersion(m_gif.get(), true);
    check(EGifPutScreenDesc(m_gif.get(), style().size.width(), style().size.height(), 8,
                            style().transparent ? GifPalette::transparent : 0, &map));

    constexpr std::string_view loopExtension = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> endlessly{1, 0, 0};
    check(EGifPutExtensionLeader(m_gif.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(m_gif.get(), loopExtension.size(), &loopExtension.front()));
    check(EGifPutExtensionBlock(m_gif.get(), endlessly.size(), endlessly.data()));
    check(EGifPutExtensionTrailer(m_gif.get()));
}

FrameWriter::Encoding GifWriter::add(const Picture& picture)
{
    // Delays are whole hundredths. Rounding the clock, and not each delay, keeps the length right.
    const auto clock = [this] { return qRound(100.0 * m_framesWritten / board().request.framesPerSecond); };
    const int start = clock();
    m_framesWritten += board().shots[picture.index].frames;
    return [this, image = paintChanges(picture), hundredths = clock() - start](const std::stop_token&) {
        const QImage frame = style().transparent ? withHardEdges(image) : image;
        constexpr int longestDelay = 60'000;
        for (int left = hundredths; left > 0; left -= longestDelay)
            addFrame(frame, std::clamp(left, 2, longestDelay));
    };
}

QImage GifWriter::paintChanges(const Picture& picture)
{
    const QList<BoundedShape> before =
        std::exchange(m_shapes, recordBoundedShapes(style().size, picture.paintMovingPart));
    if (picture.index == 0 || board().shots[picture.index].stop != board().shots[picture.index - 1].stop)
        return rasterised(picture.paint);
    // An edge is smoothed a little differently where a part cuts it, so a picture that stays is painted uncut.
    const bool stays = board().shots[picture.index].fraction == 1;
    const QRect area = stays ? picture.movingArea : changedArea(before, m_shapes) & picture.movingArea;
    return area.isEmpty() ? rasterised(picture.paint, {0, 0, 1, 1}) : rasterised(picture.paintMovingPart, area);
}

void GifWriter::addFrame(const QImage& changes, int hundredths)
{
    if (m_waiting.isNull()) {
        m_waiting = changes;
    } else {
        writeWaitingFrame(changes);
        copyPixels(changes, m_waiting, placeOfPart(changes));
    }
    m_outdated |= placeOfPart(changes);
    m_waitingHundredths = hundredths;
}

/// A transparent pixel of a frame means "as before". The only way to clear a pixel is for the frame before to
/// dispose of its whole rectangle. `nextChanges` is null after the last frame.
void GifWriter::writeWaitingFrame(const QImage& nextChanges)
{
    QRect cleared;
    if (style().transparent)
        cleared = nextChanges.isNull() ? m_waiting.rect() : vanishingRect(m_waiting, nextChanges);
    const QRect rect =
        m_canvas.isNull() ? m_waiting.rect() : changedRect(m_canvas, m_waiting, m_outdated) | cleared;
    // Clearing all that has changed would make every later frame draw it again. So the frame's time is shared
    // with an empty one, which clears only what it must.
    constexpr int shortestDelay = 2;
    const auto area = [](const QRect& part) { return qint64{part.width()} * part.height(); };
    if (!cleared.isEmpty() && m_waitingHundredths >= 2 * shortestDelay && area(rect) > 2 * area(cleared)) {
        writeRect(rect, m_waitingHundredths - shortestDelay, false);
        writeRect(cleared, shortestDelay, true);
    } else {
        writeRect(rect, m_waitingHundredths, !cleared.isEmpty());
    }
}

void GifWriter::writeRect(const QRect& rect, int hundredths, bool clearsAfterwards)
{
    const GraphicsControlBlock control{clearsAfterwards ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT, false,
                                       hundredths, GifPalette::transparent};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    check(EGifPutExtension(m_gif.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
    check(EGifPutImageDesc(m_gif.get(), rect.x(), rect.y(), rect.width(), rect.height(), false, nullptr));

    std::vector<std::uint8_t> row(rect.width());
    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        const QRgb* now = rowOf(m_waiting, rect, y).data();
        const QRgb* old = m_canvas.isNull() ? nullptr : rowOf(m_canvas, rect, y).data();
        for (std::size_t x = 0; x < row.size(); ++x)
            row[x] = now[x] == (old ? old[x] : 0) ? GifPalette::transparent : m_palette.indexOf(now[x]);
        check(EGifPutLine(m_gif.get(), row.data(), rect.width()));
    }

    if (m_canvas.isNull())
        m_canvas = m_waiting.copy();
    copyPixels(m_waiting, m_canvas, rect);
    m_outdated = clearsAfterwards ? rect : QRect();
    for (int y = rect.top(); y <= rect.bottom() && clearsAfterwards; ++y)
        std::fill_n(reinterpret_cast<QRgb*>(m_canvas.scanLine(y)) + rect.left(), rect.width(), 0);
}

/// A GIF pixel is either opaque or transparent, so a smooth edge is blended with the theme's background.
QImage GifWriter::withHardEdges(QImage image) const
{
    constexpr int faintest = 48;
    const QRgb matte = m_theme.card.rgb();
    for (QRgb& color : std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / sizeof(QRgb))) {
        const int rest = 255 - qAlpha(color);
        color = qAlpha(color) < faintest
                    ? 0
                    : qRgb(qRed(color) + qRed(matte) * rest / 255, qGreen(color) + qGreen(matte) * rest / 255,
                           qBlue(color) + qBlue(matte) * rest / 255);
    }
    return image;
}

FrameWriter::Encoding GifWriter::finish()
{
    return [this](const std::stop_token&) {
        writeWaitingFrame({});
        m_gif.reset();
        destination().finish(m_file);
    };
}

void GifWriter::check(int result) const
{
    if (result != GIF_OK)
        destination().fail(m_file.problem());
}

} // namespace rlab
