#include "lessons/fractal/model/fractal_solver.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct FractalSolverText {
    Q_DECLARE_TR_FUNCTIONS(FractalSolverText)
};

class FractalSolver {
public:
    FractalSolver(Tracer<FractalVars>& tracer, const FractalShape& shape, bool hasBaseCase)
        : m_tracer(tracer), m_shape(shape), m_hasBaseCase(hasBaseCase)
    {
    }

    void randomFractal(double left, double right, double width, double epsilon, Span span)
    {
        FractalVars vars{left, right, width, span};
        const auto run = [&](FractalStatement statement, Effect effect = {}) {
            m_tracer.runLine(statement, vars, effect);
        };
        if (!m_tracer.beginCall(FractalStatement::Begin, vars))
            return;

        if (m_hasBaseCase)
            run(FractalStatement::Test);
        if (m_hasBaseCase && width <= epsilon) {
            run(FractalStatement::Output, {.moves = true, .prints = true});
            m_tracer.endCall(FractalStatement::BaseReturn, vars);
            return;
        }
        vars.mid = (left + right) / 2;
        run(FractalStatement::Mean);
        vars.mid += m_shape.displacement(span);
        run(FractalStatement::Displace, {.moves = true});
        run(FractalStatement::LeftHalf);
        randomFractal(left, vars.mid, width / 2, epsilon, span.leftHalf());
        run(FractalStatement::RightHalf);
        randomFractal(vars.mid, right, width / 2, epsilon, span.rightHalf());
        m_tracer.endCall(FractalStatement::Return, vars);
    }

private:
    Tracer<FractalVars>& m_tracer;
    const FractalShape& m_shape;
    bool m_hasBaseCase;
};

} // namespace

Listing fractalListing(FractalShape::Mode mode)
{
    using enum FractalStatement;
    const QString displacement =
        mode == FractalShape::Mode::Random ? u"random(-width, width)"_s : u"signOfLevel() * width"_s;
    return Listing::fromLines(
        FractalSolverText::tr("Promise: draws the line between two heights, from left to right."),
        {
            {u"void randomFractal("_s, {Begin}},
            {u"    double left, double right,"_s},
            {u"    double width, double epsilon) {"_s},
            {u"  if (width <= epsilon) {"_s, {Test}},
            {uR"(    cout << right << '\n';)"_s, {Output}},
            {u"    return;"_s, {BaseReturn}},
            {u"  }"_s},
            {u"  double mid = (left + right) / 2;"_s, {Mean}},
            {u"  mid += %1;"_s.arg(displacement), {Displace}},
            {u"  randomFractal(left, mid,"_s, {LeftHalf}},
            {u"                width / 2, epsilon);"_s},
            {u"  randomFractal(mid, right,"_s, {RightHalf}},
            {u"                width / 2, epsilon);"_s},
            {u"}"_s, {Return}},
        });
}

void solveFractal(Tracer<FractalVars>& tracer, const FractalShape& shape, double epsilon, bool hasBaseCase)
{
    FractalSolver(tracer, shape, hasBaseCase).randomFractal(shape.left, shape.right, shape.width, epsilon, {});
}

} // namespace rlab
