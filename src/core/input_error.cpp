#include "core/input_error.h"

namespace rlab {

InputError withoutTotals(const InputError& error)
{
    if (!std::any_cast<RevealsTotals>(&error.details()))
        return error;
    return InputError(InputError::tr("That is out of range. Show the totals to see the limit."),
                      error.option());
}

QString quoted(const QString& text)
{
    constexpr int longest = 60;
    return InputError::tr("“%1”").arg(text.size() > longest ? text.left(longest) + u'…' : text);
}

} // namespace rlab
