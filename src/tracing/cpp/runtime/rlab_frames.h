// The probes of a C++ program. A part of rlab_probe.h.
#pragma once

#include "rlab_values.h"

// NOLINTNEXTLINE(readability-identifier-naming): <exception> would bring other names with it.
namespace std {
int uncaught_exceptions() noexcept;
}

namespace rlab_probe {

/// The frame of a constexpr function, which cannot run a destructor. It ends at the result or the last line.
template <int Slots, bool EndsByItself = false>
struct PlainFrame : RlabFrame {
    RlabBits hashes[Slots]{}; // NOLINT(modernize-avoid-c-arrays)

    constexpr explicit PlainFrame(int function) : RlabFrame{}
    {
        if (!__builtin_is_constant_evaluated())
            rlabEnter(this, function, hashes);
    }

    template <class T>
    constexpr void look(int slot, const T& value)
    {
        if (depth > 0)
            rlabRecordValue(this, slot, showErased<T>, addressOf(value), nullptr);
    }

    constexpr void line(RlabTag tag, int number, RlabBits touches)
    {
        if (depth > 0)
            rlabLine(this, tag, number, touches);
    }

    template <class T>
    constexpr void give(const T& value)
    {
        if (depth > 0)
            rlabRecordResult(this, showErased<T>, addressOf(value), nullptr);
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

template <int Slots>
struct Frame : PlainFrame<Slots, true> {
    int exceptions = std::uncaught_exceptions();

    using PlainFrame<Slots, true>::PlainFrame;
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

#define RLAB_ENTER(function, slots) ::rlab_probe::Frame<slots> rlabFrame(function);
#define RLAB_ENTER_CONSTEXPR(function, slots) ::rlab_probe::PlainFrame<slots> rlabFrame(function);
#define RLAB_RECORD_VALUE(slot, variable, layout) rlabFrame.look(slot, variable)
#define RLAB_HIDE(slot) rlabFrame.look(slot, ::rlab_probe::Unknown{})
#define RLAB_LINE(tag, number, touches) rlabFrame.line(tag, number, touches)
#define RLAB_RECORD_RESULT(value, layout) rlabFrame.give(value)
#define RLAB_FIELDS(...)                                                                                       \
public:                                                                                                        \
    void rlabShow(::rlab_probe::CanFollowPointer rlabReach) const                                              \
    {                                                                                                          \
        ::rlab_probe::showFields(rlabReach, __VA_ARGS__);                                                      \
    }
#define RLAB_WATCH_COUT                                                                                        \
    static const auto rlabWatch = ::rlab_probe::CoutWatch<::std::ostream, ::std::streambuf>::begin(::std::cout);
