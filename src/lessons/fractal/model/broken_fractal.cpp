#include "lessons/fractal/model/broken_fractal.h"

#include "lessons/fractal/model/fractal_captions.h"

#include "lessons/fractal/model/fractal_listing.h"
#include <QCoreApplication>

namespace rlab {
namespace {

class BrokenFractalSnapshot final : public FractalSnapshot {
    Q_DECLARE_TR_FUNCTIONS(BrokenFractalSnapshot)

public:
    using FractalSnapshot::FractalSnapshot;

    Caption caption() const override
    {
        if (index() == 0)
            return {tr("The base case is switched off"),
                    tr("What will go wrong, and when? Step through it and see.")};
        const double width = varsAt(step().level).width;
        if (atEnd()) {
            return {tr("Stopped at depth %1: no call will ever return").arg(step().level),
                    tr("The width is down to %1, nothing is printed, and no right half has begun. With no base "
                       "case, a real program goes on until its stack overflows.")
                        .arg(roundedReal(width)),
                    true};
        }
        Caption caption = fractalCaption(*this);
        if (step().kind == StepKind::Call && width <= setup().epsilon)
            caption.reason =
                tr("Its width, %1, is narrow enough, but no line tests it.").arg(roundedReal(width));
        return caption;
    }
};

Listing listingWithoutBaseCase(FractalShape::Mode mode)
{
    Listing listing = fractalListing(mode);
    listing.commentOut(FractalStatement::Test, FractalStatement::Mean);
    return listing;
}

} // namespace

BrokenFractalRun::BrokenFractalRun(const FractalSetup& setup)
    : HaltedRun(
          listingWithoutBaseCase(setup.shape.mode),
          [&setup](Tracer<FractalVars>& tracer) { solveFractal(tracer, setup.shape, setup.epsilon, false); },
          [&setup](const SolverState<FractalVars>& state) {
              return state.step.level < setup.halvings + 1 + extraDepthWhenBroken;
          }),
      m_setup(setup)
{
}

SnapshotPtr BrokenFractalRun::makeSnapshot(const Recording::Cursor& cursor) const
{
    return std::make_shared<BrokenFractalSnapshot>(*this, stateAtCursor(cursor), m_setup);
}

} // namespace rlab
