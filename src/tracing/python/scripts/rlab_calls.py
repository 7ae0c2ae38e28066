"""The probes at calls, lines, assignments and returns."""
from __future__ import annotations

import sys
from _thread import get_ident

import rlab_changes as changes
import rlab_records as records
import rlab_values as values
from rlab_changes import touched
from rlab_records import number
from rlab_values import SMALL_INTEGERS, encode, unread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, TypeVar

    T = TypeVar("T")

NEW_VARIABLE = b"N\0\0\1"
CACHED_SITE, RESUMED_SITE = b"\xfe\1", b"\xff\1"
BINDINGS = [b"B" + number(slot) + b"\0" for slot in range(4096)]
# The recorder's own calls need room above the program's limit.
SPARE_FRAMES = 100
STEPS_BETWEEN_CHECKS = 256


class Frame:
    """One call of a function of the program. Its probes do nothing unless it is the innermost."""

    __slots__ = ("caller", "call", "first_touched", "is_active", "has_result", "variables", "kept", "delegator",
                 "is_delegating", "line", "holders")
    caller: Frame
    # The start of its call record, which also tells its function.
    call: bytes
    first_touched: int
    is_active: bool
    has_result: bool
    # For each enclosing function whose variables it assigns, the call that has them.
    holders: dict[bytes, Frame]
    # For a variable that an inner function assigns, its object in the trace.
    variables: dict[int, int]
    # Only a generator has these: its variables, the line it waits at, and the generator that yields from it.
    kept: dict[int, Any]
    line: bytes
    delegator: Frame | None
    is_delegating: bool


outside = Frame()
outside.call = b""
outside.first_touched = 0
top = outside
depth = 0
calls = 0

_main_thread = _thread = get_ident()
# The frame at which another thread has taken over.
_handed_over = outside
_steps = 0
_steps_to_check = 1
# Code that the instrumenter never sees may change data too. While it is cheap, everything is compared.
_careful_work = 100_000

_set_real_limit = sys.setrecursionlimit
_limit = sys.getrecursionlimit()
_own_frames = 0


def set_recursion_limit(limit: int) -> None:
    global _limit
    if type(limit) is not int or limit < 1:
        _set_real_limit(limit)
    _set_real_limit(min(limit + _own_frames + SPARE_FRAMES, (1 << 31) - 1))
    _limit = limit


def get_recursion_limit() -> int:
    return _limit


def begin(own_frames: int) -> None:
    """`own_frames` are those of the recorder beneath the program."""
    global _own_frames
    _own_frames = own_frames
    set_recursion_limit(_limit)


def _is_past_limit() -> bool:
    """Python refuses a limit that is below the present depth, so it does the counting itself."""
    # This call, the probe that makes it and the test's own margin are not the program's.
    own = _own_frames + 3
    try:
        _set_real_limit(min(_limit + own, (1 << 31) - 1))
    except RecursionError:
        return True
    _set_real_limit(min(_limit + _own_frames + SPARE_FRAMES, (1 << 31) - 1))
    return False


def _check() -> None:
    """Runs now and then, and at every step while that is cheap."""
    global _steps, _steps_to_check, _careful_work
    records.emit(b"")
    if _careful_work > 0:
        _careful_work -= 40 + changes.compare_everything()
    _steps_to_check = 1 if _careful_work > 0 else STEPS_BETWEEN_CHECKS
    _steps += _steps_to_check
    if _steps > records.MAX_STEPS + STEPS_BETWEEN_CHECKS:
        records.stop_at(records.MAX_STEPS)


def _takes_over(frame: Frame) -> bool:
    """Many programs recurse in a second thread for its larger stack. One such thread is followed at a time."""
    global _thread, _handed_over
    if _thread != _main_thread:
        return False
    _thread, _handed_over = get_ident(), frame
    return True


def push(frame: Frame, record: bytes) -> bool:
    global top, depth, calls, _steps_to_check
    if get_ident() != _thread and not _takes_over(frame):
        frame.is_active = False
        return False
    if len(touched) > top.first_touched:
        changes.compare_touched(top.first_touched, False)
    _steps_to_check -= 1
    if not _steps_to_check:
        _check()
    if depth == records.MAX_DEPTH:
        records.stop_at(records.MAX_DEPTH)
    depth += 1
    calls += 1
    frame.caller = top
    frame.first_touched = len(touched)
    frame.is_active = True
    frame.has_result = False
    top = frame
    records.write(record)
    return True


def pop(frame: Frame, record: bytes) -> None:
    global top, depth, _thread
    frame.is_active = False
    if frame is not top:
        return
    records.write(record)
    depth -= 1
    top = frame.caller
    if frame is _handed_over:
        _thread = _main_thread
        # The first thread may have left calls meanwhile.
        while top is not outside and not top.is_active:
            pop(top, b"X")


def bind(slot: int, value: Any) -> None:
    encoded = encode(value)
    if unread:
        values.read_new()
    records.write(NEW_VARIABLE + encoded + BINDINGS[slot])
    records.objects += 1


def enter(call: bytes, *arguments: Any) -> Frame:
    if depth * 8 > _limit and _is_past_limit():
        raise RecursionError("maximum recursion depth exceeded")
    frame = Frame()
    frame.call = call
    if push(frame, call + b"\0"):
        slot = 0
        for value in arguments:
            if type(value) is int and 0 <= value < 1024:
                records.write(NEW_VARIABLE + SMALL_INTEGERS[value] + BINDINGS[slot])
                records.objects += 1
            else:
                bind(slot, value)
            slot += 1
    return frame


def line(frame: Frame, record: bytes) -> None:
    global _steps_to_check
    if frame is top:
        if len(touched) > frame.first_touched:
            changes.compare_touched(frame.first_touched, True)
        _steps_to_check -= 1
        if not _steps_to_check:
            _check()
        changes.reads_left = 8
        records.write(record)


def assign(frame: Frame, slot: int, value: T) -> T:
    if frame is top:
        bind(slot, value)
    return value


def _holder_of(frame: Frame, owner: bytes) -> Frame:
    """The innermost active call of the function `owner`, or `outside`. Each frame on the way remembers it, so
    that a deep recursion is not searched again and again."""
    passed = []
    while frame is not outside and frame.call != owner and owner not in getattr(frame, "holders", ()):
        passed.append(frame)
        frame = frame.caller
    holder = frame if frame is outside or frame.call == owner else frame.holders[owner]
    for inner in passed:
        inner.holders = {**getattr(inner, "holders", {}), owner: holder}
    return holder


def assign_shared(frame: Frame, owner: bytes, slot: int, own_slot: int, value: T) -> T:
    """For a variable that is `nonlocal` somewhere. `owner` is the function that has it in `slot`."""
    if frame is not top:
        return value
    holder = _holder_of(frame, owner)
    if holder is outside:
        return assign(frame, own_slot, value)
    holder.variables = getattr(holder, "variables", {})
    if slot in holder.variables:
        records.set_cell(holder.variables[slot], 0, encode(value))
        values.read_new()
    elif holder is frame:
        bind(slot, value)
        frame.variables[slot] = records.objects
    return value


def has_returned(frame: Frame, owner: bytes) -> bool:
    """Whether no call of the function `owner` is active. Its variables then live on only in closures."""
    return frame is top and _holder_of(frame, owner) is outside


def capture(frame: Frame, slot: int, read: Callable[[], Any]) -> None:
    """Shows a variable of an enclosing function in this frame."""
    try:
        value = read()
    except NameError:
        return
    if not values.is_code(value):
        assign(frame, slot, value)


def delete(frame: Frame, slot: int) -> None:
    if frame is top:
        records.write(b"G" + number(slot))


def result(frame: Frame, value: T) -> T:
    """For a return that still has a `finally` or a `with` to leave."""
    if frame is top:
        if len(touched) > frame.first_touched:
            changes.compare_touched(frame.first_touched, True)
        encoded = encode(value)
        values.read_new()
        records.write(b"R" + encoded)
    frame.has_result = True
    return value


def finish(frame: Frame, value: T) -> T:
    if frame is top:
        if len(touched) > frame.first_touched:
            changes.compare_touched(frame.first_touched, True)
        encoded = SMALL_INTEGERS[value] if type(value) is int and 0 <= value < 1024 else encode(value)
        if unread:
            values.read_new()
        pop(frame, b"R" + encoded + b"X")
    frame.has_result = True
    return value


def no_result(frame: Frame) -> None:
    frame.has_result = True


def leave(frame: Frame) -> None:
    """Ends a call that finish() has not ended."""
    if frame is top:
        changes.compare_touched(frame.first_touched, True)
        if _careful_work > 0:
            changes.compare_everything()
    pop(frame, b"X" if frame.has_result else b"U")


_cached_calls: list[tuple[int, bytes, tuple[Any, ...]]] = []


def before_cached(call: bytes, skipped: int, *arguments: Any) -> tuple[Any, ...]:
    """The first `skipped` arguments are only shown, such as the object of a method."""
    _cached_calls.append((calls, call, arguments))
    return arguments[skipped:]


def after_cached(value: T) -> T:
    """A cache answers without running the function, and that is shown as a call which returns at once."""
    calls_before, call, arguments = _cached_calls.pop()
    frame = Frame()
    frame.call = call
    if calls == calls_before and get_ident() == _thread and push(frame, call + CACHED_SITE):
        for slot, argument in enumerate(arguments):
            bind(slot, argument)
        finish(frame, value)
    return value
