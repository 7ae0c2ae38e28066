#include "support/runs.h"
#include "support/testing.h"
#include "trace/motion.h"
#include "trace/navigation.h"

using namespace Qt::StringLiterals;
using namespace rlab;

class TestNavigation : public QObject {
    Q_OBJECT

    /// The steps at which Step should stop, found by looking at each.
    static QList<Count> stopsOf(const Run& run, const Stride& stride)
    {
        // With nothing to draw there are no moves, and calls stand in for them.
        const StepSize size = stride.size == StepSize::Move && !run.hasMoves() ? StepSize::Call : stride.size;
        QList<Count> stops{0};
        for (Count step = 1; step <= run.total().steps; ++step) {
            const SnapshotPtr here = run.snapshot(step);
            const Step& taken = here->step();
            bool counts = stride.size == StepSize::Line;
            counts |= size == StepSize::Call && taken.kind == StepKind::Call;
            counts |= size == StepSize::Move && here->done().moves > run.snapshot(step - 1)->done().moves;
            const bool endsTrustedCall = taken.kind == StepKind::Return && taken.level - 1 == stride.detail &&
                                         (size != StepSize::Move || here->call(taken.level).size.moves > 0);
            const int deepest = size == StepSize::Call && stride.detail != Stride::fullDetail
                                    ? stride.detail + 1
                                    : stride.detail;
            if ((counts && taken.level <= deepest) || endsTrustedCall || here->atEnd())
                stops << step;
        }
        return stops;
    }

private slots:
    static void stopsAtTheSamePlacesBothWays_data() { addSmallRunRows(); }

    void stopsAtTheSamePlacesBothWays()
    {
        QFETCH(QString, description);
        const RunPtr run = runOf(description);
        for (const StepSize size : {StepSize::Line, StepSize::Call, StepSize::Move}) {
            for (const int detail : {1, 2, 3, Stride::fullDetail}) {
                const Stride stride{size, detail};
                const QList<Count> stops = stopsOf(*run, stride);
                for (int stop = 0; stop < stops.size(); ++stop) {
                    QCOMPARE(stepForward(*run, stops[stop], stride), stops.value(stop + 1, stops.last()));
                    QCOMPARE(stepForward(*run, stops[stop], stride, 3), stops.value(stop + 3, stops.last()));
                    QCOMPARE(stepBack(*run, stops[stop], stride), stops.value(stop - 1, 0));
                }
            }
        }
    }

    static void overAndOutEndAtTheReturn_data() { addSmallRunRows(); }

    void overAndOutEndAtTheReturn()
    {
        QFETCH(QString, description);
        const RunPtr run = runOf(description);
        for (Count number = 1; number <= run->total().calls; ++number) {
            const SnapshotPtr begun = run->snapshot(run->stepOf(&Counts::calls, number));
            const Call call = begun->call(begun->step().level);
            const Count before = call.beginStep() - 1;
            QCOMPARE(stepOver(*run, before, {}), call.returnStep());
            QCOMPARE(stepBackOver(*run, call.returnStep(), {}), before);
            QCOMPARE(stepOver(*run, call.beginStep(), {}), Count(call.beginStep() + 1));
            QCOMPARE(stepBackOver(*run, call.beginStep(), {}), before);
            QCOMPARE(stepOut(*run, call.beginStep() + 1), call.returnStep());

            const SnapshotPtr returned = run->snapshot(call.returnStep());
            QCOMPARE((Motion{run->snapshot(before), returned}.trustedCall()), call);
            QCOMPARE((Motion{returned, run->snapshot(before)}.trustedCall()), call);
            QVERIFY(!(Motion{run->snapshot(call.returnStep() - 1), returned}.trustedCall()));
        }
    }

    static void runsToALineABaseCaseOrAReturn_data() { addSmallRunRows(); }

    void runsToALineABaseCaseOrAReturn()
    {
        QFETCH(QString, description);
        const RunPtr run = runOf(description);
        const auto check = [&](const std::function<Count(const Count&)>& jump, const Run::StepTest& isGoal) {
            std::optional<Count> next;
            for (Count from = run->total().steps; from >= 0; --from) {
                if (next)
                    QCOMPARE(jump(from), *next);
                else
                    QVERIFY(!errorOf([&] { jump(from); }).isEmpty());
                if (isGoal(run->snapshot(from)->step()))
                    next = from;
            }
        };
        check([&](const Count& from) { return runToBaseCase(*run, from); },
              [](const Step& step) { return step.beginsBaseCase; });
        check([&](const Count& from) { return runToReturn(*run, from); },
              [](const Step& step) { return step.kind == StepKind::Return; });
        for (int line = 1; line <= run->listing().lines.size(); ++line)
            check([&](const Count& from) { return runToLine(*run, from, line); },
                  [line](const Step& step) { return step.line == line; });
    }

    void runningToAnyLineOfAVastRunEnds()
    {
        for (const QString& description :
             {u"hanoi discs=64"_s, u"adjacent discs=64"_s, u"fractal depth=30"_s}) {
            const RunPtr run = runOf(description);
            const Count from = run->total().steps / 3;
            for (int line = 1; line <= run->listing().lines.size(); ++line) {
                if (run->reachesLine(line))
                    QCOMPARE(run->snapshot(runToLine(*run, from, line))->step().line, line);
                else
                    QVERIFY(errorOf([&] { runToLine(*run, from, line); }).startsWith(u"No step"));
            }
        }
    }

    void sixtyFourDiscsAreThreeMotions()
    {
        const RunPtr run = runOf(u"hanoi discs=64"_s);
        QStringList headlines;
        for (Count step = 0; step < run->total().steps;) {
            const Count from = std::exchange(step, stepForward(*run, step, {StepSize::Move, 1}));
            headlines << Motion{run->snapshot(from), run->snapshot(step)}.caption().headline;
        }
        QCOMPARE(headlines,
                 (QStringList{u"hanoi(A, C, B, 63) keeps its promise"_s, u"Move disc 64 from A to C"_s,
                              u"hanoi(B, A, C, 63) keeps its promise"_s,
                              u"The first call returns: the puzzle is solved"_s}));
    }

    void aTrustedCallSaysWhatItStoodFor()
    {
        const RunPtr run = runOf(u"adjacent discs=4"_s);
        const SnapshotPtr before = run->snapshot(3);
        const SnapshotPtr after = run->snapshot(stepOver(*run, 3, {}));
        QCOMPARE((Motion{before, after}.caption().headline), u"move(A, C, 3) keeps its promise"_s);
        QCOMPARE((Motion{before, after}.caption().reason),
                 u"13 calls (this one included) and 26 moves, shown as one."_s);
        QCOMPARE((Motion{after, before}.caption().reason), u"13 calls and 26 moves, undone as one."_s);
        QCOMPARE(
            (Motion{after, run->snapshot(4)}.caption()),
            (Caption{u"Back to the start of move(A, C, 3)"_s, u"12 calls and 26 moves, undone as one."_s}));
    }
};

RLAB_REGISTER_TEST(TestNavigation, "navigation")
#include "test_navigation.moc"
