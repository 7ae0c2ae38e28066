#include "lessons/catalogue/catalogue.h"
#include "lessons/hanoi/model/tower_listing.h"
#include "lessons/hanoi/model/tower_run.h"
#include "playback/output_model.h"
#include "playback/player.h"
#include "playback/stack_model.h"
#include "support/runs.h"
#include "support/testing.h"

#include <QAbstractItemModelTester>
#include <QRandomGenerator>
#include <QSemaphore>
#include <QSignalSpy>

using namespace Qt::StringLiterals;
using namespace rlab;

namespace {

/// The towers, with a solver that notes its thread, and a size that waits until it is told to stop.
class WatchedLesson final : public Lesson {
public:
    QString id() const override { return {}; }
    QString title() const override { return {}; }
    QString summary() const override { return {}; }
    QList<OptionSpec> optionSpecs() const override { return {}; }
    QList<QuestionMaker> questionMakers(const Run& /*run*/) const override { return {}; }

    mutable std::atomic<int> solvedOffInterface = 0;
    mutable std::atomic<int> solvedOnInterface = 0;
    mutable QSemaphore stalled;

private:
    class WatchedRun final : public ComputedRun<TowerVars> {
    public:
        using ComputedRun::ComputedRun;

    private:
        SnapshotPtr makeSnapshot(SolverState<TowerVars> state) const override
        {
            return std::make_shared<TowerSnapshot>(*this, std::move(state), Puzzle::Hanoi, maxDepth());
        }
        std::string_view outputLine(const TowerVars& /*vars*/, std::string& /*buffer*/) const override
        {
            return "move";
        }
    };

    RunPtr solve(const OptionReader& options, const std::stop_token& stop) const override
    {
        if (options.has(u"endless"_s)) {
            stalled.release();
            while (!stop.stop_requested())
                QThread::msleep(1);
            return nullptr;
        }
        return std::make_shared<WatchedRun>(towerListing(Puzzle::Hanoi), [this](TowerTracer& tracer) {
            ++(QThread::currentThread() == QCoreApplication::instance()->thread() ? solvedOnInterface
                                                                                  : solvedOffInterface);
            solveHanoi(tracer, 10);
        });
    }
};

} // namespace

class TestPlayer : public QObject {
    Q_OBJECT

    Worker m_worker;

    static void waitUntilIdle(const Player& player)
    {
        // On Windows, waiting for more events would block even after the last one has been handled.
        for (; !player.isIdle(); QThread::yieldCurrentThread())
            QCoreApplication::processEvents();
    }

    std::unique_ptr<Player> playerOf(const QString& description)
    {
        auto player = std::make_unique<Player>(*findLesson(description.section(u' ', 0, 0))->lesson, m_worker);
        player->load(optionsOf(description.section(u' ', 1)), {});
        waitUntilIdle(*player);
        return player;
    }

private slots:
    static void backAndSeekGiveWhatForwardGave_data() { addSmallRunRows(); }

    void backAndSeekGiveWhatForwardGave()
    {
        QFETCH(QString, description);
        const auto player = playerOf(description);
        const auto state = [&] {
            waitUntilIdle(*player);
            return everythingIn(*player->snapshot()) + player->recentOutput().lines.join(u'\n');
        };
        QStringList forwards{state()};
        while (!player->snapshot()->atEnd()) {
            player->step();
            forwards << state();
        }
        for (qsizetype step = forwards.size() - 2; step >= 0; --step) {
            player->stepBack();
            QCOMPARE(state(), forwards[step]);
        }
        QRandomGenerator random(4);
        for (int seek = 0; seek < 50; ++seek) {
            const qsizetype step = random.bounded(forwards.size());
            player->seek(step);
            QCOMPARE(state(), forwards[step]);
        }
    }

    void solversRunOffTheInterfaceThread()
    {
        const WatchedLesson lesson;
        Player player(lesson, m_worker);
        OutputModel output(m_worker);
        player.load({}, {});
        for (const auto request :
             {&Player::step, &Player::stepOver, &Player::stepOut, &Player::stepBack, &Player::toEnd}) {
            (player.*request)();
            waitUntilIdle(player);
        }
        output.setSnapshot(player.snapshot(), player.recentOutput());
        QTRY_COMPARE(output.index(0).data().toString(), u"move"_s);
        QVERIFY(lesson.solvedOffInterface > 5);
        QCOMPARE(lesson.solvedOnInterface.load(), 0);
    }

    void noStepIsLostAndAnswersDoNotPileUp()
    {
        const auto player = playerOf(u"hanoi discs=10"_s);
        const QSignalSpy answers(player.get(), &Player::snapshotChanged);
        for (int press = 0; press < 500; ++press)
            player->step();
        player->stepBack();
        waitUntilIdle(*player);
        QCOMPARE(player->snapshot()->index(), Count(499));
        QCOMPARE(answers.size(), 2);
    }

    void aNewLoadStopsTheOldOne()
    {
        const WatchedLesson lesson;
        Player player(lesson, m_worker);
        const QSignalSpy loads(&player, &Player::loaded);
        player.load(optionsOf(u"endless"_s), {});
        lesson.stalled.acquire();
        player.load({}, {});
        player.step();
        waitUntilIdle(player);
        QCOMPARE(loads.size(), 1);
        QCOMPARE(player.snapshot()->index(), Count(1));
    }

    void closingStopsTheSolver()
    {
        const WatchedLesson lesson;
        auto worker = std::make_unique<Worker>();
        Player player(lesson, *worker);
        player.load(optionsOf(u"endless"_s), {});
        lesson.stalled.acquire();
        worker.reset();
        QCoreApplication::processEvents();
        QVERIFY(!player.snapshot());
    }

    void aRefusalKeepsTheRunAndItsPlace()
    {
        const auto player = playerOf(u"hanoi discs=4"_s);
        player->seek(9);
        waitUntilIdle(*player);
        QString option;
        connect(player.get(), &Player::requestFailed, this,
                [&option](const InputError& error) { option = error.option(); });
        player->load(optionsOf(u"discs=99"_s), {});
        waitUntilIdle(*player);
        QCOMPARE(option, u"discs"_s);
        QCOMPARE(player->options(), optionsOf(u"discs=4"_s));
        QCOMPARE(player->snapshot()->index(), Count(9));
    }

    void fastPlaySkipsAheadAndStopsAtTheEnd()
    {
        const auto player = playerOf(u"hanoi discs=8"_s);
        const QSignalSpy answers(player.get(), &Player::snapshotChanged);
        player->setSpeed(5000);
        player->setPlaying(true);
        QTRY_VERIFY_WITH_TIMEOUT(!player->isPlaying(), 60'000);
        QVERIFY(player->snapshot()->atEnd());
        QVERIFY(answers.size() < player->snapshot()->index() / 10);

        player->setSpeed(0.25);
        player->setPlaying(true);
        waitUntilIdle(*player);
        QCOMPARE(player->snapshot()->index(), Count(0));
    }

    void itemModelsFollowTheSnapshot()
    {
        const auto player = playerOf(u"maze rows=5 columns=6"_s);
        const QStringList lines = outputOf(*player->snapshot()->run());
        StackModel stack;
        OutputModel output(m_worker);
        const QAbstractItemModelTester stackTester(&stack);
        const QAbstractItemModelTester outputTester(&output);
        for (const int step : {150, 3, 240, 241, 0, 90}) {
            player->seek(step);
            waitUntilIdle(*player);
            stack.setSnapshot(player->snapshot());
            output.setSnapshot(player->snapshot(), player->recentOutput());
            QCOMPARE(stack.rowCount(), player->snapshot()->step().level);
            QCOMPARE(Count(output.rowCount()), player->snapshot()->done().outputLines);
            for (int row = 0; row < output.rowCount(); ++row)
                QTRY_COMPARE(output.index(row).data().toString(), lines[row]);
        }
    }

    void theStackSaysWhereEachFrameGoesOn()
    {
        const RunPtr run = runOf(u"maze example"_s);
        const Count returned = stepOut(*run, run->stepOf(&Counts::calls, 3));
        StackModel stack;
        stack.setSnapshot(run->snapshot(returned));
        QCOMPARE(stack.index(0).data().toString(), u"traverseMaze(); returned true"_s);
        QCOMPARE(stack.index(1).data().toString(),
                 u"traverseMaze(); found=true, direction=1; back at line 12, then 13"_s);
        QCOMPARE(stack.index(2).data().toString(),
                 u"traverseMaze(); found=false, direction=0; waits at line 12, then 13"_s);
    }
};

RLAB_REGISTER_TEST(TestPlayer, "player")
#include "test_player.moc"
