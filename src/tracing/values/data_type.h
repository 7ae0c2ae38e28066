#pragma once

#include "tracing/format/record_reader.h"

#include <QSet>

namespace rlab {

/// How cells group into an array or a record.
struct DataType {
    struct Field {
        QString name;
        int type = 0;
        /// Counted from the record's first cell.
        int cell = 0;
    };

    /// A plain cell has none.
    std::optional<RlabForm> form{};
    /// Without namespaces and template arguments.
    QString name{};
    int cells = 1;
    int item = 0;
    int count = 0;
    /// With those of its base classes.
    QList<Field> fields{};
    /// Itself and all of its base classes.
    QSet<int> family{};
    /// By their values.
    QJsonObject enumerators{};
    /// How many levels of arrays and records it has.
    int nesting = 0;
    /// Whether the run links records of this type to each other, as in a list or a tree.
    bool isNode = false;
    /// The cells that ever hold such a link.
    QSet<int> linkCells{};

    bool hasFields() const { return form == RlabRecordForm || form == RlabTupleForm; }
    /// The field that has that cell, or null.
    const Field* fieldAt(int cell) const;

    /// `earlier` are the types before it. Throws InputError.
    static DataType of(const TypeDefinition& definition, const QList<DataType>& earlier,
                       const QJsonObject& enums);
};

} // namespace rlab
