#pragma once

#include <QString>

namespace rlab {

/// Sets an environment variable for as long as it exists.
class VariableOverride {
public:
    VariableOverride(const char* name, const QString& value) : m_name(name), m_before(qgetenv(name))
    {
        qputenv(name, value.toLocal8Bit());
    }
    ~VariableOverride() { m_before.isNull() ? qunsetenv(m_name) : qputenv(m_name, m_before); }
    Q_DISABLE_COPY_MOVE(VariableOverride)

private:
    const char* m_name;
    QByteArray m_before;
};

} // namespace rlab
