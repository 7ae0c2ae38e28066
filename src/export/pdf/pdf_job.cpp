#include "export/pdf/pdf_job.h"

#include <QDir>

namespace rlab {

PdfJob::PdfJob(Plan plan) : m_plan(std::move(plan))
{
    for (const QString& path : std::as_const(m_plan.paths))
        m_books.push_back(std::make_unique<PdfBook>(path, m_plan.title, m_plan.pageSize));
    m_proceedTimer.setSingleShot(true);
    connect(&m_proceedTimer, &QTimer::timeout, this, &PdfJob::proceed);
    m_proceedTimer.start();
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
    m_books[page.file]->addPage(page.paint);
    m_proceedTimer.start();
}

void PdfJob::fetchPart()
{
    m_jobs.submit(
        [this, part = m_nextPart++](const std::stop_token& stop) { return m_plan.pagesOf(part, stop); },
        [this](const QList<Page>& pages) {
            m_pages = pages;
            m_proceedTimer.start();
        },
        [this](const InputError& error) { emit finished(Outcome::InvalidInput, error.message()); });
}

void PdfJob::commit()
{
    for (const auto& book : m_books) {
        book->end();
        book->file().flushAll();
    }
    QStringList written;
    for (const auto& book : m_books) {
        if (hasFailed())
            return;
        book->file().finish();
        written << tr("%1 (%n page(s))", nullptr, book->pages())
                       .arg(QDir::toNativeSeparators(book->file().fileName()));
    }
    if (!hasFailed())
        emit finished(Outcome::Done, tr("Wrote %1.").arg(QLocale().createSeparatedList(written)));
}

bool PdfJob::hasFailed()
{
    const auto failed =
        std::ranges::find_if(m_books, [](const auto& book) { return !book->file().problem().isEmpty(); });
    if (failed == m_books.end())
        return false;
    const AtomicFile& file = (*failed)->file();
    emit finished(Outcome::Failed, tr("%1 could not be written (%2). Try another folder.")
                                       .arg(QDir::toNativeSeparators(file.fileName()), file.problem()));
    return true;
}

} // namespace rlab
