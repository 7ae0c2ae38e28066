#pragma once

#include "session/lesson_document.h"

namespace rlab {

/// The state of one lesson: its run, the position in that run and any unsaved work.
class OpenLesson : public QObject {
    Q_OBJECT

public:
    struct Definition {
        const Lesson* lesson;
        std::function<std::unique_ptr<LessonDocument>(const LessonDocument::Context&)> makeDocument;
    };

    /// Unsaved work is copied to a folder of the lesson's own within `recoveryFolder`.
    OpenLesson(const Definition& definition, Worker& worker, const QString& recoveryFolder,
               const std::function<RunPtr(const QString&)>& runOfLesson);

    const Lesson& lesson() const { return m_player.lesson(); }
    Player& player() { return m_player; }
    LessonDocument& document() const { return *m_document; }

    /// Loads the default run, unless there is one or one is loading.
    void ensureRun();
    /// Opens work that a crash left behind, and returns its name. Returns an empty string if there is none.
    QString recoverWork();

    void breakWith(const QString& flaw);
    /// The options for solving the puzzle by hand. They continue the last game if its size is the same.
    Options byHandOptions() const;
    bool isByHand() const;
    /// Whether the run has a flaw or is by hand.
    bool isPracticeRun() const;
    /// Goes back from a broken or by-hand run to the lesson's correct listing.
    void restoreListing();

signals:
    void recoveryFailed(const QString& problem);

private:
    Player m_player;
    std::unique_ptr<LessonDocument> m_document;
    RecoveryFile m_recovery;
    Options m_lastGame;
    /// A flaw may need another input, so the user's own is kept here.
    std::optional<Options> m_beforeBreaking;
};

} // namespace rlab
