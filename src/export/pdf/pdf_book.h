#pragma once

#include "core/atomic_file.h"

#include <QPageSize>
#include <QPainter>
#include <QPdfWriter>

#include <functional>

namespace rlab {

/// A PDF file that is painted a page at a time, and written whole or not at all.
class PdfBook {
public:
    /// Makes 1280x720 pixels the size of a usual slide.
    static constexpr int pixelsPerInch = 96;
    static QPageSize pageOfPixels(const QSize& size);

    PdfBook(const QString& path, const QString& title, const QPageSize& pageSize);

    void addPage(const std::function<void(QPainter&)>& paint);
    int pages() const { return m_pages; }
    /// Call it after the last page. The caller must then finish file().
    void end() { m_painter.end(); }
    AtomicFile& file() { return m_file; }

private:
    AtomicFile m_file;
    QPdfWriter m_writer{&m_file};
    QPainter m_painter;
    int m_pages = 0;
};

} // namespace rlab
