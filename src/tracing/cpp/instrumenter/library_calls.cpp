#include "tracing/cpp/instrumenter/library_calls.h"

#include "tracing/cpp/probes/rlab_use.h"

#include <QByteArrayList>

namespace rlab {
namespace {

bool isAmong(const QByteArray& name, const char* names)
{
    return QByteArray(names).split(' ').contains(name);
}

} // namespace

int useOfArguments(const QByteArray& function)
{
    if (isAmong(function, "printf fprintf puts fputs strlen strcmp strchr strstr strdup atoi"))
        return RlabReads | RlabPrints;
    if (isAmong(function, "strcat strncat strcpy sprintf snprintf"))
        return RlabReads | RlabPrints | RlabChangesTarget;
    if (isAmong(function, "free realloc max min abs size distance accumulate count find "
                          "max_element min_element lower_bound upper_bound binary_search equal to_string "
                          "make_pair make_tuple get push_back push contains substr"))
        return RlabReads;
    if (isAmong(function, "swap move exchange tie"))
        return RlabReads | RlabChanges;
    return (scansValues(function) ? 0 : RlabReads) | RlabChanges | RlabChangesTarget;
}

int useOfObject(const QByteArray& method, bool isConst, int resultUse)
{
    if (isAmong(method, "begin end rbegin rend data get base find lower_bound upper_bound"))
        return (resultUse & RlabChangesTarget) != 0 ? RlabChanges | RlabChangesTarget : 0;
    if (isAmong(method, "push_back emplace_back pop_back"))
        return RlabResizes;
    if (returnsItem(method))
        return 0;
    return isConst || isAmong(method, "size length empty count contains substr c_str") ? 0 : RlabChanges;
}

int useOfOperand(const QByteArray& symbol, bool isFirst, int resultUse)
{
    const int passedOn = resultUse & (RlabChangesTarget | RlabPrints);
    if (symbol == "=")
        return isFirst ? RlabAssigns : RlabReads;
    if (isAmong(symbol, "++ -- += -= *= /= %= |= &= ^= <<= >>="))
        return RlabReads | (isFirst ? RlabAssigns | passedOn : 0);
    if (symbol == ">>")
        return isFirst ? RlabReads : RlabChanges | RlabChangesTarget;
    if (symbol == "<<")
        return RlabReads | (isFirst ? 0 : RlabPrints);
    return RlabReads | (isAmong(symbol, "+ - -> ,") ? passedOn : 0);
}

bool returnsItem(const QByteArray& function)
{
    return isAmong(function, "at front back top value get operator*");
}

bool scansValues(const QByteArray& function)
{
    return isAmong(function, "scanf fscanf sscanf scanf_s");
}

} // namespace rlab
