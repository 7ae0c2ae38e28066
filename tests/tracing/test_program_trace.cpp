#include "core/seeded_random.h"
#include "lecture/lecture_storage.h"
#include "lessons/catalogue/catalogue.h"
#include "lessons/program/model/program_examples.h"
#include "support/programs.h"
#include "support/runs.h"
#include "support/testing.h"
#include "tracing/recorder/recorder.h"
#include "tracing/source_files.h"

#include <QCborMap>

using namespace Qt::StringLiterals;
using namespace rlab;

class TestProgramTrace : public QObject {
    Q_OBJECT

private slots:
    void aLessonsOptionsNeverRunAProgram()
    {
        const StudentProgram program("#include <stdio.h>\nint main() { fopen(\"ran\", \"w\"); }", u"a.c"_s);
        for (const QString& name : {u"source"_s, u"open"_s})
            ProgramLesson().makeRun({{name, program.path()}});
        QVERIFY(!QFile::exists(program.besideIt(u"ran"_s)));
        makeProgramRun({{u"source"_s, program.path()}});
        QVERIFY(QFile::exists(program.besideIt(u"ran"_s)));
    }

    void oneBuildRunsWithSeveralInputs()
    {
        const StudentProgram program("#include <stdio.h>\nint main() { putchar(getchar() + 1); }", u"a.c"_s);
        const ProgramTrace sources = readSources({program.path()});
        const std::unique_ptr<BuiltProgram> built = backendFor(sources).build(sources, {});
        QCOMPARE(recordRun(*built, {.input = "a"}, {}).output, "b");
        QCOMPARE(recordRun(*built, {.input = "x"}, {}).output, "y");
    }

    /// This file is never to be changed: users have ones like it.
    void aVersionOneTracePlaysFromALecture()
    {
        const LoadedLecture loaded =
            readLectureFile(QStringLiteral(TEST_DATA "/version-1-program.rlab"), lessonWithId);
        const StopSpan span = StopSpan::of(loaded.lecture.stops.first(), *loaded.runs);
        QCOMPARE(span.run->snapshot(span.first)->frame(3).namedSignature(), u"factorial(n=4)"_s);
        QCOMPARE(span.run->snapshot(span.last)->caption().headline, u"factorial(4) returns 24"_s);
        QCOMPARE(outputOf(*span.run), QStringList{u"120"_s});
    }

    /// Nor is this one.
    void aVersionTwoTracePlaysFromALecture()
    {
        const LoadedLecture loaded =
            readLectureFile(QStringLiteral(TEST_DATA "/version-2-program.rlab"), lessonWithId);
        const StopSpan span = StopSpan::of(loaded.lecture.stops.first(), *loaded.runs);
        QCOMPARE(span.run->snapshot(span.first)->caption().headline, u"node->next->next becomes →3"_s);
        QCOMPARE(
            span.run->snapshot(span.first)->valuesAsJson(1),
            R"({"head":{"value":1,"next":{"value":2,"next":{"value":3,"next":{"value":4,"next":{"cycle":true}}}}}})");
        QCOMPARE(outputOf(*span.run), QStringList{u"5 4 3 2 1 "_s});
    }

    void everyExampleKeepsItsMeaningInAStop()
    {
        const Lesson& lesson = *lessonWithId(u"program"_s);
        for (const ProgramExample& example : programExamples()) {
            const Options options{{u"example"_s, example.name}, {u"hide"_s, u"main"_s}};
            const RunPtr run = lesson.makeRun(options);
            Stop stop;
            stop.lesson = &lesson;
            stop.options = selfContainedOptions(lesson, options, *run);
            RunCache runs;
            const RunPtr stored =
                StopSpan::of(lectureFromJson(lectureAsJson({{}, {stop}}), lessonWithId).stops.first(), runs)
                    .run;
            QCOMPARE(headlinesOf(*stored), headlinesOf(*run));
            QVERIFY(stored->total() == run->total() && run->total().calls > 0);
            for (Count step = 0; step <= run->total().steps; ++step)
                QCOMPARE(Position::lasting(*run->snapshot(step)).stepIn(*stored), step);
        }
    }

    void aLectureCannotRunOrOpenASource()
    {
        for (const QByteArray& option :
             {R"("source": ["a.c"])"_ba, R"("open": ["a.c"])"_ba, R"("input": "a.txt")"_ba}) {
            const QByteArray file =
                R"({"format": "recursion-lab lecture", "version": 1, "stops": [{"lesson": "program", "options": {)" +
                option + "}}]}";
            QVERIFY(errorOf([&file] { decodeLecture(file, lessonWithId); }).contains(u"is not known"));
        }
    }

    void aTraceThatIsCutOffAnywhereIsRefused()
    {
        const QByteArray whole = qUncompress(traceOfExample({}).encode());
        for (qsizetype size = 1; size < whole.size(); ++size)
            QVERIFY(errorOf([&] { ProgramTrace::decode(qCompress(whole.first(size))); }).contains(u"damaged"));
    }

    void aFractionIsNoWholeNumber()
    {
        for (const QString& name : {u"version"_s, u"ending"_s, u"status"_s}) {
            QCborMap fields = QCborValue::fromCbor(qUncompress(traceOfExample({}).encode())).toMap();
            fields[name] = 8e22;
            QVERIFY(errorOf([&] {
                        ProgramTrace::decode(qCompress(fields.toCborValue().toCbor()));
                    }).contains(u"damaged"));
        }
    }

    void damageIsRefusedOrHarmless_data()
    {
        QTest::addColumn<QString>("example");
        QTest::newRow("maze") << u"maze-starter"_s;
        QTest::newRow("data") << u"reverse-list"_s;
    }

    void damageIsRefusedOrHarmless()
    {
        QFETCH(QString, example);
        const ProgramTrace intact = traceOfExample({{u"example"_s, example}});
        QVERIFY(errorOf([&intact] { ProgramTrace::decode(intact.encode().chopped(9)); }).contains(u"damaged"));
        SeededRandom random(1);
        int refused = 0;
        for (int attempt = 0; attempt < 300; ++attempt) {
            ProgramTrace trace = intact;
            trace.records[random.below(static_cast<int>(trace.records.size()))] =
                static_cast<char>(random.below(attempt % 2 == 0 ? 8 : 128));
            trace.records.chop(attempt % 3 == 0 ? random.below(200) : 0);
            QString inconsistency;
            const QString error =
                errorOf([&] { inconsistency = firstInconsistencyIn(*ProgramLesson::play(trace, {})); });
            QCOMPARE(inconsistency, QString());
            refused += error.contains(u"damaged") ? 1 : 0;
        }
        QVERIFY(refused > 30 && refused < 300);
    }
};

RLAB_REGISTER_TEST(TestProgramTrace, "program_trace")
#include "test_program_trace.moc"
