"""The probes inside expressions, which say where a statement may change data, and the globals."""
from __future__ import annotations

from types import ModuleType

import rlab_records as records
import rlab_values as values
from rlab_values import MISSING, encode, known

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeVar

    T = TypeVar("T")

WHOLE, ITEM, ASSIGNED_ITEM, END, CHILDREN = range(5)

# What the current statement of each active call may change: an object, a key and one of the numbers above.
touched: list[tuple[Any, Any, int]] = []
# The containers whose subscript is being worked out.
_open: list[Any] = []
# For each module and class, the trace's object of each variable.
_globals: dict[str, dict[str, int]] = {}
# A comprehension may read any number of items in one step, and only the first few are of interest.
reads_left = 0


def base(container: T) -> T:
    _open.append(container)
    return container


def read(key: T) -> T:
    global reads_left
    container = _open.pop() if _open else None
    shadow = known.get(id(container))
    if shadow:
        if reads_left > 0:
            reads_left -= 1
            shadow.note_read(key)
        # A defaultdict grows when it is read.
        if type(container) is not dict and issubclass(type(container), dict):
            touched.append((container, key, ITEM))
    return key


def write(key: T) -> T:
    touched.append((_open.pop() if _open else None, key, ASSIGNED_ITEM))
    return key


def touch(target: T) -> T:
    touched.append((target, None, WHOLE))
    return target


def resize(target: T) -> T:
    touched.append((target, None, END))
    return target


def add(item: T) -> T:
    """The argument of a set's `add`, whose object has been given to base()."""
    touched.append((_open.pop() if _open else None, item, END))
    return item


def operand(value: T) -> T:
    """The right side of `+=` and the like. With a container there, the left side changes in place."""
    kind: type = type(value)
    if kind in (list, set, dict, tuple, str) and touched:
        touched.append((touched[-1][0], None, CHILDREN))
    return value


def compare_touched(first: int, is_over: bool) -> None:
    """Once the statement is over, an assignment is written even if it has changed nothing."""
    refreshed = set()
    for target, key, how in touched[first:]:
        shadow = known.get(id(target))
        if not shadow:
            is_module = type(target) is ModuleType and target.__name__ in values.own_modules
            is_class = issubclass(type(target), type) and values.is_own_class(target)
            if type(key) is str and (is_module or is_class):
                set_global(target.__name__, key, vars(target).get(key, MISSING))
        elif how == ITEM or how == ASSIGNED_ITEM:
            shadow.refresh_item(key, is_over and how == ASSIGNED_ITEM)
        elif how == END:
            shadow.refresh_end(key)
        elif (shadow.id, how) not in refreshed:
            refreshed.add((shadow.id, how))
            for child in shadow.children() if how == CHILDREN else [target]:
                if id(child) in known:
                    known[id(child)].refresh()
    # A library function may call back many times in one statement, and what is past need not be kept.
    if is_over:
        del touched[first:]
    elif len(touched) - first > 64:
        del touched[first + 16:-16]
    values.read_new()


def compare_everything() -> int:
    """Returns roughly how many values it has looked at."""
    work = len(known) + sum(shadow.refresh() for shadow in list(known.values()))
    values.read_new()
    return work


def set_global(module: str, name: str, value: Any = MISSING) -> Any:
    variables = _globals.setdefault(module, {})
    if name in variables or not (values.is_code(value) or value is MISSING or name.startswith("__")):
        encoded = encode(value)
        values.read_new()
        if name in variables:
            records.set_cell(variables[name], 0, encoded)
        else:
            variables[name] = records.new_object(records.SINGLE, records.CELL_TYPE, 1, encoded)
            records.emit(b"W" + records.text(name) + records.number(variables[name]))
    return value


def touch_field(target: T, name: str) -> T:
    touched.append((target, name, WHOLE))
    return target
