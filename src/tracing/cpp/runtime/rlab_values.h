// How a C++ value is written. None of the program's own code is ever run for that: its classes are
// read field by field, and only the library's containers are asked for their items.
#pragma once

namespace rlab_probe {

struct Unknown {};
/// Whether a pointer may still be followed. Only one is followed, so that a node is shown but not its whole
/// list.
using CanFollowPointer = bool;

template <class, class>
constexpr bool isSame = false;
template <class T>
constexpr bool isSame<T, T> = true;
template <class T, class... Others>
constexpr bool isAmong = (isSame<T, Others> || ...);
template <class T>
constexpr bool isReference = isSame<T, T&> || isSame<T, T&&>;
template <>
inline constexpr bool isReference<void> = false;

template <class T>
T& declared();
template <template <class> class Test, class T, class = void>
constexpr bool passes = false;
template <template <class> class Test, class T>
constexpr bool passes<Test, T, decltype(void(declared<Test<T>*>()))> = true;

template <class T>
using HasFields = decltype(declared<const T>().rlabShow(true));
template <class T>
using IsText =
    decltype(void(declared<typename T::traits_type>()), rlabPutString(declared<const T>().data(), 0));
template <class T>
using IsPair = decltype(void(declared<typename T::first_type>()));
template <class T>
using IsContainer = decltype(void(declared<typename T::const_iterator>()),
                             void(declared<typename T::value_type>()), void(declared<const T>().end()));
template <class T>
using IsAdaptor = decltype(void(declared<typename T::container_type>()), void(declared<T>().pop()));
template <class T>
using IsOwner = decltype(void(declared<typename T::element_type>()), void(declared<const T>().get()));
template <class T>
using IsComplete = decltype(void(sizeof(T)));

template <class T>
constexpr bool isFromLibrary()
{
    const char* name = __PRETTY_FUNCTION__;
    while (*name != '=')
        ++name;
    return name[2] == 's' && name[3] == 't' && name[4] == 'd' && name[5] == ':';
}

template <class T>
const void* addressOf(const T& value)
{
    if constexpr (passes<IsComplete, T> || __is_class(T))
        return const_cast<const void*>(static_cast<const volatile void*>(__builtin_addressof(value)));
    else
        return nullptr;
}

template <class T>
void show(const T& value, CanFollowPointer reach);

template <class Iterator>
void showItems(Iterator item, Iterator end, CanFollowPointer reach)
{
    rlabPut("{");
    for (const char* separator = ""; item != end && !rlabIsFull(); ++item, separator = ", ") {
        rlabPut(separator);
        show(*item, reach);
    }
    rlabPut("}");
}

template <class First, class... Others>
void showFields(CanFollowPointer reach, const First& first, const Others&... others)
{
    rlabPut("{");
    show(first, reach);
    ((rlabPut(", "), show(others, reach)), ...);
    rlabPut("}");
}

template <class T>
void showPointer(T* pointer, CanFollowPointer reach)
{
    if (!pointer) {
        rlabPut("nullptr");
    } else if constexpr (isSame<const T, const char>) {
        rlabPutString(pointer, -1UL);
    } else {
        rlabPut("→");
        if constexpr (isSame<const volatile T, const volatile void>)
            rlabPut("…");
        else
            reach ? show(*pointer, false) : rlabPut("…");
    }
}

template <class T>
void showFromLibrary(const T& value, CanFollowPointer reach)
{
    if constexpr (passes<IsText, T>) {
        rlabPutString(value.empty() ? "" : value.data(), value.size());
    } else if constexpr (passes<IsPair, T>) {
        showFields(reach, value.first, value.second);
    } else if constexpr (passes<IsContainer, T>) {
        showItems(value.begin(), value.end(), reach);
    } else if constexpr (passes<IsAdaptor, T>) {
        struct Opened : T {
            using T::c;
        };
        show(value.*&Opened::c, reach);
    } else if constexpr (passes<IsOwner, T>) {
        showPointer(value.get(), reach);
    } else {
        rlabPut("…");
    }
}

template <class T>
struct ValueFormatter {
    static void write(const T& value, [[maybe_unused]] CanFollowPointer reach)
    {
        if constexpr (isSame<T, bool>)
            rlabPut(value ? "true" : "false");
        else if constexpr (isSame<T, char>)
            rlabPutChar(value);
        else if constexpr (isAmong<T, signed char, short, int, long, long long> || __is_enum(T))
            rlabPutSigned(static_cast<long long>(value));
        else if constexpr (isAmong<T, unsigned char, unsigned short, unsigned, unsigned long,
                                   unsigned long long>)
            rlabPutUnsigned(value);
        else if constexpr (isAmong<T, float, double, long double>)
            rlabPutReal(static_cast<double>(value), isSame<T, float>);
        else if constexpr (passes<HasFields, T>)
            value.rlabShow(reach);
        else if constexpr (__is_class(T) && isFromLibrary<T>())
            showFromLibrary(value, reach);
        else
            rlabPut("…");
    }
};

template <class T>
struct ValueFormatter<T*> {
    static void write(T* pointer, CanFollowPointer reach) { showPointer(pointer, reach); }
};

// NOLINTBEGIN(modernize-avoid-c-arrays)
template <class T, decltype(sizeof 0) Length>
struct ValueFormatter<T[Length]> {
    static void write(const T* items, [[maybe_unused]] CanFollowPointer reach)
    {
        if constexpr (isSame<T, char>)
            rlabPutString(items, Length);
        else
            showItems(items, items + Length, reach);
    }
};
// NOLINTEND(modernize-avoid-c-arrays)

template <class T>
void show(const T& value, CanFollowPointer reach)
{
    ValueFormatter<T>::write(value, reach);
}

template <class T>
void showErased([[maybe_unused]] const void* value, const char* /*layout*/)
{
    if constexpr (passes<IsComplete, T> || __is_class(T))
        show(*static_cast<const T*>(value), true);
    else
        rlabPut("…");
}

} // namespace rlab_probe
