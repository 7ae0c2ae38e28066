#include "lessons/program/model/measured_growth.h"

#include "core/display_text.h"
#include "core/input_error.h"
#include "lessons/program/model/program_run.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace rlab {

MeasuredGrowth::Point MeasuredGrowth::Point::of(int size, const ProgramRun& run, const QStringList& functions)
{
    std::vector<int> isCounted;
    for (const TracedFunction& function : run.trace().functions)
        isCounted.push_back(functions.contains(function.name) ? 1 : 0);
    Point point{size};
    std::vector<int> depths(run.recording().last().calls);
    for (int call = 0; call < std::ssize(depths); ++call) {
        const int parent = run.recording().call(call).parent;
        const int own = isCounted[run.factsOf(call).function];
        depths[call] = (parent == Recording::noCall ? 0 : depths[parent]) + own;
        point.calls += own;
        point.depth = std::max(point.depth, depths[call]);
    }
    return point;
}

MeasuredGrowth MeasuredGrowth::parse(const QString& text)
{
    static const QRegularExpression form(uR"(^\s*(\d{1,7}):(\d{1,9}):(\d{1,9})\s*$)"_s);
    MeasuredGrowth growth;
    for (const QString& part : text.split(u',', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = form.match(part);
        const Point point{match.captured(1).toInt(), match.captured(2).toInt(), match.captured(3).toInt()};
        if (!match.hasMatch() || growth.points.size() == maxPoints ||
            (!growth.points.isEmpty() && point.size <= growth.points.last().size))
            throw InputError(
                tr("%1 is not allowed. Give SIZE:CALLS:DEPTH for up to %2 rising sizes, with commas "
                   "between them.")
                    .arg(quoted(part), QString::number(maxPoints)),
                u"growth"_s);
        growth.points << point;
    }
    return growth;
}

QString MeasuredGrowth::text() const
{
    QStringList parts;
    for (const Point& point : points)
        parts << u"%1:%2:%3"_s.arg(point.size).arg(point.calls).arg(point.depth);
    return parts.join(u',');
}

Growth MeasuredGrowth::asGrowth(const ProgramRun& run) const
{
    if (points.size() < 2)
        return {};
    const auto curveOf = [this](const QString& name, int Point::* field) {
        Growth::Curve curve{name, [all = points, field](int size) {
                                return (*std::ranges::find(all, size, &Point::size)).*field;
                            }};
        for (const Point& point : points)
            curve.sizes << point.size;
        return curve;
    };
    const QStringList functions = functionsToMeasure(run);
    Growth growth;
    growth.plotTitle = tr("Calls for size n");
    growth.firstSize = points.first().size;
    growth.lastSize = points.last().size;
    growth.curve = curveOf(functions.size() == 1 ? functions.first().left(30) : QString(), &Point::calls);
    growth.depth = curveOf({}, &Point::depth);
    const Point own = Point::of(0, run, functions);
    for (const Point& point : points) {
        if (point == Point{point.size, own.calls, own.depth}) {
            growth.size = point.size;
            growth.value = point.calls;
        }
    }
    return growth;
}

QStringList functionsToMeasure(const ProgramRun& run)
{
    QStringList recursive;
    QStringList all;
    for (qsizetype index = 0; index < run.trace().functions.size(); ++index) {
        const TracedFunction& function = run.trace().functions[index];
        if (run.facts().functions[index].isRecursive)
            recursive << function.name;
        if (function.shortName() != u"main")
            all << function.name;
    }
    return recursive.isEmpty() ? all : recursive;
}

} // namespace rlab
