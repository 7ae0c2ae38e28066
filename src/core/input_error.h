#pragma once

#include <QCoreApplication>
#include <QString>

#include <any>
#include <exception>

namespace rlab {

/// Thrown for input that cannot be used. The message names the cause and the fix.
class InputError : public std::exception {
    Q_DECLARE_TR_FUNCTIONS(InputError)

public:
    explicit InputError(QString message, QString option = {})
        : m_message(std::move(message)), m_option(std::move(option))
    {
    }

    const QString& message() const { return m_message; }
    /// The option at fault, if one is; the window and the command line each name it their own way.
    const QString& option() const { return m_option; }

    /// Extra data that lets the lesson's controls ask the user, instead of showing the error.
    const std::any& details() const { return m_details; }
    InputError with(std::any details) &&
    {
        m_details = std::move(details);
        return std::move(*this);
    }

private:
    std::any m_details;
    QString m_message;
    QString m_option;
};

/// Thrown when the input is valid but the work cannot be done, for example because a tool is missing.
class EnvironmentError : public InputError {
public:
    using InputError::InputError;
};

/// Used as InputError::details() when a file or text is of a completely different kind than expected.
struct WrongKindOfFile {};
/// Used as InputError::details() when the message reveals how long a run is.
struct RevealsTotals {};
/// Returns `error` with a message that is safe to show while the totals are hidden.
InputError withoutTotals(const InputError& error);

/// Returns `text` in quotation marks, shortened to fit in a message.
QString quoted(const QString& text);

} // namespace rlab
