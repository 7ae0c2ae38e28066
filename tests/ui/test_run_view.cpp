#include "lessons/catalogue/catalogue.h"
#include "session/view_settings.h"
#include "support/runs.h"
#include "support/testing.h"
#include "ui/run_view/run_view.h"

#include <QHBoxLayout>

using namespace Qt::StringLiterals;
using namespace rlab;

class TestRunView : public QObject {
    Q_OBJECT

    /// All that one run needs in order to be shown.
    struct Side {
        Side(const QString& id, Worker& worker, QWidget& window)
            : player(*lessonWithId(id), worker),
              stage(stageFor(player.lesson())),
              view(worker, settings, &window)
        {
            window.layout()->addWidget(&view);
            view.setSource({&player, stage.get()});
            player.load({}, {});
        }

        QString headline() const { return view.findChild<QWidget*>(u"caption"_s)->accessibleName(); }
        bool showsCode() const { return view.findChild<QWidget*>(u"code"_s)->isVisible(); }

        Player player;
        std::unique_ptr<Stage> stage;
        ViewSettings settings;
        RunView view;
    };

private slots:
    void twoInOneWindowAreIndependent()
    {
        Worker worker;
        QWidget window;
        new QHBoxLayout(&window);
        Side left(u"hanoi"_s, worker, window);
        Side right(u"maze"_s, worker, window);
        window.resize(1800, 700);
        window.show();
        QTRY_VERIFY(left.view.isIdle() && right.view.isIdle());

        left.player.toEnd();
        right.settings.setPaneShown(PaneKind::Code, false);
        QTRY_COMPARE(left.headline(), u"The first call returns: the puzzle is solved"_s);
        QCOMPARE(right.headline(), u"Find the treasure"_s);
        QVERIFY(left.showsCode() && !right.showsCode());
        QVERIFY(left.view.geometry().right() < right.view.geometry().left());
    }
};

RLAB_REGISTER_TEST(TestRunView, "run_view")
#include "test_run_view.moc"
