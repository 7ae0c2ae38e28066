#include "export/pdf/pdf_book.h"

using namespace Qt::StringLiterals;

namespace rlab {

QPageSize PdfBook::pageOfPixels(const QSize& size)
{
    return QPageSize(QSizeF(size) / pixelsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch);
}

PdfBook::PdfBook(const QString& path, const QString& title, const QPageSize& pageSize) : m_file(path)
{
    m_writer.setCreator(u"Recursion Lab"_s);
    m_writer.setTitle(title);
    m_writer.setResolution(pixelsPerInch);
    m_writer.setPageSize(pageSize);
    m_writer.setPageMargins({});
    if (m_file.isOpen())
        m_painter.begin(&m_writer);
}

void PdfBook::addPage(const std::function<void(QPainter&)>& paint)
{
    if (m_pages++ > 0)
        m_writer.newPage();
    m_painter.save();
    m_painter.setRenderHint(QPainter::Antialiasing);
    paint(m_painter);
    m_painter.restore();
}

} // namespace rlab
