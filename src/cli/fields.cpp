#include "cli/fields.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace rlab {

OptionSpec jsonOption()
{
    return {u"json"_s, {}, {}, {}, {}};
}

QByteArray compactJson(const QJsonValue& value)
{
    const QByteArray wrapped = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return wrapped.sliced(1, wrapped.size() - 2);
}

Fields followedBy(Fields fields, const QJsonObject& more)
{
    for (const QString& key : more.keys())
        fields.append({key, more[key]});
    return fields;
}

void writeAsText(Console& console, const Fields& fields)
{
    for (const auto& [name, value] : fields)
        console.writeLine(name + u": "_s +
                          (value.isString() ? value.toString() : QString::fromUtf8(compactJson(value))));
}

QString jsonMembers(const Fields& fields)
{
    QStringList members;
    for (const auto& [name, value] : fields)
        members << u"\"%1\": %2"_s.arg(name, QString::fromUtf8(compactJson(value)));
    return members.join(u", "_s);
}

void writeFields(Console& console, const Fields& fields, bool asJson)
{
    if (asJson)
        console.writeLine(u'{' + jsonMembers(fields) + u'}');
    else
        writeAsText(console, fields);
}

} // namespace rlab
