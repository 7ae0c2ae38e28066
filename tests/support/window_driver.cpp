#include "support/window_driver.h"

#include "support/runs.h"
#include "window/notice.h"
#include "window/workspace.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QTest>

using namespace Qt::StringLiterals;

namespace rlab {

WindowDriver::WindowDriver()
{
    launch();
    m_window->resize(1280, 800);
}

QString WindowDriver::settingsPath() const
{
    return path(u"settings.ini"_s);
}

void WindowDriver::launch()
{
    m_settings = std::make_unique<QSettings>(settingsPath(), QSettings::IniFormat);
    m_window = std::make_unique<MainWindow>(*m_settings);
    m_window->show();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    settle();
}

void WindowDriver::relaunch(const std::function<void()>& meanwhile)
{
    m_window->close();
    m_window.reset();
    m_settings.reset();
    meanwhile();
    launch();
}

void WindowDriver::settle() const
{
    QVERIFY(QTest::qWaitFor([this] { return m_window->workspace().isSettled(); }, 120'000));
    QCoreApplication::processEvents();
}

void WindowDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers, int times) const
{
    for (int press = 0; press < times; ++press)
        QTest::keyClick(QApplication::focusWidget() ? QApplication::focusWidget() : m_window.get(), key,
                        modifiers);
    settle();
}

void WindowDriver::click(const char* name) const
{
    QVERIFY2(find(name), name);
    clickAt(find(name), find(name)->rect().center());
}

void WindowDriver::clickAt(QWidget* widget, QPoint point) const
{
    QTest::mouseClick(widget, Qt::LeftButton, {}, point);
    settle();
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
    m_window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    settle();
}

void WindowDriver::open(const QString& description, const Position& position) const
{
    m_window->openLesson(*findLesson(description.section(u' ', 0, 0))->lesson,
                         optionsOf(description.section(u' ', 1)), position);
    settle();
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
