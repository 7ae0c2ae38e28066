#pragma once

#include "cli/console.h"
#include "cli/standard_streams.h"

#include <QString>

#include <cstdio>
#include <utility>

namespace rlab {

/// A terminal line that is overwritten on each update. Anywhere else, nothing is shown.
class ProgressLine {
public:
    void show(const QString& text)
    {
        if (m_isTerminal && text != std::exchange(m_text, text))
            writeToStandardError(QStringLiteral("\r\033[K") + text);
    }

    void replaceWith(const QString& text) const
    {
        if (m_isTerminal)
            writeToStandardError(QStringLiteral("\r\033[K") + (text.isEmpty() ? text : text + u'\n'));
    }

private:
    bool m_isTerminal = StandardStreams::isTerminal(stderr);
    QString m_text;
};

} // namespace rlab
