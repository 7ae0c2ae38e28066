#include "playback/player.h"
#include "core/logging.h"
#include "lessons/capabilities.h"

namespace rlab {
namespace {

constexpr int stepMilliseconds = 550;
constexpr int trustMilliseconds = 1000;
constexpr int frameMilliseconds = 16;

} // namespace

Player::JobResult Player::JobResult::at(const Run& run, const Count& step)
{
    constexpr int linesOnAScreen = 64;
    const SnapshotPtr snapshot = run.snapshot(step);
    return {snapshot, OutputPage::tail(*snapshot, linesOnAScreen), std::nullopt};
}

Player::Player(const Lesson& lesson, Worker& worker) : m_lesson(lesson), m_jobs(worker)
{
    m_playClock.setTimerType(Qt::PreciseTimer);
    setSpeed(m_stepsPerSecond);
    connect(&m_playClock, &QTimer::timeout, this, &Player::playOn);
    connect(&m_animator, &Animator::advanced, this, &Player::motionAdvanced);
}

void Player::load(const Options& options, const Position& position)
{
    beginLoad(options, [&lesson = m_lesson, options, position](const std::stop_token& stop) -> JobResult {
        const RunPtr run = lesson.makeRun(options, stop);
        return run ? JobResult::at(*run, position.stepIn(*run)) : JobResult{};
    });
}

void Player::cancelRequests()
{
    setPlaying(false);
    m_jumps.clear();
    m_jobs.cancel();
    m_loading = false;
}

void Player::remake()
{
    if (!snapshot())
        return;
    beginLoad(m_options,
              [&lesson = m_lesson, options = m_options, before = snapshot()](const std::stop_token& stop) {
                  const RunPtr run = remakeRun(lesson, options, *before->run(), stop);
                  if (!run)
                      return JobResult{};
                  // An example in another programming language has other steps.
                  const Count last = run->total().steps;
                  return JobResult::at(*run, before->atEnd() ? last : std::min(before->index(), last));
              });
}

void Player::adopt(const Options& options, const RunPtr& run, const Count& step)
{
    beginLoad(options, [run, step](const std::stop_token&) { return JobResult::at(*run, step); });
}

void Player::beginLoad(const Options& options, const std::function<JobResult(const std::stop_token&)>& solve)
{
    qCDebug(lcPlayback) << "loading" << m_lesson.id() << options.keys();
    cancelRequests();
    m_requestedOptions = options;
    m_jobs.submit(
        solve, [this, options](const JobResult& result) { finishLoad(options, result); },
        [this, options](const InputError& error) { finishLoad(options, {nullptr, {}, error}); });
    m_loading = true;
    emit loadingChanged();
}

void Player::finishLoad(const Options& options, const JobResult& result)
{
    m_loading = false;
    emit loadingChanged();
    if (result.error) {
        m_jumps.clear();
        emit requestFailed(*result.error);
        if (isIdle())
            emit idle();
    } else if (result.snapshot) {
        m_options = options;
        m_pauseStep = -1;
        // A jump within the current run is not a step, so neither its motion nor its caption may reveal what it
        // skips.
        show(result, snapshot() && snapshot()->run() == result.snapshot->run() ? 0 : stepMilliseconds);
    }
}

void Player::go(Jump jump)
{
    setPlaying(false);
    enqueue(std::move(jump), stepMilliseconds);
}

void Player::seek(const Count& step)
{
    seek(Position{Position::Kind::Step, step});
}

void Player::seek(const Position& position)
{
    setPlaying(false);
    m_jumps.clear();
    enqueue([position](const Run& run, const Count&) { return position.stepIn(run); }, 0);
}

void Player::step()
{
    go([stride = m_stride](const Run& run, const Count& from) { return stepForward(run, from, stride); });
}

void Player::stepBack()
{
    goByStride(rlab::stepBack);
}

void Player::stepOver()
{
    goByStride(rlab::stepOver);
}

void Player::stepBackOver()
{
    goByStride(rlab::stepBackOver);
}

void Player::stepOut()
{
    go(rlab::stepOut);
}

void Player::runToBaseCase()
{
    go(rlab::runToBaseCase);
}

void Player::runToReturn()
{
    go(rlab::runToReturn);
}

void Player::restart()
{
    seek(0);
}

void Player::toEnd()
{
    seek(Position{Position::Kind::End});
}

void Player::goByStride(Count (*navigate)(const Run&, const Count&, const Stride&))
{
    go([navigate, stride = m_stride](const Run& run, const Count& from) {
        return navigate(run, from, stride);
    });
}

void Player::enqueue(Jump jump, int milliseconds)
{
    m_jumps << std::move(jump);
    m_jumpMilliseconds = milliseconds;
    sendJumps();
}

void Player::sendJumps()
{
    if (m_jobs.isBusy() || m_jumps.isEmpty() || !snapshot())
        return;
    m_jobs.submit(
        [from = snapshot(), jumps = std::exchange(m_jumps, {})](const std::stop_token&) {
            Count step = from->index();
            std::optional<InputError> refused;
            for (const Jump& jump : jumps) {
                try {
                    step = jump(*from->run(), step);
                } catch (const InputError& error) {
                    refused = error;
                }
            }
            JobResult result = JobResult::at(*from->run(), step);
            result.error = refused;
            return result;
        },
        [this, milliseconds = m_jumpMilliseconds](const JobResult& result) { show(result, milliseconds); });
}

void Player::show(const JobResult& result, int milliseconds)
{
    const bool newRun = !snapshot() || snapshot()->run() != result.snapshot->run();
    if (newRun || snapshot()->index() != result.snapshot->index()) {
        if (!newRun && milliseconds == stepMilliseconds && !isPlaying() &&
            Motion{snapshot(), result.snapshot}.trustedCall())
            milliseconds = trustMilliseconds;
        m_selectedDepth = 0;
        m_recentOutput = result.output;
        m_animator.moveTo(result.snapshot, m_animates ? milliseconds : std::min(milliseconds, 1));
        if (newRun)
            emit loaded();
        emit snapshotChanged();
    }
    if (result.error)
        emit requestFailed(*result.error);
    if (isPlaying() && snapshot()->index() == m_pauseStep)
        m_jumps.clear();
    if ((snapshot()->atEnd() || snapshot()->index() == m_pauseStep) && m_jumps.isEmpty())
        setPlaying(false);
    sendJumps();
    if (isIdle())
        emit idle();
}

void Player::setStride(const Stride& stride)
{
    if (std::exchange(m_stride, stride) != stride)
        emit strideChanged();
}

void Player::setPlaying(bool playing)
{
    if (playing == isPlaying())
        return;
    if (playing) {
        m_playClock.start();
        m_sinceTick.start();
        m_stepsDue = 0;
        enqueue(
            [playOne = playJump(1)](const Run& run, const Count& from) {
                return from == run.total().steps ? Count(0) : playOne(run, from);
            },
            snapshot() && snapshot()->atEnd() ? 0 : std::min(stepMilliseconds, m_playClock.interval()));
    } else {
        m_playClock.stop();
    }
    emit playingChanged();
}

void Player::setSpeed(double stepsPerSecond)
{
    m_stepsPerSecond = stepsPerSecond;
    m_playClock.setInterval(std::max(frameMilliseconds, static_cast<int>(1000 / stepsPerSecond)));
    m_sinceTick.start();
}

Player::Jump Player::playJump(int steps) const
{
    return [steps, stride = m_stride, pause = m_pauseStep](const Run& run, const Count& from) {
        const Count next = stepForward(run, from, stride, steps);
        return from < pause ? std::min(next, pause) : next;
    };
}

void Player::playOn()
{
    // Above one step per frame, playing skips steps. It does not catch up after a stall.
    const qint64 elapsed = std::min<qint64>(m_sinceTick.restart(), 100);
    const bool oneATick = m_playClock.interval() > frameMilliseconds;
    m_stepsDue += oneATick ? 1 : static_cast<double>(elapsed) * m_stepsPerSecond / 1000;
    const int steps = static_cast<int>(m_stepsDue);
    m_stepsDue -= steps;
    if (steps == 0 || !m_jumps.isEmpty())
        return;
    enqueue(playJump(steps), std::min(trustMilliseconds, m_playClock.interval() * 9 / 10));
}

void Player::selectDepth(int depth)
{
    const int selected = snapshot() && depth <= snapshot()->step().level ? depth : 0;
    if (std::exchange(m_selectedDepth, selected) != selected)
        emit selectionChanged();
}

} // namespace rlab
