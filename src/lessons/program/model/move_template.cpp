#include "lessons/program/model/move_template.h"

#include "lessons/program/model/parsed_moves.h"

#include <QHash>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// A line, taken apart into the words that stay and the fields that may vary.
struct TemplateLine {
    QString words;
    QStringList fields;

    static TemplateLine of(QByteArrayView bytes)
    {
        static const QRegularExpression field(uR"(\d{1,9}|(?<!\p{Latin})[a-z](?!\p{Latin}))"_s);
        constexpr qsizetype longest = 200;
        TemplateLine line{QString::fromUtf8(bytes.last(std::min(bytes.size(), longest))).toLower(), {}};
        for (const QRegularExpressionMatch& match : field.globalMatch(line.words))
            line.fields << match.captured();
        line.words.replace(field, u"\n"_s);
        return line;
    }
};

/// The indices of the fields that are neither the same in all lines nor a running number.
QList<int> varyingFields(const QList<QStringList>& lines)
{
    QList<int> varying;
    for (int field = 0; field < lines.first().size(); ++field) {
        bool isSame = true;
        bool counts = lines.size() > 3;
        for (qsizetype index = 1; index < lines.size(); ++index) {
            isSame &= lines[index][field] == lines.first()[field];
            counts &= lines[index][field].toInt() == lines[index - 1][field].toInt() + 1;
        }
        if (!isSame && !counts)
            varying << field;
    }
    // The disc may be named after the pegs.
    std::ranges::stable_partition(varying,
                                  [&lines](int field) { return lines.first()[field].front().isDigit(); });
    return varying;
}

} // namespace

QList<TemplateMove> readMovesByTemplate(QByteArrayView output)
{
    // The start tells the template, and other output is then not read to its end.
    constexpr qsizetype sampleBytes = 1 << 13;
    QList<TemplateLine> sample;
    QMap<QString, int> uses;
    forEachLine(output.first(std::min(output.size(), sampleBytes)), [&](QByteArrayView bytes, int /*end*/) {
        sample << TemplateLine::of(bytes);
        // Bare numbers, such as those of a list, say nothing of moving.
        const bool hasWords =
            std::ranges::any_of(sample.last().words, [](QChar sign) { return sign.isLetter(); });
        uses[sample.last().words] += hasWords && sample.last().fields.size() >= 2 ? 1 : 0;
    });
    const auto commonest = std::ranges::max_element(uses);
    if (commonest == uses.end() || *commonest < 2)
        return {};
    // A prompt may stand before the first move, since input is not echoed.
    const auto fieldsOf = [&words = commonest.key()](const TemplateLine& line) {
        return line.words.endsWith(words) ? line.fields.last(words.count(u'\n')) : QStringList();
    };
    QList<QStringList> alike;
    std::ranges::transform(sample, std::back_inserter(alike), fieldsOf);
    alike.removeAll(QStringList());
    const QList<int> varying = varyingFields(alike);
    if (varying.size() < 2 || varying.size() > 3)
        return {};
    QSet<QString> pegs;
    for (const QStringList& fields : std::as_const(alike))
        pegs << fields[varying[varying.size() - 2]] << fields[varying.last()];
    if (pegs.size() > 3)
        return {};

    QList<TemplateMove> moves;
    QHash<QByteArrayView, QStringList> known;
    forEachLine(output, [&](QByteArrayView bytes, int end) {
        constexpr int maxKnown = 4096;
        if (known.size() == maxKnown)
            known.clear();
        const QStringList& fields = *(
            known.contains(bytes) ? known.find(bytes) : known.insert(bytes, fieldsOf(TemplateLine::of(bytes))));
        if (!fields.isEmpty())
            moves.append({fields[varying[varying.size() - 2]], fields[varying.last()],
                          varying.size() == 3 ? fields[varying.first()].toInt() : 0, end});
    });
    return moves;
}

} // namespace rlab
