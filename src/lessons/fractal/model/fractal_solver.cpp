#include "lessons/fractal/model/fractal_solver.h"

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

void solveFractal(Tracer<FractalVars>& tracer, const FractalShape& shape, double epsilon, bool hasBaseCase)
{
    FractalSolver(tracer, shape, hasBaseCase).randomFractal(shape.left, shape.right, shape.width, epsilon, {});
}

} // namespace rlab
