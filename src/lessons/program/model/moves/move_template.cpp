#include "lessons/program/model/moves/move_template.h"

#include "core/display_text.h"

#include <map>
#include <ranges>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

class MoveScanner {
public:
    explicit MoveScanner(const MoveTemplate& wording) : m_wording(wording)
    {
        m_found.leads = wording.leads;
        for (const std::string& lead : wording.leads)
            m_leadNumbers.try_emplace(lead, static_cast<int>(m_leadNumbers.size()));
    }

    WordedMoves scan(QByteArrayView output)
    {
        forEachLine(output, [this](QByteArrayView line, int end) {
            m_line.read(line, m_wording.fieldSize);
            scanLine(end - static_cast<int>(line.size()), end);
        });
        dropWhatIsNoMove();
        return std::move(m_found);
    }

private:
    using Pair = std::pair<int, int>;

    static constexpr int fieldsInALead = 6;
    static constexpr std::size_t maxLeads = 2000;

    bool isConnected(int first, int second)
    {
        // Spaces alone stand between any two words.
        if (m_wording.connector == " " && second != m_line.count() - 1)
            return false;
        m_line.writeBetween(first, second, m_text);
        return m_text == m_wording.connector;
    }

    void findPairs()
    {
        m_pairs.clear();
        m_named.clear();
        for (int field = 0; field < m_line.count(); ++field) {
            if (m_wording.pegNamed(m_line[field]) >= 0)
                m_named.push_back(field);
        }
        if (m_wording.takesAnyConnector && m_named.size() == 2) {
            m_pairs.emplace_back(m_named.front(), m_named.back());
            return;
        }
        for (int first = 0, second = m_wording.fieldsBetween + 1; second < m_line.count(); ++first, ++second) {
            const int known = int{std::ranges::binary_search(m_named, first)} +
                              int{std::ranges::binary_search(m_named, second)};
            // With nothing between them, any letter could be taken for an unknown peg.
            if ((known == 2 || !m_wording.connector.empty() || m_line.count() == 2) &&
                isConnected(first, second)) {
                m_pairs.emplace_back(first, second);
                first += known > 0 ? m_wording.fieldsBetween + 1 : 0;
                second += known > 0 ? m_wording.fieldsBetween + 1 : 0;
            }
        }
    }

    bool areAlike(int field, int other) const
    {
        return m_line[field] == m_line[other] || (m_line.isNumber(field) && m_line.isNumber(other));
    }

    /// The nearest move between two known pegs. Words that only look like one must not cut another's text
    /// short.
    std::optional<Pair> neighbourOf(std::size_t pair, int direction) const
    {
        const auto isReal = [this](const Pair& fields) {
            return std::ranges::binary_search(m_named, fields.first) &&
                   std::ranges::binary_search(m_named, fields.second);
        };
        for (std::size_t other = pair + direction; other < m_pairs.size(); other += direction) {
            if (isReal(m_pairs[other]))
                return m_pairs[other];
        }
        return std::nullopt;
    }

    /// Where the move before this one ends. It ends as the line's last does, and this one begins as its first.
    int lastFieldBefore(std::size_t pair) const
    {
        const std::optional<Pair> previous = neighbourOf(pair, -1);
        if (!previous)
            return -1;
        int lead = m_pairs[pair].first;
        int end = std::min(previous->second, lead - 1);
        for (int other = m_pairs.front().first; other > 0 && lead - 1 > end && areAlike(lead - 1, other - 1);
             --other)
            --lead;
        for (int other = m_pairs.back().second + 1;
             other < m_line.count() && end + 1 < lead && areAlike(end + 1, other); ++other)
            ++end;
        return end;
    }

    void scanLine(int lineStart, int lineEnd)
    {
        findPairs();
        for (std::size_t index = 0; index < m_pairs.size(); ++index) {
            const auto [first, second] = m_pairs[index];
            const int before = lastFieldBefore(index);
            const std::optional<Pair> next = neighbourOf(index, 1);
            const int after = next ? next->first : m_line.count();
            WordedMove move{{static_cast<qint8>(m_wording.pegNamed(m_line[first])),
                             static_cast<qint8>(m_wording.pegNamed(m_line[second]))},
                            leadOf(std::max(before, first - fieldsInALead - 1), first),
                            index + 1 == m_pairs.size() ? lineEnd : lineStart + m_line.endOf(second)};
            move.numbers.fill(WordedMove::noNumber);
            addNumbers(move, 0, first - 1, before, -1);
            addNumbers(move, 1, first + 1, second, 1);
            addNumbers(move, 2, second + 1, after, 1);
            if (move.pegs.front() < 0 || move.pegs.back() < 0)
                m_strayNames.try_emplace(move.lead, m_line[move.pegs.front() < 0 ? first : second]);
            m_found.moves.push_back(move);
        }
    }

    void addNumbers(WordedMove& move, int side, int from, int to, int direction) const
    {
        int found = 0;
        for (int field = from; (to - field) * direction > 0 && found < WordedMove::maxNumbers;
             field += direction) {
            if (m_line.isNumber(field))
                move.numbers.at(side * WordedMove::maxNumbers + found++) = m_line.numberAt(field);
        }
    }

    int leadOf(int before, int peg)
    {
        m_line.writeBetween(before, peg, m_text);
        // Indentation may show the depth, and punctuation may end the move before this one.
        m_text.erase(0, std::min(m_text.find_first_not_of(" .,;:!|-=>*+()[]{}'\""), m_text.size()));
        if (m_leadNumbers.size() == maxLeads && !m_leadNumbers.contains(m_text))
            m_text.clear();
        const auto [known, isNew] = m_leadNumbers.try_emplace(m_text, static_cast<int>(m_found.leads.size()));
        if (isNew)
            m_found.leads.push_back(m_text);
        return known->second;
    }

    /// For each lead, the usual one that it ends with, or -1. A prompt may stand before it, since input is not
    /// echoed.
    std::vector<int> usualLeads()
    {
        std::vector<int> uses(m_found.leads.size());
        std::fill_n(uses.begin(), m_wording.leads.size(), 2);
        for (const WordedMove& move : m_found.moves)
            uses[move.lead] += move.pegs.front() >= 0 && move.pegs.back() >= 0 ? 1 : 0;
        std::vector<int> usual(uses.size(), -1);
        for (std::size_t lead = 0; lead < uses.size(); ++lead) {
            for (std::size_t other = 0; other < uses.size(); ++other) {
                if (uses[other] > 1 && m_found.leads[lead].ends_with(m_found.leads[other]) &&
                    (usual[lead] < 0 || other == lead))
                    usual[lead] = static_cast<int>(other);
            }
        }
        return usual;
    }

    /// A program that waits for Return has one prompt before its first move, and another before all the others.
    void keepFirstMove(std::vector<int>& usual) const
    {
        const std::vector<WordedMove>& moves = m_found.moves;
        const auto next =
            std::ranges::find_if(moves, [&usual](const WordedMove& move) { return usual[move.lead] >= 0; });
        if (next == moves.begin() ||
            (next == moves.end() ? m_wording.leads.empty() : next->pegs == std::prev(next)->pegs))
            return;
        const WordedMove& first = *std::prev(next);
        const int lead = next == moves.end() ? 0 : usual[next->lead];
        const auto own = m_found.leads[first.lead] | std::views::reverse;
        const auto shared = std::ranges::mismatch(own, m_found.leads[lead] | std::views::reverse).in1;
        if (first.numbers.front() == 1 && std::find(own.begin(), shared, '#') != shared)
            usual[first.lead] = lead;
    }

    void dropWhatIsNoMove()
    {
        std::vector<WordedMove>& moves = m_found.moves;
        std::vector<int> usual = usualLeads();
        keepFirstMove(usual);
        const auto isUsual = [&usual](const WordedMove& move) { return usual[move.lead] >= 0; };
        const auto isStray = [](const WordedMove& move) {
            return move.pegs.front() < 0 || move.pegs.back() < 0;
        };
        // "Welcome to Hanoi" has the connector " to ", and so has "Move disk 1 from A to D".
        std::erase_if(moves, [&](const WordedMove& move) {
            const bool hasNoPeg = move.pegs.front() < 0 && move.pegs.back() < 0;
            return isStray(move) && (!isUsual(move) || (hasNoPeg && m_found.leads[usual[move.lead]].empty()));
        });
        if (std::ranges::any_of(moves, isUsual)) {
            moves.erase(std::ranges::find_if(moves | std::views::reverse, isUsual).base(), moves.end());
            moves.erase(moves.begin(), std::ranges::find_if(moves, isUsual));
        }
        if (const auto stray = std::ranges::find_if(moves, isStray); stray != moves.end())
            m_found.strayName = m_strayNames[stray->lead];
        for (WordedMove& move : moves) {
            if (!isUsual(move) || usual[move.lead] == move.lead)
                continue;
            move.lead = usual[move.lead];
            // The other numbers before it belong to the prompt.
            for (auto place = std::ranges::count(m_found.leads[move.lead], '#'); place < WordedMove::maxNumbers;
                 ++place)
                move.numbers.at(place) = WordedMove::noNumber;
        }
    }

    const MoveTemplate& m_wording;
    LineFields m_line;
    std::string m_text;
    /// The fields of the line that name a peg, and the pairs of fields that are moves.
    std::vector<int> m_named;
    std::vector<Pair> m_pairs;
    std::map<std::string, int> m_leadNumbers;
    /// The first for each lead.
    std::map<int, std::string> m_strayNames;
    WordedMoves m_found;
};

} // namespace

int MoveTemplate::pegNamed(std::string_view name) const
{
    const auto* const found = std::ranges::find(pegs, name);
    return found == pegs.end() ? -1 : static_cast<int>(found - pegs.begin());
}

QString MoveTemplate::inWords(int discPlace) const
{
    std::array<QString, 3> parts{displayOutput(leads.empty() ? std::string() : leads.front()),
                                 displayOutput(connector)};
    if (discPlace >= 0) {
        const int side = discPlace / WordedMove::maxNumbers;
        const int place = discPlace % WordedMove::maxNumbers;
        QString& part = parts.at(side);
        const qsizetype numbersBefore = side == 0 ? part.count(u'#') - 1 - place : place;
        if (side == 2)
            part = u" … {disc}"_s;
        else if (numbersBefore < 0)
            part.prepend(u"{disc} … "_s);
        else
            part.replace(part.section(u'#', 0, numbersBefore).size(), 1, u"{disc}"_s);
    }
    const QString form = parts[0] + (isTargetFirst ? u"{to}"_s : u"{from}"_s) + parts[1] +
                         (isTargetFirst ? u"{from}"_s : u"{to}"_s) + parts[2];
    QStringList names;
    for (const std::string& peg : pegs)
        names << (peg.empty() ? u"?"_s : displayOutput(peg.substr(0, 40)));
    QStringList sentences{tr("Read as “%1”, with the pegs %2.").arg(form.right(120), names.join(u", "_s))};
    if (isGoalAssumed)
        sentences << tr("The goal is taken to be the peg of the last move.");
    if (isOrderAssumed)
        sentences << tr("The target is taken to come first, since the moves are legal only that way.");
    return sentences.join(u' ');
}

WordedMoves WordedMoves::in(QByteArrayView output, const MoveTemplate& wording)
{
    return MoveScanner(wording).scan(output);
}

} // namespace rlab
