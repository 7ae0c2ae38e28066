#include "ui/editor/indentation.h"

#include <QTextBlock>
#include <QTextDocument>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

QString indentationOf(const QString& line)
{
    return line.first(
        std::ranges::find_if(line, [](QChar letter) { return letter != u' ' && letter != u'\t'; }) -
        line.begin());
}

void changeSelectedLines(QTextCursor& cursor, const std::function<void(QTextCursor& lineStart)>& change)
{
    const QTextDocument& document = *cursor.document();
    // A selection that ends at the start of a line does not include that line.
    const int last = document.findBlock(cursor.selectionEnd() - (cursor.hasSelection() ? 1 : 0)).blockNumber();
    cursor.beginEditBlock();
    for (int line = document.findBlock(cursor.selectionStart()).blockNumber(); line <= last; ++line) {
        QTextCursor start(document.findBlockByNumber(line));
        change(start);
    }
    cursor.endEditBlock();
}

} // namespace

QString indentUnitOf(const QTextDocument& document)
{
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const QString found = indentationOf(block.text());
        // One space is the inside of a comment.
        if (found.size() < block.text().size() &&
            (found.startsWith(u'\t') || (found.size() > 1 && found.size() <= 8)))
            return found.startsWith(u'\t') ? u"\t"_s : found;
    }
    return u"    "_s;
}

void breakLine(QTextCursor& cursor)
{
    cursor.beginEditBlock();
    cursor.removeSelectedText();
    const QString before = cursor.block().text().first(cursor.positionInBlock());
    const bool opensBlock = before.trimmed().endsWith(u'{') || before.trimmed().endsWith(u':');
    cursor.insertText(u'\n' + indentationOf(before) +
                      (opensBlock ? indentUnitOf(*cursor.document()) : QString()));
    cursor.endEditBlock();
}

void indent(QTextCursor& cursor)
{
    const QString unit = indentUnitOf(*cursor.document());
    if (!cursor.hasSelection()) {
        cursor.insertText(unit.sliced(cursor.positionInBlock() % unit.size()));
        return;
    }
    changeSelectedLines(cursor, [&unit](QTextCursor& start) {
        if (!start.block().text().isEmpty())
            start.insertText(unit);
    });
}

void unindent(QTextCursor& cursor)
{
    const qsizetype unit = indentUnitOf(*cursor.document()).size();
    changeSelectedLines(cursor, [unit](QTextCursor& start) {
        const QString found = indentationOf(start.block().text());
        const qsizetype removed =
            found.startsWith(u'\t') ? 1 : std::min(found.size(), (found.size() - 1) % unit + 1);
        start.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor, static_cast<int>(removed));
        start.removeSelectedText();
    });
}

bool isAfterIndentation(const QTextCursor& cursor)
{
    return !cursor.hasSelection() && cursor.positionInBlock() > 0 &&
           cursor.positionInBlock() == indentationOf(cursor.block().text()).size();
}

} // namespace rlab
