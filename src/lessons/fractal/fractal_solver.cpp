#include "lessons/fractal/fractal_solver.h"

#include <QObject>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

class FractalSolver {
public:
    FractalSolver(Tracer<FractalVars>& tracer, const FractalShape& shape, bool hasBaseCase)
        : m_tracer(tracer), m_shape(shape), m_hasBaseCase(hasBaseCase)
    {
    }

    void randomFractal(double left, double right, double width, double epsilon, Span span)
    {
        FractalVars vars{left, right, width, span};
        const auto run = [&](FractalLine line, Effect effect = {}) {
            m_tracer.runLine(static_cast<int>(line), vars, effect);
        };
        if (!m_tracer.beginCall(static_cast<int>(FractalLine::Begin), vars))
            return;

        if (m_hasBaseCase)
            run(FractalLine::Test);
        if (m_hasBaseCase && width <= epsilon) {
            run(FractalLine::Output, {.moves = true, .prints = true});
            m_tracer.endCall(static_cast<int>(FractalLine::BaseReturn), vars);
            return;
        }
        vars.mid = (left + right) / 2;
        run(FractalLine::Mean);
        vars.mid += m_shape.displacement(span);
        run(FractalLine::Displace, {.moves = true});
        run(FractalLine::LeftHalf);
        randomFractal(left, vars.mid, width / 2, epsilon, span.leftHalf());
        run(FractalLine::RightHalf);
        randomFractal(vars.mid, right, width / 2, epsilon, span.rightHalf());
        m_tracer.endCall(static_cast<int>(FractalLine::Return), vars);
    }

private:
    Tracer<FractalVars>& m_tracer;
    const FractalShape& m_shape;
    bool m_hasBaseCase;
};

} // namespace

Listing fractalListing(FractalShape::Mode mode)
{
    const QString displacement =
        mode == FractalShape::Mode::Random ? u"random(-width, width)"_s : u"signOfLevel() * width"_s;
    return {QObject::tr("Promise: draws the line between two heights, from left to right."),
            uR"(void randomFractal(
    double left, double right,
    double width, double epsilon) {
  if (width <= epsilon) {
    cout << right << '\n';
    return;
  }
  double mid = (left + right) / 2;
  mid += %1;
  randomFractal(left, mid,
                width / 2, epsilon);
  randomFractal(mid, right,
                width / 2, epsilon);
})"_s.arg(displacement)
                .split(u'\n')};
}

void solveFractal(Tracer<FractalVars>& tracer, const FractalShape& shape, double epsilon, bool hasBaseCase)
{
    FractalSolver(tracer, shape, hasBaseCase).randomFractal(shape.left, shape.right, shape.width, epsilon, {});
}

} // namespace rlab
