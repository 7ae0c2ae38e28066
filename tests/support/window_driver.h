#pragma once

#include "ui/window/window_host.h"

#include <QSettings>
#include <QTemporaryDir>

namespace rlab {

/// The real window, with settings of its own, worked through key and mouse events.
/// Every action returns once the worker has answered.
class WindowDriver {
public:
    WindowDriver();

    MainWindow& window() const { return m_host->window(); }
    Player& player() const { return session().lessons.current().player(); }
    Session& session() const { return window().session(); }
    Stage& stage() const { return *window().lessonViews().current().stage; }
    const Snapshot& snapshot() const { return *player().snapshot(); }
    QString path(const QString& name) const { return m_folder.filePath(name); }
    QString settingsPath() const;

    template <class Widget = QWidget>
    Widget* find(const char* name = nullptr) const
    {
        for (Widget* widget : window().findChildren<Widget*>(name ? QString::fromLatin1(name) : QString())) {
            if (widget->isVisible())
                return widget;
        }
        return nullptr;
    }

    /// To whichever widget has the focus.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}, int times = 1) const;
    void click(const char* name) const;
    void clickAt(QWidget* widget, QPoint point) const;
    /// Replaces a number field's text and presses Return.
    void type(const char* field, const QString& text) const;
    /// Types a path into the open file dialog and confirms it.
    void chooseFile(const QString& path) const;
    /// From "hanoi discs=4". A program that `source` names is run first, as on the command line.
    void open(const QString& description, const Position& position = {}) const;
    /// Through the menus, by the entry's text without its ampersand: "Practise/Break it/Swap two arguments".
    void choose(const QString& path) const;
    /// Presses the button with this text in the open message box.
    void reply(const QString& text) const;
    void openFile(const QString& path) const;
    void waitUntilIdle() const;

    QString headline() const;
    /// The floating message, if one is on show.
    QString notice() const;

    /// Closes the window, calls `meanwhile`, and opens a new one on the same settings file.
    void relaunch(const std::function<void()>& meanwhile = [] {});
    /// The same, but the window goes without being closed.
    void crashAndRelaunch();
    /// The same, and its settings and unsaved work are gone.
    void startAfresh();

private:
    void launch();

    QTemporaryDir m_folder;
    std::unique_ptr<QSettings> m_settings;
    std::unique_ptr<WindowHost> m_host;
};

} // namespace rlab
