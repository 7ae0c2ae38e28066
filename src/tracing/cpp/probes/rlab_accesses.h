// The probes inside a C++ program's expressions. Each gives back what it was given. A part of rlab_probe.h.
#pragma once

#include "rlab_traits.h"

namespace rlab_probe {

template <class T>
constexpr T reportAccess(int use, T&& value)
{
    if (!__builtin_is_constant_evaluated()) {
        // A temporary, such as an item of vector<bool>, is no part of the program's data.
        if constexpr (isReference<T>)
            rlabAccess(RLAB_ADDRESS(value), sizeof(Plain<T>), use); // NOLINT(bugprone-sizeof-expression)
        else
            rlabAccess(nullptr, 0, use);
    }
    return static_cast<T&&>(value);
}

template <class T>
void reportArray(int use, RlabSize /*bytes*/, const T& array)
{
    if constexpr (!isFromLibrary<T>) {
        rlabArray(nullptr, -1);
    } else if constexpr (passes<IsContiguous, T>) {
        rlabArray(array.data(), (array.size() + passes<IsText, T>)*sizeof *array.data());
    } else {
        if (passes<IsMap, T> || (passes<IsBitVector, T> && (use & RlabMayWrite)))
            rlabAccess(RLAB_ADDRESS(array), sizeof array, passes<IsMap, T> ? RlabResizes : RlabChanges);
        rlabArray(nullptr, -1);
    }
}

template <class T>
void reportArray(int /*use*/, RlabSize bytes, T* const& start)
{
    rlabArray((const void*)start, bytes);
}

template <class T>
constexpr T&& reportBase(int use, RlabSize bytes, T&& array)
{
    if (!__builtin_is_constant_evaluated())
        reportArray(use, bytes, array);
    return static_cast<T&&>(array);
}

template <class T>
constexpr T unchanged(T&& value)
{
    return static_cast<T&&>(value);
}

constexpr void reportSite(int number)
{
    if (!__builtin_is_constant_evaluated())
        rlabSite(number);
}

} // namespace rlab_probe

#define RLAB_AT(use, ...) ::rlab_probe::reportAccess(use, __VA_ARGS__)
#define RLAB_IN(use, bytes, ...) ::rlab_probe::reportBase(use, bytes, __VA_ARGS__)
/// An array that is sized at run time cannot be given to a template.
#define RLAB_AT_VARIABLE_ARRAY(use, name) (rlabAccess((const void*)(name), sizeof(name), use), name)
#define RLAB_OBJECT_SITE(number, ...) (::rlab_probe::reportSite(number), __VA_ARGS__)
/// In arithmetic, GCC would move a bare comma's left side to the front of the whole expression.
#define RLAB_SITE(number, ...) ::rlab_probe::unchanged(RLAB_OBJECT_SITE(number, __VA_ARGS__))
