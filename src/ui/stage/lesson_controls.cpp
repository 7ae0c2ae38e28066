#include "ui/stage/lesson_controls.h"

#include "ui/widgets/number_field.h"

#include <QEvent>

using namespace Qt::StringLiterals;

namespace rlab {

LessonControls::LessonControls(Player& player) : m_player(player)
{
    connect(&player, &Player::loaded, this, &LessonControls::showOptions);
    connect(&player, &Player::requestFailed, this, &LessonControls::showOptions);
    connect(&player, &Player::snapshotChanged, this, [this] { showSnapshot(*snapshot()); });
}

void LessonControls::showCurrentRun()
{
    showOptions();
    if (snapshot())
        showSnapshot(*snapshot());
}

void LessonControls::showOptions()
{
    if (!snapshot())
        return;
    const OptionReader values = reader();
    for (const auto [name, field] : m_fields.asKeyValueRange())
        field->setValue(values.text(name));
    refresh(*snapshot());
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
    for (const OptionSpec& spec : m_player.lesson().optionSpecs()) {
        if (spec.name == name)
            field->setToolTip(tr("%1: %2").arg(spec.label, spec.help));
    }
    connect(field, &NumberField::committed, this, [this, name](const QString& value) { change(name, value); });
}

void LessonControls::change(const QString& name, const QString& value)
{
    Options changed = options();
    changed.insert(name, value);
    requestChange(changed, name);
}

void LessonControls::setSwitch(const QString& name, bool on)
{
    Options changed = options();
    if (on)
        changed.insert(name, {});
    else
        changed.remove(name);
    requestChange(changed, name);
}

Options LessonControls::withNextSeed() const
{
    Options changed = options();
    const Count next = parseCount(reader().text(u"seed"_s)).value_or(0) + 1;
    changed.insert(u"seed"_s, toDigits(next > std::numeric_limits<qint64>::max() ? Count(0) : next));
    return changed;
}

} // namespace rlab
