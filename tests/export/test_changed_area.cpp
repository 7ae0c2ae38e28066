#include "export/vector/changed_area.h"
#include "lessons/catalogue/catalogue.h"
#include "support/runs.h"
#include "support/testing.h"

#include <QPainter>

using namespace Qt::StringLiterals;
using namespace rlab;

class TestChangedArea : public QObject {
    Q_OBJECT

private slots:
    static void itHoldsEveryPixelThatAMotionChanges_data() { addSmallRunRows(); }

    void itHoldsEveryPixelThatAMotionChanges()
    {
        QFETCH(QString, description);
        const QSize size(600, 340);
        const RunPtr run = runOf(description);
        const std::unique_ptr<Stage> stage = stageFor(*lessonWithId(description.section(u' ', 0, 0)));
        for (Count step = 1; step <= run->total().steps; step += run->total().steps / 5 + 1) {
            QList<QImage> images;
            QList<QList<BoundedShape>> shapes;
            for (const double fraction : {0.3, 0.6}) {
                stage->present({{run->snapshot(step - 1), run->snapshot(step), fraction}}, size);
                const auto paint = [&](QPainter& painter) {
                    painter.setRenderHint(QPainter::Antialiasing);
                    stage->render(&painter);
                };
                shapes << recordBoundedShapes(size, paint);
                images.emplace_back(size, QImage::Format_RGB32).fill(Qt::white);
                QPainter painter(&images.last());
                paint(painter);
            }
            for (QImage& image : images)
                QPainter(&image).fillRect(changedArea(shapes.first(), shapes.last()), Qt::black);
            QCOMPARE(images.first(), images.last());
        }
    }

    void aChangeOfOrderCounts()
    {
        const BoundedShape one{{.content = u"1"_s}, {0, 0, 5, 5}};
        const BoundedShape two{{.content = u"2"_s}, {3, 3, 5, 5}};
        QVERIFY(changedArea({one, two}, {one, two}).isEmpty());
        QVERIFY(changedArea({one, two}, {two, one}).contains(one.bounds & two.bounds));
    }
};

RLAB_REGISTER_TEST(TestChangedArea, "changed_area")
#include "test_changed_area.moc"
