#pragma once

#include "tracing/values/change_index.h"
#include "tracing/values/data_type.h"

#include <QHash>

#include <set>

namespace rlab {

/// All that a run's data has ever held. It keeps only where the records are, and reads them again when asked.
class DataHistory {
public:
    /// An object as its RlabNew record gives it.
    struct Object {
        RlabShape shape = RlabSingle;
        int type = 0;
        int count = 0;
        Value fill;

        bool isLinked() const { return shape >= RlabList && shape <= RlabMap; }
    };
    /// The cell that first led to an object, which is how it gets its name.
    struct Holder {
        int object = 0;
        int cell = 0;
    };
    struct Global {
        QString name;
        int object;
    };
    /// The key in writes() of a collection's length and of an item's next item.
    static constexpr int linkKey = -1;
    /// The key in reads() of being passed to a function.
    static constexpr int passedKey = -1;

    explicit DataHistory(const ProgramTrace& trace);

    /// Takes each record about data, in order. Throws InputError.
    void add(const Record& record, Moment moment);
    /// `name` must be one that addName() has returned.
    void nameVariable(int object, int name, bool isParameter, Moment moment);
    int addName(const QString& name);
    /// Throws InputError unless the objects and types in `value` exist.
    void check(const Value& value) const;
    void finish();

    Record recordAt(Moment moment) const { return RecordReader(m_records, moment).next(); }
    int objectCount() const { return static_cast<int>(m_objects.size()) - 1; }
    Object object(int id) const;
    const DataType& type(int id) const { return m_types[id]; }
    const QList<Global>& globals() const { return m_globals; }

    /// The variable of the RlabBind record at `moment`, or 0 for any other record.
    int boundAt(Moment moment) const;
    Moment birthOf(int id) const { return m_objects[id].birth; }
    /// The position of the record that ended it, or a moment past all records.
    Moment endOf(int id) const { return m_objects[id].end; }
    /// The latest moment before `before` at which its items moved, or ChangeIndex::never.
    Moment lastMove(int id, Moment before) const { return m_reads.latest(id, moveKey, before); }
    bool isVariable(int id) const { return m_objects[id].holder.object == variableMark; }
    /// Whether it is a variable with one cell, and so no array or record.
    bool isPlainVariable(int id) const { return isVariable(id) && m_isOneCell[id]; }
    /// The object is 0 for a variable, and for what nothing has led to.
    Holder holderOf(int id) const { return isVariable(id) ? Holder() : m_objects[id].holder; }
    /// Empty unless it is a variable.
    QString nameOf(int id) const { return isVariable(id) ? m_names[m_objects[id].holder.cell] : QString(); }
    /// The latest moment at which a node of a list or a tree was made, or 0.
    Moment lastNodeBirth() const;

    const ChangeIndex& writes() const { return m_writes; }
    const ChangeIndex& reads() const { return m_reads; }
    /// The position of the record that last gave the cell a value, or ChangeIndex::never.
    Moment lastWrite(int id, int cell, Moment before) const;
    Value valueAt(int id, int cell, Moment moment) const;
    int lengthAt(int id, Moment moment) const;

private:
    static constexpr int variableMark = -1;
    /// A further key in m_reads.
    static constexpr int moveKey = -2;
    struct Life {
        Moment birth = 0;
        Moment end = std::numeric_limits<Moment>::max();
        /// For a variable, the cell is its name.
        Holder holder{};
    };
    struct Fill {
        int first;
        int count;
        Moment moment;
    };

    int checked(int id) const;
    void addObject(const Record& record, Moment moment);
    void findLeafTypes();
    void noteTarget(int id, int cell, const Value& value);

    QByteArray m_records;
    QJsonObject m_enums;
    QList<DataType> m_types{DataType(), DataType()};
    std::vector<Life> m_objects{Life()};
    std::vector<bool> m_isOneCell{true};
    QStringList m_names;
    QList<Global> m_globals;
    ChangeIndex m_writes;
    ChangeIndex m_reads;
    QHash<int, std::vector<Fill>> m_fills;
    /// For each type of record, when the latest object of it was made.
    QHash<int, Moment> m_lastBirths;
    /// A type of record, a cell of it, and a type of record that this cell has held.
    std::set<std::array<int, 3>> m_fieldTargets;
    bool m_hasLinks = false;
};

} // namespace rlab
