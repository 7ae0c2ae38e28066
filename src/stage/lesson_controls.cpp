#include "stage/lesson_controls.h"

#include "controls/number_field.h"

#include <QEvent>

using namespace Qt::StringLiterals;

namespace rlab {

void LessonControls::showOptions(const Options& options, const Snapshot& snapshot)
{
    m_options = options;
    for (const auto [name, field] : m_fields.asKeyValueRange())
        field->setValue(reader().text(name));
    refresh(snapshot);
}

bool LessonControls::event(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest)
        emit widthChanged();
    return QWidget::event(event);
}

void LessonControls::bind(NumberField* field, const QString& name)
{
    m_fields.insert(name, field);
    field->setValue(reader().text(name));
    for (const OptionSpec& spec : std::as_const(m_specs)) {
        if (spec.name == name)
            field->setToolTip(tr("%1: %2").arg(spec.label, spec.help));
    }
    connect(field, &NumberField::committed, this, [this, name](const QString& value) { change(name, value); });
}

void LessonControls::change(const QString& name, const QString& value)
{
    Options changed = m_options;
    changed.insert(name, value);
    requestChange(changed, name);
}

void LessonControls::setSwitch(const QString& name, bool on)
{
    Options changed = m_options;
    if (on)
        changed.insert(name, {});
    else
        changed.remove(name);
    requestChange(changed, name);
}

Options LessonControls::withNextSeed() const
{
    Options changed = m_options;
    const Count next = parseCount(reader().text(u"seed"_s)).value_or(0) + 1;
    changed.insert(u"seed"_s, toDigits(next > std::numeric_limits<qint64>::max() ? Count(0) : next));
    return changed;
}

void LessonControls::request(const Options& options, const Position& position)
{
    m_options = options;
    emit optionsRequested(options, position);
}

} // namespace rlab
