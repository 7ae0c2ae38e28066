"""Writes the trace that rlab_format.h describes, into a mapped file that outlives the process."""
from __future__ import annotations

import mmap
import os
import struct
import sys

MAX_TRACE_BYTES = 64 << 20
MAX_STEPS = 8_000_000
MAX_DEPTH = 250_000
UNCAUGHT_EXCEPTION = 1
HEADER_BYTES = 12
# Steps write without looking at the limit, and this much is more than they write between two looks.
MARGIN_BYTES = 1 << 20

UNSET, UNKNOWN, NULL, FALSE, TRUE, INTEGER, UNSIGNED, DOUBLE, CHARACTER, WORDS, DIGITS, OBJECT, PACKED = (
    bytes([kind]) for kind in (0, 1, 3, 4, 5, 6, 7, 9, 10, 12, 13, 14, 17))
SINGLE, SEQUENCE, STRING, SET, MAP, TUPLE = 0, 2, 3, 6, 7, 8
CELL_TYPE, CHARACTER_TYPE = range(2)
RECORD_FORM, TUPLE_FORM = 1, 2

_name = os.environ.pop("RLAB_TRACE")  # MemoryFile::sharedName()
_descriptor = int(_name) if _name.isdigit() else os.open(_name, os.O_RDWR)
_memory = mmap.mmap(_descriptor, MAX_TRACE_BYTES)
os.close(_descriptor)
_memory.seek(HEADER_BYTES)
_SMALL_NUMBERS = [bytes([small]) for small in range(128)]

write = _memory.write
objects = 0
_types = 1


def number(value: int) -> bytes:
    if value < 128:
        return _SMALL_NUMBERS[value]
    if value < 16384:
        return bytes((value & 127 | 128, value >> 7))
    digits = bytearray()
    while value >= 128:
        digits.append(value & 127 | 128)
        value >>= 7
    digits.append(value)
    return bytes(digits)


def text(value: str) -> bytes:
    encoded = value.encode(errors="replace")
    return number(len(encoded)) + encoded


def finish(limit: int = 0) -> None:
    """Without this, the application finds the end of the records by reading them."""
    struct.pack_into("=II", _memory, 0, _memory.tell() - HEADER_BYTES, limit)


def stop_at(limit: int) -> None:
    finish(limit)
    if sys.__stdout__ and not sys.__stdout__.closed:
        sys.__stdout__.flush()
    os._exit(1)


def emit(record: bytes) -> None:
    if _memory.tell() + len(record) > MAX_TRACE_BYTES - MARGIN_BYTES:
        stop_at(MAX_TRACE_BYTES)
    write(record)


def new_object(shape: int, item_type: int, count: int, fill: bytes) -> int:
    global objects
    emit(b"N" + number(shape) + number(item_type) + number(count) + fill)
    objects += 1
    return objects


def define(form: int, name: str, fields: list[tuple[str, int]]) -> int:
    global _types
    emit(b"Y" + number(form) + text(name) + number(len(fields))
         + b"".join(text(field) + number(kind) for field, kind in fields))
    _types += 1
    return _types


def set_cell(target: int, cell: int, value: bytes) -> None:
    emit(b"S" + number(target) + number(cell) + value)


def link(target: int, value: bytes) -> None:
    emit(b"K" + number(target) + value)


def detach() -> None:
    """In a child process, which must not write into its parent's trace."""
    global _memory, write
    _memory = mmap.mmap(-1, MAX_TRACE_BYTES)
    write = _memory.write
