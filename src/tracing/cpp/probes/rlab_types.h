// Describes C++ types to the runtime. None of the program's own code is ever run to read a value: its classes
// are read field by field, and only the library's containers are asked for their items. A part of rlab_probe.h.
#pragma once

#include "rlab_traits.h"

namespace rlab_probe {

template <class T>
void describe(RlabType* type);

template <class T>
inline RlabType plainType{RlabOpaqueKind, 0, nullptr, nullptr, 0, nullptr, describe<T>};
template <class T>
constexpr RlabType* typeOf = &plainType<Plain<T>>;

template <class T>
const T& valueAt(const void* address)
{
    return *static_cast<const T*>(address);
}

/// Offsets are taken from an object that is imagined at the address of its own description.
inline void addField(RlabType* record, const char* name, const void* field, RlabType* type, bool startsUnset)
{
    const auto offset = static_cast<const char*>(field) - reinterpret_cast<const char*>(record);
    rlabAddField(record, {name, static_cast<RlabSize>(offset), type, startsUnset});
}

/// A reference among the fields is stored as a pointer.
template <class T>
void addReference(RlabType* record, const char* name, RlabSize offset)
{
    rlabAddField(record, {name, offset, typeOf<Plain<T>*>, false});
}

template <class T>
using HasFields = decltype(declared<const T>().rlabFields(nullptr));
template <class T>
using HasActualType = decltype(void(declared<const T>().rlabType(nullptr)));
template <class T>
using HasSize = decltype(void(declared<const T>().size()));
template <class T>
using HasAllocator = decltype(void(declared<typename T::allocator_type>()));
template <class T>
using IsPair = decltype(void(declared<typename T::first_type>()));
template <class T>
using IsAdaptor = decltype(void(declared<typename T::container_type>()), void(declared<T>().pop()));
template <class T>
using IsOwner = decltype(void(declared<typename T::element_type*>()), void(declared<const T>().get()));
template <class T>
using IsIterator = decltype(void(declared<typename T::iterator_category>()), void(&*declared<const T>()));

/// Makes `get<Index>(tuple)` parse as a call, which then finds the library's function.
template <int>
void get();

template <RlabSize Index, class Tuple>
void addItems(RlabType* type, const Tuple& /*tuple*/)
{
    type->kind = RlabTupleKind;
}

template <RlabSize Index, class Tuple, class First, class... Others>
void addItems(RlabType* type, const Tuple& tuple)
{
    if constexpr (!isReference<First>) {
        addField(type, "_", RLAB_ADDRESS(get<Index>(tuple)), typeOf<First>, false);
        addItems<Index + 1, Tuple, Others...>(type, tuple);
    }
}

template <template <class...> class Tuple, class... Items>
void describeTuple(RlabType* type, const Tuple<Items...>& tuple)
{
    addItems<0, Tuple<Items...>, Items...>(type, tuple);
}

template <class T>
RlabSize lengthOf(const void* address)
{
    const T& container = valueAt<T>(address);
    if constexpr (passes<HasSize, T>) {
        return container.size();
    } else {
        RlabSize length = 0;
        for (auto item = container.begin(); item != container.end() && length <= RlabMaxLinkedItems; ++item)
            ++length;
        return length;
    }
}

template <class T>
void describeContainer(RlabType* type)
{
    type->item = typeOf<typename T::value_type>;
    type->length = lengthOf<T>;
    if constexpr (passes<IsBitVector, T>) {
        type->kind = RlabBitVectorKind;
    } else if constexpr (passes<IsContiguous, T>) {
        constexpr bool isText = passes<IsText, T> && isSame<typename T::value_type, char>;
        type->kind = isText ? RlabStringViewKind : RlabSpanKind;
        if constexpr (passes<HasAllocator, T>)
            type->kind = isText ? RlabStringKind : RlabVectorKind;
        type->target = [](const void* container) -> const void* { return valueAt<T>(container).data(); };
    } else {
        type->kind = passes<HasKeys, T> ? RlabSetKind : RlabListKind;
        type->kind = passes<IsMap, T> ? RlabMapKind : type->kind;
        type->listItems = [](const void* container, const void** items, RlabSize count) {
            for (auto item = valueAt<T>(container).begin(); count > 0; ++item, --count)
                *items++ = RLAB_ADDRESS(*item);
        };
    }
}

template <class T>
void describeFromLibrary(RlabType* type)
{
    if constexpr (nameStartsWith<T>("std::array<")) {
        type->kind = RlabArrayKind;
        type->item = typeOf<typename T::value_type>;
        type->count = sizeof(T) / sizeof(typename T::value_type);
    } else if constexpr (nameStartsWith<T>("std::tuple<")) {
        describeTuple(type, valueAt<T>(type));
    } else if constexpr (nameStartsWith<T>("std::optional<")) {
        type->kind = RlabOptionalKind;
        type->item = typeOf<typename T::value_type>;
        type->length = [](const void* value) -> RlabSize { return valueAt<T>(value).has_value(); };
        // The value comes first in every library.
        type->target = [](const void* value) { return value; };
    } else if constexpr (nameStartsWith<T>("std::weak_ptr<")) {
        type->kind = RlabIteratorKind;
        type->item = typeOf<typename T::element_type>;
    } else if constexpr (passes<IsPair, T>) {
        if constexpr (!isReference<typename T::first_type> && !isReference<typename T::second_type>) {
            type->kind = RlabTupleKind;
            addField(type, "first", RLAB_ADDRESS(valueAt<T>(type).first), typeOf<typename T::first_type>,
                     false);
            addField(type, "second", RLAB_ADDRESS(valueAt<T>(type).second), typeOf<typename T::second_type>,
                     false);
        }
    } else if constexpr (passes<IsBitVector, T> || passes<IsContainer, T>) {
        describeContainer<T>(type);
    } else if constexpr (passes<IsAdaptor, T>) {
        // The container comes first in every library.
        describe<typename T::container_type>(type);
    } else if constexpr (passes<IsOwner, T>) {
        type->kind = RlabPointerKind;
        type->item = typeOf<typename T::element_type>;
        type->target = [](const void* owner) { return (const void*)valueAt<T>(owner).get(); };
    } else if constexpr (passes<IsIterator, T>) {
        type->kind = RlabIteratorKind;
        type->item = typeOf<decltype(*declared<const T>())>;
        type->target = [](const void* iterator) { return RLAB_ADDRESS(*valueAt<T>(iterator)); };
    }
}

template <class T>
struct Description {
    static void fill(RlabType* type)
    {
        if constexpr (isSame<T, bool>) {
            type->kind = RlabBoolKind;
        } else if constexpr (isSame<T, char>) {
            type->kind = RlabCharKind;
        } else if constexpr (isAmong<T, signed char, short, int, long, long long>) {
            type->kind = RlabSignedKind;
        } else if constexpr (isAmong<T, unsigned char, unsigned short, unsigned, unsigned long,
                                     unsigned long long, wchar_t, char16_t, char32_t>) {
            type->kind = RlabUnsignedKind;
        } else if constexpr (isAmong<T, float, double, long double>) {
            type->kind = RlabRealKind;
        } else if constexpr (__is_enum(T)) {
            type->kind = RlabEnumKind;
            type->item = typeOf<__underlying_type(T)>;
        } else if constexpr (passes<HasFields, T>) {
            type->kind = RlabRecordKind;
            valueAt<T>(type).T::rlabFields(type);
            if constexpr (passes<HasActualType, T>)
                type->actualType = [](const void** address) { return valueAt<T>(*address).rlabType(address); };
        } else if constexpr (isFromLibrary<T>) {
            describeFromLibrary<T>(type);
        }
    }
};

template <class T>
struct Description<T*> {
    static void fill(RlabType* type)
    {
        type->kind = RlabPointerKind;
        type->item = typeOf<T>;
    }
};

template <class T, RlabSize Length>
struct Description<T[Length]> { // NOLINT(modernize-avoid-c-arrays)
    static void fill(RlabType* type)
    {
        type->kind = RlabArrayKind;
        type->item = typeOf<T>;
        type->count = Length;
    }
};

template <class T>
void describe(RlabType* type)
{
    if constexpr (passes<IsComplete, T>) {
        Description<T>::fill(type);
        type->size = sizeof(T);
        type->name = signatureWith<T>();
    }
}

} // namespace rlab_probe

#define RLAB_TYPE(index, ...) ::rlab_probe::typeOf<__typeof__(__VA_ARGS__)>
#define RLAB_FIELDS(...)                                                                                       \
public:                                                                                                        \
    void rlabFields(RlabType* rlabRecord) const                                                                \
    {                                                                                                          \
        __VA_ARGS__                                                                                            \
    }
#define RLAB_FIELD(name, startsUnset)                                                                          \
    ::rlab_probe::addField(rlabRecord, #name, RLAB_ADDRESS(this->name), RLAB_TYPE(0, this->name), startsUnset);
#define RLAB_REFERENCE_FIELD(name)                                                                             \
    ::rlab_probe::addReference<decltype(name)>(                                                                \
        rlabRecord, #name, __builtin_offsetof(::rlab_probe::Plain<decltype(*this)>, name));
#define RLAB_OPAQUE_FIELD(name) ::rlab_probe::addField(rlabRecord, #name, this, ::rlab_probe::typeOf<void>, 0);
#define RLAB_BASE(startsUnset, ...)                                                                            \
    ::rlab_probe::addField(rlabRecord, "", static_cast<const __VA_ARGS__*>(this),                              \
                           ::rlab_probe::typeOf<__VA_ARGS__>, startsUnset);
/// Only for a class that has virtual functions already, whose layout it does not change.
#define RLAB_ACTUAL_TYPE                                                                                       \
    virtual RlabType* rlabType(const void** rlabAddress) const                                                 \
    {                                                                                                          \
        *rlabAddress = this;                                                                                   \
        return RLAB_TYPE(0, *this);                                                                            \
    }
