#pragma once

#include "core/recovery_file.h"
#include "playback/player.h"

namespace rlab {

/// What the user has done in one lesson that its options do not hold, such as the edits of a maze. It has no
/// widget, and outlives the window. A lesson with nothing of the kind uses this class as it is.
class LessonDocument : public QObject {
    Q_OBJECT

public:
    struct Context {
        Player& player;
        /// Returns the run that another lesson has open, or null.
        std::function<RunPtr(const QString& lessonId)> runOfLesson;
    };

    explicit LessonDocument(const Context& context) : m_player(context.player) {}

    /// Whether closing now would lose work.
    virtual bool isModified() const { return false; }
    /// Writes that work in the form that recover() reads.
    virtual RecoveryFile::Serializer serializer() const { return nullptr; }
    /// Opens work that a crash left behind, and returns its name. Returns an empty string if it cannot be read.
    virtual QString recover(const QJsonObject& /*work*/) { return {}; }
    /// Whether it is making a run on a thread of its own.
    virtual bool isBusy() const { return false; }
    /// Blocks until that thread has no job, not even one that was cancelled.
    virtual void waitForJobs() {}

signals:
    void changed();
    void messageRaised(const QString& message);
    void errorOccurred(const QString& message);
    /// Earlier messages no longer apply.
    void messagesOutdated();

protected:
    Player& player() const { return m_player; }

private:
    Player& m_player;
};

} // namespace rlab
