#include "lessons/fractal/model/fractal_run.h"
#include "support/plain_recursion.h"
#include "support/runs.h"
#include "support/testing.h"

#include <QRandomGenerator>

using namespace Qt::StringLiterals;
using namespace rlab;

class TestFractal : public QObject {
    Q_OBJECT

private slots:
    void alternatesAsInTheExercise()
    {
        const RunPtr run = runOf(u"fractal mode=alternating"_s);
        QCOMPARE(outputOf(*run).join(u' '), u"2 0 6 8 6 0 2 0"_s);
        QCOMPARE(run->total().calls, Count(15));
        QCOMPARE(run->maxDepth(), 4);
    }

    void everyStepEqualsPlainRecursion()
    {
        QRandomGenerator random(2);
        for (int sample = 0; sample < 30; ++sample) {
            const FractalShape shape{random.bounded(20.0) - 10, random.bounded(20.0) - 10,
                                     0.1 + random.bounded(30.0), static_cast<FractalShape::Mode>(sample % 2),
                                     random.generate()};
            const double epsilon = 0.7 + random.bounded(4.0);
            QCOMPARE(
                firstDifference(*std::make_shared<FractalRun>(shape, epsilon), plainFractal(shape, epsilon)),
                QString());
        }
    }

    void aDeeperLineRefinesTheSameShape()
    {
        const QStringList coarse = outputOf(*runOf(u"fractal depth=5 seed=7"_s));
        const QStringList fine = outputOf(*runOf(u"fractal depth=6 seed=7"_s));
        QCOMPARE(coarse.size(), 32);
        for (int piece = 0; piece < coarse.size(); ++piece)
            QCOMPARE(fine[2 * piece + 1], coarse[piece]);
        QVERIFY(coarse != outputOf(*runOf(u"fractal depth=5 seed=8"_s)));
    }

    void displacementsAreUniformWithinTheWidth()
    {
        const FractalShape shape;
        std::array<int, 4> quarters{};
        for (std::uint32_t index = 0; index < 4096; ++index) {
            const double share = shape.displacement({12, index}) / (shape.width / 4096);
            QVERIFY(std::abs(share) <= 1);
            ++quarters.at(static_cast<std::size_t>((share + 1) * 2));
        }
        for (const int count : quarters)
            QVERIFY(std::abs(count - 1024) < 100);
    }

    /// Users keep seeds, so these values may never change.
    void aSeedAlwaysGivesTheSameLine()
    {
        QCOMPARE(outputOf(*runOf(u"fractal depth=2 seed=1"_s)).join(u' '),
                 u"0.9771333139 3.995971862 1.504257181 0"_s);
    }

    void outputIgnoresTheLocaleAndTheSignOfZero()
    {
        const QLocale usual;
        QLocale::setDefault(QLocale(QLocale::German));
        const QStringList half = outputOf(*runOf(u"fractal depth=0 right=1234.5"_s));
        QLocale::setDefault(usual);
        QCOMPARE(half, QStringList{u"1234.5"_s});
        QCOMPARE(outputOf(*runOf(u"fractal depth=0 right=-0"_s)), QStringList{u"0"_s});
    }

    void framesKeepTheDigitsThatDiffer()
    {
        const RunPtr run = runOf(u"fractal left=1000 right=1000 mode=alternating width=0.25 depth=1"_s);
        QCOMPARE(run->snapshot(run->stepOf(&Counts::calls, 2))->frame(2).signature(),
                 u"randomFractal(1000, 1000.25, 0.125, 0.125)"_s);
    }

    void allowsThirtyHalvingsAndNoMore()
    {
        QCOMPARE(runOf(u"fractal width=1073741824 epsilon=1"_s)->total().calls, Count((Count(1) << 31) - 1));
        QVERIFY(
            errorOf([] { runOf(u"fractal width=1073741825 epsilon=1"_s); }).contains(u"more than 30 times"));
        for (const char16_t* options :
             {u"depth=31", u"epsilon=0", u"epsilon=nan", u"width=-1", u"left=inf", u"mode=wavy", u"seed=-1",
              u"seed=1.000", u"depth=2 epsilon=1", u"width=1,5"})
            QVERIFY(!errorOf([&] { runOf(u"fractal "_s + QString::fromUtf16(options)); }).isEmpty());
    }
};

RLAB_REGISTER_TEST(TestFractal, "fractal")
#include "test_fractal.moc"
