#include "support/runs.h"
#include "support/testing.h"

using namespace Qt::StringLiterals;
using namespace rlab;

class TestGrowth : public QObject {
    Q_OBJECT

    static QStringList workedFormulas(const QString& description)
    {
        QStringList worked;
        for (const Growth::Formula& formula : runOf(description)->growth().formulas)
            worked << formula.forThisRun.simplified();
        return worked;
    }

private slots:
    void putsTheRunsNumbersIn()
    {
        QCOMPARE(workedFormulas(u"hanoi discs=10"_s),
                 (QStringList{u"M(10) = 2 · 511 + 1"_s, u"2¹⁰ − 1 = 1,023 moves"_s}));
        QCOMPARE(workedFormulas(u"adjacent discs=3"_s),
                 (QStringList{u"M(3) = 3 · 8 + 2"_s, u"3³ − 1 = 26 moves"_s}));
        QCOMPARE(workedFormulas(u"fractal depth=3"_s),
                 (QStringList{u"C(3) = 2 · 7 + 1"_s, u"2 · 2³ − 1 = 15 calls"_s}));
        QCOMPARE(workedFormulas(u"maze example"_s),
                 (QStringList{u"C(first spot) = 1 + 2"_s, u"3 calls, of at most 3"_s}));
    }

    void theCurvePassesThroughTheRun()
    {
        for (const QString& description :
             {u"hanoi discs=64"_s, u"adjacent discs=7"_s, u"fractal depth=0"_s, u"maze no-treasure"_s}) {
            const Growth growth = runOf(description)->growth();
            QCOMPARE(growth.curve.valueAt(growth.size), toDouble(growth.value));
            QVERIFY(growth.firstSize <= growth.size && growth.size <= growth.lastSize);
        }
    }

    void saysHowLongTheMovesTake()
    {
        QCOMPARE(durationPhrase(1), u"1 second"_s);
        QCOMPARE(durationPhrase(1023), u"about 17 minutes"_s);
        QCOMPARE(durationPhrase(1'048'575), u"about 12 days"_s);
        QCOMPARE(durationPhrase((Count(1) << 64) - 1), u"about 584,542,046,091 years"_s);
    }
};

RLAB_REGISTER_TEST(TestGrowth, "growth")
#include "test_growth.moc"
