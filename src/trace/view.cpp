#include "trace/view.h"

#include <QMap>

using namespace Qt::StringLiterals;

namespace rlab {

HiddenElements hiddenInShownPanes(const View& view)
{
    using enum PaneKind;
    const QMap<HiddenElement, Panes> shownBy{{HiddenElement::Code, {Code}},
                                             {HiddenElement::Future, {Tree}},
                                             {HiddenElement::Totals, {Counters, PaneKind::Growth, Tree}}};
    HiddenElements hiddenElements = view.hidden;
    std::erase_if(hiddenElements, [&](HiddenElement element) {
        return std::ranges::find_first_of(view.panes, shownBy[element]) == view.panes.end();
    });
    return hiddenElements;
}

QStringList paneNames()
{
    return {u"stage"_s, u"code"_s, u"stack"_s, u"tree"_s, u"counters"_s, u"output"_s, u"growth"_s};
}

QStringList hiddenElementNames()
{
    return {u"code"_s, u"future"_s, u"totals"_s};
}

} // namespace rlab
