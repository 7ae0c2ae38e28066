#include "window/lesson_desk.h"

namespace rlab {

LessonDesk::LessonDesk(const CatalogueEntry& entry, Worker& worker, QWidget* controlsParent,
                       const QString& recoveryFolder)
    : m_entry(entry),
      m_player(*entry.lesson, worker),
      m_stage(entry.makeStage()),
      m_controls(entry.makeControls().release()),
      m_recovery(recoveryFolder + u'/' + entry.lesson->id())
{
    m_controls->setParent(controlsParent);
    m_controls->hide();
    m_controls->attach(*m_stage);
    connect(m_controls, &LessonControls::seekRequested, &m_player, qOverload<const Position&>(&Player::seek));
    connect(m_controls, &LessonControls::optionsRequested, &m_player, &Player::load);
    connect(m_controls, &LessonControls::runMade, &m_player, &Player::adopt);
    connect(m_controls, &LessonControls::unsavedWorkChanged, this, [this] {
        m_recovery.update(m_controls->hasUnsavedWork() ? m_controls->workSerializer() : nullptr);
    });
    connect(&m_recovery, &RecoveryFile::failed, this, [this](const QString& problem) {
        emit refused(tr("No safety copy of your changes can be kept (%1). Save them soon.").arg(problem));
    });
    connect(&m_player, &Player::loaded, this, &LessonDesk::showOptions);
    connect(&m_player, &Player::refused, this, &LessonDesk::explain);
    connect(&m_player, &Player::snapshotChanged, this,
            [this] { m_controls->showSnapshot(m_player.snapshot()); });
}

void LessonDesk::ensureRun()
{
    if (!m_player.snapshot() && !m_player.isLoading())
        m_player.load({}, {});
}

QString LessonDesk::recoverWork()
{
    QString name;
    m_recovery.takeOver([&](const QJsonObject& work) {
        name = m_controls->recoverWork(work);
        return !name.isEmpty();
    });
    return name;
}

std::function<void(LessonDesk&)> LessonDesk::handOver()
{
    m_recovery.update(nullptr); // The next desk makes a copy of its own.
    return [work = m_controls->handOver(), options = m_player.options(), stride = m_player.stride(),
            snapshot = m_player.snapshot()](LessonDesk& next) {
        work(*next.m_controls);
        next.m_player.setStride(stride);
        if (snapshot)
            next.m_player.resume(options, snapshot);
    };
}

void LessonDesk::showOptions()
{
    if (m_player.snapshot())
        m_controls->showOptions(m_player.options(), *m_player.snapshot());
}

void LessonDesk::explain(const Refusal& refusal)
{
    showOptions();
    ensureRun();
    if (std::any_cast<WrongKindOfFile>(&refusal.details()))
        emit wrongKindOfFile(refusal.message());
    else if (!m_controls->settle(refusal))
        emit refused(labelledMessage(refusal, lesson().optionSpecs()));
}

} // namespace rlab
