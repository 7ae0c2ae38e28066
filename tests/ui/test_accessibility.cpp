#include "lessons/maze/ui/maze_stage.h"
#include "support/runs.h"
#include "support/testing.h"
#include "support/window_driver.h"
#include "ui/panes/stage_view.h"
#include "ui/theme/theme.h"
#include "ui/widgets/tab_order.h"

#include <QAccessible>
#include <QDialog>
#include <QLabel>
#include <QMenu>
#include <QTableView>
#include <QTextBrowser>

using namespace Qt::StringLiterals;
using namespace rlab;

namespace {

using Linear = std::array<double, 3>;

Linear linearOf(const QColor& color)
{
    const auto channel = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return {channel(color.redF()), channel(color.greenF()), channel(color.blueF())};
}

double weighted(const Linear& weights, const Linear& color)
{
    return std::clamp(std::inner_product(weights.begin(), weights.end(), color.begin(), 0.0), 0.0, 1.0);
}

double contrastOf(const QColor& one, const QColor& other)
{
    const auto lightness = [](const QColor& color) {
        return weighted({0.2126, 0.7152, 0.0722}, linearOf(color)) + 0.05;
    };
    return std::max(lightness(one), lightness(other)) / std::min(lightness(one), lightness(other));
}

/// CIELAB, as seen through one of the matrices below.
Linear labOf(const QColor& color, const std::array<Linear, 3>& sight)
{
    const Linear seen{weighted(sight[0], linearOf(color)), weighted(sight[1], linearOf(color)),
                      weighted(sight[2], linearOf(color))};
    const auto curve = [&seen](const Linear& row) {
        const double share = weighted(row, seen);
        return share > 0.008856 ? std::cbrt(share) : 7.787 * share + 16.0 / 116;
    };
    const double y = curve({0.2126, 0.7152, 0.0722});
    return {116 * y - 16, 500 * (curve({0.4124 / 0.9505, 0.3576 / 0.9505, 0.1805 / 0.9505}) - y),
            200 * (y - curve({0.0177, 0.1095, 0.8728}))};
}

} // namespace

class TestAccessibility : public QObject {
    Q_OBJECT

    static void tabTo(const WindowDriver& app, const char* name)
    {
        for (int press = 0; press < 80 && QApplication::focusWidget() != app.find(name); ++press)
            app.press(Qt::Key_Tab);
        const QRect place(app.find(name)->mapTo(&app.window(), QPoint()), app.find(name)->size());
        QVERIFY2(app.find(name)->hasFocus() && app.find("focusRing")->geometry().contains(place), name);
    }

    static void verifyNames(const WindowDriver& app)
    {
        for (QWidget* widget : app.window().findChildren<QWidget*>()) {
            const bool takesTab = widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                                  !widget->focusProxy() && !widget->inherits("QHeaderView");
            // Linux names a combo box by its text, but Windows does not.
            const auto isBuddy = [widget](const QLabel* label) { return label->buddy() == widget; };
            const bool isNamed =
                widget->inherits("QComboBox")
                    ? !widget->accessibleName().isEmpty() ||
                          std::ranges::any_of(
                              widget->parent()->findChildren<QLabel*>(Qt::FindDirectChildrenOnly), isBuddy)
                    : !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty();
            QVERIFY2(
                !takesTab || isNamed,
                qPrintable(u"%1 %2"_s.arg(QLatin1StringView(widget->metaObject()->className()),
                                          widget->objectName() + u" in "_s + widget->parent()->objectName())));
        }
    }

private slots:
    void textMeetsWcagAaInEveryTheme()
    {
        for (const Theme& theme : {Theme::light(), Theme::dark(), Theme::contrast()}) {
            QList<std::pair<QColor, QColor>> pairs{{theme.ink, theme.window},
                                                   {theme.muted, theme.window},
                                                   {theme.accent, theme.window},
                                                   {theme.danger, theme.window}};
            for (const QColor& color : QList(theme.depthColors.begin(), theme.depthColors.end()) +
                                           QList{theme.accent, theme.danger, theme.comment, theme.muted}) {
                pairs << QList<std::pair<QColor, QColor>>{{color, theme.card}, {theme.onColor, color}};
                for (const QColor& text :
                     {color, theme.ink, theme.muted, theme.accent, theme.danger, theme.comment})
                    pairs.append({text, theme.tint(color)});
            }
            for (const auto& [text, ground] : std::as_const(pairs))
                QVERIFY2(contrastOf(text, ground) >= 4.5,
                         qPrintable(
                             u"%1 on %2: %3"_s.arg(text.name(), ground.name()).arg(contrastOf(text, ground))));
        }
    }

    /// The matrices are those of Machado, Oliveira and Fernandes (2009), for a full lack of each kind of cone.
    void neighbouringDepthsDifferUnderColourBlindness()
    {
        const QList<std::array<Linear, 3>> sights{
            {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
            {{{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}}},
            {{{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}}},
            {{{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}}}};
        for (const Theme& theme : {Theme::light(), Theme::dark(), Theme::contrast()}) {
            for (int depth = 1; depth <= 8; ++depth) {
                for (const std::array<Linear, 3>& sight : sights) {
                    const Linear one = labOf(theme.depthColor(depth), sight);
                    const Linear next = labOf(theme.depthColor(depth + 1), sight);
                    const double distance = std::hypot(one[0] - next[0], one[1] - next[1], one[2] - next[2]);
                    QVERIFY2(distance >= 18,
                             qPrintable(u"%1: %2"_s.arg(theme.depthColor(depth).name()).arg(distance)));
                }
            }
        }
    }

    void everyControlHasAName()
    {
        const WindowDriver app;
        app.choose(u"Present/Example lectures/Two patterns"_s);
        for (const QString& run :
             {u"hanoi by-hand="_s, u"fractal depth=6"_s, u"maze"_s, u"maze ask"_s, u"program"_s, u"hanoi"_s}) {
            app.open(run);
            verifyNames(app);
        }
        for (const QString& dialog : {u"File/Export…"_s, u"Run/Go to"_s, u"Practise/Worksheets"_s,
                                      u"Help/Keyboard"_s, u"View/Growth"_s, u"Practise/Predict"_s}) {
            app.choose(dialog);
            verifyNames(app);
            if (auto* open = app.find<QDialog>())
                open->reject();
        }
    }

    void theCaptionAndTheStageAreThereInWords()
    {
        const WindowDriver app;
        const auto stage = [&app] {
            return QAccessible::queryAccessibleInterface(app.find("stage"))->text(QAccessible::Description);
        };
        app.open(u"hanoi"_s, Position::parse(u"move:1"_s));
        QCOMPARE(stage(), u"From the bottom up. A: 3, 2. B: empty. C: 1."_s);
        QCOMPARE(app.find("code")->accessibleDescription(), u"Line 4: send(1, src, dst);"_s);
        QCOMPARE(QAccessible::queryAccessibleInterface(QApplication::focusWidget())->text(QAccessible::Name),
                 u"Move disc 1 from A to C"_s);
        app.open(u"maze example"_s, Position::parse(u"move:2"_s));
        QCOMPARE(stage(), u"The explorer is at row 1, column 3, and faces west."_s);
        app.open(u"fractal"_s, Position::parse(u"output:3"_s));
        QCOMPARE(stage(), u"3 pieces of the line are final."_s);
    }

    void tabGoesInReadingOrderAndReturnPressesAButton()
    {
        const WindowDriver app;
        QStringList names;
        for (tabTo(app, "hanoiTab"); names.size() < 80 && !names.contains(u"goToButton");
             app.press(Qt::Key_Tab))
            names << QApplication::focusWidget()->objectName();
        const QStringList landmarks =
            u"hanoiTab programTab practiseButton exportButton caption stage tree actionTreeFitButton code stack timeline speed restartButton goToButton"_s
                .split(u' ');
        names.removeIf([&landmarks](const QString& name) { return !landmarks.contains(name); });
        QCOMPARE(names, landmarks);
        QVERIFY(app.find("hanoiTab")->hasFocus());
        app.press(Qt::Key_Tab, Qt::ShiftModifier);
        QVERIFY(app.find("goToButton")->hasFocus());

        tabTo(app, "endButton");
        app.press(Qt::Key_Return);
        QVERIFY(app.snapshot().atEnd());
    }

    void theCodeAndTheTreeAreWorkedByKey()
    {
        const WindowDriver app;
        tabTo(app, "code");
        app.press(Qt::Key_Down, {}, 6);
        app.press(Qt::Key_Return);
        QCOMPARE(app.snapshot().step().line, 8);
        app.press(Qt::Key_Home);
        tabTo(app, "tree");
        app.press(Qt::Key_Down, {}, 5);
        app.press(Qt::Key_Return);
        QCOMPARE(app.headline(), u"hanoi(B, A, C, 2) begins"_s);
    }

    void theMenuKeyIsAboutTheChosenCall()
    {
        const WindowDriver app;
        tabTo(app, "tree");
        app.press(Qt::Key_Down, {}, 3);
        QContextMenuEvent menuKey(QContextMenuEvent::Keyboard, {}, {});
        QApplication::sendEvent(app.find("tree"), &menuKey);
        app.find("tree")->findChild<QMenu*>()->actions().at(1)->trigger();
        app.waitUntilIdle();
        QCOMPARE(app.headline(), u"hanoi(A, B, C, 1) returns"_s);
    }

    void aFocusedControlHasTheArrowsUntilEscape()
    {
        const WindowDriver app;
        app.open(u"fractal depth=5"_s);
        tabTo(app, "depth");
        app.press(Qt::Key_Right);
        QCOMPARE(app.snapshot().done().outputLines, Count(64));

        app.press(Qt::Key_2, Qt::AltModifier);
        tabTo(app, "output");
        const auto* output = app.find<QTableView>("output");
        const int top = output->rowAt(0);
        app.press(Qt::Key_Up, {}, 3);
        QCOMPARE(output->rowAt(0), top - 3);

        tabTo(app, "depth");
        app.press(Qt::Key_Escape);
        app.press(Qt::Key_Left);
        QVERIFY(!app.find("focusRing") && app.snapshot().index() == app.snapshot().run()->total().steps - 1);
    }

    void tabReachesTheAnswersBeforeShowMe()
    {
        const WindowDriver app;
        app.open(u"fractal"_s);
        app.press(Qt::Key_P);
        const QWidgetList stops = tabStopsIn(*app.find("questionCard"));
        QCOMPARE(stops.first(), app.find("choice1"));
        QCOMPARE(stops.last(), app.find("endRoundButton"));
    }

    void aMazeIsDrawnAndAStageMovedByKey()
    {
        const WindowDriver app;
        app.open(u"maze text=S..\n...\n..T"_s);
        app.press(Qt::Key_E);
        tabTo(app, "stage");
        app.press(Qt::Key_Down);
        app.press(Qt::Key_Return);
        app.press(Qt::Key_Up);
        app.press(Qt::Key_Right, Qt::ShiftModifier, 2);
        app.press(Qt::Key_Down);
        QCOMPARE(app.player().options()[u"text"_s], u"..S\n#..\n..T\n"_s);

        app.open(u"fractal depth=8"_s, Position::parse(u"end"_s));
        app.press(Qt::Key_Z, {}, 2);
        tabTo(app, "stage");
        const QImage before = app.find("stage")->grab().toImage();
        app.press(Qt::Key_Left);
        QVERIFY(app.find("stage")->grab().toImage() != before && app.snapshot().atEnd());
    }

    void theKeyPointerKeepsToItsCellAndToTheMaze()
    {
        const WindowDriver app;
        app.open(u"maze text=S..\n...\n..T"_s);
        app.press(Qt::Key_E);
        tabTo(app, "stage");
        app.press(Qt::Key_Left, {}, 2);
        app.press(Qt::Key_Right);
        app.window().resize(app.window().size() + QSize(300, 0));
        app.waitUntilIdle();
        app.press(Qt::Key_Return);
        QCOMPARE(app.player().options()[u"text"_s], u"S#.\n...\n..T\n"_s);
    }

    void theKeyPointerReachesAllOfAZoomedMaze()
    {
        const WindowDriver app;
        const QString floor = QString(99, u'.');
        app.open(u"maze text=S%1\n%1T"_s.arg(floor));
        app.press(Qt::Key_E);
        app.press(Qt::Key_Z, {}, 4);
        const auto* view = app.find<StageView>("stage");
        QVERIFY(view->stage()->zoom() > 2);
        tabTo(app, "stage");
        app.press(Qt::Key_Right, {}, 99);
        app.press(Qt::Key_Return);
        app.press(Qt::Key_Down);
        app.press(Qt::Key_Left, {}, 99);
        app.press(Qt::Key_Return);
        QCOMPARE(app.player().options()[u"text"_s], u"S%1#\n#%1T\n"_s.arg(floor.chopped(1)));
        const auto* stage = static_cast<MazeStage*>(view->stage());
        QVERIFY(stage->sceneRect().contains(stage->fromCells({0.5, 1.5})));
    }

    void motionCanBeTurnedOff()
    {
        WindowDriver app;
        app.choose(u"View/Animate"_s);
        app.relaunch();
        app.press(Qt::Key_Right);
        app.press(Qt::Key_O, {}, 3);
        QVERIFY(!app.player().isMoving() && app.player().motion().fraction == 1);
        QVERIFY(app.headline().endsWith(u"keeps its promise"));
    }

    void helpListsTheKeysAndItsLinksLeadSomewhere()
    {
        const WindowDriver app;
        app.choose(u"Help/Keyboard shortcuts"_s);
        const QString keys = app.find<QTextBrowser>()->toPlainText();
        QVERIFY(keys.contains(u"Step over") && keys.contains(u"F5") && keys.contains(u"Ctrl+R"));
        app.choose(u"Help/For lecturers"_s);
        QVERIFY(app.find<QTextBrowser>()->toPlainText().contains(u"clicker"));

        static const QRegularExpression link(u"\\]\\(([^)#]*)#?([^)]*)\\)"_s);
        for (const QFileInfo& page : QDir(u":/docs"_s).entryInfoList({u"*.md"_s})) {
            for (const QRegularExpressionMatch& match :
                 link.globalMatch(QString::fromUtf8(readFile(page.filePath())))) {
                const QString target = QString::fromUtf8(readFile(
                    match.captured(1).isEmpty() ? page.filePath() : page.dir().filePath(match.captured(1))));
                QVERIFY2(!target.isEmpty() && target.contains(u"# "_s + match.captured(2).replace(u'-', u' '),
                                                              Qt::CaseInsensitive),
                         qPrintable(match.captured()));
            }
        }
    }
};

RLAB_REGISTER_TEST(TestAccessibility, "accessibility")
#include "test_accessibility.moc"
