"""Turns the program's values into cells and objects. It never runs the program's own code: it compares by
identity, and reads containers through the methods of the built-in types."""
from __future__ import annotations

import struct
import sys
from array import array
from collections import deque
from types import BuiltinFunctionType, FunctionType, MemberDescriptorType, MethodType, ModuleType
from _weakref import ref

import rlab_records as records
from rlab_records import number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable


class Shadow:
    """What the trace says that one of the program's objects holds."""

    __slots__ = ("id", "name", "subject")

    def __init__(self, subject: Any) -> None:
        self.subject = subject
        self.id = 0
        self.name = b""

    def begin(self, shape: int, item_type: int, count: int, fill: bytes) -> None:
        self.id = records.new_object(shape, item_type, count, fill)
        self.name = records.OBJECT + number(self.id)

    def refresh(self) -> int:
        """Writes what has changed, and returns roughly how many values it has looked at."""
        return 0

    def refresh_item(self, key: Any, is_assigned: bool) -> None:
        self.refresh()

    def refresh_end(self, argument: Any) -> None:
        """After a method that adds or takes one item, and leaves the others as they are."""
        self.refresh()

    def note_read(self, key: Any) -> None:
        pass

    def children(self) -> list[Any]:
        return []


class Text(Shadow):
    __slots__ = ()

    def __init__(self, subject: str) -> None:
        super().__init__(subject)
        if str.isascii(subject):
            width, letters = 1, str.encode(subject)
        else:
            width, letters = 4, array("I", [ord(letter) + 256 for letter in str.__iter__(subject)]).tobytes()
        self.begin(records.STRING, records.CHARACTER_TYPE, len(letters) // width,
                   records.PACKED + records.CHARACTER + number(width) + number(len(letters)) + letters)

    def note_read(self, key: Any) -> None:
        length = str.__len__(self.subject)
        if type(key) is int and -length <= key < length:
            records.emit(b"A" + number(self.id) + number(key % length))


class Instance(Shadow):
    """An object of one of the program's classes. It is held weakly, so that it dies when it would have."""

    __slots__ = ("layout", "values")

    def __init__(self, subject: Any) -> None:
        key = id(subject)
        try:
            super().__init__(ref(subject, lambda _: known.pop(key, None)))
        except TypeError:
            super().__init__(lambda: subject)
        self.layout = layout_of(type(subject))
        self.values: list[Any] = [MISSING] * len(self.layout.names)
        self.begin(records.SINGLE, self.layout.id, 1, records.UNSET)
        unread.append(self)

    def refresh(self) -> int:
        subject = self.subject()
        if subject is None:
            return 1
        try:
            fields = dict(object.__getattribute__(subject, "__dict__"))
        except AttributeError:
            fields = {}
        if issubclass(type(subject), tuple):
            fields.update(zip(tuple_fields(type(subject)), tuple.__iter__(subject)))
        for name, slot in self.layout.slots:
            try:
                fields[name] = slot.__get__(subject)
            except AttributeError:
                pass
        if not fields.keys() <= self.layout.known:
            self._grow(type(subject), [name for name in fields if type(name) is str])
        for cell, name in enumerate(self.layout.names):
            value = fields.get(name, MISSING)
            if value is not self.values[cell]:
                self.values[cell] = value
                records.set_cell(self.id, cell, encode_item(value))
        return 4 + 2 * len(fields)

    def _grow(self, kind: type, names: list[str]) -> None:
        """A type in the trace has fixed fields, so an object that gains one is replaced."""
        layout = layout_of(kind)
        more = [name for name in names if name not in layout.known]
        self.layout = layouts[id(kind)] = Layout(kind, layout, more) if more else layout
        self.values = [MISSING] * len(self.layout.names)
        old = self.id
        self.begin(records.SINGLE, self.layout.id, 1, records.UNSET)
        records.emit(b"M" + number(old) + number(self.id) + number(0))

    def children(self) -> list[Any]:
        return self.values


class Layout:
    """The fields of a class: those of its base, and then its own."""

    def __init__(self, kind: type, base: Layout | None, names: list[str]) -> None:
        self.kind = kind
        self.names: list[str] = (base.names if base else []) + names
        self.known = set(self.names)
        self.slots = slots_of(kind)
        self.id: int = records.define(records.RECORD_FORM, kind.__name__, ([("", base.id)] if base else [])
                                      + [(name, records.CELL_TYPE) for name in names])


def slots_of(kind: type) -> list[tuple[str, Any]]:
    return [(name, member) for owner in reversed(kind.__mro__) for name, member in vars(owner).items()
            if type(member) is MemberDescriptorType and not name.startswith("__")]


def tuple_fields(kind: type) -> list[str]:
    """Those of a named tuple."""
    owners = kind.__mro__ if issubclass(kind, tuple) else ()
    return next((list(vars(owner)["_fields"]) for owner in owners if "_fields" in vars(owner)), [])


def is_own_class(kind: type) -> bool:
    return vars(kind).get("__module__") in own_modules


def layout_of(kind: type) -> Layout:
    if id(kind) not in layouts:
        base = layout_of(kind.__mro__[1]) if is_own_class(kind.__mro__[1]) else None
        names = tuple_fields(kind) + field_names.get(kind.__name__, []) + [name for name, _ in slots_of(kind)]
        layouts[id(kind)] = Layout(kind, base, [name for name in dict.fromkeys(names)
                                                if not base or name not in base.known])
    return layouts[id(kind)]


MISSING = object()
CODE_TYPES = (FunctionType, BuiltinFunctionType, MethodType, ModuleType, type)
SMALL_INTEGERS = [records.INTEGER + number(2 * small) for small in range(1024)]

# By the id of the program's object.
known: dict[int, Shadow] = {}
# New objects whose cells are still to be written. Writing them at once would make the recorder recurse.
unread: deque[Shadow] = deque()
layouts: dict[int, Layout] = {}
# For each built-in container, the shadow that follows it.
container_shadows: list[tuple[type, Callable[[Any], Shadow]]] = []
# These two come from the instrumenter.
own_modules: set[str] = set()
field_names: dict[str, list[str]] = {}
_next_pruning = 50_000


def is_code(value: Any) -> bool:
    kind = type(value)
    return issubclass(kind, CODE_TYPES) or kind.__module__ in ("functools", "typing", "__future__")


def encode_integer(value: int) -> bytes:
    if -1 << 63 <= value < 1 << 63:
        return records.INTEGER + number(2 * value if value >= 0 else -2 * value - 1)
    # Python itself refuses to write out a much longer number.
    return records.DIGITS + records.text(str(value)) if value.bit_length() < 14_000 else records.UNKNOWN


def encode_other(value: Any) -> bytes:
    """A value that is no data of the program's own."""
    kind = type(value)
    if kind is range or kind is complex or (kind is bytes and len(value) < 1000):
        return records.WORDS + records.text(repr(value))
    if kind is FunctionType:
        return records.WORDS + records.text(value.__name__)
    return records.UNKNOWN


def make_shadow(value: Any) -> Shadow | None:
    kind = type(value)
    if issubclass(kind, str):
        return Text(value)
    if tuple_fields(kind):
        return Instance(value)
    for container, shadow in container_shadows:
        if issubclass(kind, container):
            return shadow(value)
    return Instance(value) if is_own_class(kind) and not issubclass(kind, type) else None


def encode(value: Any) -> bytes:
    """Call read_new() before the step ends."""
    kind = type(value)
    if kind is int:
        integer: int = value
        return SMALL_INTEGERS[integer] if 0 <= integer < 1024 else encode_integer(integer)
    shadow = known.get(id(value))
    if shadow:
        return shadow.name
    if value is None:
        return records.NULL
    if kind is bool:
        return records.TRUE if value else records.FALSE
    if kind is float:
        return records.DOUBLE + number(struct.unpack("=Q", struct.pack("=d", value))[0])
    if value is MISSING:
        return records.UNSET
    if "enum" in sys.modules and issubclass(kind, sys.modules["enum"].Enum):
        return records.WORDS + records.text(str(object.__getattribute__(value, "_name_")))
    shadow = make_shadow(value)
    if not shadow:
        return encode_other(value)
    known[id(value)] = shadow
    return shadow.name


def encode_item(value: Any) -> bytes:
    """In a list or a field, a string of one letter is a character, so that a board of them is a grid."""
    if type(value) is str and len(value) == 1:
        return records.CHARACTER + number(ord(value) if value.isascii() else ord(value) + 256)
    return encode(value)


def read_new() -> None:
    while unread:
        unread.popleft().refresh()
    if len(known) > _next_pruning:
        forget_unused()


def forget_unused() -> None:
    """Drops what only the recorder still holds: one reference is the shadow's, and one the argument."""
    global _next_pruning
    for key in [key for key, shadow in known.items()
                if type(shadow) is not Instance and sys.getrefcount(shadow.subject) <= 2]:
        known.pop(key, None)
    _next_pruning = 2 * len(known) + 50_000
