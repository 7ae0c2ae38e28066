#include "lessons/program/model/example_argument.h"

#include "core/display_text.h"
#include "core/input_error.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {

QString ExampleArgument::parse(const QString& typed) const
{
    static const QRegularExpression letters(u"^[A-Za-z]*$"_s);
    static const QRegularExpression separator(uR"([\s,;，、]+)"_s);
    const auto isWithin = [](qsizetype number, Range range) {
        return number >= range.least && number <= range.most;
    };
    const auto reject = [&typed](const QString& allowed) {
        return InputError(tr("%1 is not allowed. Give %2.").arg(quoted(typed), allowed), u"argument"_s);
    };
    if (kind == Kind::Letters) {
        if (!typed.trimmed().contains(letters) || !isWithin(typed.trimmed().size(), count))
            throw reject(tr("%1 to %2 letters from a to z").arg(count.least).arg(count.most));
        return typed.trimmed();
    }

    QStringList numbers = typed.split(separator, Qt::SkipEmptyParts);
    bool isValid = isWithin(numbers.size(), count);
    for (QString& text : numbers) {
        bool isNumber = false;
        const int number = text.toInt(&isNumber);
        isValid = isValid && isNumber && isWithin(number, values);
        text = QString::number(number);
    }
    if (isValid)
        return numbers.join(u", "_s);
    if (count.most == 1)
        throw reject(tr("a whole number from %1 to %2").arg(values.least).arg(values.most));
    const QString howMany =
        count.least == count.most ? QString::number(count.most) : u"%1–%2"_s.arg(count.least).arg(count.most);
    throw reject(tr("%1 whole numbers, each from %2 to %3").arg(howMany).arg(values.least).arg(values.most));
}

std::optional<int> ExampleArgument::sizeOf(const QString& argument) const
{
    switch (kind) {
    case Kind::Size: return argument.toInt();
    case Kind::List: return argument.count(u',') + 1;
    case Kind::Letters: return argument.size();
    default: return std::nullopt;
    }
}

QList<SourceText> ExampleArgument::putInto(QList<SourceText> files, const QString& argument) const
{
    QString text = files.first().lines.join(u'\n');
    const QRegularExpressionMatch match = QRegularExpression(place).match(text);
    Q_ASSERT(match.hasMatch());
    files.first().lines = text.replace(match.capturedStart(1), match.capturedLength(1), argument).split(u'\n');
    return files;
}

} // namespace rlab
