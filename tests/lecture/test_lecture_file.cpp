#include "lecture/lecture_document.h"
#include "lecture/lecture_file.h"
#include "lessons/catalogue/catalogue.h"
#include "support/command.h"
#include "support/exports.h"
#include "support/runs.h"
#include "support/testing.h"

#include <QDir>
#include <QJsonDocument>
#include <QStringEncoder>

using namespace Qt::StringLiterals;
using namespace rlab;

class TestLectureFile : public QObject {
    Q_OBJECT

    static QString versionOne() { return QStringLiteral(TEST_DATA "/version-1.rlab"); }

    static QByteArray withStop(const QByteArray& fields)
    {
        return R"({"format": "recursion-lab lecture", "version": 1, "stops": [{"title": "Only", )" + fields +
               "}]}";
    }

private slots:
    /// This file is never to be changed: users have ones like it.
    void versionOneOpensWhole()
    {
        const auto [lecture, file, runs] = readLectureFile(versionOne(), lessonWithId);
        QCOMPARE(lectureAsJson(lecture), QJsonDocument::fromJson(readFile(versionOne())).object());
        QStringList ends;
        forEachSpan(lecture, *runs, {}, [&ends](int, const StopSpan& span) {
            for (const Count& step : {span.first, span.last}) {
                const SnapshotPtr at = span.run->snapshot(step);
                ends << u"%1/%2/%3"_s.arg(toDigits(at->done().calls), toDigits(at->done().moves))
                            .arg(at->step().depth());
            }
        });
        QCOMPARE(ends.join(u' '),
                 u"1/0/1 4/3/1 1/0/1 6/8/4 1/0/1 7/7/4 1/1/1 3/14/0 0/0/0 2/2/1 0/2/0 0/2/0"_s);
    }

    void aSavedLectureReadsBackTheSame()
    {
        const QTemporaryDir folder;
        for (const QString& path : shippedLectures() + QStringList{versionOne()}) {
            const Lecture lecture = readLectureFile(path, lessonWithId).lecture;
            QCOMPARE(writeLectureFile(folder.filePath(u"a.rlab"_s), lecture).outcome,
                     SaveResult::Outcome::Saved);
            QVERIFY(readLectureFile(folder.filePath(u"a.rlab"_s), lessonWithId).lecture == lecture);
        }
        QCOMPARE(namesIn(folder), QStringList{u"a.rlab"_s});
    }

    void readsAsPeopleSaveAndType()
    {
        const QByteArray clean = readFile(versionOne());
        const Lecture expected = decodeLecture(clean, lessonWithId);
        const QByteArray wide =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(clean));
        for (const QByteArray& bytes :
             {QByteArray("\xef\xbb\xbf" + clean), QByteArray(clean).replace("\n", "\r\n"), wide,
              QByteArray(clean)
                  .replace(R"("3")", "3")
                  .replace(R"("9007199254740993")", "9007199254740993")
                  .replace(R"("-1.5")", "-1.5")})
            QVERIFY(decodeLecture(bytes, lessonWithId) == expected);
        const Stop bare =
            decodeLecture(withStop(R"("lesson": "Maze", "options": {"loops": false})"), lessonWithId)
                .stops.first();
        QVERIFY(bare.options.isEmpty() && bare.last.kind == Position::Kind::End && bare.view.panes.size() == 5);
    }

    void refusesByCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray good = readFile(versionOne());
        QTest::newRow("It is empty") << QByteArray("\n");
        QTest::newRow("damaged at line 9") << good.left(good.indexOf("Then reveal"));
        QTest::newRow("not UTF-8") << QString::fromUtf8(good).toLatin1();
        QTest::newRow("not a lecture") << QByteArray("[1]");
        QTest::newRow("newer Recursion Lab, in format 4")
            << QByteArray(good).replace(R"("version": 1)", R"("version": 4, "new": 1)");
        QTest::newRow("is missing or damaged")
            << QByteArray(good).replace(R"("version": 1)", R"("version": 0.5)");
        QTest::newRow("at most 500 stops") << withStop(QByteArray(R"("lesson": "hanoi"}, {)").repeated(500));
        QTest::newRow("no lesson") << withStop(R"("lesson": "chess")");
        QTest::newRow("hiden") << withStop(R"("lesson": "hanoi", "hiden": [])");
        QTest::newRow("must be a list") << withStop(R"("lesson": "hanoi", "panes": "code")");
        QTest::newRow("share one place") << withStop(R"("lesson": "hanoi", "panes": ["stack", "output"])");
        QTest::newRow("true or false") << withStop(R"("lesson": "maze", "options": {"fog": "no"})");
        QTest::newRow("is not known") << withStop(R"("lesson": "maze", "options": {"file": "other.txt"})");
        QTest::newRow("from 1 to 64") << withStop(R"("lesson": "hanoi", "options": {"discs": 65})");
        QTest::newRow("no call 8") << withStop(R"("lesson": "hanoi", "last": "call:8")");
        QTest::newRow("before it begins") << withStop(R"("lesson": "hanoi", "first": "end", "last": "move:1")");
        QTest::newRow("could mean another step") << withStop(R"("lesson": "hanoi", "first": "step:3")");
        QTest::newRow("never returns")
            << withStop(R"("lesson": "hanoi", "options": {"break": "swap"}, "last": "return:1")");
    }

    void refusesByCause()
    {
        QFETCH(QByteArray, bytes);
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"bad.rlab"_s);
        writeFile(path, bytes);
        const QString message = errorOf([&path] { readLectureFile(path, lessonWithId); });
        QVERIFY2(message.startsWith(QDir::toNativeSeparators(path)) &&
                     message.contains(QLatin1StringView(QTest::currentDataTag())),
                 qPrintable(message));
        QCOMPARE(readFile(path), bytes);
    }

    void everyStepHasALastingPosition_data() { addSmallRunRows(); }

    void everyStepHasALastingPosition()
    {
        QFETCH(QString, description);
        const RunPtr run = runOf(description);
        for (Count step = 0; step <= run->total().steps; ++step) {
            const Position position = parseStablePosition(Position::lasting(*run->snapshot(step)).text());
            QCOMPARE(position.stepIn(*run), step);
            // A program's listing is stored with its run, so only a lesson's may be reworded.
            QVERIFY(std::abs(position.lines) <= 1 || !run->listing().files.isEmpty());
        }
    }

    /// Switching off the base case takes a line out of every call, as a rewording might.
    void positionsOutlastAChangeOfListing()
    {
        const RunPtr before = runOf(u"hanoi"_s);
        const RunPtr after = runOf(u"hanoi break=base-case"_s);
        const Position calling = Position::lasting(*before->snapshot(6));
        QCOMPARE(before->snapshot(6)->caption().headline, u"Call hanoi(A, B, C, 1)"_s);
        QCOMPARE(after->snapshot(calling.stepIn(*after))->caption().headline, u"Call hanoi(A, B, C, 1)"_s);
        QCOMPARE(after->snapshot(Position::parse(u"call:2+9"_s).stepIn(*after))->done().calls, Count(2));
        QCOMPARE(Position::parse(u"call:2-9"_s).stepIn(*after), Count(1));
    }

    void aRecoveryCopyBelongsToOneWindow()
    {
        const QTemporaryDir folder;
        const Lecture lecture = readLectureFile(versionOne(), lessonWithId).lecture;
        writeFile(folder.filePath(u"damaged.json"_s), "{");
        {
            LectureDocument first(folder.path());
            first.open({{}, {u"a.rlab"_s}});
            first.change(lecture);
            QTRY_COMPARE(namesIn(folder).filter(QRegularExpression(u"json$"_s)).size(), 2);
            QVERIFY(!LectureDocument(folder.path()).recover(lessonWithId));
        }
        {
            LectureDocument later(folder.path());
            QVERIFY(later.recover(lessonWithId));
            QVERIFY(later.lecture() == lecture && later.path() == u"a.rlab" && later.isModified());
            later.close();
        }
        QCOMPARE(namesIn(folder), QStringList{u"damaged.json"_s});
    }

    void slidesShowEachStopAndNoNote()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"slides.pdf"_s);
        const QString command = u"slides \"%1\" -o \"%2\""_s.arg(versionOne(), path);
        QCOMPARE(callCommand(command).error, QString());
        const QStringList pages = pagesOfPdf(path);
        QCOMPARE(pages.size(), 11);
        QVERIFY(pages[0].contains(u"<b>Three</b> & more") && pages[0].contains(u"of ?") &&
                !pages[0].contains(u"send("));
        QVERIFY(pages[1].contains(u"of 7") && pages[1].contains(u"send("));
        QVERIFY(!pages.join(u' ').contains(u"Ask first"));
        QCOMPARE(callCommand(command).status, 2);
        QCOMPARE(callCommand(command + u" --force --theme contrast"_s).status, 0);
    }
};

RLAB_REGISTER_TEST(TestLectureFile, "lecture_file")
#include "test_lecture_file.moc"
