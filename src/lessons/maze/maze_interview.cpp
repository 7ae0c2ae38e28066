#include "lessons/maze/maze_interview.h"

#include "lessons/maze/guided_map.h"
#include "trace/refusal.h"

#include <QObject>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

/// Thrown through the solver, to end it or to run it again with one answer fewer.
enum class Interruption { EndOfInput, TakeBack };

class InterviewedExplorer final : public Explorer {
public:
    /// A replay is silent up to the first question that `answers` leave open. New answers are added to them.
    InterviewedExplorer(Conversation& conversation, QList<bool>& answers, bool isReplay)
        : m_conversation(conversation), m_answers(answers), m_isSilent(isReplay)
    {
    }

    void perform(MazeAct act, const MazeLocals& locals) override
    {
        m_map.perform(act);
        if (effectOf(act).prints && !m_isSilent)
            m_conversation.say(QString::fromUtf8(outputOf(act, locals.found)));
    }

    bool ask(MazeAct question, const MazeLocals& /*locals*/) override
    {
        if (m_asked == m_answers.size())
            m_answers << hear(question);
        const bool yes = m_answers[m_asked++];
        m_map.learn(question, yes);
        return yes;
    }

    int turnsToNextWay() override { return std::exchange(m_hasCalled, true) ? -1 : 0; }

private:
    bool hear(MazeAct question)
    {
        if (m_answers.size() >= mostAnswers)
            throw Refusal(
                QObject::tr("A guided search may take up to %1 answers. Put a maze this large in a file.")
                    .arg(toGroupedDigits(mostAnswers)));
        m_isSilent = false;
        const QString prompt = QString::fromUtf8(outputOf(question, false)).chopped(2);
        for (;;) {
            const std::optional<QString> reply = m_conversation.ask(prompt);
            if (!reply)
                throw Interruption::EndOfInput;
            const QString word = reply->toLower();
            if (word == u"u" || word == u"undo")
                throw Interruption::TakeBack;
            if (word != u"y" && word != u"yes" && word != u"n" && word != u"no") {
                m_conversation.remark(
                    QObject::tr("%1 is not an answer. Type y, yes, n or no, or undo.").arg(quoted(*reply)));
                continue;
            }
            const bool yes = word.startsWith(u'y');
            m_conversation.confirm(yes ? u"Yes"_s : u"No"_s);
            if (const QString objection = m_map.objectionTo(question, yes); !objection.isEmpty())
                m_conversation.remark(objection);
            return yes;
        }
    }

    Conversation& m_conversation;
    QList<bool>& m_answers;
    bool m_isSilent;
    qsizetype m_asked = 0;
    GuidedMap m_map;
    bool m_hasCalled = false;
};

} // namespace

void guideThrough(Conversation& conversation)
{
    conversation.remark(QObject::tr(
        "Stand on the start, mark it, and face an open spot. Answer y or n; undo takes an answer back."));
    QList<bool> answers;
    for (bool isReplay = false;; isReplay = true) {
        try {
            InterviewedExplorer explorer(conversation, answers, isReplay);
            searchMaze(explorer);
            return;
        } catch (const Interruption interruption) {
            if (interruption == Interruption::EndOfInput) {
                conversation.remark(QObject::tr("The input ended before the search did."));
                return;
            }
            conversation.remark(answers.isEmpty()
                                    ? QObject::tr("There is no answer to take back.")
                                    : QObject::tr("Taken back. Go to where you gave that answer."));
            answers = answers.first(std::max<qsizetype>(0, answers.size() - 1));
        }
    }
}

} // namespace rlab
