#include "trace/view.h"

using namespace Qt::StringLiterals;

namespace rlab {

QStringList paneNames()
{
    return {u"stage"_s, u"code"_s, u"stack"_s, u"tree"_s, u"counters"_s, u"output"_s, u"growth"_s};
}

QStringList hiddenElementNames()
{
    return {u"code"_s, u"future"_s, u"totals"_s};
}

} // namespace rlab
