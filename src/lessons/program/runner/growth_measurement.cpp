#include "lessons/program/runner/growth_measurement.h"

#include "core/parallel.h"
#include "lessons/program/model/program_run.h"

namespace rlab {

QList<int> GrowthMeasurement::sizes() const
{
    const int runs = std::min(maxRuns, last - first + 1);
    QList<int> sizes;
    for (int run = 0; run < runs; ++run)
        sizes << first + (last - first) * run / std::max(1, runs - 1);
    return sizes;
}

GrowthMeasurement::Result GrowthMeasurement::measure(const ProgramRun& run,
                                                     const std::function<void(int)>& onSize,
                                                     const std::stop_token& stop) const
{
    const QList<int> wanted = sizes();
    const QStringList functions = functionsToMeasure(run);
    std::vector<MeasuredGrowth::Point> points(wanted.size());
    std::vector<QString> problems(wanted.size());
    std::optional<ProgramRunner> builtOnce;
    const auto measureOne = [&](int index) {
        onSize(wanted[index]);
        const ProgramRequest request = ProgramRequest::forTextOf(source.withSize(run.trace(), wanted[index]));
        const ProgramTrace trace =
            builtOnce ? builtOnce->run(request.arguments, request.input, stop)
                      : ProgramRunner(request, stop).run(request.arguments, request.input, stop);
        if (!trace.hasRun()) {
            problems[index] = backendFor(trace).diagnosticsOf(trace).first().text(trace.listing());
            return false;
        }
        const auto sized = ProgramRun::of(trace, {}, {});
        points[index] = MeasuredGrowth::Point::of(wanted[index], *sized, functions);
        // After a bad access, the program may have done anything.
        problems[index] = sized->facts().fault && !run.facts().fault ? sized->warning() : sized->failure();
        return problems[index].isEmpty();
    };

    if (source.needsRebuilding()) {
        forEachInParallel(static_cast<int>(wanted.size()), measureOne);
    } else {
        builtOnce.emplace(ProgramRequest::forTextOf(run.trace()), stop);
        for (int index = 0; index < wanted.size() && measureOne(index);)
            ++index;
    }

    Result result;
    for (int index = 0; index < wanted.size() && result.problem.isEmpty(); ++index) {
        if (problems[index].isEmpty())
            result.growth.points << points[index];
        else
            result.problem =
                tr("Measuring stopped at n = %1. %2").arg(toGroupedDigits(wanted[index]), problems[index]);
    }
    return result;
}

} // namespace rlab
