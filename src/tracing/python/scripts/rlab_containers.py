"""Follows lists, tuples, deques, dicts and sets."""
from __future__ import annotations

from array import array
from collections import OrderedDict, deque
from itertools import compress, count
from operator import is_not

import rlab_records as records
import rlab_values as values
from rlab_records import number
from rlab_values import MISSING, Shadow, encode_item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MAX_ITEMS = 8 << 20
# A container that has to be read whole at each change is followed until that has taken about a second in all.
SHORT = 64
_items_left = 5_000_000
_entry_type = 0


def may_read_whole(items: int) -> bool:
    global _items_left
    if items > SHORT:
        _items_left -= items
    return items <= SHORT or _items_left > 0


def packed_integers(items: list[Any]) -> bytes | None:
    if set(map(type, items)) != {int}:
        return None
    largest = max(max(items), -min(items))
    code = next((code for code, bits in zip("bhiq", (7, 15, 31, 63)) if largest < 1 << bits), None)
    if not code:
        return None
    cells = array(code, items)
    return records.PACKED + records.INTEGER + number(cells.itemsize) + number(len(cells) * cells.itemsize) \
        + cells.tobytes()


class Sequence(Shadow):
    __slots__ = ("base", "items")

    def __init__(self, subject: Any) -> None:
        super().__init__(subject)
        kind = type(subject)
        self.base: Any = list if issubclass(kind, list) else tuple if issubclass(kind, tuple) else deque
        length = self.base.__len__(subject)
        self.items: list[Any] | None = list(self.base.__iter__(subject)) if length <= MAX_ITEMS else None
        items = self.items or []
        is_plain = bool(items) and type(items[0]) in (int, bool, type(None))
        if is_plain and not any(map(is_not, items, [items[0]] * length)):
            fill: bytes | None = encode_item(items[0])
        else:
            fill = packed_integers(items)
        self.begin(records.TUPLE if self.base is tuple else records.SEQUENCE, records.CELL_TYPE,
                   min(length, MAX_ITEMS), fill or records.UNKNOWN)
        if items and not fill:
            self.items = [MISSING] * length
            values.unread.append(self)

    def _resize(self, items: list[Any], length: int) -> None:
        if length != len(items):
            records.link(self.id, records.UNSIGNED + number(length))
            del items[length:]
        for index in range(len(items), length):
            items.append(self.base.__getitem__(self.subject, index))
            records.set_cell(self.id, index, encode_item(items[index]))

    def refresh(self) -> int:
        items = self.items
        if items is None:
            return 1
        now = list(self.base.__iter__(self.subject))
        changed = list(compress(count(), map(is_not, items, now)))
        # Taking from the front moves every item.
        if len(now) != len(items) and not may_read_whole(4 * len(changed)):
            self.items = None
            records.link(self.id, records.UNKNOWN)
            return 1
        for index in changed:
            items[index] = now[index]
            records.set_cell(self.id, index, encode_item(now[index]))
        self._resize(items, len(now))
        return 4 + len(now) // 8

    def refresh_item(self, key: Any, is_assigned: bool) -> None:
        items = self.items
        if items is None or type(key) is not int or self.base.__len__(self.subject) != len(items):
            self.refresh()
        elif -len(items) <= key < len(items):
            value = self.base.__getitem__(self.subject, key)
            if is_assigned or value is not items[key]:
                items[key] = value
                records.set_cell(self.id, key % len(items), encode_item(value))

    def refresh_end(self, argument: Any) -> None:
        items = self.items
        length = self.base.__len__(self.subject)
        if items is not None:
            self._resize(items, length)
            # One statement may take an item and add another.
            self.refresh_item(-1, False)

    def note_read(self, key: Any) -> None:
        length = len(self.items or ())
        if type(key) is int and -length <= key < length:
            records.emit(b"A" + number(self.id) + number(key % length))

    def children(self) -> list[Any]:
        return self.items or []


def is_plain_key(key: Any) -> bool:
    """Whether hashing it is sure to run none of the program's code."""
    kind = type(key)
    return kind is int or kind is str or (kind is tuple and all(map(is_plain_key, key)))


class Entry:
    __slots__ = ("id", "key", "value", "next_id")

    def __init__(self, identity: int, key: Any, value: Any) -> None:
        self.id = identity
        self.key = key
        self.value = value
        self.next_id = 0


class Linked(Shadow):
    """A dict or a set. Each of its entries is an object in the trace, which leads to the next."""

    __slots__ = ("base", "entries", "first_id", "length", "is_followed")

    def __init__(self, subject: Any) -> None:
        global _entry_type
        super().__init__(subject)
        self.base: Any = next(base for base in (OrderedDict, dict, set, frozenset)
                              if issubclass(type(subject), base))
        if self.is_map() and not _entry_type:
            _entry_type = records.define(records.TUPLE_FORM, "", [("key", 0), ("value", 0)])
        # In the container's order, by the key itself or else by its identity.
        self.entries: dict[Any, Entry] = {}
        self.first_id = self.length = 0
        self.is_followed = True
        self.begin(records.MAP if self.is_map() else records.SET, _entry_type if self.is_map() else 0, 0,
                   records.NULL)
        values.unread.append(self)

    def is_map(self) -> bool:
        return self.base is dict or self.base is OrderedDict

    def _entry(self, key: Any, value: Any) -> tuple[Any, Entry]:
        handle = key if is_plain_key(key) else (MISSING, id(key))
        entry = self.entries.get(handle)
        if entry:
            self._set(entry, value, False)
            return handle, entry
        first = encode_item(key)
        second = encode_item(value) if self.is_map() else b""
        entry = Entry(records.new_object(records.SINGLE, _entry_type if second else 0, 1, first), key, value)
        if second:
            records.set_cell(entry.id, 1, second)
        return handle, entry

    def _set(self, entry: Entry, value: Any, is_assigned: bool) -> None:
        if self.is_map() and (is_assigned or value is not entry.value):
            entry.value = value
            records.set_cell(entry.id, 1, encode_item(value))

    def _link(self, previous: Entry | None, identity: int) -> None:
        name = records.OBJECT + number(identity) if identity else records.NULL
        if previous and previous.next_id != identity:
            previous.next_id = identity
            records.link(previous.id, name)
        elif not previous and self.first_id != identity:
            self.first_id = identity
            records.set_cell(self.id, 0, name)

    def _note_length(self) -> None:
        if self.length != len(self.entries):
            self.length = len(self.entries)
            records.link(self.id, records.UNSIGNED + number(self.length))

    def _append(self, key: Any, value: Any) -> None:
        last = self.entries[next(reversed(self.entries))] if self.entries else None
        handle, entry = self._entry(key, value)
        if handle not in self.entries:
            self.entries[handle] = entry
            self._link(last, entry.id)
            self._note_length()

    def refresh(self) -> int:
        if self.is_followed and not may_read_whole(self.base.__len__(self.subject)):
            self.is_followed = False
            records.link(self.id, records.UNKNOWN)
        if not self.is_followed:
            return 1
        # The order of an OrderedDict can be had only by looking up its keys.
        is_safe = self.base is not OrderedDict or all(map(is_plain_key, dict.keys(self.subject)))
        pairs = list((self.base if is_safe else dict).items(self.subject)) if self.is_map() \
            else [(key, None) for key in self.base.__iter__(self.subject)]
        self.entries = dict(self._entry(key, value) for key, value in pairs)
        previous = None
        for entry in self.entries.values():
            self._link(previous, entry.id)
            previous = entry
        self._link(previous, 0)
        self._note_length()
        return 4 + 4 * len(pairs)

    def refresh_item(self, key: Any, is_assigned: bool) -> None:
        if not self.is_followed or not self.is_map():
            return
        growth = dict.__len__(self.subject) - self.length
        if growth == 1 and self.base is dict:
            self._append(*next(reversed(dict.items(self.subject))))
        elif growth != 0 or not is_plain_key(key):
            self.refresh()
            return
        if is_plain_key(key) and key in self.entries:
            self._set(self.entries[key], dict.get(self.subject, key), is_assigned)

    def refresh_end(self, argument: Any) -> None:
        growth = self.base.__len__(self.subject) - self.length
        if self.is_followed and self.length > SHORT and growth == 1 and not self.is_map():
            self._append(argument, None)
        if self.base.__len__(self.subject) != self.length:
            self.refresh()

    def note_read(self, key: Any) -> None:
        if self.is_map() and is_plain_key(key) and key in self.entries:
            records.emit(b"A" + number(self.entries[key].id) + number(1))

    def children(self) -> list[Any]:
        return [entry.value for entry in self.entries.values()]


def register() -> None:
    values.container_shadows += [(list, Sequence), (tuple, Sequence), (deque, Sequence), (dict, Linked),
                                 (set, Linked), (frozenset, Linked)]
