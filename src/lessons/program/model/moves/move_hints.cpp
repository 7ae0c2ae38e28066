#include "lessons/program/model/moves/move_hints.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

QRegularExpression hint(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::UseUnicodePropertiesOption);
}

} // namespace

std::optional<bool> namesTargetFirst(const QString& lead, const QString& connector, const QString& tail)
{
    static const QRegularExpression beforeSource = hint(
        uR"(from|\b(?:vo[nm]|van|desde|de|d[aou]|dal?la|dari|fr[aå]n?|từ|από|من|из|со?|з|(?-i:ze?))\b|[从從])"_s);
    static const QRegularExpression afterSource = hint(uR"(^['’]?[dt][ae]n\b|[ıiuü]nd[ae]n\b|から|에서|से)"_s);
    static const QRegularExpression rightArrow = hint(uR"([-=]>|[→⟶➔]|^\W*(?:to|onto)\b)"_s);
    static const QRegularExpression leftArrow = hint(uR"(<[-=]|[←⟵])"_s);
    // A word such as "de" may stand before both pegs, and then says nothing.
    const bool isForward = lead.contains(beforeSource) || connector.contains(afterSource);
    const bool isBackward = connector.contains(beforeSource) || tail.contains(afterSource);
    if (connector.contains(rightArrow) != connector.contains(leftArrow))
        return connector.contains(leftArrow);
    return isForward == isBackward ? std::nullopt : std::optional(isBackward);
}

bool soundsLikeStart(const QString& peg)
{
    static const QRegularExpression start =
        hint(uR"(^(?:source$|src|orig|start$|quelle|left|links|izq|gauche|esquerd|kaynak|лев|исх|[左源起]))"_s);
    return peg.contains(start);
}

bool soundsLikeSpare(const QString& peg)
{
    static const QRegularExpression spare = hint(
        uR"(^(?:aux|help|hilf|te?mp|spare|via$|buffer|mi[dtl]|m[eé][di]|cent|inter|orta|сред|всп|yard|[中辅輔補]|[hm]$))"_s);
    return peg.contains(spare);
}

bool soundsLikeGoal(const QString& peg)
{
    static const QRegularExpression goal = hint(
        uR"(^(?:dest|dst|target|goal|ziel|right|recht|derech|droit|direit|hedef|прав|цел|[右目]|[dr]$))"_s);
    return peg.contains(goal);
}

bool endsInWordForDisc(const QString& text)
{
    static const QRegularExpression disc = hint(uR"((?:dis[ck]o?|disque|scheibe|ring|plate|[盘盤]子?)\W*$)"_s);
    return text.contains(disc);
}

} // namespace rlab
