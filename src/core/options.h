#pragma once

#include <QMap>
#include <QStringList>

#include <cstdint>

namespace rlab {

/// One option of a lesson.
struct OptionSpec {
    /// The name on the command line, without the dashes.
    QString name;
    /// The name in the window.
    QString label;
    /// Empty for a switch, which takes no value.
    QString valueName;
    QString defaultValue;
    QString help;
    /// The value names a file.
    bool isPath = false;
    /// The option may be given several times. Store its values with withList().
    bool isRepeatable = false;
    /// The first version of the lecture format that may hold it.
    int lectureVersion = 1;
};

/// The options that the user gave, as typed. A switch is on when its name is present.
using Options = QMap<QString, QString>;

/// Returns `options` with the repeatable option `name` set to `values`, or removed if there are none.
Options withList(Options options, const QString& name, const QStringList& values);

class InputError;

/// Returns the error's message for the window, starting with the label of the field at fault.
QString labelledMessage(const InputError& error, const QList<OptionSpec>& specs);

/// Turns options into values. Each reader throws an InputError that names the allowed range.
class OptionReader {
public:
    OptionReader(const QList<OptionSpec>& specs, Options given);

    bool has(const QString& name) const { return m_given.contains(name); }
    const Options& given() const { return m_given; }
    QStringList list(const QString& name) const;
    /// Returns the given value, or else the default.
    QString text(const QString& name) const { return m_given.value(name, m_defaults.value(name)); }

    int integer(const QString& name, int least, int most) const;
    std::uint64_t seed(const QString& name) const;
    double real(const QString& name) const;
    double positiveReal(const QString& name) const;
    /// `allowed` says the range in words.
    double realWithin(const QString& name, double least, double most, const QString& allowed) const;
    /// The index of the value among `choices`.
    int choice(const QString& name, const QStringList& choices) const;
    /// Throws InputError if `name` is given together with any of `others`.
    void rejectTogether(const QString& name, const QStringList& others) const;

private:
    qint64 wholeNumber(const QString& name, qint64 least, qint64 most) const;
    [[noreturn]] void rejectInput(const QString& name, const QString& allowed) const;

    Options m_given;
    Options m_defaults;
};

} // namespace rlab
