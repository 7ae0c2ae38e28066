#include "playback/output_model.h"

namespace rlab {

void OutputModel::setSnapshot(const SnapshotPtr& snapshot, const OutputPage& recent)
{
    const Count& printed = snapshot->done().outputLines;
    const int rows = static_cast<int>(std::min<Count>(printed, maxRows));
    replaceRows(rows, [&] {
        if (m_run != snapshot->run()) {
            m_jobs.cancel();
            m_fetched = {};
        }
        m_run = snapshot->run();
        m_skipped = printed - rows;
        m_recent = recent;
    });
}

QVariant OutputModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    const Count number = lineNumber(index.row());
    for (const OutputPage* page : {&m_recent, &m_fetched}) {
        if (const std::optional<QString> line = page->line(number))
            return *line;
    }
    const_cast<OutputModel*>(this)->fetchAround(number);
    return QString();
}

void OutputModel::fetchAround(const Count& number)
{
    constexpr int pageLines = 512;
    const Count skipped = std::max<Count>(0, number - pageLines / 2);
    m_jobs.submit(
        [run = m_run, skipped](const std::stop_token&) { return OutputPage::read(*run, skipped, pageLines); },
        [this](const OutputPage& page) { replaceRows(rowCount(), [&] { m_fetched = page; }); });
}

} // namespace rlab
