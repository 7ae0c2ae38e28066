#include "playback/output_page.h"

#include "core/display_text.h"

namespace rlab {

OutputPage OutputPage::read(const Run& run, const Count& skipped, int count)
{
    OutputPage page{skipped, {}};
    if (count > 0) {
        run.print(skipped, [&page, count](std::string_view line) {
            page.lines << displayOutput(line);
            return page.lines.size() < count;
        });
    }
    return page;
}

OutputPage OutputPage::tail(const Snapshot& snapshot, int count)
{
    const Count& printed = snapshot.done().outputLines;
    const int available = static_cast<int>(std::min<Count>(printed, count));
    OutputPage page = read(*snapshot.run(), printed - available, available);
    if (const std::optional<QString> unfinished = snapshot.unfinishedLine();
        unfinished && !page.lines.isEmpty())
        page.lines.last() = *unfinished;
    return page;
}

std::optional<QString> OutputPage::line(const Count& number) const
{
    if (number <= skipped || number > skipped + lines.size())
        return std::nullopt;
    return lines[static_cast<int>(number - skipped) - 1];
}

} // namespace rlab
