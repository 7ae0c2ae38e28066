#pragma once

#include "window/lesson_desk.h"

class QActionGroup;

namespace Ui {
class MainWindow;
}

namespace rlab {

class Notice;

/// A desk for each lesson, with their tabs and menu. One of them is on show.
class Desks : public QObject {
    Q_OBJECT

public:
    Desks(Ui::MainWindow& ui, Worker& worker, Notice& notice);
    ~Desks() override;
    Q_DISABLE_COPY_MOVE(Desks)

    const std::vector<std::unique_ptr<LessonDesk>>& all() const { return m_desks; }
    LessonDesk& of(const Lesson& lesson) const;
    /// Needs a show() before it.
    LessonDesk& current() const { return *m_current; }

    void show(LessonDesk& desk);
    /// Asks about unsaved work on that lesson's desk first.
    void open(const Lesson& lesson, const Options& options, const Position& position);
    /// For a run that has been made already, on a desk with no work on it.
    void open(const Lesson& lesson, const Options& options, const RunPtr& run, const Count& step);
    /// Beside the tabs where there is room, and otherwise in a row beneath them.
    void placeControls();

signals:
    /// Something else is about to be put on show.
    void opening();
    void deskChanged();
    // These three are about the desk on show. A change of desk is a change of run too.
    void runChanged();
    void snapshotChanged();
    void settled();
    void fileRequested();

private:
    void add(const CatalogueEntry& entry, Worker& worker);
    void dismissOldNotice();
    void showLoading();

    Ui::MainWindow& m_ui;
    Notice& m_notice;
    QActionGroup* m_actions;
    std::vector<std::unique_ptr<LessonDesk>> m_desks;
    LessonDesk* m_current = nullptr;
};

} // namespace rlab
