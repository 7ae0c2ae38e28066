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
    Desks(Ui::MainWindow& ui, Worker& worker, Notice& notice, const QString& recoveryFolder);
    ~Desks() override;
    Q_DISABLE_COPY_MOVE(Desks)

    const std::vector<std::unique_ptr<LessonDesk>>& all() const { return m_desks; }
    LessonDesk& of(const Lesson& lesson) const;
    /// Needs a show() before it.
    LessonDesk& current() const { return *m_current; }

    void show(LessonDesk& desk);
    /// Asks about unsaved work on that lesson's desk first.
    void open(const Lesson& lesson, const Options& options, const Position& position);
    /// As open(), for a file or a text that may turn out not to be that lesson's. The lesson is shown only once
    /// that is known; if not, `otherwise` is the complaint.
    void tryToOpen(const Lesson& lesson, const Options& options, const QString& otherwise);
    /// As open(), for a run that has been made already.
    void open(const Lesson& lesson, const Options& options, const RunPtr& run, const Count& step);
    /// Shows work that a crash left behind on a desk, and returns its names.
    QStringList recoverWork();
    bool isSettled() const { return !m_tried; }

    /// Beside the tabs where there is room, and otherwise in a row beneath them.
    void placeControls();

signals:
    /// Something else is about to be put on show.
    void opening();
    void deskChanged();
    /// Comes before deskChanged(), unless the desk is the first or was on show already.
    void lessonSwitched();
    // These three are about the desk on show. A change of desk is a change of run too.
    void runChanged();
    void snapshotChanged();
    void settled();
    void fileRequested();

private:
    void add(const CatalogueEntry& entry, Worker& worker, const QString& recoveryFolder);
    void dismissOldNotice();
    void showLoading();
    void finishTry(LessonDesk& desk);

    Ui::MainWindow& m_ui;
    Notice& m_notice;
    QActionGroup* m_actions;
    std::vector<std::unique_ptr<LessonDesk>> m_desks;
    LessonDesk* m_current = nullptr;
    /// During tryToOpen().
    LessonDesk* m_tried = nullptr;
    QString m_wrongKindComplaint;
    std::weak_ptr<const Run> m_lastRun;
};

} // namespace rlab
