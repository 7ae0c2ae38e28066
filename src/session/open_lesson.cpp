#include "session/open_lesson.h"

#include "lessons/capabilities.h"

using namespace Qt::StringLiterals;

namespace rlab {

OpenLesson::OpenLesson(const Definition& definition, Worker& worker, const QString& recoveryFolder,
                       const std::function<RunPtr(const QString&)>& runOfLesson)
    : m_player(*definition.lesson, worker),
      m_document(definition.makeDocument({m_player, runOfLesson})),
      m_recovery(recoveryFolder + u'/' + definition.lesson->id())
{
    connect(m_document.get(), &LessonDocument::changed, this,
            [this] { m_recovery.update(m_document->isModified() ? m_document->serializer() : nullptr); });
    connect(&m_recovery, &RecoveryFile::failed, this, &OpenLesson::recoveryFailed);
    connect(&m_player, &Player::requestFailed, this, &OpenLesson::ensureRun);
    connect(&m_player, &Player::loaded, this, [this] {
        if (isByHand())
            m_lastGame = m_player.options();
    });
}

void OpenLesson::ensureRun()
{
    if (!m_player.snapshot() && !m_player.isLoading())
        m_player.load({}, {});
}

QString OpenLesson::recoverWork()
{
    QString name;
    m_recovery.adoptAbandoned([&](const QJsonObject& work) {
        name = m_document->recover(work);
        return !name.isEmpty();
    });
    return name;
}

void OpenLesson::breakWith(const QString& flaw)
{
    const Options correct = baseOptions(lesson(), m_player.options());
    if (!m_player.options().contains(u"break"_s))
        m_beforeBreaking = correct;
    if (const auto* breakable = lesson().capability<Breakable>())
        m_player.load(breakable->withFlaw(correct, flaw), {});
}

Options OpenLesson::byHandOptions() const
{
    Options options = baseOptions(lesson(), m_player.options());
    if (baseOptions(lesson(), m_lastGame) == options && m_lastGame != options)
        return m_lastGame;
    if (const auto* puzzle = lesson().capability<PuzzleLesson>())
        options.insert(puzzle->byHandOption(), {});
    return options;
}

bool OpenLesson::isByHand() const
{
    const auto* puzzle = lesson().capability<PuzzleLesson>();
    return puzzle && m_player.options().contains(puzzle->byHandOption());
}

bool OpenLesson::isPracticeRun() const
{
    return baseOptions(lesson(), m_player.options()) != m_player.options();
}

void OpenLesson::restoreListing()
{
    // If the user has changed the input since the listing was broken, that input is kept.
    const Options now = m_player.options();
    const auto* breakable = lesson().capability<Breakable>();
    const std::optional<Options> before = std::exchange(m_beforeBreaking, std::nullopt);
    const bool isAsBroken = before && breakable && breakable->withFlaw(*before, now.value(u"break"_s)) == now;
    m_player.load(isAsBroken ? *before : baseOptions(lesson(), now), {});
}

} // namespace rlab
