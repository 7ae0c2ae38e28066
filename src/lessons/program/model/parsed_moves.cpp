#include "lessons/program/model/parsed_moves.h"

#include "lessons/program/model/move_template.h"

#include <QHash>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// The names that programs give to A, B and C, with alternatives between bars.
const QList<QStringList>& pegNamings()
{
    static const QList<QStringList> namings{
        {u"a"_s, u"b"_s, u"c"_s},
        {u"1"_s, u"2"_s, u"3"_s},
        {u"0"_s, u"1"_s, u"2"_s},
        {u"x"_s, u"y"_s, u"z"_s},
        {u"s|source|src"_s, u"a|h|t|aux|auxiliary|helper|spare|temp"_s, u"d|dest|destination|dst|target"_s},
        {u"l|left"_s, u"m|middle|centre|center"_s, u"r|right"_s}};
    return namings;
}

/// A move as it is worded.
struct Wording {
    QString from;
    QString to;
    int disc = 0;
    /// True for "Move 1 disk", where the number may be a count and not the disc's name.
    bool numberComesFirst = false;
};

QRegularExpression anyCase(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

std::optional<Wording> wordingOf(QByteArrayView line, bool expected)
{
    static const QString peg =
        uR"re((?:the\s+)?(?:(?:peg|rod|tower|pole|pillar|post|stack|needle|column)\s*)?['"]?(?<![a-z0-9])([a-z]{1,11}|[0-3])\b['"]?(?:\s+(?:peg|rod|tower|pole))?)re"_s;
    // Only the line's end is read, since a prompt may stand before it: input is not echoed.
    static const QRegularExpression form = anyCase(
        uR"((?:(?:dis[ck]|ring|plate)\s*(?:no\.?\s*)?#?\s*(\d{1,9})\b|\b(\d{1,9})(?:st|nd|rd|th)?\s+dis[ck]\b)?[\s:,]*(?:(?:is|moved|moves|goes)\s+)*(?:from\s+)?)"_s +
        peg + uR"(\s*(\bto\b|\bonto\b|[-=]+>|→)\s*)"_s + peg + uR"([\s.!;]*(?:\([^()]*\))?$)"_s);
    static const QRegularExpression bare = anyCase(uR"(^\s*([a-z0-3])\s+([a-z0-3])$)"_s);
    static const QRegularExpression wholeTower = anyCase(uR"((dis[ck]s|rings|plates)\s*$)"_s);
    static const QRegularExpression announcesMove = anyCase(uR"(\bmov|dis[ck]\s*$|^[\s\d.:)#]*$)"_s);
    constexpr qsizetype longestMove = 120;
    const QString text = QString::fromUtf8(line.last(std::min(line.size(), longestMove))).toLower();
    if (const QRegularExpressionMatch pair = bare.match(text); expected && pair.hasMatch())
        return Wording{pair.captured(1), pair.captured(2)};
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return std::nullopt;

    const int disc = (match.captured(1) + match.captured(2)).toInt();
    const bool namesDisc = match.hasCaptured(1) || match.hasCaptured(2);
    const QString before = text.first(match.capturedStart());
    if (!namesDisc && (before.contains(wholeTower) ||
                       (match.capturedView(4)[0].isLetter() && !before.contains(announcesMove))))
        return std::nullopt;
    return Wording{match.captured(3), match.captured(5), namesDisc && disc == 0 ? -1 : disc,
                   match.hasCaptured(2)};
}

std::optional<TowerMove> underNaming(const Wording& wording, const QStringList& naming)
{
    const auto pegCalled = [&naming](const QString& name) {
        return std::ranges::find_if(
                   naming, [&name](const QString& names) { return names.split(u'|').contains(name); }) -
               naming.begin();
    };
    if (pegCalled(wording.from) == 3 || pegCalled(wording.to) == 3)
        return std::nullopt;
    return TowerMove{static_cast<Peg>('A' + pegCalled(wording.from)),
                     static_cast<Peg>('A' + pegCalled(wording.to)), wording.disc};
}

/// A quick test that spares most lines of other output the regular expressions.
bool mayBeMove(QByteArrayView line, bool expected)
{
    return (expected && line.size() < 8) || line.contains('>') || line.contains("to") || line.contains("TO") ||
           line.contains("To") || line.contains("→");
}

} // namespace

ParsedMoves ParsedMoves::in(QByteArrayView output, bool expected)
{
    // A solution has few different lines, and fewer different wordings, however long it is.
    constexpr int maxKnownLines = 4096;
    constexpr int maxWordings = 4096;
    QHash<QByteArrayView, int> knownLines;
    QHash<QString, int> knownWordings;
    QList<Wording> wordings;
    const auto indexOf = [&](const std::optional<Wording>& wording) {
        if (!wording || wordings.size() == maxWordings)
            return -1;
        const QString key = wording->from + u' ' + wording->to + u' ' + QString::number(wording->disc);
        if (!knownWordings.contains(key)) {
            knownWordings.insert(key, static_cast<int>(wordings.size()));
            wordings << *wording;
        }
        return knownWordings[key];
    };

    std::vector<std::pair<int, int>> said;
    forEachLine(output, [&](QByteArrayView line, int end) {
        if (!mayBeMove(line, expected))
            return;
        if (knownLines.size() == maxKnownLines)
            knownLines.clear();
        if (const int index =
                *(knownLines.contains(line) ? knownLines.find(line)
                                            : knownLines.insert(line, indexOf(wordingOf(line, expected))));
            index >= 0)
            said.emplace_back(index, end);
    });

    for (const TemplateMove& move : said.empty() ? readMovesByTemplate(output) : QList<TemplateMove>()) {
        if (const int index = indexOf(Wording{move.from, move.to, move.disc}); index >= 0)
            said.emplace_back(index, move.end);
    }

    const QStringList naming = std::ranges::max(pegNamings(), {}, [&wordings](const QStringList& tried) {
        return std::ranges::count_if(
            wordings, [&tried](const Wording& wording) { return underNaming(wording, tried).has_value(); });
    });
    const bool onlyCounts = std::ranges::all_of(
        wordings, [](const Wording& wording) { return wording.numberComesFirst && wording.disc == 1; });
    QList<std::optional<TowerMove>> meanings;
    for (const Wording& wording : std::as_const(wordings))
        meanings << underNaming({wording.from, wording.to, onlyCounts ? 0 : wording.disc}, naming);

    ParsedMoves parsed;
    for (const auto& [index, end] : said) {
        if (const std::optional<TowerMove> move = meanings[index]) {
            parsed.moves.push_back(*move);
            parsed.ends.push_back(end);
        }
    }
    return parsed;
}

void forEachLine(QByteArrayView output, const std::function<void(QByteArrayView line, int end)>& visit)
{
    for (qsizetype start = 0; start < output.size();) {
        const qsizetype next = std::find(output.begin() + start, output.end(), '\n') - output.begin();
        qsizetype end = next;
        while (end > start && (output[end - 1] == ' ' || output[end - 1] == '\r' || output[end - 1] == '\t'))
            --end;
        visit(output.sliced(start, end - start), static_cast<int>(end));
        start = next + 1;
    }
}

} // namespace rlab
