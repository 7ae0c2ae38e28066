#include "lecture/lecture_storage.h"
#include "lessons/catalogue/catalogue.h"
#include "lessons/program/model/program_lesson.h"
#include "support/programs.h"
#include "support/runs.h"
#include "support/testing.h"

#include <QCborMap>
#include <QDir>
#include <QJsonDocument>

using namespace Qt::StringLiterals;
using namespace rlab;

/// What a lecture keeps of the runs that its stops show.
class TestLectureRuns : public QObject {
    Q_OBJECT

    static Stop stopOn(const QString& lesson, const Options& options, const Run& run)
    {
        Stop stop;
        stop.lesson = lessonWithId(lesson);
        stop.options = selfContainedOptions(*stop.lesson, options, run);
        stop.view.panes = {PaneKind::Stage};
        return stop;
    }

    static QByteArray traceIn(const Stop& stop)
    {
        return qUncompress(QByteArray::fromBase64(stop.options[u"trace"_s].toLatin1()));
    }

private slots:
    /// This file is never to be changed: users have ones like it.
    void versionTwoOpensWhole()
    {
        const QString path = QStringLiteral(TEST_DATA "/version-2.rlab");
        const auto [lecture, file, runs] = readLectureFile(path, lessonWithId);
        QCOMPARE(lectureAsJson(lecture), QJsonDocument::fromJson(readFile(path)).object());
        QStringList ends;
        for (const Stop& stop : lecture.stops) {
            const StopSpan span = StopSpan::of(stop, *runs);
            ends << span.run->snapshot(span.last)->caption().headline;
        }
        QCOMPARE(ends.join(u"; "), u"fib(6) returns 8; You found it!; fib(4) returns 3; You found it!"_s);
    }

    void aRunIsStoredOnceAndSolvedOnce()
    {
        const Options maze{{u"text"_s, QString::fromLatin1(openField(40))}};
        const Options program{{u"example"_s, u"queens"_s}};
        const QList<Stop> two{stopOn(u"maze"_s, maze, *lessonWithId(u"maze"_s)->makeRun(maze)),
                              stopOn(u"program"_s, program, *runOf(u"program example=queens"_s))};
        Lecture lecture;
        for (int index = 0; index < 50; ++index)
            lecture.stops << two[index % 2];
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"a.rlab"_s);
        writeLectureFile(path, lecture);
        QCOMPARE(readFile(path).count(two[1].options[u"trace"_s].toLatin1()), 1);
        QCOMPARE(readFile(path).count("S......"), 1);

        QList<int> progress;
        const LoadedLecture loaded =
            readLectureFile(path, lessonWithId, {}, [&progress](int tried, int) { progress << tried; });
        QVERIFY(loaded.lecture == lecture);
        QCOMPARE(progress.size(), 50);
        std::set<RunPtr> runs;
        for (const Stop& stop : loaded.lecture.stops)
            runs.insert(StopSpan::of(stop, *loaded.runs).run);
        QCOMPARE(runs.size(), 2U);
    }

    void anAttachmentThatIsNotThereIsNamed()
    {
        const QByteArray file = readFile(QStringLiteral(TEST_DATA "/version-2.rlab"))
                                    .replace(R"("attachment": "2")", R"("attachment": "9")");
        QVERIFY(errorOf([&file] { decodeLecture(file, lessonWithId); }).contains(u"“9” is not known"));
    }

    void noFolderGetsIntoALecture_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::newRow("a.c:2:") << "#include \"a b/own.h\"\nint main() { return x; }"_ba;
        QTest::newRow("undefined reference") << "int f();\nint main() { return f(); }"_ba;
        QTest::newRow(isWindows ? "own.h, line 2" : "own.h:2")
            << "#include \"a b/own.h\"\nint main(int n, char** v) { puts(v[0]); puts(__FILE__); g(n); }"_ba;
    }

    void noFolderGetsIntoALecture()
    {
        QFETCH(QByteArray, source);
        const StudentProgram program(source, u"a.c"_s);
        QDir().mkpath(program.besideIt(u"a b"_s));
        writeFile(program.besideIt(u"a b/own.h"_s),
                  "#include <assert.h>\nint puts(const char*); void g(int n) { assert(n == 0); }\n");
        const QByteArray stored = traceIn(stopOn(u"program"_s, {}, *program.tryToRun()));
        QVERIFY(stored.contains(QTest::currentDataTag()));
        QVERIFY(!stored.contains(QFile::encodeName(QDir::tempPath())) && !stored.contains("/usr/"));
    }

    void theStudentsCopyOfAnOldLectureLosesItsFoldersToo_data()
    {
        QTest::addColumn<QByteArray>("cleaned");
        QTest::newRow("/tmp/recursion-lab-x/program: /home/my name/a.c:3: f: Assertion `a / b' failed.")
            << "program: a.c:3: f: Assertion `a / b' failed."_ba;
        QTest::newRow(R"(  File "C:\Users\me\my work\a.py", line 3, in f)")
            << R"(  File "a.py", line 3, in f)"_ba;
        QTest::newRow(R"(  File "\\files\home\me\a.py", line 3)") << R"(  File "a.py", line 3)"_ba;
        QTest::newRow("C:/msys64/bin/ld.exe: C:/Users/O'Neill/0.o:a.c: no") << "ld.exe: 0.o:a.c: no"_ba;
        QTest::newRow("/C:/Users/me/A.java:3: error: x") << "A.java:3: error: x"_ba;
        QTest::newRow(R"(    print("a:\t\tb:", x ? y:/2/z, "\\n\\n"))")
            << R"(    print("a:\t\tb:", x ? y:/2/z, "\\n\\n"))"_ba;
    }

    void theStudentsCopyOfAnOldLectureLosesItsFoldersToo()
    {
        QFETCH(QByteArray, cleaned);
        Stop stop = stopOn(u"program"_s, {}, *runOf(u"program"_s));
        QCborMap fields = QCborValue::fromCbor(traceIn(stop)).toMap();
        fields[u"errors"_s] = QByteArray(QTest::currentDataTag());
        stop.options[u"trace"_s] = QString::fromLatin1(qCompress(fields.toCborValue().toCbor()).toBase64());
        RunCache runs;
        const Stop copy = studentsCopyOf({{}, {stop}}, runs).stops.first();
        QCOMPARE(QCborValue::fromCbor(traceIn(copy))[u"errors"_s].toByteArray(), cleaned);
    }
};

RLAB_REGISTER_TEST(TestLectureRuns, "lecture_runs")
#include "test_lecture_runs.moc"
