#pragma once

#include "lessons/fractal/model/fractal_run.h"
#include "trace/recorded/halted_run.h"

namespace rlab {

/// The fractal listing without its base case, run up to the depth limit.
class BrokenFractalRun final : public HaltedRun<FractalVars> {
public:
    explicit BrokenFractalRun(const FractalSetup& setup);

private:
    SnapshotPtr makeSnapshot(const Recording::Cursor& cursor) const override;
    std::string_view outputLine(int /*step*/, std::string& /*buffer*/) const override { return {}; }

    FractalSetup m_setup;
};

} // namespace rlab
