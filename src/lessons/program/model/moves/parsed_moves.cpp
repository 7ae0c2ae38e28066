#include "lessons/program/model/moves/parsed_moves.h"

#include "core/input_error.h"
#include "lessons/program/model/moves/move_hints.h"
#include "lessons/program/model/moves/template_search.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// What is known of one place for a number, over all the moves that have one lead.
struct NumberColumn {
    int count = 0;
    int last = 0;
    bool isConstant = true;
    bool rises = true;
    bool falls = true;
    /// How often it is the disc that really moves.
    int hits = 0;

    void add(int number, int movedDisc)
    {
        isConstant = isConstant && (count == 0 || number == last);
        rises = rises && (count == 0 || number > last);
        falls = falls && (count == 0 || number < last);
        hits += number == movedDisc ? 1 : 0;
        last = number;
        ++count;
    }
};

/// Finds the number that names the disc. A running number, a total and "1 disc" are not that. Any other number
/// is taken for it, so that a wrong disc is never overlooked.
class DiscFinder {
public:
    DiscFinder(const WordedMoves& worded, const std::vector<TowerMove>& moves)
        : m_worded(worded), m_columns(worded.leads.size()), m_uses(worded.leads.size())
    {
        std::array<std::vector<int>, 3> pegs;
        int nextDisc = 1;
        for (std::size_t index = 0; index < moves.size(); ++index) {
            std::vector<int>& from = pegs.at(moves[index].from - 'A');
            const int disc = from.empty() ? nextDisc++ : from.back();
            from.resize(std::max<std::size_t>(from.size(), 1) - 1);
            pegs.at(moves[index].to - 'A').push_back(disc);
            const WordedMove& move = worded.moves[index];
            ++m_uses[move.lead];
            for (std::size_t place = 0; place < move.numbers.size(); ++place) {
                if (move.numbers.at(place) != WordedMove::noNumber)
                    m_columns[move.lead].at(place).add(move.numbers.at(place), disc);
            }
        }
    }

    /// An index into WordedMove::numbers, or -1.
    int placeFor(int lead) const
    {
        int best = -1;
        const auto& columns = m_columns[lead];
        for (int place = 0; place < std::ssize(columns); ++place) {
            if (place < WordedMove::maxNumbers && isNamedAsDisc(lead, place))
                return place;
            if (mayBeDisc(columns.at(place), m_uses[lead]) &&
                (best < 0 || columns.at(place).hits > columns.at(best).hits))
                best = place;
        }
        return best;
    }

private:
    bool isNamedAsDisc(int lead, int place) const
    {
        const QString text = QString::fromStdString(m_worded.leads[lead]);
        return text.count(u'#') > place && m_columns[lead].at(place).count > 0 &&
               endsInWordForDisc(text.section(u'#', 0, -2 - place));
    }

    bool mayBeDisc(const NumberColumn& column, int uses) const
    {
        if (column.count == 0 || 2 * column.count < uses)
            return false;
        if (column.isConstant)
            return column.last != 1 && (column.count > 1 || m_worded.moves.size() == 1 || column.hits > 0) &&
                   column.last != std::ssize(m_worded.moves) && column.last != 0;
        return !column.rises && (!column.falls || column.count <= 2);
    }

    const WordedMoves& m_worded;
    std::vector<std::array<NumberColumn, std::tuple_size_v<decltype(WordedMove::numbers)>>> m_columns;
    std::vector<int> m_uses;
};

void addMove(ParsedMoves& parsed, int from, int to, int end, const QString& strayName)
{
    if ((from < 0 || to < 0) && parsed.strayMove < 0) {
        parsed.strayMove = static_cast<int>(parsed.moves.size());
        parsed.strayName = strayName;
    }
    // The stage shows a move to or from nowhere as one that stays on the peg that is known.
    const int known = std::max({from, to, 0});
    parsed.moves.push_back(
        {static_cast<Peg>('A' + (from < 0 ? known : from)), static_cast<Peg>('A' + (to < 0 ? known : to))});
    parsed.ends.push_back(end);
}

ParsedMoves readByTemplate(QByteArrayView output, const MoveTemplate& wording)
{
    const WordedMoves worded = WordedMoves::in(output, wording);
    const QString strayName = QString::fromStdString(worded.strayName);
    const int from = wording.isTargetFirst ? 1 : 0;
    ParsedMoves parsed;
    for (const WordedMove& move : worded.moves)
        addMove(parsed, move.pegs.at(from), move.pegs.at(1 - from), move.end, strayName);

    const DiscFinder finder(worded, parsed.moves);
    std::vector<int> places;
    while (places.size() < worded.leads.size())
        places.push_back(finder.placeFor(static_cast<int>(places.size())));
    for (std::size_t index = 0; index < parsed.moves.size(); ++index) {
        const WordedMove& move = worded.moves[index];
        if (const int disc = places[move.lead] < 0 ? WordedMove::noNumber : move.numbers.at(places[move.lead]);
            disc != WordedMove::noNumber)
            parsed.moves[index].disc = disc == 0 ? -1 : disc;
    }
    parsed.reading = wording.inWords(places.front());
    parsed.hasDirection = namesTargetFirst(QString::fromStdString(wording.leads.front()),
                                           QString::fromStdString(wording.connector), {})
                              .has_value();
    return parsed;
}

QRegularExpression expressionFor(const MoveFormat& format)
{
    QStringList names;
    for (const QString& peg : format.pegs)
        names << QRegularExpression::escape(peg);
    const QString peg = names.isEmpty() ? uR"(\w+?)"_s : names.join(u'|') + uR"(|\w+?)"_s;
    QString pattern = QRegularExpression::escape(format.pattern.simplified());
    // A name at an end of the pattern must be whole.
    pattern.replace(QRegularExpression(uR"(^(?=\\\{(?:from|to)\\\}))"_s), uR"((?<!\p{Latin}))"_s);
    pattern.replace(QRegularExpression(uR"((?<=from\\\}|to\\\})$)"_s), uR"((?![\p{Latin}\d]))"_s);
    pattern.replace(uR"(\ )"_s, uR"(\s+)"_s)
        .replace(uR"(\#)"_s, uR"(\d+)"_s)
        .replace(uR"(\{disc\})"_s, uR"((?<disc>\d{1,9}))"_s);
    pattern.replace(uR"(\{from\})"_s, u"(?<from>"_s + peg + u')')
        .replace(uR"(\{to\})"_s, u"(?<to>"_s + peg + u')');
    return QRegularExpression(pattern, QRegularExpression::UseUnicodePropertiesOption);
}

ParsedMoves readByPattern(QByteArrayView output, const MoveFormat& format, const QStringList& pegs)
{
    static const QRegularExpression colorCode(uR"(\x1b\[[0-?]*[ -/]*[@-~])"_s);
    const QRegularExpression expression = expressionFor(format);
    ParsedMoves parsed;
    forEachLine(output, [&](QByteArrayView line, int end) {
        for (const QRegularExpressionMatch& match :
             expression.globalMatch(QString::fromUtf8(line).remove(colorCode))) {
            const auto from = static_cast<int>(pegs.indexOf(match.captured(u"from")));
            addMove(parsed, from, static_cast<int>(pegs.indexOf(match.captured(u"to"))), end,
                    match.captured(from < 0 ? u"from"_s : u"to"_s));
            if (const QString disc = match.captured(u"disc"); !disc.isEmpty())
                parsed.moves.back().disc = disc.toInt() == 0 ? -1 : disc.toInt();
        }
    });
    parsed.reading =
        MoveTemplate::tr("Read as “%1”, with the pegs %2.").arg(format.pattern, pegs.join(u", "_s));
    return parsed;
}

} // namespace

void MoveFormat::requireValid() const
{
    if (!pattern.isEmpty() &&
        (pattern.count(u"{from}") != 1 || pattern.count(u"{to}") != 1 || pattern.count(u"{disc}") > 1))
        throw InputError(ParsedMoves::tr("Write a move as the program does, with {from} and {to} once each, "
                                         "and {disc} if it names the disc."),
                         u"moves"_s);
    if (!pegs.isEmpty() &&
        (pegs.size() != 3 || pegs.contains(QString()) || QStringList(pegs).removeDuplicates() > 0))
        throw InputError(
            ParsedMoves::tr("Give the names of the start, the spare and the goal, such as left,middle,right."),
            u"pegs"_s);
}

ParsedMoves ParsedMoves::in(QByteArrayView output, bool expected)
{
    return in(output, findMoveTemplate(output, expected));
}

ParsedMoves ParsedMoves::in(QByteArrayView output, const std::optional<MoveTemplate>& wording,
                            const MoveFormat& format)
{
    MoveTemplate chosen = wording.value_or(MoveTemplate{.pegs = {"A", "B", "C"}});
    QStringList pegs;
    for (std::size_t peg = 0; peg < chosen.pegs.size(); ++peg) {
        if (!format.pegs.isEmpty())
            chosen.pegs.at(peg) = format.pegs.at(static_cast<int>(peg)).toStdString();
        pegs << QString::fromStdString(chosen.pegs.at(peg));
    }
    chosen.isGoalAssumed = chosen.isGoalAssumed && format.pegs.isEmpty();
    ParsedMoves parsed;
    if (!format.pattern.isEmpty())
        parsed = readByPattern(output, format, pegs);
    else if (wording)
        parsed = readByTemplate(output, chosen);
    parsed.pegNames = pegs;
    return parsed;
}

} // namespace rlab
