#include "lecture/lecture_storage.h"
#include "lessons/catalogue/catalogue.h"
#include "support/exports.h"
#include "support/runs.h"
#include "support/testing.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;
using namespace rlab;

/// What a page holds. The tests in tests/web work one in a browser.
class TestWebPage : public QObject {
    Q_OBJECT

    const QTemporaryDir m_folder;
    const QString m_path = m_folder.filePath(u"a.html"_s);

    static Lecture lectureWith(const QString& text)
    {
        return {text,
                {{.title = text,
                  .note = u"private "_s + text,
                  .lesson = lessonWithId(u"hanoi"_s),
                  .options = {{u"discs"_s, u"2"_s}},
                  .first = {},
                  .stride = {StepSize::Move},
                  .view = {{PaneKind::Stage, PaneKind::Code, PaneKind::Counters},
                           {HiddenElement::Code, HiddenElement::Future, HiddenElement::Totals}}}}};
    }

private slots:
    void init() { QFile::remove(m_path); }

    void hasThePicturesOfASeriesAndThenTheEnd()
    {
        for (const QString& run :
             {u"adjacent discs=2"_s, u"fractal depth=2"_s, u"maze example"_s, u"program"_s}) {
            QCOMPARE(exportTo(m_path, run, u"force by=call"_s).outcome, Exporter::Outcome::Done);
            const Storyboard series = storyboardOf(run, u"by=call"_s, u"a.png"_s);
            const QJsonArray frames = pageData(m_path)[u"frames"].toArray();
            QList<Count> steps = series.stops;
            if (steps.last() < series.run->total().steps)
                steps << series.run->total().steps;
            QCOMPARE(frames.size(), steps.size());
            for (qsizetype index = 0; index < frames.size(); ++index)
                QCOMPARE(frames[index][u"place"].toString(), u"Step "_s + toGroupedDigits(steps[index]));
        }
    }

    void aStopRevealsWhatItsPanesHide()
    {
        exportLecture(m_path, lectureWith(u"A"_s));
        const QJsonArray frames = pageData(m_path)[u"frames"].toArray();
        QCOMPARE(frames.size(), 2 + 1 + 3 + 1); // The code, the totals, the start, the moves and the end.
        QVERIFY(frames[0][u"hidesCode"].toBool() && !frames[1][u"hidesCode"].toBool());
    }

    void notesAreLeftOutUnlessAskedFor()
    {
        exportLecture(m_path, lectureWith(u"A"_s));
        QVERIFY(!QJsonDocument(pageData(m_path)).toJson().contains("private") &&
                !readFile(m_path).contains("private"));
        exportLecture(m_path, lectureWith(u"A"_s), u"force notes"_s);
        QCOMPARE(pageData(m_path)[u"sections"][0][u"note"].toString(), u"private A"_s);
    }

    void codeThatNoPaneShowsIsLeftOut()
    {
        exportTo(m_path, u"hanoi discs=1"_s, u"panes=stage"_s);
        QVERIFY(!QJsonDocument(pageData(m_path)).toJson().contains("void hanoi"));
    }

    void aProgramWithNoPictureIsNotDescribedAsALine()
    {
        const RunPtr run = runOf(u"program example=factorial"_s);
        const QString words = run->snapshot(run->stepOf(&Counts::calls, 3))->stageInWords();
        QVERIFY2(words.contains(u"factorial(4)") && !words.contains(u"line"), qPrintable(words));
    }

    void textStaysText()
    {
        const QString text = u"</title></script><b>{{script}} %1 &amp;"_s;
        exportLecture(m_path, lectureWith(text));
        QCOMPARE(readFile(m_path).count("</script>"), 2);
        QVERIFY(readFile(m_path).contains("<title>" + text.toHtmlEscaped().toUtf8() + "</title>"));
        QCOMPARE(pageData(m_path)[u"sections"][0][u"title"].toString(), text);
    }

    void questionsComeFromTheRange()
    {
        exportTo(m_path, u"hanoi discs=4"_s, u"by=line from=step:20 to=step:40 questions=3"_s);
        const QJsonArray questions = pageData(m_path)[u"questions"].toArray();
        QCOMPARE(questions.size(), 3);
        for (const auto& question : questions) {
            const int step = question[u"asking"][u"place"].toString().section(u' ', 1).toInt();
            QVERIFY(step >= 20 && step < 40);
        }
    }

    void whatCannotBeDoneIsRefused()
    {
        const auto refusal = [this](const QString& run, const QString& options) {
            return errorOf([&] { storyboardOf(run, options, m_path); });
        };
        QVERIFY(refusal(u"hanoi discs=64"_s, {}).contains(u"more than 10,000 steps"));
        QVERIFY(refusal(u"hanoi"_s, u"at=end questions=2"_s).contains(u"nothing to ask"));
        QVERIFY(refusal(u"program"_s, u"questions=2"_s).contains(u"Add the code pane"));
        QVERIFY(refusal(u"hanoi"_s, u"transparent"_s).contains(u"Choose another format"));
        QVERIFY(refusal(u"fractal"_s, u"centre=nan,0"_s).contains(u"two numbers"));
        QVERIFY(errorOf([] {
                    storyboardOf(u"hanoi"_s, u"questions=2"_s, u"a.pdf"_s);
                }).contains(u"only for a web page"));
        Lecture endless = lectureWith(u"Big"_s);
        endless.stops.first().options = {{u"discs"_s, u"64"_s}};
        QVERIFY(errorOf([&] { exportLecture(m_path, endless); }).contains(u"at most 10,000 steps"));
    }

    void aGrowingLineIsNotStoredAgainAtEachStep()
    {
        const auto storedCharacters = [this](int depth) {
            exportTo(m_path, u"fractal depth=%1"_s.arg(depth), u"force panes=stage to=move:32"_s);
            return QJsonDocument(pageData(m_path)[u"store"][u"forms"].toArray()).toJson().size();
        };
        QVERIFY(storedCharacters(10) < 4 * storedCharacters(6));
    }

    void staysSmall()
    {
        exportTo(m_path, u"hanoi discs=4"_s, u"by=line panes=stage,code,stack,tree,counters"_s);
        QVERIFY(readFile(m_path).size() <= 500'000);
        for (const QFileInfo& lecture : QDir(u":/lectures"_s).entryInfoList()) {
            QCOMPARE(
                exportLecture(m_path, readLectureFile(lecture.filePath(), lessonWithId).lecture, u"force"_s)
                    .outcome,
                Exporter::Outcome::Done);
            QVERIFY(readFile(m_path).size() <= 2'000'000);
        }
    }
};

RLAB_REGISTER_TEST(TestWebPage, "web_page")
#include "test_web_page.moc"
