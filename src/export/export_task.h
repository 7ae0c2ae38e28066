#pragma once

#include "export/destination.h"
#include "ui/stage/stage.h"

#include <stop_token>

namespace rlab {

using StageFactory = std::function<std::unique_ptr<Stage>(const Lesson&)>;

/// The work of one export, in three phases that overlap: a worker computes, the interface thread draws, and a
/// second worker encodes. Each phase returns the work of the next. The last two may throw ExportFailure.
class ExportTask {
public:
    using Encoding = std::function<void(const std::stop_token&)>;
    using Drawing = std::function<Encoding()>;

    ExportTask() = default;
    virtual ~ExportTask() = default;
    Q_DISABLE_COPY_MOVE(ExportTask)

    /// Returns the next few of the storyboard's drawings, in order. Runs on the worker. May throw InputError.
    virtual QList<Drawing> prepareNext(const std::stop_token& stop) = 0;
    /// Runs on the interface thread, after the last drawing.
    virtual Encoding finish() = 0;
    /// Runs last on the encoder's thread, whatever happened.
    virtual void stopEncoding() {}
    /// Runs after that, on the interface thread.
    virtual void closeFiles() {}
};

} // namespace rlab
