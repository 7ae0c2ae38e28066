#include "playback/output_page.h"
#include "support/runs.h"
#include "support/testing.h"
#include "trace/depth_profile.h"

using namespace Qt::StringLiterals;
using namespace rlab;

/// What every lesson's run must answer, checked against a pass over all of its steps.
class TestTimeline : public QObject {
    Q_OBJECT

    RunPtr m_run;
    QList<SnapshotPtr> m_steps;

    /// After the return at `step`, the caller's first step on another line, unless that line makes a call or
    /// returns first.
    int lineStartedAfter(int step) const
    {
        const int calling = m_steps[step]->lineAt(m_steps[step]->step().level - 1);
        do
            ++step;
        while (m_steps[step]->step().kind == StepKind::Line && m_steps[step]->step().line == calling);
        return m_steps[step]->step().kind == StepKind::Call ? calling : m_steps[step]->step().line;
    }

private slots:
    static void initTestCase_data() { addSmallRunRows(); }

    void init()
    {
        QFETCH_GLOBAL(QString, description);
        m_run = runOf(description);
        m_steps.clear();
        for (Count step = 0; step <= m_run->total().steps; ++step)
            m_steps << m_run->snapshot(step);
    }

    void findsEachCallMoveAndLineOfOutput()
    {
        for (const Measure measure : {&Counts::steps, &Counts::calls, &Counts::moves, &Counts::outputLines}) {
            for (int step = 1; step < m_steps.size(); ++step) {
                if (m_steps[step]->done().*measure != m_steps[step - 1]->done().*measure)
                    QCOMPARE(m_run->stepOf(measure, m_steps[step]->done().*measure), Count(step));
            }
        }
        QCOMPARE(m_steps.last()->done(), m_run->total());
    }

    void everyStepHasAPositionThatLeadsBack()
    {
        for (const SnapshotPtr& snapshot : std::as_const(m_steps))
            QCOMPARE(Position::parse(Position::at(*snapshot).text()).stepIn(*m_run), snapshot->index());
    }

    void knowsTheExtentOfEachCall()
    {
        QMap<int, Count> callsAtDepth;
        for (const SnapshotPtr& begun : std::as_const(m_steps)) {
            if (begun->step().kind != StepKind::Call)
                continue;
            const int depth = begun->step().level;
            int step = static_cast<int>(begun->index());
            const Counts before = m_steps[step - 1]->done();
            int deepest = depth;
            for (; m_steps[step]->step().depth() >= depth; ++step)
                deepest = std::max(deepest, m_steps[step]->step().level);
            const Call expected{depth, deepest - depth + 1, before, m_steps[step]->done() - before};
            QCOMPARE(begun->call(depth), expected);
            QCOMPARE(m_steps[step]->call(depth), expected);
            QCOMPARE(begun->step().beginsBaseCase, deepest == depth);
            ++callsAtDepth[depth];
        }
        QCOMPARE(m_run->maxDepth(), callsAtDepth.size());
        for (const auto [depth, calls] : callsAtDepth.asKeyValueRange())
            QCOMPARE(m_run->callsAtDepth(depth), calls);
    }

    void printsFromAnyLineOn()
    {
        const QStringList all = outputOf(*m_run);
        for (int skipped = 0; skipped <= all.size(); ++skipped)
            QCOMPARE(OutputPage::read(*m_run, skipped, 3).lines, all.mid(skipped, 3));
    }

    void knowsTheLevelsOfAnyStretch()
    {
        for (int first = 1; first < m_steps.size(); first += 3) {
            DepthRange expected{m_steps[first]->step().level, 0};
            for (int last = first; last < m_steps.size(); ++last) {
                const int level = m_steps[last]->step().level;
                expected = {std::min(expected.least, level), std::max(expected.most, level)};
                QCOMPARE(m_run->levelsBetween(first, last), expected);
            }
        }
    }

    void theProfileOfAShortRunHasEveryStep()
    {
        const DepthProfile profile = DepthProfile::of(*m_run);
        QCOMPARE(profile.columns.size(), m_steps.size() - 1);
        for (int step = 1; step < m_steps.size(); ++step)
            QCOMPARE(profile.columns[step - 1],
                     (DepthRange{m_steps[step]->step().level, m_steps[step]->step().level}));
        QCOMPARE(std::accumulate(profile.callsByBand.begin(), profile.callsByBand.end(), Count(0)),
                 m_run->total().calls);
    }

    void stepsLieOnLinesThatDoWhatTheySay()
    {
        const Listing& listing = m_run->listing();
        // A program's last step tells how it ended, and is on no line.
        for (int step = 1; step < m_steps.size() - (listing.files.isEmpty() ? 0 : 1); ++step) {
            const Snapshot& snapshot = *m_steps[step];
            const int level = snapshot.step().level;
            const QString text = listing.lines.value(snapshot.step().line - 1).trimmed();
            QVERIFY2(!text.isEmpty() && m_run->reachesLine(snapshot.step().line),
                     qPrintable(everythingIn(snapshot)));
            if (snapshot.step().kind == StepKind::Call) {
                const QString call = snapshot.frame(level).function + u'(';
                QVERIFY(text.contains(call));
                QVERIFY(level == 1 || listing.lines[snapshot.lineAt(level - 1) - 1].contains(call));
            } else if (snapshot.step().kind == StepKind::Return) {
                QVERIFY(text.startsWith(u"return") || text == u"}");
                if (level > 1)
                    QCOMPARE(snapshot.resumeLineAt(level - 1), lineStartedAfter(step));
            }
        }
    }

    void everyStepIsExplained()
    {
        for (const SnapshotPtr& snapshot : std::as_const(m_steps)) {
            // A line of a student's program is explained by its own text.
            const Caption caption = snapshot->caption();
            const QString source =
                m_run->listing().lines.value(snapshot->step().line - 1).section(u"//"_s, 0, 0).simplified();
            QVERIFY(!caption.headline.isEmpty());
            QVERIFY(caption.reason.endsWith(u'.') ||
                    (!m_run->listing().files.isEmpty() &&
                     (caption.reason.startsWith(source) || caption.reason.contains(u"the line now reads"))));
            const QString words = everythingIn(*snapshot);
            QVERIFY2(!words.contains(u'%') && !words.contains(u"(s)"), qPrintable(words));
        }
    }
};

RLAB_REGISTER_TEST(TestTimeline, "timeline")
#include "test_timeline.moc"
