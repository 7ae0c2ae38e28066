#pragma once

#include "playback/player.h"

#include <QWidget>

namespace rlab {

class NumberField;

/// The row of widgets that sets a lesson's options. It requests runs from the player, and a request may fail.
/// Its actions appear in the Lesson menu.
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
    /// Calls `proceed` once unsaved work is saved or discarded. Does not call it if the user cancels.
    virtual void confirmDiscard(const std::function<void()>& proceed) { proceed(); }

signals:
    void fileRequested();
    void editorRequested();
    void growthToggled();
    void toolCaptionChanged();
    /// Widgets were shown or hidden, so the controls may need to move to another row.
    void widthChanged();
    void messageRaised(const QString& message);
    /// A message that stays until the next step.
    void resultFound(const QString& message);
    void errorOccurred(const QString& message);

protected:
    bool event(QEvent* event) override;

    /// Includes changes that are requested but not shown yet.
    const Options& options() const { return m_player.requestedOptions(); }
    OptionReader reader() const { return {m_player.lesson().optionSpecs(), options()}; }
    /// Null until the first run.
    const SnapshotPtr& snapshot() const { return m_player.snapshot(); }
    bool isAtEnd() const { return snapshot() && snapshot()->atEnd(); }

    /// Makes `field` show and edit the option `name`.
    void bind(NumberField* field, const QString& name);
    void change(const QString& name, const QString& value);
    void setSwitch(const QString& name, bool on);
    /// Adds one to the seed, so that a lecturer can always get the same result again.
    Options withNextSeed() const;
    void request(const Options& options, const Position& position) { m_player.load(options, position); }

    /// Called by change() and setSwitch(). Override it if the lesson's options depend on each other.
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
