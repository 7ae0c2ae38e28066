#pragma once

#include <QCoreApplication>
#include <QString>

#include <any>
#include <exception>

namespace rlab {

/// Thrown for input that cannot be used. The message names the cause and the mend.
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

    /// What the lesson's own controls need in order to ask the user instead.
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

/// Thrown where the input is sound but the work cannot be done, as when a tool is missing.
class EnvironmentError : public InputError {
public:
    using InputError::InputError;
};

/// The InputError::details() of a file or a text that is not of the kind asked for at all.
struct WrongKindOfFile {};
/// The InputError::details() of a message that gives away how long a run is.
struct TellsTotals {};
/// The same refusal, for a screen on which the totals are hidden.
InputError withoutTotals(const InputError& error);

/// What the user typed, in quotation marks and short enough for a message.
QString quoted(const QString& text);

} // namespace rlab
