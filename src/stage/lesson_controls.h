#pragma once

#include "lessons/options.h"
#include "trace/refusal.h"

#include <QWidget>

namespace rlab {

class NumberField;
class Stage;

/// The strip of widgets that sets a lesson's options. It only asks: the lesson may refuse.
/// Its actions appear in the Lesson menu.
class LessonControls : public QWidget {
    Q_OBJECT

public:
    explicit LessonControls(QList<OptionSpec> specs) : m_specs(std::move(specs)) {}

    /// Shows the options that the run of `snapshot` was made from.
    void showOptions(const Options& options, const Snapshot& snapshot);
    /// Keeps the controls told of what is on the stage.
    virtual void showSnapshot(const SnapshotPtr& snapshot) { m_snapshot = snapshot; }
    /// For controls that work on the stage itself. It is that of their own lesson.
    virtual void attach(Stage& /*stage*/) {}
    /// Gives the controls the chance to ask the user what a refused request lacked.
    virtual bool settle(const Refusal& /*refusal*/) { return false; }

    /// Ends any editing on the stage, and keeps what was made.
    virtual void putToolsAway() {}
    /// They are making a run themselves.
    virtual bool isBusy() const { return false; }
    /// `runOf` gives the run that another lesson has on its desk, or null.
    void setNeighbours(const std::function<RunPtr(const QString& lesson)>& runOf) { m_runOfLesson = runOf; }
    /// Stands in for the run's caption while a tool is in use.
    virtual std::optional<Caption> toolCaption(const Snapshot& /*snapshot*/) const { return std::nullopt; }

    virtual bool hasUnsavedWork() const { return false; }
    /// What gives that work as recoverWork() takes it. It runs on another thread.
    virtual std::function<QJsonObject()> workSerializer() const { return nullptr; }
    /// Takes up work that a crash left behind, and returns its name; or nothing if it cannot be read.
    virtual QString recoverWork(const QJsonObject& /*work*/) { return {}; }
    /// Calls `proceed` once unsaved work has been saved or given up, or not at all.
    virtual void whenWorkIsSafe(const std::function<void()>& proceed) { proceed(); }
    /// What gives this lesson's controls in a new window whatever the user has done here that no option holds.
    virtual std::function<void(LessonControls&)> handOver() const
    {
        return [](LessonControls&) {};
    }

signals:
    void optionsRequested(const rlab::Options& options, const rlab::Position& position);
    /// For a run that options alone must not bring about.
    void runMade(const rlab::Options& options, const rlab::RunPtr& run, const rlab::Count& step);
    void seekRequested(const rlab::Position& position);
    void fileRequested();
    void toolCaptionChanged();
    void unsavedWorkChanged();
    /// Widgets have come or gone, so the controls may need another place.
    void widthChanged();
    void informed(const QString& message);
    void complained(const QString& message);

protected:
    bool event(QEvent* event) override;

    /// Includes the changes requested since showOptions().
    const Options& options() const { return m_options; }
    OptionReader reader() const { return {m_specs, m_options}; }
    /// Null until the first run.
    const SnapshotPtr& snapshot() const { return m_snapshot; }
    RunPtr runOfLesson(const QString& id) const { return m_runOfLesson ? m_runOfLesson(id) : nullptr; }
    bool isAtEnd() const { return m_snapshot && m_snapshot->atEnd(); }

    /// The field shows option `name`, and asks for it to be changed.
    void bind(NumberField* field, const QString& name);
    void change(const QString& name, const QString& value);
    void setSwitch(const QString& name, bool on);
    /// Asks for the seed after the present one, so that a lecturer can always find a picture again.
    Options withNextSeed() const;
    void request(const Options& options, const Position& position);

    /// What change() does; a lesson whose options depend on each other overrides it.
    virtual void requestChange(const Options& options, const QString& /*name*/) { request(options, {}); }
    /// Updates the widgets that are not bound.
    virtual void refresh(const Snapshot& /*snapshot*/) {}

private:
    QList<OptionSpec> m_specs;
    Options m_options;
    QMap<QString, NumberField*> m_fields;
    SnapshotPtr m_snapshot;
    std::function<RunPtr(const QString&)> m_runOfLesson;
};

} // namespace rlab
