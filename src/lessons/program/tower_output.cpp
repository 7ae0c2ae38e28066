#include "lessons/program/tower_output.h"

#include <QHash>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

constexpr int movesPerCheckpoint = 512;

Peg pegNamed(QStringView name)
{
    return static_cast<Peg>(name[0].isDigit() ? 'A' + name[0].digitValue() - 1 : name[0].toUpper().toLatin1());
}

} // namespace

std::optional<TowerMove> moveInLine(QByteArrayView line)
{
    // Only the line's end is read, since a prompt may stand before it: input is not echoed.
    static const QString peg =
        uR"re((?:(?:peg|rod|tower|pole|pillar|post|stack|needle|column)\s*)?['"]?(?<![a-z0-9])([abc123])['"]?)re"_s;
    static const QRegularExpression form(
        uR"((?:(?:dis[ck]|ring|plate)\s*(?:no\.?\s*)?#?\s*(\d{1,9})\b|\b(\d{1,9})(?:st|nd|rd|th)?\s+dis[ck]\b)?[\s:,]*(?:(?:is|moved|moves|goes)\s+)*(?:from\s+)?)"_s +
            peg + uR"(\s*(\bto\b|\bonto\b|[-=]+>|→)\s*)"_s + peg + uR"([\s.!;]*$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression wholeTower(uR"((dis[ck]s|rings|plates)\s*$)"_s,
                                               QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression announcesMove(uR"(\bmov|dis[ck]\s*$|^[\s\d.:)#]*$)"_s,
                                                  QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longestMove = 120;
    const QString text = QString::fromUtf8(line.last(std::min(line.size(), longestMove)));
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch() || match.capturedView(3)[0].isDigit() != match.capturedView(5)[0].isDigit())
        return std::nullopt;

    const int disc = (match.captured(1) + match.captured(2)).toInt();
    const bool namesDisc = match.hasCaptured(1) || match.hasCaptured(2);
    const QString before = text.first(match.capturedStart());
    if (!namesDisc && (before.contains(wholeTower) ||
                       (match.capturedView(4)[0].isLetter() && !before.contains(announcesMove))))
        return std::nullopt;
    return TowerMove{pegNamed(match.capturedView(3)), pegNamed(match.capturedView(5)),
                     namesDisc && disc == 0 ? -1 : disc};
}

void forEachLine(QByteArrayView output, const std::function<void(QByteArrayView line, int end)>& visit)
{
    for (qsizetype start = 0; start < output.size();) {
        const qsizetype next = std::find(output.begin() + start, output.end(), '\n') - output.begin();
        qsizetype end = next;
        while (end > start && QChar::isSpace(static_cast<uchar>(output[end - 1])))
            --end;
        visit(output.sliced(start, end - start), static_cast<int>(end));
        start = next + 1;
    }
}

TowerOutput::TowerOutput(QByteArrayView output, Puzzle puzzle, int discs)
{
    // A solution has few different lines, however long it is.
    constexpr int mostKnown = 4096;
    QHash<QByteArrayView, std::optional<TowerMove>> known;
    forEachLine(output, [&](QByteArrayView line, int end) {
        if (line.isEmpty() || (!line.contains('>') && !line.contains("to") && !line.contains("TO") &&
                               !line.contains("To") && !line.contains("→")))
            return;
        if (known.size() == mostKnown)
            known.clear();
        const auto found = known.contains(line) ? known.find(line) : known.insert(line, moveInLine(line));
        if (const std::optional<TowerMove> move = *found) {
            m_moves.push_back(*move);
            m_ends.push_back(end);
        }
    });

    discs = discs > 0 ? discs : discsCalledFor();
    if (discs == 0 || discs > mostDiscs)
        return;
    Towers towers = Towers::atStart(puzzle, discs);
    m_checkpoints.push_back(towers);
    for (TowerMove& move : m_moves) {
        m_objection = move.disc < 0 ? QObject::tr("There is no disc 0: the smallest is disc 1.")
                                    : towers.objectionTo(move);
        if (!m_objection.isEmpty())
            break;
        move.disc = towers.topOf(move.from);
        towers.make(move);
        if (++m_legalMoves % movesPerCheckpoint == 0)
            m_checkpoints.push_back(towers);
    }
}

/// The largest that is named, or else the most that have left A at any time.
int TowerOutput::discsCalledFor() const
{
    int largest = 0;
    int away = 0;
    int mostAway = 0;
    for (const TowerMove& move : m_moves) {
        largest = std::max(largest, move.disc);
        away += int{move.from == 'A'} - int{move.to == 'A'};
        mostAway = std::max({mostAway, away, 1});
    }
    return largest > 0 ? largest : mostAway;
}

Towers TowerOutput::after(int moves) const
{
    const int last = std::min(moves, m_legalMoves);
    Towers towers = m_checkpoints[last / movesPerCheckpoint];
    for (int index = last - last % movesPerCheckpoint; index < last; ++index)
        towers.make(m_moves[index]);
    return towers;
}

bool TowerOutput::isSolved() const
{
    return m_objection.isEmpty() && after(m_legalMoves).wayToGoal().moves == 0;
}

} // namespace rlab
