// Type traits for the probes, which cannot include the library's. A part of rlab_probe.h.
#pragma once

namespace rlab_probe {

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
struct Unqualified {
    using Type = T;
};
template <class T>
struct Unqualified<const T> : Unqualified<T> {};
template <class T>
struct Unqualified<volatile T> : Unqualified<T> {};
template <class T>
struct Unqualified<const volatile T> : Unqualified<T> {};
template <class T>
struct Unqualified<T&> : Unqualified<T> {};
template <class T>
struct Unqualified<T&&> : Unqualified<T> {};
template <class T>
using Plain = typename Unqualified<T>::Type;

template <class T>
T& declared();
template <template <class> class Test, class T, class = void>
constexpr bool passes = false;
template <template <class> class Test, class T>
constexpr bool passes<Test, T, decltype(void(declared<Test<T>*>()))> = true;

template <class T>
using IsComplete = decltype(void(sizeof(T)));
template <class T>
using IsText = decltype(void(declared<typename T::traits_type>()), void(declared<const T>().data()));
template <class T>
using IsContiguous = decltype(void(declared<const T>().data() + declared<const T>().size()));
template <class T>
using IsContainer = decltype(void(declared<typename T::const_iterator>()),
                             void(declared<typename T::value_type>()), void(&*declared<const T>().begin()));
template <class T>
using IsBitVector = decltype(declared<T>().flip(), void(declared<T>().capacity()));
template <class T>
using HasKeys = decltype(void(declared<typename T::key_type>()));
template <class T>
using IsMap = decltype(void(declared<typename T::mapped_type>()));

template <class T>
constexpr const char* signatureWith()
{
    return __PRETTY_FUNCTION__;
}

template <class T>
constexpr bool nameStartsWith(const char* start)
{
    const char* name = signatureWith<T>();
    while (*name != '=')
        ++name;
    for (name += 2; *start && *name == *start; ++name)
        ++start;
    return !*start;
}

template <class T>
constexpr bool isFromLibrary =
    __is_class(T) && (nameStartsWith<T>("std::") || nameStartsWith<T>("__gnu_cxx::"));

} // namespace rlab_probe

#define RLAB_ADDRESS(variable) ((const void*)__builtin_addressof(variable))
