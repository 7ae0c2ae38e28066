#include "core/seeded_random.h"
#include "lessons/program/model/program_run.h"
#include "support/generated_class.h"
#include "support/programs.h"
#include "support/runs.h"
#include "support/testing.h"
#include "support/window_driver.h"
#include "ui/editor/code_editor.h"
#include "ui/marking/mark_dialog.h"
#include "ui/panes/choices_pane.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QScopeGuard>
#include <QTimer>
#include <QTreeWidget>

using namespace Qt::StringLiterals;
using namespace rlab;

namespace {

/// Works the window at random, and does not wait for it: most actions land in the middle of earlier ones.
class Monkey {
public:
    Monkey(WindowDriver& app, int seed) : m_app(app), m_random(seed) {}

    void act()
    {
        const int roll = m_random.below(1000);
        if (roll < 2)
            m_app.crashAndRelaunch();
        else if (auto* files = qobject_cast<QFileDialog*>(top()))
            answer(*files);
        else if (auto* editor = top()->findChild<CodeEditor*>(); roll < 200 && editor && editor->isVisible())
            editCode(*editor);
        else if (roll < 380)
            pressKey();
        else if (roll < 560)
            chooseFromMenu();
        else if (roll < 780)
            useMouse();
        else if (roll < 870)
            typeValue();
        else if (roll < 930)
            chooseFromBox();
        else
            interfere(roll);
    }

private:
    template <class Item>
    Item anyOf(const QList<Item>& items)
    {
        return items.value(m_random.below(static_cast<int>(items.size())));
    }

    QWidget* top() const
    {
        return QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &m_app.window();
    }

    template <class Widget>
    Widget* anyOnShow()
    {
        QList<Widget*> widgets = top()->findChildren<Widget*>();
        widgets.removeIf([](const Widget* widget) {
            return !widget->isVisible() || !widget->isEnabled() || widget->size().isEmpty();
        });
        return anyOf(widgets);
    }

    QPoint anywhereIn(const QWidget* widget)
    {
        return {m_random.below(widget->width()), m_random.below(widget->height())};
    }

    void pressKey()
    {
        using enum Qt::Key;
        const auto key =
            anyOf<Qt::Key>({Key_Right,  Key_Right,  Key_Right, Key_PageDown, Key_Left,      Key_Up, Key_Down,
                            Key_Return, Key_Escape, Key_Tab,   Key_Space,    Key_Backspace, Key_1,  Key_2,
                            Key_3,      Key_A,      Key_B,     Key_C,        Key_E,         Key_N,  Key_O,
                            Key_U,      Key_Y,      Key_End,   Key_Home,     Key_Question});
        QWidget* focus = top()->focusWidget() ? top()->focusWidget() : top();
        QTest::keyClick(focus, key, m_random.below(12) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
    }

    void chooseFromMenu()
    {
        if (top() != &m_app.window()) {
            if (auto* button = anyOnShow<QAbstractButton>())
                button->click();
            return;
        }
        QAction* action = anyOf(m_app.window().menuBar()->actions());
        while (action && action->menu() && action->isEnabled()) {
            emit action->menu()->aboutToShow();
            action = anyOf(action->menu()->actions());
        }
        if (action && action->isVisible())
            action->trigger();
    }

    void editCode(CodeEditor& editor)
    {
        using enum Qt::Key;
        editor.setFocus();
        if (const int roll = m_random.below(8); roll < 3)
            QTest::keyClicks(&editor, anyOf<QString>({u"{"_s, u"}"_s, u"  "_s, u"if n: "_s, u"/*"_s, u"\""_s,
                                                      u"f(1);"_s, u"#"_s}));
        else if (roll < 7)
            QTest::keyClick(&editor,
                            anyOf<Qt::Key>({Key_Z, Key_Z, Key_Y, Key_A, Key_X, Key_V, Key_End, Key_Home}),
                            Qt::ControlModifier);
        else if (auto* run = m_app.find<QAbstractButton>("runEditedButton"))
            run->click();
    }

    void useMouse()
    {
        const QPointer<QWidget> widget =
            m_random.below(2) == 0 ? top()->childAt(anywhereIn(top())) : anyOnShow<QWidget>();
        if (!widget || qobject_cast<QMenuBar*>(widget) || widget->size().isEmpty())
            return;
        const QPoint from = anywhereIn(widget);
        const QPoint to = m_random.below(3) == 0 ? anywhereIn(widget) : from;
        if (m_random.below(8) == 0) {
            QWheelEvent wheel(from, widget->mapToGlobal(from), {}, {0, m_random.below(2) == 0 ? 120 : -120}, {},
                              {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(widget, &wheel);
            return;
        }
        for (const auto& [type, point] :
             {std::pair{QEvent::MouseButtonPress, from}, std::pair{QEvent::MouseMove, to},
              std::pair{QEvent::MouseButtonRelease, to}}) {
            QMouseEvent event(type, point, point, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                              type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
            if (widget)
                QApplication::sendEvent(widget, &event);
        }
    }

    void typeValue()
    {
        const QPointer<QLineEdit> field = anyOnShow<QLineEdit>();
        if (!field)
            return;
        field->selectAll();
        QTest::keyClicks(
            field,
            anyOf(u"0 1 2 3 5 9 30 64 65 -1 0.001 1e99 x move:2 return:1 end 99999999999999999999999"_s.split(
                u' ')));
        QTest::keyClick(field, Qt::Key_Return);
    }

    void chooseFromBox()
    {
        if (auto* box = anyOnShow<QComboBox>(); box && box->count() > 0) {
            box->setCurrentIndex(m_random.below(box->count()));
            emit box->activated(box->currentIndex());
        }
    }

    void answer(QFileDialog& dialog)
    {
        if (dialog.acceptMode() != QFileDialog::AcceptSave || m_random.below(3) == 0) {
            dialog.reject();
            return;
        }
        dialog.setOption(QFileDialog::DontConfirmOverwrite);
        dialog.findChild<QLineEdit*>(u"fileNameEdit"_s)->setText(m_app.path(u"saved"_s));
        static_cast<QDialog&>(dialog).accept();
    }

    void interfere(int roll)
    {
        if (auto* dialog = qobject_cast<QDialog*>(top()))
            dialog->reject();
        else if (roll < 945)
            m_app.window().resize(960 + m_random.below(500), 600 + m_random.below(400));
        else if (roll < 955)
            m_app.window().openFiles(
                {anyOf<QString>({m_app.path(u"lecture.rlab"_s), m_app.path(u"explorer.c"_s),
                                 m_app.path(u"saved.rlab"_s), m_app.path(u"saved.txt"_s)})});
        else if (const QString run = anyOf(smallRuns()); roll < 980)
            m_app.window().lessonViews().open(*lessonWithId(run.section(u' ', 0, 0)),
                                              optionsOf(run.section(u' ', 1)), {});
        else
            m_app.window().grab();
    }

    WindowDriver& m_app;
    SeededRandom m_random;
};

} // namespace

/// MONKEY_ACTIONS and MONKEY_SEED make a longer or another run. The sanitizers do most of the judging.
class TestMonkey : public QObject {
    Q_OBJECT

    static constexpr int features = 5;
    static constexpr int students = 2;

    /// Chance alone would seldom lead to these. Each is checked, so that none can drop out unseen.
    static void enterFeature(const WindowDriver& app, int number)
    {
        if (number == 0) {
            app.open(u"program example=merge-sort"_s, {Position::Kind::Move, 3});
            QVERIFY(app.snapshot().run()->as<ProgramRun>().dataPlan());
        } else if (number == 1) {
            app.choose(u"File/New program/Python"_s);
            QVERIFY(app.find<CodeEditor>());
        } else if (number == 2) {
            app.choose(u"Lesson/Side by side with/Adjacent"_s);
            QVERIFY(app.snapshot().run()->isComparison());
        } else if (number == 3) {
            app.openFile(copyOfLecture(app, u"version-3.rlab"_s));
            app.choose(u"Present/Present"_s);
            QVERIFY(app.find<ChoicesPane>());
        } else {
            app.choose(u"File/Mark"_s);
            QTRY_VERIFY(app.find("start")->isEnabled());
            if (auto* unsafe = app.find<QAbstractButton>("noIsolation"))
                unsafe->click();
            app.find<QLineEdit>("classPath")->setText(app.path(u"class"_s));
            app.click("start");
            QTRY_COMPARE_WITH_TIMEOUT(app.find<QTreeWidget>("marks")->topLevelItemCount(), students, 60'000);
        }
    }

    /// A copy, because the monkey saves.
    static QString copyOfLecture(const WindowDriver& app, const QString& name)
    {
        writeFile(app.path(u"lecture.rlab"_s), readFile(QStringLiteral(TEST_DATA "/") + name));
        return app.path(u"lecture.rlab"_s);
    }

    /// In the window as the monkey has left it, by the keys that a user would try.
    static void verifyThatItSteps(WindowDriver& app)
    {
        app.window().setUpdatesEnabled(true);
        QVERIFY(QTest::qWaitFor(
            [&app] {
                auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
                if (dialog)
                    dialog->reject();
                // A class may take minutes at a size that the monkey has typed.
                if (auto* marking = app.window().findChild<MarkDialog*>())
                    marking->reject();
                // Quit may have waited for an answer or for a save.
                QCoreApplication::processEvents();
                if (!app.window().isVisible())
                    app.crashAndRelaunch();
                app.window().activateWindow();
                return !dialog && app.window().isIdle() && app.window().isActiveWindow();
            },
            120'000));
        app.press(Qt::Key_Escape, {}, 2);
        app.open(u"hanoi discs=2"_s);
        app.press(Qt::Key_End);
        QCOMPARE(app.snapshot().done().moves, Count(3));
        QVERIFY(!app.headline().isEmpty());
        QCOMPARE(app.headline(), app.snapshot().caption().headline);
    }

private slots:
    void theWindowSurvivesAndStillSteps()
    {
        const int actions =
            qEnvironmentVariableIsSet("MONKEY_ACTIONS") ? qEnvironmentVariableIntValue("MONKEY_ACTIONS") : 1500;
        WindowDriver app;
        const auto restore = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        QDir::setCurrent(app.path({}));
        copyOfLecture(app, u"version-1.rlab"_s);
        writeFile(app.path(u"explorer.c"_s), readFile(programInTestData(u"explorer.c"_s)));
        writeClass(app.path(u"class"_s), students, {u"py"_s}, true);
        // A menu on a button waits in a loop of its own.
        QTimer closer;
        closer.callOnTimeout([] {
            if (QWidget* popup = QApplication::activePopupWidget())
                popup->close();
        });
        closer.start(5);

        Monkey monkey(app, qEnvironmentVariableIntValue("MONKEY_SEED"));
        for (int action = 0; action < actions; ++action) {
            app.window().setUpdatesEnabled(action % 16 == 0);
            monkey.act();
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            if (!app.window().isVisible())
                app.crashAndRelaunch();
            if (action % 250 != 249)
                continue;
            verifyThatItSteps(app);
            // Every other time, it goes on from the state that it has made.
            if (const int round = action / 250; round < features || round % 2 == 1) {
                app.startAfresh();
                app.open(u"hanoi discs=3"_s);
                enterFeature(app, round % features);
            }
            if (QTest::currentTestFailed())
                return;
        }

        verifyThatItSteps(app);
    }
};

RLAB_REGISTER_TEST(TestMonkey, "monkey")
#include "test_monkey.moc"
