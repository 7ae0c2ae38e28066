#pragma once

#include <QByteArray>

namespace rlab {

// What the standard libraries do with the memory that they are given, by the name of the function. Each answer
// has bits of RlabUse. An unknown function may change all that it gets, so these lists only make that cheaper.

int useOfArguments(const QByteArray& function);
/// `resultUse` is what is done with the result, which may lead back into the object, as begin() does.
int useOfObject(const QByteArray& method, bool isConst, int resultUse);
/// `symbol` follows the word "operator".
int useOfOperand(const QByteArray& symbol, bool isFirst, int resultUse);

/// Whether the function's result is an item of its object or argument, as with back().
bool returnsItem(const QByteArray& function);
/// Whether it writes one value through each pointer, as scanf does.
bool scansValues(const QByteArray& function);

} // namespace rlab
