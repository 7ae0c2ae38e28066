#include "core/display_text.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {

QString displayText(const QString& line, int tabWidth)
{
    const auto isControl = [](QChar character) { return character.category() == QChar::Other_Control; };
    if (std::ranges::none_of(line, isControl))
        return line;

    // A control sequence, a title for the terminal, or a short escape. The line may end in the middle of one.
    static const QRegularExpression escape(uR"(\e(?:\[[0-?]*[ -/]*(?:[@-~]|$)|\][^\a\e]*|[ -/]*[0-~]))"_s);
    QString shown;
    const QString plain = QString(line).remove(escape);
    for (const QChar character : plain) {
        if (character == u'\t')
            shown += QString(tabWidth - shown.size() % tabWidth, u' ');
        else if (!isControl(character))
            shown += character;
    }
    return shown;
}

QString displayOutput(std::string_view line)
{
    constexpr std::size_t longest = 10'000;
    const QString shown = displayText(QString::fromUtf8(QByteArrayView(line.substr(0, longest))));
    return line.size() > longest ? shown + u'…' : shown;
}

QString asMenuText(QString text)
{
    return text.replace(u'&', u"&&"_s);
}

} // namespace rlab
