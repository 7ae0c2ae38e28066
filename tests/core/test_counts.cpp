#include "support/runs.h"
#include "support/testing.h"
#include "trace/position.h"

using namespace Qt::StringLiterals;
using namespace rlab;

class TestCounts : public QObject {
    Q_OBJECT

private slots:
    void readsDigitsWithOrWithoutSeparators()
    {
        for (const QString& text :
             {u"1234567"_s, u"1,234,567"_s, u"1.234.567"_s, u"1 234 567"_s, u"1'234'567"_s, u"1_234_567"_s,
              u"1\u202f234\u202f567"_s, u"12,34,567"_s, u" 01234567 "_s})
            QCOMPARE(parseCount(text).value_or(-1), Count(1234567));
    }

    void refusesWhatIsNoWholeNumber()
    {
        for (const QString& text :
             {u""_s, u"-1"_s, u"1.5"_s, u"1,23"_s, u"1,234.567"_s, u"0x10"_s, u"1e3"_s, u"three"_s})
            QVERIFY2(!parseCount(text), qPrintable(text));
    }

    void staysExactPastSixtyFourBits()
    {
        const QString digits = u"3433683820292000000049089280"_s;
        QCOMPARE(toDigits(parseCount(digits).value_or(0)), digits);
        QCOMPARE(toGroupedDigits(Count(1) << 64), u"18,446,744,073,709,551,616"_s);
    }

    void usesEnglishPlurals()
    {
        QCOMPARE(callsPhrase(1), u"1 call"_s);
        QCOMPARE(movesPhrase(0), u"0 moves"_s);
        QCOMPARE(movesPhrase((Count(1) << 32) + 1), u"4,294,967,297 moves"_s);
    }

    void findsPositions()
    {
        const RunPtr run = runOf(u"hanoi discs=3"_s);
        const auto at = [&](const QString& text) { return run->snapshot(Position::parse(text).stepIn(*run)); };
        QCOMPARE(at(u"start"_s)->index(), Count(0));
        QVERIFY(at(u"END"_s)->atEnd());
        QCOMPARE(at(u"step:9"_s)->index(), Count(9));
        QCOMPARE(at(u"call:2"_s)->caption().headline, u"hanoi(A, C, B, 2) begins"_s);
        QCOMPARE(at(u"move:4"_s)->caption().headline, u"Move disc 3 from A to C"_s);
    }

    void namesTheRangeOfAPosition()
    {
        const RunPtr run = runOf(u"hanoi discs=3"_s);
        const auto error = [&](const QString& text) {
            return errorOf([&] { Position::parse(text).stepIn(*run); });
        };
        QCOMPARE(error(u"move:8"_s), u"This run has no move 8. Give a move from 0 to 7."_s);
        QCOMPARE(error(u"call:0"_s), u"This run has no call 0. Give a call from 1 to 7."_s);
        QVERIFY(error(u"step:"_s + QString(200, u'9')).endsWith(u"from 0 to 34."));
        QVERIFY(error(u"middle"_s).contains(u"is not a position"));
    }
};

RLAB_REGISTER_TEST(TestCounts, "counts")
#include "test_counts.moc"
