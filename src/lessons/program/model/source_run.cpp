#include "lessons/program/model/source_run.h"

#include "core/display_text.h"

#include <QCoreApplication>
#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

Listing listingWithErrorsMarked(const ProgramTrace& trace, const QList<Diagnostic>& diagnostics)
{
    Listing listing = trace.listing();
    for (const Diagnostic& diagnostic : diagnostics)
        listing.brokenLines << diagnostic.line;
    return listing;
}

Recording stepForEach(const QList<Diagnostic>& diagnostics)
{
    Recording recording;
    for (const Diagnostic& diagnostic : diagnostics)
        recording.runLine(static_cast<Recording::Note>(diagnostic.line), {.prints = true});
    recording.finish();
    return recording;
}

class SourceSnapshot final : public RecordedSnapshot {
    Q_DECLARE_TR_FUNCTIONS(SourceSnapshot)

public:
    SourceSnapshot(const SourceRun& run, const Recording::Cursor& cursor)
        : RecordedSnapshot(run, cursor), m_source(run), m_error(std::max(1, cursor.steps))
    {
    }

    Caption caption() const override
    {
        const QString& file = m_source.trace().files.first().name;
        if (m_source.diagnostics().isEmpty()) {
            return {tr("%1 has not been run").arg(file),
                    tr("Run (Ctrl+R) compiles and runs it with your permissions: it can do all that you can. "
                       "Run only code that you trust.")};
        }
        return {tr("%1 does not compile: error %2 of %3")
                    .arg(file, QString::number(m_error), QString::number(m_source.diagnostics().size())),
                displayText(m_source.diagnostics()[m_error - 1].text(m_source.listing())), true};
    }

    Frame frame(int /*depth*/) const override { return {}; }
    QString stageInWords() const override { return {}; }
    QJsonObject stageState() const override { return {}; }

private:
    const SourceRun& m_source;
    /// The number of the current diagnostic, from 1.
    int m_error;
};

} // namespace

SourceRun::SourceRun(const ProgramTrace& trace)
    : SourceRun(trace, trace.ending == ProgramTrace::Ending::NotCompiled
                           ? backendFor(trace).diagnosticsOf(trace)
                           : QList<Diagnostic>())
{
}

SourceRun::SourceRun(const ProgramTrace& trace, const QList<Diagnostic>& diagnostics)
    : TracedRun(trace, listingWithErrorsMarked(trace, diagnostics), stepForEach(diagnostics)),
      m_diagnostics(diagnostics)
{
}

QJsonObject SourceRun::outcome() const
{
    return {{u"functions"_s, QJsonObject()},
            {u"repeats"_s, u"0"_s},
            {u"memoHits"_s, u"0"_s},
            {u"untraced"_s, QJsonArray()}};
}

SnapshotPtr SourceRun::makeSnapshot(const Recording::Cursor& cursor) const
{
    return std::make_shared<SourceSnapshot>(*this, cursor);
}

std::string_view SourceRun::outputLine(int step, std::string& buffer) const
{
    buffer = m_diagnostics[step - 1].text(listing()).toStdString();
    return buffer;
}

} // namespace rlab
