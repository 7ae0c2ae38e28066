#include "lessons/fractal/model/fractal_captions.h"

#include <QCoreApplication>

namespace rlab {
namespace {

class FractalCaptions {
    Q_DECLARE_TR_FUNCTIONS(FractalCaptions)

public:
    explicit FractalCaptions(const FractalSnapshot& snapshot)
        : m_snapshot(snapshot),
          m_setup(snapshot.setup()),
          m_level(snapshot.step().level),
          m_vars(snapshot.varsAt(m_level)),
          m_frame(snapshot.frame(m_level))
    {
    }

    static Caption start(const FractalSetup& setup)
    {
        return {tr("Draw a line from height %1 to height %2")
                    .arg(roundedReal(setup.shape.left, 6), roundedReal(setup.shape.right, 6)),
                tr("Move the midpoint, then do the same to each half, until no piece is wider than %1.")
                    .arg(roundedReal(setup.epsilon))};
    }

    Caption caption() const
    {
        switch (m_snapshot.fractalStatementAt(m_level)) {
        case FractalStatement::Begin: return begin();
        case FractalStatement::Test: return test();
        case FractalStatement::Output:
            return {tr("This piece is final: output %1").arg(heightAtScale(m_vars.right, m_vars.width)),
                    tr("Only its right height is printed, since the line already reaches its left end.")};
        case FractalStatement::Mean:
            return {tr("The midpoint starts at height %1").arg(heightAtScale(m_vars.mid, m_vars.width)),
                    tr("That is the average of the two ends, so it is on the straight line between them.")};
        case FractalStatement::Displace: return displace();
        case FractalStatement::LeftHalf:
            return {spelledAsInListing(tr("Call randomFractal for the left half")),
                    tr("It is the same problem at half the width, so the same function can draw it.")};
        case FractalStatement::RightHalf:
            return {spelledAsInListing(tr("Call randomFractal for the right half")),
                    tr("The left half is drawn, and this call still has its own mid to start from.")};
        default: return end();
        }
    }

private:
    Caption begin() const
    {
        return {tr("%1 begins").arg(m_frame.briefSignature()),
                m_level == 1 ? tr("This is the first call, and its job is the whole line.")
                             : tr("Its job is the shaded part, while its caller waits at line %1.")
                                   .arg(m_snapshot.lineAt(m_level - 1))};
    }

    Caption test() const
    {
        const QString width = roundedReal(m_vars.width);
        const QString epsilon = roundedReal(m_setup.epsilon);
        if (m_level == m_setup.halvings + 1) {
            return {
                tr("Narrow enough: the base case"),
                tr("Width %1 is not more than epsilon %2, so no further call is needed.").arg(width, epsilon)};
        }
        return {tr("Too wide to be final"),
                tr("Width %1 is more than epsilon %2, so this piece splits in two.").arg(width, epsilon)};
    }

    Caption displace() const
    {
        const double displacement = m_setup.shape.displacement(m_vars.span);
        const QString headline =
            displacement >= 0 ? tr("The midpoint moves up by %1") : tr("The midpoint moves down by %1");
        const QString reason = m_setup.shape.mode == FractalShape::Mode::Random
                                   ? tr("The amount is random, but never more than this call's width, %1.")
                                   : tr("The amount is this call's width, %1, and it goes up and down in turn "
                                        "as the calls get deeper.");
        return {headline.arg(roundedReal(std::abs(displacement))), reason.arg(roundedReal(m_vars.width))};
    }

    Caption end() const
    {
        if (m_level == 1) {
            const Counts& total = m_snapshot.done();
            return {
                tr("The first call returns: the line is drawn"),
                tr("%1 piece(s) took %2, the first call included.", nullptr, pluralSelector(total.outputLines))
                    .arg(toGroupedDigits(total.outputLines), callsPhrase(total.calls))};
        }
        return {tr("%1 returns").arg(m_frame.briefSignature()),
                tr("Its part is drawn as promised, so its caller finishes line %1 and goes on at line %2.")
                    .arg(m_snapshot.lineAt(m_level - 1))
                    .arg(m_snapshot.resumeLineAt(m_level - 1))};
    }

    const FractalSnapshot& m_snapshot;
    const FractalSetup& m_setup;
    int m_level;
    const FractalVars& m_vars;
    Frame m_frame;
};

} // namespace

Caption fractalCaption(const FractalSnapshot& snapshot)
{
    if (snapshot.step().kind == StepKind::Start)
        return FractalCaptions::start(snapshot.setup());
    return FractalCaptions(snapshot).caption();
}

QString fractalPromise(const FractalVars& call)
{
    return FractalCaptions::tr("promises to draw from height %1 to %2")
        .arg(heightAtScale(call.left, call.width), heightAtScale(call.right, call.width));
}

} // namespace rlab
