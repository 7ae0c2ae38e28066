#pragma once

#include "cli/console.h"
#include "cli/standard_streams.h"
#include "lessons/capabilities.h"

#include <QStringDecoder>

#include <cstdio>

namespace rlab {

/// Standard input, a word at a time.
class WordReader {
public:
    /// Returns no value at the end of input.
    std::optional<QString> next();

private:
    QStringDecoder m_decode{QStringDecoder::Utf8};
};

/// With piped answers, the output is exactly that of a run on a known maze.
class StdioUser final : public TerminalUser {
public:
    explicit StdioUser(Console& console) : m_console(console) {}

    void say(const QString& line) override;
    std::optional<QString> ask(const QString& prompt) override;
    void confirm(const QString& answer) override;
    void remark(const QString& text) override;

private:
    Console& m_console;
    WordReader m_input;
    /// A terminal shows what is typed, and the newline after it.
    bool m_isEchoed = StandardStreams::isTerminal(stdin) && StandardStreams::isTerminal(stdout);
    /// True while the last line of output is a prompt with no newline yet.
    bool m_isPrompting = false;
};

} // namespace rlab
