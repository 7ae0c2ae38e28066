#pragma once

#include "cli/terminal.h"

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
            std::fprintf(stderr, "\r\033[K%s", qUtf8Printable(text));
    }

    void replaceWith(const QString& text) const
    {
        if (m_isTerminal)
            std::fprintf(stderr, "\r\033[K%s%s", qUtf8Printable(text), text.isEmpty() ? "" : "\n");
    }

private:
    bool m_isTerminal = isTerminal(stderr);
    QString m_text;
};

} // namespace rlab
