#pragma once

#include "tracing/values/data_view.h"

#include <QCoreApplication>

namespace rlab {

/// Writes values as the program's language would: `-5`, `'A'`, `{1, 2}`, `[1, 2]`, `→{7, nullptr}`. What was
/// never written is `?`, and what is cut or cannot be read is `…`.
class ValueText {
    Q_DECLARE_TR_FUNCTIONS(ValueText)

public:
    ValueText(const DataView& view, const ProgramTrace& trace)
        : m_view(view), m_trace(trace), m_language(trace.language())
    {
    }

    /// About `room` characters at most, and its brackets are closed.
    QString text(const Datum& datum, int room) const;
    /// The same, but a pointer to a record gives only its key: `→7`.
    QString brief(const Datum& datum, int room) const;
    /// Whether a text that this class has written is of a record or a collection.
    static bool hasParts(const QString& text);
    QString scalar(const Value& value) const;
    /// For a cell of a figure: a character or a string has no quotes.
    QString bare(const Datum& datum, int room) const;
    /// The field that tells a node from others, or else the name of its type.
    QString keyOf(const Datum& record) const;

private:
    struct Writing {
        QString text;
        int room;
        /// The records and collections that are being written, outermost first.
        QList<Place> path{};
    };

    void write(Writing& writing, const Datum& datum) const;
    std::pair<QString, QChar> bracketsOf(const Datum& datum) const;
    void writeParts(Writing& writing, const Datum& datum) const;

    DataView m_view;
    const ProgramTrace& m_trace;
    CodeLanguage m_language;
};

/// The name of an enumerator, or an empty string.
QString enumeratorName(const DataHistory& history, const Value& value);
QString characterOf(const ProgramTrace& trace, const Value& value);

} // namespace rlab
