#include "lessons/program/model/moves/template_search.h"

#include "lessons/program/model/moves/move_hints.h"

#include <QRegularExpression>

#include <bit>
#include <map>
#include <numeric>
#include <ranges>
#include <set>
#include <span>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

using NamePair = std::pair<std::string, std::string>;
using PegNames = std::array<std::string, 3>;

/// For each connector and its number of fields, the fields on both sides of it, in the order of the output.
using Connectors = std::map<std::pair<int, std::string>, std::vector<NamePair>>;

/// Enough for some dozens of moves, even with a picture of the towers after each.
QByteArrayView sampleOf(QByteArrayView output)
{
    constexpr qsizetype maxBytes = 1 << 13;
    if (output.size() <= maxBytes)
        return output;
    const qsizetype lineEnd = output.first(maxBytes).lastIndexOf('\n');
    return output.first(lineEnd > maxBytes / 2 ? lineEnd : maxBytes);
}

Connectors connectorsIn(QByteArrayView sample, FieldSize size)
{
    const int maxBetween = size == FieldSize::Words ? 5 : 10;
    Connectors connectors;
    LineFields line;
    std::string text;
    forEachLine(sample, [&](QByteArrayView bytes, int /*end*/) {
        line.read(bytes, size);
        for (int first = 0; first < line.count(); ++first) {
            for (int second = first + 1; second <= std::min(line.count() - 1, first + 1 + maxBetween);
                 ++second) {
                line.writeBetween(first, second, text);
                if (text != " " || second == line.count() - 1)
                    connectors[{second - first - 1, text}].emplace_back(line[first], line[second]);
            }
        }
    });
    return connectors;
}

/// How many moves from the start are legal, if the first peg has discs without end.
int legalMovesAmong(const std::vector<std::array<int, 2>>& moves, int start)
{
    std::array<std::vector<int>, 3> pegs;
    int nextDisc = 1;
    int legal = 0;
    for (const auto& [from, to] : moves) {
        if (from == start && pegs.at(from).empty())
            pegs.at(from).push_back(nextDisc++);
        if (from == to || pegs.at(from).empty() ||
            (!pegs.at(to).empty() && pegs.at(to).back() < pegs.at(from).back()))
            break;
        pegs.at(to).push_back(pegs.at(from).back());
        pegs.at(from).pop_back();
        ++legal;
    }
    return legal;
}

/// The commonest come first.
std::span<const PegNames> orderedNamings()
{
    static const std::vector<PegNames> namings{{"A", "B", "C"},    {"a", "b", "c"},    {"1", "2", "3"},
                                               {"0", "1", "2"},    {"X", "Y", "Z"},    {"x", "y", "z"},
                                               {"I", "II", "III"}, {"甲", "乙", "丙"}, {"一", "二", "三"}};
    return namings;
}

/// A, B and C if the names have an order of their own, such as 1, 2 and 3. `names` may lack one.
std::optional<PegNames> inOwnOrder(const PegNames& names)
{
    for (const PegNames& order : orderedNamings()) {
        if (std::ranges::all_of(names, [&order](const std::string& name) {
                return name.empty() || std::ranges::count(order, name) > 0;
            }))
            return order;
    }
    PegNames sorted = names;
    std::ranges::sort(sorted);
    const auto follows = [](const std::string& next, const std::string& name) {
        const QString letter = QString::fromStdString(name);
        return letter.size() == 1 && QString::fromStdString(next) == QChar(letter.front().unicode() + 1);
    };
    return follows(sorted[1], sorted[0]) && follows(sorted[2], sorted[1]) ? std::optional(sorted)
                                                                          : std::nullopt;
}

/// The three names that go together most often, and the usual namings that occur at all.
std::set<PegNames> namingsFor(const std::vector<NamePair>& pairs, bool expected)
{
    constexpr std::size_t namesTried = 5;
    const std::set<NamePair> distinct(pairs.begin(), pairs.end());
    std::map<std::string, int> uses;
    for (const auto& [first, second] : pairs) {
        ++uses[first];
        ++uses[second];
    }
    std::vector<std::string> names(std::views::keys(uses).begin(), std::views::keys(uses).end());
    std::ranges::stable_sort(names, std::greater(), [&uses](const std::string& name) { return uses[name]; });
    names.resize(std::min(names.size(), namesTried));

    // Every solution moves between all three pegs. Fewer pairs count only with the names that are usual.
    const auto pairsWithin = [&distinct](const PegNames& naming) {
        return std::ranges::count_if(distinct, [&naming](const NamePair& pair) {
            return pair.first != pair.second && std::ranges::count(naming, pair.first) > 0 &&
                   std::ranges::count(naming, pair.second) > 0;
        });
    };
    std::set<PegNames> namings;
    for (unsigned chosen = 0; chosen < 1U << names.size(); ++chosen) {
        PegNames naming;
        for (std::size_t name = 0, filled = 0; name < names.size() && std::popcount(chosen) == 3; ++name) {
            if ((chosen >> name & 1U) != 0)
                naming.at(filled++) = names[name];
        }
        if (pairsWithin(naming) >= 3)
            namings.insert(naming);
    }
    constexpr std::size_t usualNamings = 5;
    for (const PegNames& naming : orderedNamings().first(usualNamings)) {
        if (namings.empty() && pairsWithin(naming) > 0 && (expected || naming.front() == "A"))
            namings.insert(naming);
    }
    // A solver that mixes up its arguments may never name the spare.
    for (const auto& [first, second] : distinct) {
        if (namings.empty() && expected && soundsLikeStart(QString::fromStdString(first)) &&
            soundsLikeGoal(QString::fromStdString(second)))
            namings.insert({first, {}, second});
    }
    return namings;
}

struct Candidate {
    MoveTemplate wording;
    int score = 0;
};

/// Whether the names stand only for pegs, and are not also numbers or words of the sentence.
bool namesOnlyPegs(QByteArrayView sample, const MoveTemplate& wording)
{
    LineFields line;
    std::string text;
    bool isOnlyPegs = true;
    forEachLine(sample, [&](QByteArrayView bytes, int /*end*/) {
        line.read(bytes, wording.fieldSize);
        int names = 0;
        bool isMove = false;
        for (int field = 0, second = wording.fieldsBetween + 1; field < line.count(); ++field, ++second) {
            const bool isName = wording.pegNamed(line[field]) >= 0;
            names += isName ? 1 : 0;
            isOnlyPegs = isOnlyPegs && !(isName && line.isNumber(field));
            if (isName && second < line.count() && wording.pegNamed(line[second]) >= 0) {
                line.writeBetween(field, second, text);
                isMove = isMove || text == wording.connector;
            }
        }
        isOnlyPegs = isOnlyPegs && (!isMove || names == 2);
    });
    return isOnlyPegs;
}

/// What follows the second peg in the line that ends at `end`.
QString tailOf(QByteArrayView sample, int end, const std::string& peg)
{
    const std::string line(sample.begin() + std::max(0, end - 60), sample.begin() + end);
    const std::size_t at = line.rfind(peg);
    return at == std::string::npos ? QString() : QString::fromStdString(line.substr(at + peg.size()));
}

/// Decides which peg of a move is its source, by the words or else by which way is legal for longer.
Candidate withDirection(QByteArrayView sample, MoveTemplate wording, bool isOrdered)
{
    const WordedMoves found = WordedMoves::in(sample, wording);
    std::array<std::vector<std::array<int, 2>>, 2> ways;
    std::map<int, int> leadUses;
    for (const WordedMove& move : found.moves) {
        if (move.pegs.front() >= 0 && move.pegs.back() >= 0) {
            ways.front().push_back({move.pegs.front(), move.pegs.back()});
            ways.back().push_back({move.pegs.back(), move.pegs.front()});
            ++leadUses[move.lead];
        }
    }
    if (leadUses.empty())
        return {};
    const int commonest =
        std::ranges::max_element(leadUses, {}, &std::map<int, int>::value_type::second)->first;
    wording.leads = {found.leads[commonest]};
    for (const auto& [lead, uses] : leadUses) {
        if (uses > 1 && lead != commonest)
            wording.leads.push_back(found.leads[lead]);
    }

    const auto legalIf = [&](bool isTargetFirst) {
        const auto& way = ways.at(isTargetFirst ? 1 : 0);
        return legalMovesAmong(way, isOrdered ? 0 : way.front().front());
    };
    const WordedMove& typical = *std::ranges::find_if(
        found.moves, [&](const WordedMove& move) { return move.lead == commonest && move.pegs.back() >= 0; });
    const std::optional<bool> byWords = namesTargetFirst(
        QString::fromStdString(found.leads[commonest]), QString::fromStdString(wording.connector),
        tailOf(sample, typical.end, wording.pegs.at(typical.pegs.back())));
    // Only words could say that the target comes first, so a bare "C A" is a move from C.
    const bool hasWords = std::ranges::any_of(QString::fromStdString(wording.connector),
                                              [](QChar letter) { return letter.isLetter(); });
    wording.isOrderAssumed = !byWords && hasWords && legalIf(true) > legalIf(false);
    wording.isTargetFirst = byWords.value_or(wording.isOrderAssumed);
    // A reading that leaves a bad move out must not win, so a move counts for more than its being legal.
    const auto moves = static_cast<int>(
        std::ranges::count_if(ways.front(), [](const auto& move) { return move.front() != move.back(); }));
    const int legal = std::max(legalIf(true), legalIf(false));
    return {wording, moves + std::min(legal, 12) * 100 + (isOrdered ? 1 : 0)};
}

/// Puts names that have no order of their own in the order of start, spare and goal.
void orderByRole(MoveTemplate& wording, QByteArrayView output)
{
    const WordedMoves first = WordedMoves::in(sampleOf(output), wording);
    const WordedMoves last = WordedMoves::in(output.last(std::min<qsizetype>(output.size(), 1 << 13)), wording);
    const int from = wording.isTargetFirst ? 1 : 0;
    const int start = first.moves.empty() ? 0 : std::max<int>(0, first.moves.front().pegs.at(from));
    std::ranges::rotate(wording.pegs, wording.pegs.begin() + start);
    const auto sounds = [&wording](bool (*like)(const QString&), int peg) {
        return like(QString::fromStdString(wording.pegs.at(peg)));
    };
    const bool isInOrder = sounds(soundsLikeSpare, 1) || sounds(soundsLikeGoal, 2);
    const bool isSwapped = sounds(soundsLikeSpare, 2) || sounds(soundsLikeGoal, 1);
    wording.isGoalAssumed = isInOrder == isSwapped;
    const bool endsOnSecond = !last.moves.empty() && last.moves.back().pegs.at(1 - from) == (start + 1) % 3;
    if (wording.isGoalAssumed ? endsOnSecond : isSwapped)
        std::swap(wording.pegs[1], wording.pegs[2]);
}

/// Pictures of the towers have numbers side by side too. There, the discs from 1 up occur equally often, and at
/// least once for each move.
bool looksLikeTowerPictures(QByteArrayView sample, const MoveTemplate& wording)
{
    static const QRegularExpression wordOrArrow(uR"(\p{Ll}|\p{Lu}{2}|\p{Lo}|[>→])"_s);
    static const QRegularExpression number(uR"(\d+)"_s);
    if (QString::fromStdString(wording.leads.front() + wording.connector).contains(wordOrArrow) ||
        !QString::fromStdString(wording.pegs.back()).contains(number))
        return false;
    QMap<int, int> uses;
    forEachLine(sample, [&uses](QByteArrayView bytes, int /*end*/) {
        const QString line = QString::fromUtf8(bytes);
        // A prompt may stand before the first picture.
        const qsizetype afterWords = line.lastIndexOf(wordOrArrow) + 1;
        for (const QRegularExpressionMatch& match : number.globalMatch(line, afterWords))
            ++uses[match.captured().toInt()];
    });
    // A picture that has 0 for an empty place has more of those than discs. Fewer of them are a peg's name.
    const int zeros = uses.take(0);
    if (uses.isEmpty() || uses.lastKey() != uses.size() ||
        (zeros > 0 && zeros < std::reduce(uses.begin(), uses.end())))
        return false;
    // The sample may end within a picture.
    const auto [least, most] = std::ranges::minmax(uses.values());
    // Pegs named 1, 2 and 3 occur about equally often too, but not as often as three discs have pictures:
    // those take 7 moves, or 26 between neighbours, and the start may have a picture too.
    if (uses.size() == 3)
        return least == most && QList<int>{7, 8, 26, 27}.contains(least);
    return most - least <= 1 && least >= (1 << std::min<qsizetype>(uses.size(), 3)) - 1;
}

Candidate bestCandidate(QByteArrayView sample, FieldSize size, bool expected)
{
    Candidate best;
    for (const auto& [connector, pairs] : connectorsIn(sample, size)) {
        if (!expected && connector.second.find_first_not_of(" ,") == std::string::npos)
            continue;
        for (const PegNames& names : namingsFor(pairs, expected)) {
            const std::optional<PegNames> ordered = inOwnOrder(names);
            // Any three letters of a word would do otherwise.
            if (size == FieldSize::Characters && (!ordered || connector.second.empty()))
                continue;
            MoveTemplate wording{size, connector.second, connector.first, ordered.value_or(names)};
            wording.takesAnyConnector = namesOnlyPegs(sample, wording);
            wording.isGoalAssumed = !ordered;
            if (Candidate candidate = withDirection(sample, wording, ordered.has_value());
                candidate.score > best.score)
                best = std::move(candidate);
        }
    }
    return best;
}

} // namespace

std::optional<MoveTemplate> findMoveTemplate(QByteArrayView output, bool expected)
{
    // Three legal moves in a row are hardly chance, so finer fields need not be tried.
    constexpr int convincing = 300;
    const QByteArrayView sample = sampleOf(output);
    Candidate best;
    for (const FieldSize size : {FieldSize::Words, FieldSize::Capitals, FieldSize::Characters}) {
        if (best.score >= convincing || (size == FieldSize::Characters && !expected))
            break;
        // Single characters give too many pairs to look at them all.
        Candidate candidate = bestCandidate(
            size == FieldSize::Characters ? sample.first(std::min<qsizetype>(sample.size(), 600)) : sample,
            size, expected);
        if (candidate.score >= convincing || (best.score == 0 && size != FieldSize::Characters))
            best = std::move(candidate);
    }
    if (best.score == 0 || looksLikeTowerPictures(sample, best.wording))
        return std::nullopt;
    if (best.wording.isGoalAssumed)
        orderByRole(best.wording, output);
    return best.wording;
}

} // namespace rlab
