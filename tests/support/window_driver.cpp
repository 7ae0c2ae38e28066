#include "support/window_driver.h"

#include "core/language.h"
#include "support/runs.h"
#include "ui/widgets/notice.h"

#include "lessons/program/runner/run_options.h"
#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QTest>

using namespace Qt::StringLiterals;

namespace rlab {

WindowDriver::WindowDriver()
{
    launch();
    window().resize(1280, 800);
}

QString WindowDriver::settingsPath() const
{
    return path(u"settings.ini"_s);
}

void WindowDriver::launch()
{
    m_settings = std::make_unique<QSettings>(settingsPath(), QSettings::IniFormat);
    m_host = std::make_unique<WindowHost>(*m_settings, path(u"recovery"_s));
    window().show();
    QVERIFY(QTest::qWaitForWindowActive(&window()));
    waitUntilIdle();
}

void WindowDriver::relaunch(const std::function<void()>& meanwhile)
{
    window().close();
    m_host.reset();
    m_settings.reset();
    meanwhile();
    launch();
}

void WindowDriver::crashAndRelaunch()
{
    m_host.reset();
    launch();
}

void WindowDriver::startAfresh()
{
    m_host.reset();
    m_settings.reset();
    QFile::remove(settingsPath());
    QDir(path(u"recovery"_s)).removeRecursively();
    installLanguage(u"en"_s);
    setListingLanguage(CodeLanguage::Cpp);
    launch();
}

void WindowDriver::openFile(const QString& path) const
{
    window().openFiles({path});
    waitUntilIdle();
}

void WindowDriver::choose(const QString& path) const
{
    QWidget* menu = window().menuBar();
    for (const QString& text : path.split(u'/')) {
        const QList<QAction*> actions = menu->actions();
        const auto found = std::ranges::find_if(
            actions, [&text](const QAction* action) { return action->text().remove(u'&').startsWith(text); });
        QVERIFY2(found != actions.end() && (*found)->isEnabled(), qPrintable(text));
        if (!(*found)->menu()) {
            (*found)->trigger();
            QCoreApplication::processEvents();
            break;
        }
        emit(*found)->menu()->aboutToShow();
        menu = (*found)->menu();
    }
    waitUntilIdle();
}

void WindowDriver::reply(const QString& text) const
{
    const auto* box = find<QMessageBox>();
    QVERIFY(box);
    const QList<QAbstractButton*> buttons = box->buttons();
    const auto found = std::ranges::find_if(
        buttons, [&text](const QAbstractButton* button) { return button->text().remove(u'&') == text; });
    QVERIFY2(found != buttons.end(), qPrintable(text));
    QTest::mouseClick(*found, Qt::LeftButton);
    (QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &window())->activateWindow();
    waitUntilIdle();
}

void WindowDriver::waitUntilIdle() const
{
    QVERIFY(QTest::qWaitFor([this] { return window().isIdle(); }, 120'000));
    QCoreApplication::processEvents();
}

void WindowDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers, int times) const
{
    for (int press = 0; press < times; ++press)
        QTest::keyClick(QApplication::focusWidget() ? QApplication::focusWidget() : &window(), key, modifiers);
    waitUntilIdle();
}

void WindowDriver::click(const char* name) const
{
    QVERIFY2(find(name), name);
    clickAt(find(name), find(name)->rect().center());
}

void WindowDriver::clickAt(QWidget* widget, QPoint point) const
{
    QTest::mouseClick(widget, Qt::LeftButton, {}, point);
    waitUntilIdle();
}

void WindowDriver::type(const char* field, const QString& text) const
{
    QVERIFY2(find(field), field);
    auto* edit = find(field)->findChild<QLineEdit*>();
    clickAt(edit, edit->rect().center());
    QTest::keyClicks(edit, text);
    press(Qt::Key_Return);
}

void WindowDriver::chooseFile(const QString& path) const
{
    auto* dialog = find<QFileDialog>();
    QVERIFY(dialog);
    auto* edit = dialog->findChild<QLineEdit*>(u"fileNameEdit"_s);
    edit->setText(path);
    QTest::keyClick(edit, Qt::Key_Return);
    window().activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window()));
    waitUntilIdle();
}

void WindowDriver::open(const QString& description, const Position& position) const
{
    const Lesson& lesson = *lessonWithId(description.section(u' ', 0, 0));
    const Options options = optionsOf(description.section(u' ', 1));
    if (options.contains(u"source"_s)) {
        const RunPtr run = makeProgramRun(options);
        window().lessonViews().open(lesson, withoutRunOptions(options), run, position.stepIn(*run));
    } else {
        window().lessonViews().open(lesson, options, position);
    }
    waitUntilIdle();
}

QString WindowDriver::headline() const
{
    return find("caption")->accessibleName();
}

QString WindowDriver::notice() const
{
    return find<Notice>() ? find<Notice>()->text() : QString();
}

} // namespace rlab
