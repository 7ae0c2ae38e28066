// How a ProgramDocument keeps its draft.

#include "lessons/program/runner/program_document.h"

#include "core/input_error.h"
#include "lessons/program/model/program_lesson.h"
#include "playback/player.h"

using namespace Qt::StringLiterals;

namespace rlab {

bool ProgramDocument::isOnDraft() const
{
    return m_draft && m_run && m_opened == m_draftOptions.value(u"open"_s);
}

void ProgramDocument::setEditing(bool editing)
{
    m_isEditing = editing;
    // An example that was only looked at is an example again.
    if (!editing && isOnDraft() && !m_draft->isModified() && !m_draft->mainFile().isOnDisk() &&
        m_run == m_beforeDraft.run) {
        player().relabel(m_beforeDraft.options);
        m_opened = player().options().value(u"open"_s);
        setDraft(nullptr);
    }
    emit changed();
}

Options ProgramDocument::forDraft(Options options) const
{
    options.insert(u"draw"_s, ProgramLesson::drawnAs(options));
    for (const QString& name : {u"example"_s, u"argument"_s, u"trace"_s})
        options.remove(name);
    return withList(options, u"open"_s, m_draft->sourcePaths());
}

void ProgramDocument::setDraft(std::unique_ptr<ProgramDraft> draft)
{
    const std::unique_ptr<ProgramDraft> old = std::exchange(m_draft, std::move(draft));
    m_draftOptions.clear();
    m_beforeDraft = {};
    emit draftReplaced();
    if (!m_draft)
        return;
    connect(m_draft.get(), &ProgramDraft::textChanged, this, [this] {
        m_isOutOfDate = m_isOutOfDate || (isOnDraft() && trace()->hasRun());
        emit changed();
    });
    connect(m_draft.get(), &ProgramDraft::stateChanged, this, &ProgramDocument::followDraftPaths);
    connect(m_draft.get(), &ProgramDraft::messageRaised, this, &ProgramDocument::messageRaised);
}

/// The run on show stays, under the name that the draft has now.
void ProgramDocument::followDraftPaths()
{
    const bool wasOnDraft = isOnDraft();
    m_draftOptions = forDraft(m_draftOptions);
    if (wasOnDraft) {
        m_opened = m_draftOptions.value(u"open"_s);
        player().relabel(m_draftOptions);
    }
    emit changed();

    // The heading of a text that has not run names its file.
    const QString name = m_draft->mainFile().name();
    if (wasOnDraft && !isBusy() && !trace()->hasRun() && trace()->files.first().name != name) {
        ProgramTrace renamed = *trace();
        renamed.errors.replace(std::exchange(renamed.files.first().name, name).toUtf8(), name.toUtf8());
        player().adopt(m_draftOptions, ProgramLesson::play(renamed, m_draftOptions),
                       player().snapshot()->index());
    }
}

void ProgramDocument::editShownProgram()
{
    if (!isOnDraft()) {
        // An example that reads input also runs without any.
        if (ProgramLesson::isExample(player().options()))
            m_input = QByteArray("");
        setDraft(ProgramDraft::of(*trace()));
        m_beforeDraft = {&player().lesson(), player().options(), m_run};
        m_draftOptions = forDraft(player().options());
        m_opened = m_draftOptions.value(u"open"_s);
        player().relabel(m_draftOptions);
    }
    setEditing(true);
}

void ProgramDocument::edit(std::unique_ptr<ProgramDraft> draft, const Options& options, bool runsAtOnce)
{
    setDraft(std::move(draft));
    m_draftOptions = forDraft(options);
    m_runsWhenShown = runsAtOnce;
    showDraft();
}

void ProgramDocument::showDraft()
{
    m_jobs.cancel();
    m_opened.clear();
    m_draftOptions.remove(u"growth"_s);
    player().adopt(m_draftOptions, ProgramLesson::play(m_draft->asText(), m_draftOptions), 0);
    emit changed();
}

void ProgramDocument::discardDraft()
{
    // The run on show may be of the discarded text.
    const bool differsFromFiles = isOnDraft() && m_draft->mainFile().isOnDisk();
    setDraft(nullptr);
    m_isOutOfDate = differsFromFiles;
    emit changed();
}

RecoveryFile::Serializer ProgramDocument::serializer() const
{
    QJsonObject work = m_draft->asJson();
    work.insert(u"draw"_s, m_draftOptions.value(u"draw"_s));
    return [work] { return work; };
}

QString ProgramDocument::recover(const QJsonObject& work)
{
    std::unique_ptr<ProgramDraft> draft = ProgramDraft::fromJson(work);
    const QString drawn = work[u"draw"].toString();
    if (!draft)
        return {};
    edit(std::move(draft), {{u"draw"_s, ProgramDrawing::choiceNames().contains(drawn) ? drawn : u"auto"_s}},
         false);
    return m_draft->mainFile().name();
}

} // namespace rlab
