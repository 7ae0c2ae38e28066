#pragma once

#include "tracing/values/data_history.h"

namespace rlab {

/// A value's first cell and its type.
struct Place {
    /// As a type: the object as a whole.
    static constexpr int whole = -1;

    int object = 0;
    int cell = 0;
    int type = whole;

    bool operator==(const Place&) const = default;
    bool isNull() const { return object == 0; }
    /// Tells it from places that start elsewhere.
    quint64 key() const { return quint64{static_cast<quint32>(object)} << 32U | static_cast<quint32>(cell); }
};

struct NamedPlace {
    QString name;
    Place place;
};

/// What a place holds, or leads to, at one moment.
struct Datum {
    enum class Kind { Scalar, Record, Collection };
    enum class Via { Nothing, Reference, Pointer };

    Kind kind = Kind::Scalar;
    Value value{};
    /// For a collection, its first item. It is null for a value that is in no cell.
    Place place{};
    RlabShape shape = RlabSingle;
    int length = 0;
    /// For a pointer into an array, the index that it points at. The rest describes the whole array.
    int offset = 0;
    Via via = Via::Nothing;

    bool isCollection() const { return kind == Kind::Collection; }
    bool isLinked() const { return shape >= RlabList && shape <= RlabMap; }
};

/// A run's data at one moment. Nothing in it costs more than what is asked for.
class DataView {
public:
    DataView(const DataHistory& history, Moment moment) : m_history(&history), m_moment(moment) {}

    const DataHistory& history() const { return *m_history; }
    Moment moment() const { return m_moment; }
    const DataType& typeOf(const Datum& datum) const { return m_history->type(datum.place.type); }

    /// What is stored there, which may be a pointer.
    Datum stored(Place place) const;
    /// The same, but pointers, references and containers are followed.
    Datum read(Place place) const { return followed(stored(place)); }
    Datum followed(Datum datum) const;
    /// For a pointer into an array, the item that it points at.
    Datum pointee(const Datum& datum) const;

    /// At most `count` of a collection's items. `first` counts from the start of the whole collection.
    QList<Place> items(const Datum& collection, int first, int count) const;
    QList<NamedPlace> fields(const Datum& record) const;
    /// The globals that exist by now.
    QList<NamedPlace> globals() const;

    /// The bytes of a string from the datum's offset, but no more than `most`. Returns nothing for other data,
    /// and for characters that no NUL ends.
    std::optional<QByteArray> textOf(const Datum& datum, int most) const;

private:
    Datum target(const Value& link) const;
    std::optional<Datum> arrayAround(Place item) const;
    bool areAlike(int oneType, int otherType) const;

    const DataHistory* m_history;
    Moment m_moment;
};

} // namespace rlab
