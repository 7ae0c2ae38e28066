#include "lessons/catalogue/catalogue.h"
#include "lessons/fractal/model/fractal_run.h"
#include "lessons/maze/model/maze_run.h"
#include "practice/call_questions.h"
#include "practice/question_draw.h"
#include "practice/round.h"
#include "support/plain_recursion.h"
#include "support/runs.h"
#include "support/testing.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;
using namespace rlab;

namespace {

QList<Question> questionsOf(const QString& description, const Run& run, int count, int seed,
                            bool forPaper = false)
{
    return QuestionDraw{lessonWithId(description.section(u' ', 0, 0))->questionMakers(run), count,
                        static_cast<std::uint64_t>(seed), 0, forPaper}
        .from(run);
}

/// Judges a choice by the plain recursion alone.
class Examiner {
public:
    Examiner(const QString& description, const Run& run) : m_lesson(description.section(u' ', 0, 0))
    {
        if (m_lesson == u"hanoi" || m_lesson == u"adjacent")
            m_plain = (m_lesson == u"hanoi" ? plainHanoi : plainAdjacent)(run.maxDepth());
        else if (const auto* fractal = dynamic_cast<const FractalRun*>(&run))
            m_plain = plainFractal(fractal->setup().shape, fractal->setup().epsilon);
        else
            m_plain = plainMaze(static_cast<const MazeRun&>(run).maze());
    }

    bool isTrue(const Question& question, const QString& text) const
    {
        const int step = static_cast<int>(question.step);
        const PlainStep& here = m_plain.steps[step];
        switch (question.topic) {
        case Question::Topic::NextCall:
            return names(text, m_plain.steps[next(step, StepKind::Call)].stack.last());
        case Question::Topic::NextMove: return movesAlike(text, m_plain.output[here.moves]);
        case Question::Topic::AfterReturn:
            return text.startsWith(u"Line %1 of "_s.arg(lineAfterReturn(step))) &&
                   names(text, here.stack[here.stack.size() - 2]);
        case Question::Topic::Result:
            return text == (m_plain.steps[returnOf(step)].stage[u"explorer"][u"hasTreasure"].toBool()
                                ? u"true"_s
                                : u"false"_s);
        case Question::Topic::Calls:
            return numberIn(text) == m_plain.steps[returnOf(step)].calls - here.calls + 1;
        default: return numberIn(text) == deepestDuring(step);
        }
    }

private:
    static int numberIn(QString text) { return text.remove(QRegularExpression(uR"(\D)"_s)).toInt(); }

    static bool movesAlike(const QString& one, const QString& other)
    {
        static const QRegularExpression move(uR"((\d+).* from (.) to (.))"_s);
        return move.match(one).capturedTexts().mid(1) == move.match(other).capturedTexts().mid(1);
    }

    /// Whether the last brackets in `text` hold the call that the plain recursion knows as `identity`.
    bool names(const QString& text, const QString& identity) const
    {
        const QStringList arguments = text.section(u'(', -1).chopped(1).split(u", "_s);
        if (!text.endsWith(u')') || m_lesson == u"maze")
            return text.endsWith(identity);
        if (m_lesson != u"fractal")
            return identity ==
                   u"%1: %2→%3"_s.arg(arguments.last(), arguments.first(), arguments[arguments.size() - 2]);
        const QStringList exact = identity.split(u' ');
        return std::ranges::equal(exact, arguments.first(3), [](const QString& full, const QString& rounded) {
            return std::abs(full.toDouble() - rounded.toDouble()) <= 5.1e-4 * std::abs(full.toDouble());
        });
    }

    int next(int step, StepKind kind) const
    {
        while (m_plain.steps[++step].kind != kind) {
        }
        return step;
    }

    int returnOf(int begin) const
    {
        int step = next(begin, StepKind::Return);
        while (m_plain.steps[step].stack.size() != m_plain.steps[begin].stack.size())
            step = next(step, StepKind::Return);
        return step;
    }

    qsizetype deepestDuring(int begin) const
    {
        qsizetype deepest = 0;
        for (int step = begin, end = returnOf(begin); step < end; ++step)
            deepest = std::max(deepest, m_plain.steps[step].stack.size());
        return deepest;
    }

    /// Read off the listings, by how many of its calls the caller has had back.
    int lineAfterReturn(int step) const
    {
        const qsizetype level = m_plain.steps[step].stack.size();
        int earlier = 0;
        for (--step; m_plain.steps[step].kind != StepKind::Call || m_plain.steps[step].stack.size() >= level;
             --step)
            earlier += m_plain.steps[step].kind == StepKind::Return && m_plain.steps[step].stack.size() == level
                           ? 1
                           : 0;
        if (m_lesson == u"maze")
            return 13;
        return (m_lesson == u"fractal" ? 12 : 8) + 2 * earlier;
    }

    QString m_lesson;
    PlainRun m_plain;
};

} // namespace

class TestQuestions : public QObject {
    Q_OBJECT

private slots:
    void exactlyTheRightChoiceIsTrue_data()
    {
        QTest::addColumn<int>("topics");
        for (const char* run :
             {"hanoi discs=2", "hanoi discs=3", "hanoi discs=6", "adjacent discs=2", "adjacent discs=4",
              "maze rows=6 columns=7 seed=2", "maze rows=5 columns=5 loops seed=8", "maze gallery=middle"})
            QTest::newRow(run) << 5;
        for (const char* run : {"fractal depth=1 seed=3", "fractal depth=4 seed=7 left=2 right=-5",
                                "fractal mode=alternating", "maze example", "maze rows=14 columns=9 seed=2"})
            QTest::newRow(run) << 4;
        QTest::newRow("maze gallery=unreachable") << 3;
        QTest::newRow("maze gallery=loop fog") << 1;
    }

    void exactlyTheRightChoiceIsTrue()
    {
        QFETCH(int, topics);
        const QString description = QString::fromLatin1(QTest::currentDataTag());
        const RunPtr run = runOf(description);
        const Examiner examiner(description, *run);
        std::set<Question::Topic> asked;
        for (int seed = 1; seed <= 40; ++seed) {
            const QList<Question> questions = questionsOf(description, *run, 8, seed, seed % 2 == 0);
            for (const Question& question : questions) {
                asked.insert(question.topic);
                QCOMPARE(questions.count(question), 1);
                QVERIFY(question.step < question.answerStep && question.answerStep <= run->total().steps);
                QVERIFY(question.choices.size() >= 3 && question.choices.size() <= Question::maxChoices);
                QCOMPARE(std::ranges::count_if(question.choices, &Choice::isRight), 1);
                for (const Choice& choice : question.choices) {
                    const QString where = u"seed %1: %2 %3 %4"_s.arg(seed).arg(
                        question.prompt.reason, question.prompt.headline, choice.text);
                    QVERIFY2(examiner.isTrue(question, choice.text) == choice.isRight(), qPrintable(where));
                    QVERIFY2(std::ranges::count(question.choices, choice.text, &Choice::text) == 1 &&
                                 !choice.why.isEmpty(),
                             qPrintable(where));
                }
            }
        }
        QCOMPARE(std::ssize(asked), topics);
    }

    void wrongChoicesAreWhatTheMisconceptionsGive()
    {
        const RunPtr run = runOf(u"hanoi discs=3"_s);
        const auto choicesAt = [&run](const QString& position, Question::Topic topic) {
            QMap<Misconception, QString> choices;
            for (const QuestionMaker& ask : lessonWithId(u"hanoi"_s)->questionMakers(*run)) {
                const std::optional<Question> question =
                    ask(*run->snapshot(Position::parse(position).stepIn(*run)));
                for (const Choice& choice :
                     question && question->topic == topic ? question->choices : QList<Choice>())
                    choices.insert(choice.misconception, choice.text);
            }
            return choices;
        };
        const QMap<Misconception, QString> call = choicesAt(u"call:5-1"_s, Question::Topic::NextCall);
        QCOMPARE(call[Misconception::None], u"hanoi(B, A, C, 2)"_s);
        QCOMPARE(call[Misconception::Loop], u"hanoi(A, B, C, 2)"_s);
        QCOMPARE(call[Misconception::SharedVariables], u"hanoi(A, C, B, 0)"_s);
        const QMap<Misconception, QString> calls = choicesAt(u"call:1"_s, Question::Topic::Calls);
        QCOMPARE(calls[Misconception::FirstCallNotCounted], u"6 calls"_s);
        QCOMPARE(calls[Misconception::BaseCaseEndsAll], u"3 calls"_s);
        QCOMPARE(choicesAt(u"return:3"_s, Question::Topic::AfterReturn)[Misconception::BaseCaseEndsAll],
                 u"None: the program ends"_s);
    }

    /// A line that stores a result is finished first, in a lesson and in a program alike.
    void oneRuleSaysWhereAReturnLeads()
    {
        for (const QString& description : {u"maze example"_s, u"program example=fibonacci"_s}) {
            const RunPtr run = runOf(description);
            int asked = 0;
            for (Count step = 1; step < run->total().steps; ++step) {
                const SnapshotPtr here = run->snapshot(step);
                if (const std::optional<Question> question = askWhereReturnLeads(*here)) {
                    const int calling = here->lineAt(here->step().level - 1);
                    QVERIFY(question->right().text.startsWith(u"Line %1 of "_s.arg(calling + 1)));
                    ++asked;
                }
            }
            QCOMPARE(asked, description.startsWith(u"maze") ? 2 : 25);
        }
    }

    void theLargestRunsAreAskedAboutExactly()
    {
        const RunPtr run = runOf(u"adjacent discs=64"_s);
        const QList<Question> questions = questionsOf(u"adjacent"_s, *run, 10, 1);
        QCOMPARE(questions.size(), 10);
        const auto counting = std::ranges::find(questions, Question::Topic::Calls, &Question::topic);
        const auto discs = static_cast<unsigned>(65 - run->snapshot(counting->step)->step().level);
        QCOMPARE(counting->right().text, callsPhrase((power(3, discs) - 1) / 2));
    }

    void theRightChoiceStandsInEveryPlace()
    {
        const RunPtr run = runOf(u"hanoi discs=4"_s);
        QList<int> places(Question::maxChoices);
        for (int seed = 1; seed <= 20; ++seed) {
            for (const Question& question : questionsOf(u"hanoi"_s, *run, 8, seed))
                ++places[question.choices.indexOf(question.right())];
        }
        QVERIFY(std::ranges::min(places) >= 15);
    }

    void mazeCallsAreAskedAboutWhetherTheySucceedOrFail()
    {
        const RunPtr run = runOf(u"maze"_s);
        QStringList answers;
        for (int seed = 1; seed <= 10; ++seed) {
            for (const Question& question : questionsOf(u"maze"_s, *run, 8, seed))
                answers << question.right().text;
        }
        QVERIFY(answers.count(u"true"_s) >= 5 && answers.count(u"false"_s) >= 5);
    }

    void onPaperNoFigureShowsTheCallThatIsAskedFor()
    {
        const RunPtr run = runOf(u"hanoi discs=3"_s);
        for (int seed = 1; seed <= 40; ++seed) {
            const QList<Question> questions = questionsOf(u"hanoi"_s, *run, 5, seed, true);
            QStringList figures;
            for (const Question& question : questions) {
                const SnapshotPtr figure = run->snapshot(question.step);
                for (int depth = 1; depth <= figure->step().level; ++depth)
                    figures << toDigits(figure->call(depth).beginStep());
            }
            for (const Question& question : questions)
                QVERIFY(question.topic != Question::Topic::NextCall ||
                        !figures.contains(toDigits(question.answerStep)));
        }
    }

    void aSummaryNamesTheCommonestSlipFirst()
    {
        const QList<Question> questions = questionsOf(u"hanoi"_s, *runOf(u"hanoi"_s), 5, 1);
        Round round(questions);
        round.answer(questions[0].right());
        round.answer(Choice{u"a"_s, Misconception::Loop});
        round.answer(Choice{u"b"_s, Misconception::SharedVariables});
        round.answer(Choice{u"c"_s, Misconception::SharedVariables});
        round.answer(std::nullopt);
        QCOMPARE(round.summary().headline, u"1 of 5 right"_s);
        QCOMPARE(
            round.summary().reason,
            u"Missed 2 times: Each call has its own variables\nMissed 1 time: Recursion is not a loop\n1 question got no answer."_s);
        QCOMPARE(round.transcript().count(u"The right answer"_s), 4);
    }
};

RLAB_REGISTER_TEST(TestQuestions, "questions")
#include "test_questions.moc"
