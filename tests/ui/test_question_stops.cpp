#include "lecture/lecture_storage.h"
#include "lessons/catalogue/catalogue.h"
#include "support/exports.h"
#include "support/painted_text.h"
#include "support/runs.h"
#include "support/testing.h"
#include "support/window_driver.h"
#include "ui/teaching/teaching_controller.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

using namespace Qt::StringLiterals;
using namespace rlab;

class TestQuestionStops : public QObject {
    Q_OBJECT

    static QString stored() { return QStringLiteral(TEST_DATA "/version-3.rlab"); }
    static QString shown(const WindowDriver& app, const char* pane) { return textShownIn(*app.find(pane)); }

    static void confirm(const WindowDriver& app)
    {
        app.clickAt(app.find<QDialogButtonBox>()->button(QDialogButtonBox::Ok), {5, 5});
    }

private slots:
    /// This file is never to be changed: users have ones like it.
    void versionThreeOpensWhole()
    {
        const auto [lecture, file, runs] = readLectureFile(stored(), lessonWithId);
        QCOMPARE(lectureAsJson(lecture), QJsonDocument::fromJson(readFile(stored())).object());
        QStringList found;
        for (const Stop& stop : lecture.stops) {
            const StopSpan span = StopSpan::of(stop, *runs);
            found << (span.question ? span.question->right().text : span.run->snapshot(0)->caption().headline);
        }
        QCOMPARE(found.join(u"; "), u"Disc 3; 24; Fibonacci beside Two discs"_s);
    }

    void aFaultyQuestionIsNamed()
    {
        const auto errorWith = [](const QByteArray& part, const QByteArray& replacement) {
            return errorOf([&] { decodeLecture(readFile(stored()).replace(part, replacement), lessonWithId); });
        };
        QVERIFY(errorWith(R"("answer": "C")", R"("answer": "D")").endsWith(u"from A to C."));
        QVERIFY(errorWith("Disc 1", " ").contains(u"none may be empty"));
        QVERIFY(errorWith("Peg C", QByteArray(300, 'x')).contains(u"200 characters"));
        QVERIFY(errorWith("result", "outcome").contains(u"“outcome” is not known"));
        QVERIFY(errorWith("left.growth", "left.open").contains(u"“left.open” is not known"));
        QCOMPARE(errorWith(R"("answer": "C")", R"("answer": " c ")"), QString());
    }

    void theClickerAsksRevealsAndGoesOn()
    {
        const WindowDriver app;
        app.openFile(stored());
        app.press(Qt::Key_F5);
        const auto isAsking = [&app] {
            return app.headline() == u"Which disc moves <next>?" &&
                   !shown(app, "questionChoices").contains(u'✓') && !shown(app, "caption").contains(u"empty") &&
                   shown(app, "counters").contains(u"of ?");
        };
        QVERIFY(isAsking());
        app.press(Qt::Key_PageDown);
        QVERIFY(shown(app, "questionChoices").contains(u"Disc 3\n✓"));
        QVERIFY(shown(app, "caption").contains(u"The answer is C. Peg C is empty."));
        app.press(Qt::Key_PageDown);
        QCOMPARE(app.snapshot().done().moves, Count(4));
        app.press(Qt::Key_PageUp, {}, 2);
        QVERIFY(isAsking());

        app.press(Qt::Key_PageDown, {}, 4);
        QVERIFY(shown(app, "caption").contains(u"factorial(4) has just begun") &&
                !shown(app, "stack").contains(u"24"));
        app.press(Qt::Key_PageDown);
        QVERIFY(shown(app, "stack").contains(u"24"));
        app.press(Qt::Key_PageDown);
        QVERIFY(!app.find("questionChoices"));
    }

    void theDeckAndThePageAskBeforeTheyAnswer()
    {
        const QTemporaryDir folder;
        const Lecture lecture = readLectureFile(stored(), lessonWithId).lecture;
        QCOMPARE(exportLecture(folder.filePath(u"a.pdf"_s), lecture).outcome, Exporter::Outcome::Done);
        const QStringList pages = pagesOfPdf(folder.filePath(u"a.pdf"_s));
        QCOMPARE(pages.size(), 7);
        QVERIFY(pages[0].contains(u"Which disc moves <next>?") && pages[0].contains(u"Disc 2 & 1") &&
                !pages[0].contains(u"empty"));
        QVERIFY(pages[1].contains(u"The answer is C. Peg C is empty."));

        QCOMPARE(exportLecture(folder.filePath(u"a.html"_s), lecture).outcome, Exporter::Outcome::Done);
        const QJsonArray frames = pageData(folder.filePath(u"a.html"_s))[u"frames"].toArray();
        QCOMPARE(frames[0][u"headline"].toString(), u"Which disc moves <next>?"_s);
        QVERIFY(frames[0][u"description"].toString().startsWith(u"A: Disc 1. B: Disc 2 & 1. C: Disc 3."));
        QCOMPARE(frames[1][u"reason"].toString(), u"The answer is C. Peg C is empty."_s);
    }

    void aQuestionIsTypedOrTakenFromPredict()
    {
        const WindowDriver app;
        app.open(u"hanoi discs=3"_s, {Position::Kind::Call, 2});
        app.press(Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier);
        QTest::keyClicks(app.find("questionText"), u"Why?"_s);
        QTest::keyClicks(app.find("choiceA"), u"No reason"_s);
        confirm(app);
        QVERIFY(app.find<QLabel>("problem")->text().startsWith(u"A question needs 2 to 4 choices"));
        QTest::keyClicks(app.find("choiceD"), u"Because"_s);
        app.find<QAbstractButton>("isD")->click();
        confirm(app);
        QCOMPARE(app.headline(), u"Why?"_s);
        const auto question = [&app] {
            return app.session().lecture.lecture().stops.first().question.value_or(StopQuestion());
        };
        QCOMPARE(question().choices.at(question().answer), u"Because"_s);

        app.click("questionButton");
        auto* offered = app.find<QComboBox>("offered");
        offered->setCurrentIndex(offered->count() - 1);
        const QString asked = offered->currentText();
        confirm(app);
        QVERIFY(question().topic);
        QVERIFY(asked.startsWith(app.headline()));
    }

    void backUndoesEachPressOfTheThirdLectureInEveryLanguage()
    {
        for (const CodeLanguage language : listingLanguages()) {
            setListingLanguage(language);
            const WindowDriver app;
            app.session().lecture.open({shippedLecture(shippedLectures().last(), lessonWithId)});
            app.press(Qt::Key_F5);
            app.press(Qt::Key_PageDown);
            const auto place = [&app] {
                return app.window().teaching().navigator().place() + u' ' + toDigits(app.snapshot().index()) +
                       (app.find("questionChoices") ? shown(app, "questionChoices") : QString());
            };
            QStringList places;
            while (app.notice().isEmpty() && places.size() < 150) {
                places << place();
                app.press(Qt::Key_PageDown);
            }
            QCOMPARE(app.notice(), u"That was the end of the lecture."_s);
            while (!places.isEmpty()) {
                QCOMPARE(place(), places.takeLast());
                app.press(Qt::Key_PageUp);
            }
        }
    }

    void cleanup() { setListingLanguage(CodeLanguage::Cpp); }
};

RLAB_REGISTER_TEST(TestQuestionStops, "question_stops")
#include "test_question_stops.moc"
