#include "core/display_text.h"
#include "core/seeded_random.h"
#include "lessons/catalogue/catalogue.h"
#include "support/command.h"
#include "support/painted_text.h"
#include "support/programs.h"
#include "support/runs.h"
#include "support/testing.h"
#include "support/window_driver.h"
#include "ui/panes/code/code_layout.h"
#include "ui/panes/output_pane.h"

#include <QScrollBar>
#include <QXmlStreamReader>

using namespace Qt::StringLiterals;
using namespace rlab;

/// A student's long lines and control characters.
class TestLongText : public QObject {
    Q_OBJECT

    static QByteArray source()
    {
        return "#include <stdio.h>\n\f\nint f(int n) {\n"
               "  if (n > 0) return f(n - 1) + 1000000 + 2000000 + 3000000 + 4000000 + 5000000 + 6000000 + "
               "7000000;\n"
               "  printf(\"\\033[31mred\\033[0m\\a\\tx\\n%01500d end\\n\", n); return 0; }\n"
               "int main() { f(2); fputs(\"\\033[1mbye\\1\", stderr); }\n";
    }

private slots:
    void wrappingLosesNothingAndFits()
    {
        SeededRandom random(3);
        const QStringList pieces{u"a"_s, u" "_s, u"    "_s, u","_s, u"word"_s, u"汉字"_s, u"😀"_s};
        for (int round = 0; round < 500; ++round) {
            QString line;
            for (int count = random.below(60); count > 0; --count)
                line += pieces[random.below(static_cast<int>(pieces.size()))];
            const int columns = 8 + random.below(50);
            QString joined;
            for (const WrappedRow& row : wrapLine(line, columns)) {
                const QStringView part = QStringView(line).sliced(row.begin, row.end - row.begin);
                QVERIFY(row.indent + columnsOf(part) <= columns && part.isValidUtf16());
                joined += part;
            }
            QCOMPARE(joined.trimmed(), line.trimmed());
        }
    }

    void allOfALongLineIsPaintedAndNoMarkerCoversIt()
    {
        const auto run = StudentProgram(source(), u"a.c"_s).run();
        const RenderState picture{Motion::still(run->snapshot(run->callNumbered(4).beginStep()))};
        for (int width = 300; width < 520; width += 11) {
            const QRect area(0, 0, width, 900);
            const auto paint = [&](QPainter& painter) {
                CodeLayout(run->listing(), area.size(), picture.theme).paint(painter, picture, area);
            };
            QImage image(area.size(), QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            paint(painter);
            QString all;
            for (const PaintedText& piece : textsPaintedBy(area.size(), paint)) {
                all += piece.text;
                QVERIFY(piece.rect.right() <= width + 1);
                for (int x = qCeil(piece.rect.left());
                     x < piece.rect.right() - 1 && piece.text.contains(u"000"); ++x)
                    QVERIFY(image.pixelColor(x, qRound(piece.rect.center().y())) !=
                            picture.theme.depthColor(3));
            }
            QVERIFY(all.remove(u' ').contains(u"+5000000+6000000+7000000;"));
        }
    }

    void longOutputScrollsInTheWindow()
    {
        const WindowDriver app;
        const auto run = StudentProgram(source(), u"a.c"_s).run();
        app.window().lessonViews().open(*lessonWithId(u"program"_s), {}, run, run->total().steps);
        app.press(Qt::Key_2, Qt::AltModifier);
        auto* output = app.find<OutputPane>();
        QTRY_VERIFY(output->horizontalScrollBar()->isVisible());
        QVERIFY(textShownIn(*output).contains(u"0 end\n") && textShownIn(*output).contains(u"red     x\n"));
        output->setFocus(Qt::TabFocusReason);
        app.press(Qt::Key_Right);
        QVERIFY(output->horizontalScrollBar()->value() > 0);
    }

    void exportsAreWellFormedAndWhole()
    {
        const StudentProgram program(source(), u"a.c"_s);
        const auto exported = [&program](const QString& name, const QString& options) {
            callCommand(u"export program --source \"%1\" -o \"%2\" %3"_s.arg(program.path(),
                                                                             program.besideIt(name), options));
            return readFile(program.besideIt(name));
        };
        QXmlStreamReader svg(exported(u"a.svg"_s, u"--at end --panes code,output --size 1920x1080"_s));
        svg.readNextStartElement();
        const QString text = svg.readElementText(QXmlStreamReader::IncludeChildElements);
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        QVERIFY(text.contains(u"end\n") && text.contains(u"was: bye"));
        QCOMPARE(exported(u"a.txt"_s, {}), "\033[31mred\033[0m\a\tx\n" + QByteArray(1500, '0') + " end\n");
    }

    void terminalCodesAreLeftOut()
    {
        QCOMPARE(displayText(u"\033[1;31ma\033(B\033]0;title\ab\fc\033[3"_s), u"abc"_s);
    }
};

RLAB_REGISTER_TEST(TestLongText, "long_text")
#include "test_long_text.moc"
