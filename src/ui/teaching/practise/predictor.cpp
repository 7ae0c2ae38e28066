#include "ui/teaching/practise/predictor.h"

#include "core/atomic_file.h"
#include "core/input_error.h"
#include "practice/question_draw.h"
#include "ui/widgets/dialogs.h"
#include "ui/window/window_parts.h"

#include "ui/teaching/practise/question_card.h"
#include "ui/theme/widget_style.h"
#include <QAction>
#include <QKeyEvent>
#include <QRandomGenerator>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct Draw {
    RunPtr run;
    QList<Question> questions;
};

/// Picks questions from the current step onwards, or from the whole run if that gives too few.
Draw pickQuestions(const Lesson& lesson, const Options& options, const SnapshotPtr& here, std::uint64_t seed,
                   const std::stop_token& stop)
{
    const RunPtr run = here ? here->run() : lesson.makeRun(options, stop);
    if (!run)
        return {};
    QuestionDraw draw{lesson.questionMakers(*run), Predictor::questionsInARound, seed,
                      here ? here->index() : 0};
    QList<Question> questions = draw.from(*run);
    if (questions.size() < draw.count && std::exchange(draw.firstStep, 0) > 0)
        questions = draw.from(*run);
    if (questions.isEmpty())
        throw InputError(Predictor::tr("This run is too small to ask about. Choose a larger input."));
    return {run, questions};
}

} // namespace

Predictor::Predictor(WindowParts& parts, QAction& action, QuestionCard& card)
    : m_parts(parts), m_action(action), m_card(card), m_jobs(parts.session.worker)
{
    parts.window.installEventFilter(this);
    connect(&action, &QAction::triggered, this, [this] { isActive() ? endRound() : start(); });
    connect(&card, &QuestionCard::chosen, this, [this](int index) { answer(question().choices[index]); });
    connect(&card, &QuestionCard::continueClicked, this,
            [this] { m_phase == Phase::Summary ? start() : advance(); });
    connect(&card, &QuestionCard::endPressed, this, &Predictor::endRound);
    connect(&card, &QuestionCard::savePressed, this, &Predictor::saveSummary);
    connect(&parts.session.lessons, &OpenLessons::idle, this, &Predictor::syncWithPlayer);
    connect(&parts.session.lessons, &OpenLessons::currentChanged, this, [this] {
        m_jobs.cancel();
        setPhase(Phase::Off);
    });
    connect(&parts.appearance, &Appearance::changed, this, [this] {
        const Theme& theme = m_parts.appearance.panesTheme();
        const QString sheet = theme == m_parts.appearance.controlsTheme() ? QString() : styleSheetOf(theme);
        if (m_card.styleSheet() != sheet)
            m_card.setStyleSheet(sheet);
        m_card.setTheme(theme);
    });
    for (const auto& lesson : parts.session.lessons.all())
        connect(parts.lessonViews.of(lesson->lesson()).stage.get(), &Stage::gestureMade, this,
                &Predictor::answerOnStage);
}

Stage& Predictor::stage() const
{
    return *m_parts.lessonViews.of(m_lesson->lesson()).stage;
}

void Predictor::start()
{
    Player& player = m_parts.player();
    m_action.setChecked(isActive());
    if (!player.snapshot() || player.isLoading())
        return;
    if (player.snapshot()->run()->isComparison()) {
        m_parts.notice.showBriefly(tr("Questions are about one run. Choose a lesson first."));
        return;
    }
    player.setPlaying(false);
    const Options options = baseOptions(player.lesson(), player.options());
    const SnapshotPtr here = options == player.options() ? player.snapshot() : nullptr;

    m_jobs.submit([&lesson = player.lesson(), options, here, seed = QRandomGenerator::global()->generate64()](
                      const std::stop_token& stop) { return pickQuestions(lesson, options, here, seed, stop); },
                  [this, options, origin = Origin{player.options(), player.snapshot()}](const Draw& draw) {
                      m_origin = origin;
                      m_parts.notice.dismiss();
                      m_wentBack = false;
                      m_lesson = &m_parts.session.lessons.current();
                      m_parts.lessonViews.current().controls->stopEditing();
                      m_run = draw.run;
                      m_round = Round(draw.questions);
                      m_index = 0;
                      m_step = question().step;
                      m_given.reset();
                      setPhase(Phase::Asking);
                      m_parts.player().adopt(options, m_run, m_step);
                  },
                  [this](const InputError& error) { m_parts.notice.showError(error.message()); });
}

void Predictor::ask()
{
    m_given.reset();
    m_wentBack = question().step < m_step;
    setPhase(Phase::Asking);
    goTo(question().step);
}

/// Going back is not animated, because the animation would pass through the next answer.
void Predictor::goTo(const Count& step)
{
    if (std::exchange(m_step, step) > step)
        m_parts.player().seek(step);
    else
        m_parts.player().go([step](const Run&, const Count&) { return step; });
}

void Predictor::answer(const std::optional<Choice>& choice)
{
    if (m_phase != Phase::Asking)
        return;
    m_given = choice;
    if (m_index == m_round.answered())
        m_round.answer(choice);
    setPhase(Phase::Missed);
    if (!choice || choice->isRight())
        advance();
}

void Predictor::answerOnStage(const QString& gesture)
{
    if (m_phase != Phase::Asking || stage().describeGesture(gesture).isEmpty())
        return;
    const QList<Choice>& knownChoices = question().choices;
    const auto match = std::ranges::find(knownChoices, gesture, &Choice::gesture);
    Choice given{{},
                 Misconception::Other,
                 tr("Start from the current line, and work out each call's values as you go.")};
    if (match != knownChoices.end())
        given = question().right().gesture == gesture ? question().right() : *match;
    given.text = stage().describeGesture(gesture);
    answer(given);
}

void Predictor::advance()
{
    if (m_phase == Phase::Asking) {
        answer(std::nullopt);
    } else if (m_phase == Phase::Missed) {
        setPhase(Phase::Showing);
        goTo(question().answerStep);
    } else if (m_phase == Phase::Showing && m_index + 1 < m_round.questions().size()) {
        ++m_index;
        ask();
    } else {
        endRound();
    }
}

void Predictor::goBack()
{
    if (m_phase == Phase::Missed || m_phase == Phase::Showing) {
        ask();
    } else if (m_phase == Phase::Asking && m_index > 0) {
        // The first change closes this question, and the second shows the one before it.
        setPhase(Phase::Missed);
        --m_index;
        setPhase(Phase::Showing);
        goTo(question().answerStep);
    }
}

void Predictor::endRound()
{
    const Origin origin = m_origin;
    const bool hasLeftOrigin = m_phase != Phase::Summary;
    setPhase(hasLeftOrigin && m_round.answered() > 0 ? Phase::Summary : Phase::Off);
    if (!hasLeftOrigin)
        return;
    m_run = isActive() ? origin.snapshot->run() : nullptr;
    m_step = origin.snapshot->index();
    m_parts.player().adopt(origin.options, origin.snapshot->run(), m_step);
}

/// Esc and the choices' letters are shortcuts of other commands too. During a round, they are the round's.
bool Predictor::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (!isActive() || (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress))
        return false;
    const auto* key = static_cast<const QKeyEvent*>(event);
    const int choice = key->key() - Qt::Key_A;
    // A clicker's button for a blank screen sends B.
    const bool blanks = key->key() == Qt::Key_B && m_parts.window.isFullScreen();
    const bool isChoice = m_phase == Phase::Asking && !question().isAnsweredOnStage() && choice >= 0 &&
                          choice < question().choices.size() && !blanks;
    if (key->modifiers() != Qt::NoModifier || (!isChoice && key->key() != Qt::Key_Escape))
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress && !key->isAutoRepeat())
        isChoice ? answer(question().choices[choice]) : endRound();
    return true;
}

/// Ends the round if something else has moved the player to another run or step. Otherwise prepares the stage
/// for the question.
void Predictor::syncWithPlayer()
{
    if (!isActive())
        return;
    if (const Snapshot& here = *m_parts.player().snapshot(); here.run() != m_run || here.index() != m_step)
        setPhase(Phase::Off);
    else if (m_phase == Phase::Asking && question().isAnsweredOnStage())
        stage().setInteractive(true);
    else if (m_phase == Phase::Asking && m_index == 0 && stage().canZoom())
        stage().setFollowing(true);
}

void Predictor::setPhase(Phase phase)
{
    const Phase before = std::exchange(m_phase, phase);
    m_action.setChecked(isActive());
    if (before == Phase::Off && !isActive())
        return;
    if (before == Phase::Asking && question().isAnsweredOnStage() &&
        m_lesson->player().snapshot()->run() == m_run)
        stage().setInteractive(false);

    if (before == Phase::Off || !isActive())
        emit activeChanged();

    RunView::QuizOverride quiz{{HiddenElement::Future, HiddenElement::Totals}, {}};
    if (phase == Phase::Asking || phase == Phase::Missed)
        quiz = {Question::hiddenElements(), question().prompt};
    else if (phase == Phase::Showing)
        quiz.caption = question().answerCaption;
    else if (phase == Phase::Summary)
        quiz = {{},
                Caption{m_round.summary().headline,
                        tr("Save the summary to keep each question, with your answer and the right one.")}};
    m_parts.runView.setQuizOverride(isActive() ? std::optional(quiz) : std::nullopt);

    if (isActive()) {
        showCard();
    } else {
        m_run.reset();
        m_origin = {};
    }
    m_parts.window.setFocus();
}

void Predictor::showCard()
{
    if (m_phase == Phase::Summary) {
        m_card.present({.place = {},
                        .message = m_round.summary().reason.section(u'\n', 0, 4),
                        .continueText = tr("Another round"),
                        .isSummary = true});
        return;
    }
    const bool isOnStage = question().isAnsweredOnStage();
    const Choice& right = question().right();
    QuestionCard::Content content{tr("Question %1 of %2").arg(m_index + 1).arg(m_round.questions().size()),
                                  {},
                                  {},
                                  isOnStage ? QList<Choice>() : question().choices,
                                  m_phase == Phase::Asking,
                                  m_given,
                                  m_phase == Phase::Showing};
    if (m_phase == Phase::Asking) {
        content.message = isOnStage ? stage().gestureHelp() : tr("Click an answer, or press its letter.");
        if (m_wentBack)
            content.message = tr("The run has gone back to an earlier step. %1").arg(content.message);
        content.continueText = tr("Show me");
    } else if (m_phase == Phase::Missed && m_given) {
        content.message =
            isOnStage ? tr("%1? %2").arg(m_given->text, feedbackOn(*m_given)) : feedbackOn(*m_given);
        content.continueText = tr("Show the step");
    } else {
        content.message = m_given && m_given->isRight() ? feedbackOn(right)
                                                        : tr("The answer: %1. %2").arg(right.text, right.why);
        content.continueText = m_index + 1 < m_round.questions().size() ? tr("Next question") : tr("Summary");
    }
    m_card.present(content);
}

void Predictor::saveSummary()
{
    const QString text =
        tr("Recursion Lab, Predict: %1").arg(m_lesson->lesson().title()) + u'\n' + m_round.transcript();
    askWhereToSave(
        &m_parts.window,
        {tr("Save the summary"), u"%1-predict.txt"_s.arg(m_lesson->lesson().id()), tr("Text files (*.txt)")},
        [this, text](const QString& path) {
            if (const QString problem = AtomicFile::save(path, text.toUtf8()); problem.isEmpty())
                m_parts.notice.showBriefly(savedMessage(path));
            else
                m_parts.notice.showError(notSavedMessage(path, problem));
        });
}

} // namespace rlab
