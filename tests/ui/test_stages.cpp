#include "lessons/catalogue/catalogue.h"
#include "lessons/fractal/ui/fractal_stage.h"
#include "lessons/hanoi/ui/disc_item.h"
#include "lessons/hanoi/ui/tower_stage.h"
#include "lessons/maze/ui/maze_stage.h"
#include "playback/output_page.h"
#include "support/runs.h"
#include "support/testing.h"
#include "trace/navigation.h"

#include <QPainter>

using namespace Qt::StringLiterals;
using namespace rlab;

class TestStages : public QObject {
    Q_OBJECT

    static constexpr QSize size{640, 360};

    static QImage imageOf(Stage& stage, const RenderState& picture)
    {
        stage.present(picture, size);
        QImage image(size, QImage::Format_RGB32);
        image.fill(picture.theme.card);
        QPainter painter(&image);
        stage.render(&painter);
        return image;
    }

    static QRectF discRect(const Stage& stage, int number)
    {
        for (const QGraphicsItem* item : stage.items()) {
            if (const auto* disc = dynamic_cast<const DiscItem*>(item); disc && disc->number() == number)
                return disc->sceneBoundingRect();
        }
        return {};
    }

    static Motion intoMove(const Run& run, int move, double fraction)
    {
        const Count step = run.stepOf(&Counts::moves, move);
        return {run.snapshot(step - 1), run.snapshot(step), fraction};
    }

private slots:
    static void aPictureDoesNotDependOnEarlierOnes_data() { addSmallRunRows(); }

    void aPictureDoesNotDependOnEarlierOnes()
    {
        QFETCH(QString, description);
        const CatalogueEntry& entry = *findLesson(description.section(u' ', 0, 0));
        const RunPtr run = runOf(description);
        const std::unique_ptr<Stage> used = entry.makeStage();
        for (Count step = 1; step <= run->total().steps; step += 1 + run->total().steps / 25) {
            const RenderState picture{{run->snapshot(step - 1), run->snapshot(step), 0.4}};
            QCOMPARE(imageOf(*used, picture), imageOf(*entry.makeStage(), picture));
        }
    }

    void aDiscLiftsCrossesAndDropsTheSameWayBack()
    {
        const RunPtr run = runOf(u"hanoi discs=3"_s);
        TowerStage stage;
        const auto at = [&](const Motion& motion) {
            stage.present({motion}, size);
            return discRect(stage, 1).center();
        };
        const QPointF start = at(intoMove(*run, 1, 0));
        const QPointF end = at(intoMove(*run, 1, 1));
        QCOMPARE(at(intoMove(*run, 1, 0.1)).x(), start.x());
        QVERIFY(at(intoMove(*run, 1, 0.1)).y() < start.y());
        QVERIFY(at(intoMove(*run, 1, 0.5)).y() < start.y() - discRect(stage, 1).height());
        QCOMPARE(at(intoMove(*run, 1, 0.9)).x(), end.x());
        QVERIFY(end.x() > start.x());

        const Motion forwards = intoMove(*run, 1, 0.25);
        QCOMPARE(at({forwards.to, forwards.from, 0.75}), at(forwards));
    }

    void trustedDiscsTravelAsABlockWithinTheStage()
    {
        for (const int discs : {4, 64}) {
            const RunPtr run = runOf(u"hanoi discs=%1"_s.arg(discs));
            TowerStage stage;
            stage.present({{run->snapshot(3), run->snapshot(stepOver(*run, 3, {})), 0.5}}, size);
            QCOMPARE(discRect(stage, 1).center().x(), discRect(stage, discs - 1).center().x());
            QVERIFY(discRect(stage, 1).center().x() > discRect(stage, discs).center().x());
            QVERIFY(stage.sceneRect().contains(discRect(stage, 1)));
        }
    }

    void theMidpointLeavesTheStraightLine()
    {
        const RunPtr run = runOf(u"fractal mode=alternating"_s);
        FractalStage stage;
        stage.present({intoMove(*run, 1, 0.5)}, size);
        QCOMPARE(stage.outline().points, (QPolygonF{{0, 0}, {0.5, 4}, {1, 0}}));
    }

    void theFinishedLineIsTheOutput()
    {
        const RunPtr run = runOf(u"fractal depth=5 seed=9 left=2"_s);
        FractalStage stage;
        stage.present({Motion::still(run->snapshot(run->total().steps))}, size);
        QStringList heights;
        for (const QPointF point : stage.outline().points.sliced(1))
            heights << QString::number(point.y(), 'g', 10);
        QCOMPARE(heights, outputOf(*run));
    }

    void aChangeOfDepthMorphsLevelByLevel()
    {
        const auto finished = [](int depth) {
            const RunPtr run = runOf(u"fractal mode=alternating depth=%1"_s.arg(depth));
            return run->snapshot(run->total().steps);
        };
        FractalStage stage;
        stage.present({{finished(0), finished(2), 0.25}}, size);
        QCOMPARE(stage.outline().points, (QPolygonF{{0, 0}, {0.5, 4}, {1, 0}}));
        stage.present({{finished(0), finished(2), 0.75}}, size);
        QCOMPARE(stage.outline().points, (QPolygonF{{0, 0}, {0.25, 2}, {0.5, 8}, {0.75, 2}, {1, 0}}));
    }

    void extremeLinesAreStillDrawn()
    {
        for (const QString& options : {u"left=1e100 right=1e100"_s, u"left=-1e100 right=1e100"_s,
                                       u"width=1e-200 depth=30"_s, u"width=1e100 depth=4"_s}) {
            const RunPtr run = runOf(u"fractal "_s + options);
            FractalStage stage;
            const QImage start = imageOf(stage, {Motion::still(run->snapshot(0))});
            QVERIFY(imageOf(stage, {Motion::still(run->snapshot(run->total().steps))}) != start);
        }
    }

    void theExplorerStepsAndThenTurns()
    {
        const RunPtr run = runOf(u"maze example"_s);
        MazeStage stage;
        stage.present({intoMove(*run, 1, 0.5)}, size);
        QCOMPARE(stage.explorerPlace(), QPointF(3, 1.5));
        stage.present({intoMove(*run, 2, 0.5)}, size);
        QCOMPARE(stage.explorerAngle(), -45);
        stage.present({intoMove(*run, 14, 0.5)}, size);
        QCOMPARE(stage.explorerPlace(), QPointF(3, 2));
        QCOMPARE(stage.explorerAngle(), 180);
        stage.present({intoMove(*run, 14, 1)}, size);
        QCOMPARE(stage.explorerAngle(), 360);
    }

    void theFractalZoomsIntoItsFinestPieces()
    {
        const RunPtr run = runOf(u"fractal depth=30"_s);
        const SnapshotPtr piece = run->snapshot(run->stepOf(&Counts::outputLines, 123'456'789));
        FractalStage stage;
        stage.present({Motion::still(piece)}, size);
        QVERIFY(stage.outline().points.size() < size.width());
        stage.setFollowing(true);
        const QPolygonF points = stage.outline().points;
        QVERIFY(points.size() < 16);
        const auto drawn =
            std::ranges::find(points, std::ldexp(123'456'789, -30), [](QPointF point) { return point.x(); });
        QVERIFY(drawn != points.end());
        QCOMPARE(QString::number(drawn->y(), 'g', 10), OutputPage::tail(*piece, 1).lines.first());
    }

    void aTrustedBranchIsSwept()
    {
        const RunPtr run = runOf(u"maze rows=100 columns=150"_s);
        const SnapshotPtr before = run->snapshot(1);
        const SnapshotPtr after = run->snapshot(stepOver(*run, 1, {}));
        MazeStage stage;
        const QImage midway = imageOf(stage, {{before, after, 0.25}});
        QVERIFY(midway != imageOf(stage, {{before, after, 0}}) &&
                midway != imageOf(stage, {{before, after, 1}}));
        QCOMPARE(imageOf(stage, {{after, before, 0.75}}).copy(100, 0, 500, 200), midway.copy(100, 0, 500, 200));
    }

    void aSelectedFrameShowsItsShare()
    {
        for (const CatalogueEntry& entry : catalogue()) {
            const RunPtr run = entry.lesson->makeRun({});
            if (!run->hasPicture())
                continue;
            const Motion motion = Motion::still(run->snapshot(run->stepOf(&Counts::calls, 3)));
            const std::unique_ptr<Stage> stage = entry.makeStage();
            QVERIFY(imageOf(*stage, {motion, 1}) != imageOf(*stage, {motion, 2}));
        }
    }
};

RLAB_REGISTER_TEST(TestStages, "stages")
#include "test_stages.moc"
