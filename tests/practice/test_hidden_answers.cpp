#include "export/frame_painter.h"
#include "lessons/catalogue/catalogue.h"
#include "practice/question_draw.h"
#include "support/painted_text.h"
#include "support/runs.h"
#include "support/testing.h"
#include "support/window_driver.h"
#include "ui/dialogs/export_dialog.h"
#include "ui/teaching/teaching_controller.h"

#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpression>

using namespace Qt::StringLiterals;
using namespace rlab;

/// What a question or the lecturer hides is in no picture and no dialog.
class TestHiddenAnswers : public QObject {
    Q_OBJECT

    /// The texts of every pane, without the listing.
    static QStringList textsAt(const QString& description, const SnapshotPtr& snapshot,
                               const HiddenElements& hidden, bool withCaption)
    {
        using enum PaneKind;
        const FrameStyle style{.size = {1920, 1080},
                               .panes = {Stage, Stack, Tree, Counters, Growth},
                               .captions = withCaption,
                               .hidden = hidden};
        FramePainter frames(stageFor(*lessonWithId(description.section(u' ', 0, 0))), style, *snapshot->run());
        const FrameData frameData = FrameData::of(Motion::still(snapshot), style, Stride::fullDetail);
        QStringList texts;
        for (const PaintedText& piece :
             textsPaintedBy(style.size, [&](QPainter& painter) { frames.paint(painter, frameData, 1); }))
            texts << piece.text;
        return texts;
    }

    /// How a picture would spell the answer out, for this call or for an earlier one like it.
    static QString signOfAnswer(const Question& question)
    {
        const QString answer = QRegularExpression::escape(question.right().text);
        const QString number = question.right().text.section(u' ', 1, 1);
        switch (question.topic) {
        case Question::Topic::Result: return u"↩ ?(returned )?%1|= #|memo$"_s.arg(answer);
        case Question::Topic::Calls: return u"^%1|= #|^of \\d"_s.arg(answer);
        case Question::Topic::Depth: return u"^of %1|depth %1$|chain of"_s.arg(number);
        case Question::Topic::AfterReturn: return u"then %1|back at"_s.arg(number);
        default: return u"›"_s;
        }
    }

private slots:
    void noQuestionsPictureHoldsItsAnswer_data()
    {
        addSmallRunRows();
        for (const char* example : {"fibonacci", "factorial", "queens", "merge-sort", "search-tree"})
            QTest::newRow(example) << u"program example=%1"_s.arg(QLatin1StringView(example));
    }

    void noQuestionsPictureHoldsItsAnswer()
    {
        QFETCH(QString, description);
        const RunPtr run = runOf(description);
        const QList<QuestionMaker> makers = lessonWithId(description.section(u' ', 0, 0))->questionMakers(*run);
        for (const Question& question : QuestionDraw{makers, 16, 7}.from(*run)) {
            const SnapshotPtr here = run->snapshot(question.step);
            QStringList texts = textsAt(description, here, Question::hiddenElements(), false);
            // One example has a variable that is named like the tree's tag.
            if (here->stageInWords().startsWith(u"memo"))
                texts.removeOne(u"memo"_s);
            QVERIFY(texts.contains(u"Calls"));
            QCOMPARE(texts.filter(QRegularExpression(signOfAnswer(question))), QStringList());
            // No call that is still to come has a node, and nor has one beneath a call that has returned.
            for (const QString& tag : texts.filter(QRegularExpression(u"^#\\d+$"_s))) {
                const Call call = run->callNumbered(tag.sliced(1).toInt());
                QVERIFY(call.beginStep() <= question.step);
                QVERIFY(call.depth == 1 ||
                        run->snapshot(call.beginStep())->call(call.depth - 1).returnStep() > question.step);
            }
        }
    }

    void hiddenTotalsAreInNoPicture_data()
    {
        QTest::addColumn<QString>("total");
        QTest::newRow("maze") << u"102|200"_s;
        QTest::newRow("maze gallery=worst") << u"200"_s;
        QTest::newRow("maze example") << u"three calls"_s;
        QTest::newRow("hanoi discs=5 by-hand=AB") << u"31"_s;
        QTest::newRow("program example=fibonacci") << u"26"_s;
    }

    void hiddenTotalsAreInNoPicture()
    {
        QFETCH(QString, total);
        const QString description = QString::fromLatin1(QTest::currentDataTag());
        const SnapshotPtr start = runOf(description)->snapshot(0);
        const QRegularExpression sign(u"\\b(%1)\\b"_s.arg(total));
        QVERIFY(!textsAt(description, start, {}, true).filter(sign).isEmpty());
        QCOMPARE(textsAt(description, start, {HiddenElement::Future, HiddenElement::Totals}, true).filter(sign),
                 QStringList());
    }

    void aBrokenListingKeepsItsEndingUntilTheEnd()
    {
        for (const QString& description : {u"hanoi break=base-case"_s, u"adjacent break=swap"_s,
                                           u"fractal break=base-case"_s, u"maze gallery=loop break=marks"_s}) {
            const RunPtr run = runOf(description);
            const QStringList atStart = textsAt(description, run->snapshot(0), {}, true);
            QCOMPARE(atStart.count(u"of ?"_s), 3);
            QVERIFY(atStart.contains(u"No call has been made") && atStart.filter(u"#").isEmpty());
            QCOMPARE(textsAt(description, run->snapshot(run->total().steps), {}, true).count(u"so far"_s), 3);
        }
    }

    void hiddenTotalsAreInNoDialog()
    {
        const WindowDriver app;
        app.open(u"hanoi discs=5"_s);
        const QRegularExpression totals(u"\\b3[012]\\b"_s);
        app.press(Qt::Key_T, Qt::ShiftModifier);
        QVERIFY(app.window().findChild<QComboBox*>(u"detail"_s)->count() > Stride::deepestDetail);

        app.choose(u"Run/Go to"_s);
        auto* dialog = app.find<QDialog>();
        QTest::keyClicks(dialog->findChild<QLineEdit*>(), u"99"_s);
        QTest::keyClick(dialog, Qt::Key_Return);
        QVERIFY(textShownIn(*dialog).contains(u"out of range"));
        QVERIFY(!textShownIn(*dialog).contains(totals));
        dialog->reject();

        app.choose(u"File/Export…"_s);
        auto* exporting = app.find<ExportDialog>();
        for (const auto& [field, text, sign] : {std::tuple{"file", "a.pdf", u"totals are hidden"},
                                                std::tuple{"to", "move:99", u"out of range"}}) {
            app.find<QLineEdit>(field)->setText(QString::fromLatin1(text));
            QTRY_VERIFY(exporting->isIdle());
            QVERIFY(textShownIn(*exporting).contains(sign));
            QVERIFY(!textShownIn(*exporting).contains(totals));
        }
    }

    void noStopIsAddedWhileAQuestionIsOpen()
    {
        const WindowDriver app;
        app.press(Qt::Key_P);
        app.press(Qt::Key_T, Qt::ControlModifier);
        QVERIFY(app.window().teaching().predictor().isActive() && !app.session().lecture.isOpen());
    }
};

RLAB_REGISTER_TEST(TestHiddenAnswers, "hidden_answers")
#include "test_hidden_answers.moc"
