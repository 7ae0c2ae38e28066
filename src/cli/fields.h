#pragma once

#include "cli/console.h"
#include "core/options.h"

#include <QJsonObject>

namespace rlab {

/// The fields of a command's result, in the order they are printed.
using Fields = QList<std::pair<QString, QJsonValue>>;

OptionSpec jsonOption();
QByteArray compactJson(const QJsonValue& value);
Fields followedBy(Fields fields, const QJsonObject& more);
/// Returns the fields as JSON, without the outer braces.
QString jsonMembers(const Fields& fields);
void writeAsText(Console& console, const Fields& fields);
void writeFields(Console& console, const Fields& fields, bool asJson);

} // namespace rlab
