#pragma once

#include "playback/player.h"

#include <QWidget>

namespace rlab {

class NumberField;

/// The row of widgets that sets a lesson's options. It asks the player for a run, which may fail. Its actions
/// appear in the Lesson menu.
class LessonControls : public QWidget {
    Q_OBJECT

public:
    explicit LessonControls(Player& player);

    /// Shows the run that the player has already. Call it once, after construction.
    void showCurrentRun();
    /// Returns true if the controls deal with the error themselves, by asking the user for what was missing.
    virtual bool handleInputError(const InputError& /*error*/) { return false; }
    /// Ends any editing on the stage, and keeps what was made.
    virtual void stopEditing() {}
    /// Replaces the run's caption while the stage is being edited.
    virtual std::optional<Caption> toolCaption(const Snapshot& /*snapshot*/) const { return std::nullopt; }
    /// Calls `proceed` once unsaved work has been saved or given up, or not at all.
    virtual void confirmDiscard(const std::function<void()>& proceed) { proceed(); }

signals:
    void fileRequested();
    void toolCaptionChanged();
    /// Widgets have come or gone, so the controls may need another place.
    void widthChanged();
    void messageRaised(const QString& message);
    void errorOccurred(const QString& message);

protected:
    bool event(QEvent* event) override;

    Player& player() const { return m_player; }
    /// Includes the changes that have been requested and are not on show yet.
    const Options& options() const { return m_player.requestedOptions(); }
    OptionReader reader() const { return {m_player.lesson().optionSpecs(), options()}; }
    /// Null until the first run.
    const SnapshotPtr& snapshot() const { return m_player.snapshot(); }
    bool isAtEnd() const { return snapshot() && snapshot()->atEnd(); }

    /// The field shows the option `name`, and changes it.
    void bind(NumberField* field, const QString& name);
    void change(const QString& name, const QString& value);
    void setSwitch(const QString& name, bool on);
    /// The seed goes up by one, so that a lecturer can always find a picture again.
    Options withNextSeed() const;
    void request(const Options& options, const Position& position) { m_player.load(options, position); }

    /// What change() does. A lesson whose options depend on each other overrides it.
    virtual void requestChange(const Options& options, const QString& /*name*/) { request(options, {}); }
    /// Updates the widgets that are not bound, after a load or a failed one.
    virtual void refresh(const Snapshot& /*snapshot*/) {}
    /// Called at every step.
    virtual void showSnapshot(const Snapshot& /*snapshot*/) {}

private:
    void showOptions();

    Player& m_player;
    QMap<QString, NumberField*> m_fields;
};

} // namespace rlab
