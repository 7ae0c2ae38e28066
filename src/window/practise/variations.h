#pragma once

#include "lessons/lesson.h"

#include <QObject>

class QAction;

namespace rlab {

struct WindowParts;

/// Do it yourself and Break it. Each is only an option of the lesson, so this just sets and clears it.
class Variations : public QObject {
    Q_OBJECT

public:
    explicit Variations(WindowParts& parts);

    std::function<void(Variations&)> handOver() const
    {
        return [games = m_games, unbroken = m_unbroken](Variations& next) {
            next.m_games = games;
            next.m_unbroken = unbroken;
        };
    }

private:
    void offerFlaws();
    void breakWith(const QString& flaw);
    void startByHand();
    void restore();
    void showState();

    WindowParts& m_parts;
    /// The options of each puzzle's last game, which goes on where it was left.
    QMap<const Lesson*, Options> m_games;
    /// Each lesson's options before it was last broken, since breaking may take another input.
    QMap<const Lesson*, Options> m_unbroken;
};

} // namespace rlab
