"""The probes of generators. Each stretch from a `next` to a `yield` is a call, as on Python's own stack."""
from __future__ import annotations

from types import GeneratorType

import rlab_calls as calls
import rlab_records as records
from rlab_calls import Frame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Generator, TypeVar

    T = TypeVar("T")


def _note_delegator(frame: Frame) -> None:
    if frame.is_active and getattr(frame.caller, "is_delegating", False):
        frame.delegator = frame.caller


def start(frame: Frame, *arguments: Any) -> None:
    frame.kept = dict(enumerate(arguments))
    frame.delegator = None
    frame.is_delegating = False
    _note_delegator(frame)


def keep(frame: Frame, slot: int, value: T) -> T:
    frame.kept[slot] = value
    return calls.assign(frame, slot, value)


def suspend(frame: Frame, value: T) -> T:
    """The value also passes through each generator that yields from this one."""
    yielding: Frame | None = frame
    while yielding and yielding is calls.top:
        calls.result(yielding, value)
        calls.pop(yielding, b"I")
        yielding = yielding.delegator
    return value


def resume(frame: Frame, record: bytes, sent: T) -> T:
    """`record` is the line of the yield."""
    frame.line = record
    waiting = []
    outer: Frame | None = frame
    while outer and not outer.is_active:
        waiting.append(outer)
        outer = outer.delegator
    for resumed in reversed(waiting):
        if calls.push(resumed, resumed.call + calls.RESUMED_SITE):
            for slot in sorted(resumed.kept):
                calls.bind(slot, resumed.kept[slot])
            records.write(resumed.line)
    _note_delegator(frame)
    return sent


def _relay(frame: Frame, items: Any) -> Generator[Any, Any, None]:
    for item in items:
        yield suspend(frame, item)
        resume(frame, frame.line, None)


def delegate(frame: Frame, record: bytes, source: Any) -> Any:
    """The operand of `yield from`."""
    frame.line = record
    if type(source) is not GeneratorType:
        return _relay(frame, source)
    if "_rlab_frame" in source.gi_code.co_varnames + source.gi_code.co_cellvars:
        frame.is_delegating = True
        return source
    # A generator expression cannot be sent anything. A library's generator can, so it is left alone.
    if source.gi_code.co_name == "<genexpr>":
        return _relay(frame, source)
    calls.no_result(frame)
    calls.leave(frame)
    return source


def end_delegation(frame: Frame, value: T) -> T:
    frame.is_delegating = False
    return resume(frame, frame.line, value)
