#include "export/pdf_job.h"

#include "trace/refusal.h"

#include <QDir>

#include <variant>

using namespace Qt::StringLiterals;

namespace rlab {

PdfJob::PdfJob(Plan plan) : m_plan(std::move(plan))
{
    for (const QString& path : std::as_const(m_plan.paths)) {
        Book& book = *m_books.emplace_back(std::make_unique<Book>(path));
        book.writer.setCreator(u"Recursion Lab"_s);
        book.writer.setTitle(m_plan.title);
        book.writer.setResolution(pixelsPerInch);
        book.writer.setPageSize(m_plan.pageSize);
        book.writer.setPageMargins({});
        if (book.file.isOpen())
            book.painter.begin(&book.writer);
    }
    m_nextSlice.setSingleShot(true);
    connect(&m_nextSlice, &QTimer::timeout, this, &PdfJob::proceed);
    m_nextSlice.start();
}

PdfJob::~PdfJob() = default;

void PdfJob::proceed()
{
    if (hasFailed())
        return;
    if (m_pages.isEmpty()) {
        m_nextPart < m_plan.parts ? fetchPart() : commit();
        return;
    }
    const Page page = m_pages.takeFirst();
    Book& book = *m_books[page.file];
    if (book.pages++ > 0)
        book.writer.newPage();
    book.painter.save();
    book.painter.setRenderHint(QPainter::Antialiasing);
    page.paint(book.painter);
    book.painter.restore();
    m_nextSlice.start();
}

void PdfJob::fetchPart()
{
    using Part = std::variant<QList<Page>, Refusal>;
    m_channel.ask(
        [this, part = m_nextPart++](const std::stop_token& stop) -> Part {
            try {
                return m_plan.pagesOf(part, stop);
            } catch (const Refusal& refusal) {
                return refusal;
            }
        },
        [this](const Part& part) {
            if (const auto* refusal = std::get_if<Refusal>(&part)) {
                emit finished(Outcome::Refused, refusal->message());
                return;
            }
            m_pages = std::get<QList<Page>>(part);
            m_nextSlice.start();
        });
}

void PdfJob::commit()
{
    for (const auto& book : m_books) {
        book->painter.end();
        book->file.flushAll();
    }
    QStringList written;
    for (const auto& book : m_books) {
        if (hasFailed())
            return;
        book->file.finish();
        written
            << tr("%1 (%n page(s))", nullptr, book->pages).arg(QDir::toNativeSeparators(book->file.fileName()));
    }
    if (!hasFailed())
        emit finished(Outcome::Done, tr("Wrote %1.").arg(QLocale().createSeparatedList(written)));
}

bool PdfJob::hasFailed()
{
    const auto failed =
        std::ranges::find_if(m_books, [](const auto& book) { return !book->file.problem().isEmpty(); });
    if (failed == m_books.end())
        return false;
    const WholeFile& file = (*failed)->file;
    emit finished(Outcome::Failed, tr("%1 could not be written (%2). Try another folder.")
                                       .arg(QDir::toNativeSeparators(file.fileName()), file.problem()));
    return true;
}

} // namespace rlab
