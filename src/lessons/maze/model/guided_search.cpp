#include "lessons/maze/model/guided_search.h"

#include "core/input_error.h"
#include "lessons/maze/model/guided_map.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct GuidedSearchText {
    Q_DECLARE_TR_FUNCTIONS(GuidedSearchText)
};

/// Thrown through the solver, to end it or to run it again with one answer fewer.
enum class Interruption { EndOfInput, TakeBack };

class TerminalExplorer final : public Explorer {
public:
    /// A replay is silent up to the first question that `answers` leave open. New answers are added to them.
    TerminalExplorer(TerminalUser& user, QList<bool>& answers, bool isReplay)
        : m_user(user), m_answers(answers), m_isSilent(isReplay)
    {
    }

    void perform(MazeAction action, const MazeLocals& locals) override
    {
        m_map.perform(action);
        if (effectOf(action).prints && !m_isSilent)
            m_user.say(QString::fromUtf8(outputOf(action, locals.found)));
    }

    bool ask(MazeAction question, const MazeLocals& /*locals*/) override
    {
        if (m_asked == m_answers.size())
            m_answers << readAnswerFromUser(question);
        const bool yes = m_answers[m_asked++];
        m_map.learn(question, yes);
        return yes;
    }

    int turnsToNextWay() override { return std::exchange(m_hasCalled, true) ? -1 : 0; }

private:
    bool readAnswerFromUser(MazeAction question)
    {
        if (m_answers.size() >= maxAnswers)
            throw InputError(GuidedSearchText::tr(
                                 "A guided search may take up to %1 answers. Put a maze this large in a file.")
                                 .arg(toGroupedDigits(maxAnswers)));
        m_isSilent = false;
        const QString prompt = QString::fromUtf8(outputOf(question, false)).chopped(2);
        for (;;) {
            const std::optional<QString> reply = m_user.ask(prompt);
            if (!reply)
                throw Interruption::EndOfInput;
            const QString word = reply->toLower();
            if (word == u"u" || word == u"undo")
                throw Interruption::TakeBack;
            if (word != u"y" && word != u"yes" && word != u"n" && word != u"no") {
                m_user.remark(GuidedSearchText::tr("%1 is not an answer. Type y, yes, n or no, or undo.")
                                  .arg(quoted(*reply)));
                continue;
            }
            const bool yes = word.startsWith(u'y');
            m_user.confirm(yes ? u"Yes"_s : u"No"_s);
            if (const QString violation = m_map.violationOf(question, yes); !violation.isEmpty())
                m_user.remark(violation);
            return yes;
        }
    }

    TerminalUser& m_user;
    QList<bool>& m_answers;
    bool m_isSilent;
    qsizetype m_asked = 0;
    GuidedMap m_map;
    bool m_hasCalled = false;
};

} // namespace

void runGuidedSearch(TerminalUser& user)
{
    user.remark(GuidedSearchText::tr(
        "Stand on the start, mark it, and face an open spot. Answer y or n; undo takes an answer back."));
    QList<bool> answers;
    for (bool isReplay = false;; isReplay = true) {
        try {
            TerminalExplorer explorer(user, answers, isReplay);
            searchMaze(explorer);
            return;
        } catch (const Interruption interruption) {
            if (interruption == Interruption::EndOfInput) {
                user.remark(GuidedSearchText::tr("The input ended before the search did."));
                return;
            }
            user.remark(answers.isEmpty()
                            ? GuidedSearchText::tr("There is no answer to take back.")
                            : GuidedSearchText::tr("Answer undone. Go back to where you gave it."));
            answers = answers.first(std::max<qsizetype>(0, answers.size() - 1));
        }
    }
}

} // namespace rlab
