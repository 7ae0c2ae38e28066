#include "tracing/replay/argument_hash.h"

namespace rlab {

void ArgumentHash::add(const Record& record)
{
    if (record.tag == RlabNew && record.number == RlabString && record.value.kind >= RlabPacked)
        return;
    if (record.tag == RlabNew) {
        mix(record.count);
        // An empty container has no cell that its value would be for.
        if (record.count > 0)
            add(record.value.kind == RlabPackedLike ? m_history->object(record.value.object()).fill
                                                    : record.value);
    } else if ((record.tag == RlabSet || record.tag == RlabFill || record.tag == RlabLink) &&
               record.object > m_olderObjects) {
        mix(record.object - m_olderObjects);
        mix(record.cell);
        mix(record.count);
        add(record.value);
    }
}

bool ArgumentHash::isText(const Value& value) const
{
    if (value.kind != RlabObject)
        return false;
    const DataHistory::Object object = m_history->object(value.object());
    return object.shape == RlabString && object.fill.kind == RlabPacked;
}

void ArgumentHash::add(const Value& value)
{
    if (isText(value)) {
        mix(std::hash<std::string_view>()(m_history->object(value.object()).fill.text));
        return;
    }
    const bool isNew = value.leadsToObject() && value.object() > m_olderObjects;
    mix(quint64{value.kind} << 32U | static_cast<quint32>(value.cell) << 1U | (isNew ? 1U : 0U));
    mix(value.number - (isNew ? m_olderObjects : 0));
    m_isShared |= value.leadsToObject() && !isNew;
    if (!value.text.empty())
        mix(std::hash<std::string_view>()(value.text));
    // The texts of a version 1 trace may be cut, stand for a pointer, or end with a mark that they are rounded.
    const auto has = [&value](const char* sign) { return value.text.find(sign) != std::string_view::npos; };
    if (value.kind == RlabUnknown || (value.kind == RlabWords && (has("…") || has("→") || has("\1"))))
        m_isExact = false;
}

} // namespace rlab
