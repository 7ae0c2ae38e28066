// The probes of a C++ program. A part of rlab_probe.h.
#pragma once

#include "rlab_types.h"

// NOLINTNEXTLINE(readability-identifier-naming): <exception> would bring other names with it.
namespace std {
int uncaught_exceptions() noexcept;
}

namespace rlab_probe {

/// The frame of a constexpr function, which cannot run a destructor. It ends at the result or the last line.
template <bool EndsByItself = false>
struct PlainFrame : RlabFrame {
    constexpr PlainFrame(int function, int flags) noexcept : RlabFrame{}
    {
        if (!__builtin_is_constant_evaluated())
            rlabEnter(this, function, flags);
    }

    constexpr void declare(int slot, int scope, int flags, const void* address, RlabType* type) noexcept
    {
        if (depth > 0)
            rlabDeclare(this, slot, scope, flags, address, type);
    }

    constexpr void markUnset(const void* address, RlabType* type) noexcept
    {
        if (depth > 0)
            rlabMarkUnset(address, type);
    }

    constexpr void line(RlabTag tag, int number, int scope) noexcept
    {
        if (depth > 0)
            rlabLine(this, tag, number, scope);
    }

    template <class T>
    constexpr void give(const T& value) noexcept
    {
        if (depth > 0)
            rlabRecordResult(this, RLAB_ADDRESS(value), typeOf<T>);
        end();
    }

    constexpr void end()
    {
        if (!EndsByItself && depth > 0)
            rlabLeave(this);
    }

    /// Returns the result of `make`, with no copy or move that the program could notice.
    template <class Make>
    constexpr decltype(auto) made(Make make)
    {
        using Result = decltype(make());
        if constexpr (isSame<Result, void> || !__is_constructible(Result, Result)) {
            return make();
        } else if constexpr (isReference<Result>) {
            Result result = make();
            give(result);
            return static_cast<Result>(result);
        } else {
            return madeInPlace<Result>(make);
        }
    }

    /// Compilers build `result` in the caller's place only if it is in the outermost block.
    template <class Result, class Make>
    constexpr Result madeInPlace(Make& make)
    {
        Result result = make();
        give(result);
        return result;
    }
};

struct Frame : PlainFrame<true> {
    int exceptions = std::uncaught_exceptions();

    using PlainFrame<true>::PlainFrame;
    ~Frame() { std::uncaught_exceptions() > exceptions ? rlabUnwind(this) : rlabLeave(this); }
};

/// When it is not synchronized with C's streams, cout keeps output in its own buffer.
template <class Stream, class Buffer>
struct CoutWatch : Buffer {
    static inline Stream* stream = nullptr;

    static long look(int flush)
    {
        Buffer* buffer = stream->rdbuf();
        if (buffer && flush)
            buffer->pubsync();
        return buffer ? (buffer->*&CoutWatch::pptr)() - (buffer->*&CoutWatch::pbase)() : 0;
    }

    static bool begin(Stream& watched)
    {
        stream = &watched;
        rlabWatchBuffer(look);
        return true;
    }
};

} // namespace rlab_probe

#define RLAB_ENTER(function, flags) ::rlab_probe::Frame rlabFrame(function, flags);
#define RLAB_ENTER_CONSTEXPR(function, flags) ::rlab_probe::PlainFrame<> rlabFrame(function, flags);
#define RLAB_DECLARE(...) rlabFrame.declare(__VA_ARGS__)
#define RLAB_MARK_UNSET(...) rlabFrame.markUnset(__VA_ARGS__)
#define RLAB_LINE(tag, number, scope) rlabFrame.line(tag, number, scope)
#define RLAB_RECORD_RESULT(value, type) rlabFrame.give(value)
#define RLAB_WATCH_COUT                                                                                        \
    static const auto rlabWatch = ::rlab_probe::CoutWatch<::std::ostream, ::std::streambuf>::begin(::std::cout);
