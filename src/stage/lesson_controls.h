#pragma once

#include "lessons/options.h"
#include "trace/position.h"

#include <QWidget>

namespace rlab {

class NumberField;

/// The strip of widgets that sets a lesson's options. It only asks: the lesson may refuse.
class LessonControls : public QWidget {
    Q_OBJECT

public:
    explicit LessonControls(QList<OptionSpec> specs) : m_specs(std::move(specs)) {}

    /// Shows the options that `run` was made from.
    void showOptions(const Options& options, const RunPtr& run);
    /// Tells the controls whether the finished result is on the stage.
    void setAtEnd(bool atEnd) { m_atEnd = atEnd; }

signals:
    void optionsRequested(const rlab::Options& options, const rlab::Position& position);
    void fileRequested();

protected:
    /// Includes the changes requested since showOptions().
    const Options& options() const { return m_options; }
    OptionReader reader() const { return {m_specs, m_options}; }
    bool isAtEnd() const { return m_atEnd; }

    /// The field shows option `name`, and asks for it to be changed.
    void bind(NumberField* field, const QString& name);
    void change(const QString& name, const QString& value);
    void setSwitch(const QString& name, bool on);
    /// Asks for the seed after the present one, so that a lecturer can always find a picture again.
    Options withNextSeed() const;
    void request(const Options& options, Position::Kind position);

    /// What change() does; a lesson whose options depend on each other overrides it.
    virtual void requestChange(const Options& options, const QString& /*name*/)
    {
        request(options, Position::Kind::Start);
    }
    /// Updates the widgets that are not bound.
    virtual void refresh(const Run& /*run*/) {}

private:
    QList<OptionSpec> m_specs;
    Options m_options;
    QMap<QString, NumberField*> m_fields;
    bool m_atEnd = false;
};

} // namespace rlab
