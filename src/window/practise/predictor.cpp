#include "window/practise/predictor.h"

#include "controls/dialogs.h"
#include "files/whole_file.h"
#include "practice/question_draw.h"
#include "trace/refusal.h"
#include "ui_main_window.h"
#include "window/window_parts.h"

#include <QRandomGenerator>

using namespace Qt::StringLiterals;

namespace rlab {
namespace {

struct Draw {
    RunPtr run;
    QList<Question> questions;
};

/// From the step on show, unless too little of the run is left after it.
Draw drawRound(const Lesson& lesson, const Options& options, const SnapshotPtr& here, std::uint64_t seed,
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
        throw Refusal(Predictor::tr("This run is too small to ask about. Choose a larger input."));
    return {run, questions};
}

} // namespace

Predictor::Predictor(WindowParts& parts) : m_parts(parts), m_channel(parts.worker)
{
    QuestionCard* card = parts.ui.questionCard;
    connect(parts.ui.actionPredict, &QAction::triggered, this, [this] { isActive() ? endRound() : start(); });
    connect(card, &QuestionCard::chosen, this, [this](int index) { answer(question().choices[index]); });
    connect(card, &QuestionCard::onwardsPressed, this,
            [this] { m_phase == Phase::Summary ? start() : goOn(); });
    connect(card, &QuestionCard::endPressed, this, &Predictor::endRound);
    connect(card, &QuestionCard::savePressed, this, &Predictor::saveSummary);
    connect(&parts.desks, &Desks::settled, this, &Predictor::closeIfLeft);
    connect(&parts.desks, &Desks::deskChanged, this, [this] {
        m_channel.cancel();
        setPhase(Phase::Off);
    });
    connect(&parts.appearance, &Appearance::changed, card,
            [this, card] { card->setTheme(m_parts.appearance.panesTheme()); });
    for (const auto& desk : parts.desks.all())
        connect(&desk->stage(), &Stage::gestureMade, this, &Predictor::answerOnStage);
}

void Predictor::start()
{
    Player& player = m_parts.player();
    m_parts.ui.actionPredict->setChecked(isActive());
    if (!player.snapshot() || player.isLoading())
        return;
    player.setPlaying(false);
    const Options options = player.lesson().sound(player.options());
    const SnapshotPtr here = options == player.options() ? player.snapshot() : nullptr;

    m_channel.attempt(
        [&lesson = player.lesson(), options, here, seed = QRandomGenerator::global()->generate64()](
            const std::stop_token& stop) { return drawRound(lesson, options, here, seed, stop); },
        [this, options](const Draw& draw) {
            m_parts.notice.dismiss();
            m_wentBack = false;
            m_desk = &m_parts.desks.current();
            m_desk->controls().putToolsAway();
            m_run = draw.run;
            m_round = Round(draw.questions);
            m_index = 0;
            m_step = question().step;
            m_given.reset();
            setPhase(Phase::Asking);
            m_parts.player().adopt(options, m_run, m_step);
        },
        [this](const Refusal& refusal) { m_parts.notice.complain(refusal.message()); });
}

void Predictor::ask()
{
    m_given.reset();
    m_wentBack = question().step < m_step;
    setPhase(Phase::Asking);
    goTo(question().step);
}

/// The way back is a cut: shown in reverse, it would pass the next answer.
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
    m_round.answer(choice);
    setPhase(Phase::Missed);
    if (!choice || choice->isRight())
        goOn();
}

void Predictor::answerOnStage(const QString& gesture)
{
    if (m_phase != Phase::Asking || m_desk->stage().describeGesture(gesture).isEmpty())
        return;
    const QList<Choice>& foreseen = question().choices;
    const auto match = std::ranges::find(foreseen, gesture, &Choice::gesture);
    Choice given{
        {}, Slip::Other, tr("Start from the current line, and work out each call's values as you go.")};
    if (match != foreseen.end())
        given = question().right().gesture == gesture ? question().right() : *match;
    given.text = m_desk->stage().describeGesture(gesture);
    answer(given);
}

void Predictor::goOn()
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

void Predictor::endRound()
{
    setPhase(m_phase == Phase::Summary || m_round.answered() == 0 ? Phase::Off : Phase::Summary);
}

/// Something else has taken the window to another run or step.
void Predictor::closeIfLeft()
{
    if (!isActive())
        return;
    if (const Snapshot& here = *m_parts.player().snapshot(); here.run() != m_run || here.index() != m_step)
        setPhase(Phase::Off);
    else if (m_phase == Phase::Asking && question().isAnsweredOnStage())
        m_desk->stage().setTakesPointer(true);
    else if (m_phase == Phase::Asking && m_index == 0 && m_desk->stage().canZoom())
        m_desk->stage().setFollowing(true);
}

void Predictor::setPhase(Phase phase)
{
    const Phase before = std::exchange(m_phase, phase);
    m_parts.ui.actionPredict->setChecked(isActive());
    if (before == Phase::Off && !isActive())
        return;
    if (before == Phase::Asking && question().isAnsweredOnStage() &&
        m_desk->player().snapshot()->run() == m_run)
        m_desk->stage().setTakesPointer(false);

    m_parts.transport.setLocked(isActive());
    m_parts.layout.setAsking(isActive());
    m_parts.ui.controls->setEnabled(!isActive());
    for (QAction* leak : {m_parts.ui.actionExport, m_parts.ui.actionWorksheet, m_parts.ui.actionAddStop})
        leak->setEnabled(!isActive());

    Workspace::Veil veil{{Secret::Future, Secret::Totals}, {}};
    if (phase == Phase::Asking || phase == Phase::Missed)
        veil = {Question::secrets(), question().prompt};
    else if (phase == Phase::Showing)
        veil.caption = question().answerCaption;
    else if (phase == Phase::Summary)
        veil = {{},
                Caption{m_round.summary().headline,
                        tr("Save the summary to keep each question, with your answer and the right one.")}};
    m_parts.workspace.setVeil(isActive() ? std::optional(veil) : std::nullopt);

    if (isActive())
        showCard();
    else
        m_run.reset();
    m_parts.window.setFocus();
}

void Predictor::showCard()
{
    if (m_phase == Phase::Summary) {
        m_parts.ui.questionCard->present({.place = {},
                                          .message = m_round.summary().reason.section(u'\n', 0, 4),
                                          .onwards = tr("Another round"),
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
        content.message =
            isOnStage ? m_desk->stage().gestureHelp() : tr("Click an answer, or press its number.");
        if (m_wentBack)
            content.message = tr("The run has gone back to an earlier step. %1").arg(content.message);
        content.onwards = tr("Show me");
    } else if (m_phase == Phase::Missed && m_given) {
        content.message =
            isOnStage ? tr("%1? %2").arg(m_given->text, feedbackOn(*m_given)) : feedbackOn(*m_given);
        content.onwards = tr("Show the step");
    } else {
        content.message = m_given && m_given->isRight() ? feedbackOn(right)
                                                        : tr("The answer: %1. %2").arg(right.text, right.why);
        content.onwards = m_index + 1 < m_round.questions().size() ? tr("Next question") : tr("Summary");
    }
    m_parts.ui.questionCard->present(content);
}

void Predictor::saveSummary()
{
    const QString text =
        tr("Recursion Lab, Predict: %1").arg(m_desk->lesson().title()) + u'\n' + m_round.transcript();
    askWhereToSave(
        &m_parts.window,
        {tr("Save the summary"), u"%1-predict.txt"_s.arg(m_desk->lesson().id()), tr("Text files (*.txt)")},
        [this, text](const QString& path) {
            if (const QString problem = WholeFile::save(path, text.toUtf8()); problem.isEmpty())
                m_parts.notice.inform(savedMessage(path));
            else
                m_parts.notice.complain(notSavedMessage(path, problem));
        });
}

} // namespace rlab
