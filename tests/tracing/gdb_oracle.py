"""Runs inside gdb, on a plain build of a program, and compares what it sees with the values of a trace.

The file named by ORACLE_STATES lists calls, each as a place to stop at, how often to pass it first, and the
values that the trace has there. gdb cannot know how many items a pointer leads to, so the trace's list says
how many to read. Prints each difference, and at last the number of values that were compared.
"""
import json
import math
import os

import gdb

compared = 0


def is_mark(claimed):
    return isinstance(claimed, dict) and any(claimed.get(word) is True for word in ("unset", "freed", "cycle"))


def is_table(claimed):
    return isinstance(claimed, list) and all(isinstance(row, list) for row in claimed)


def fields_of(value):
    for field in value.type.strip_typedefs().fields():
        if field.is_base_class:
            yield from fields_of(value.cast(field.type))
        elif not field.artificial and hasattr(field, "bitpos"):
            yield field.name, value[field]


def read_items(values, claimed):
    claims = claimed if isinstance(claimed, list) else []
    return [read(item, claims[index] if index < len(claims) else None) for index, item in enumerate(values)]


def read_library(value, claimed):
    name = value.type.strip_typedefs().unqualified().name
    if name.startswith("std::array<"):
        return read(value["_M_elems"], claimed)
    if name.startswith("std::pair<"):
        return read_items([value["first"], value["second"]], claimed)
    if name.startswith("__gnu_cxx::__normal_iterator<"):
        return read(value["_M_current"], claimed)
    printer = gdb.default_visualizer(value)
    if name.startswith(("std::unique_ptr<", "std::shared_ptr<")):
        return read(list(printer.children())[0][1], claimed)
    if name.startswith("std::__cxx11::basic_string<"):
        return value["_M_dataplus"]["_M_p"].string(length=int(value["_M_string_length"]))
    if not hasattr(printer, "children"):
        return {"more": True}
    items = [gdb.Value(item) for _, item in printer.children()]
    if "map<" not in name.split(",")[0]:
        return read_items(items, claimed)
    claims = claimed + [None] * len(items)
    return [read_items(items[at:at + 2], claims[at // 2]) for at in range(0, len(items), 2)]


def read_pointer(value, claimed):
    if int(value) == 0:
        return None
    target = value.type.strip_typedefs().target().strip_typedefs().unqualified()
    if target.code == gdb.TYPE_CODE_PTR and not is_table(claimed):
        return read(value.dereference(), claimed)
    if target.code == gdb.TYPE_CODE_VOID:
        return claimed
    if target.code == gdb.TYPE_CODE_ARRAY and target.sizeof == 0:
        # gdb does not know the length of a row that is sized at run time.
        rows = target.target().array(len(claimed[0]) - 1)
        return read_pointer(value.cast(rows.pointer()), claimed)
    if isinstance(claimed, str) and target.name == "char":
        return value.string()
    if isinstance(claimed, list) and not (target.name or "").startswith("std::"):
        return read_items([value[index] for index in range(len(claimed))], claimed)
    return read(value.cast(value.dynamic_type).dereference(), claimed)


def read(value, claimed):
    """The value in the form of the trace's JSON."""
    global compared
    kind = value.type.strip_typedefs().unqualified()
    if is_mark(claimed):
        return claimed
    if kind.code in (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF):
        return read(value.referenced_value(), claimed)
    if kind.code == gdb.TYPE_CODE_PTR:
        return read_pointer(value, claimed)
    if kind.code == gdb.TYPE_CODE_ARRAY:
        if isinstance(claimed, str):
            return value[0].address.string()
        return read_items([value[index] for index in range(kind.range()[1] + 1)], claimed)
    if kind.code == gdb.TYPE_CODE_STRUCT:
        if (kind.name or "").startswith(("std::", "__gnu_cxx::")):
            return read_library(value, claimed)
        return {name: read(field, (claimed or {}).get(name)) for name, field in fields_of(value)}
    compared += 1
    if kind.code == gdb.TYPE_CODE_ENUM:
        return str(value).split("::")[-1]
    if kind.code == gdb.TYPE_CODE_FLT:
        return claimed if isinstance(claimed, float) and math.isclose(float(value), claimed) else float(value)
    if kind.code == gdb.TYPE_CODE_BOOL:
        return bool(value)
    return chr(int(value)) if kind.name == "char" else int(value)


def compare(place, name, value, claimed):
    seen = read(value, claimed)
    if seen != claimed:
        print(f"DIFFERENT at {place}: {name} is {json.dumps(seen)}, not {json.dumps(claimed)}")


def compare_state(state):
    place = f"{state['place']} #{state['passes']}"
    frames = []
    frame = gdb.newest_frame()
    while frame:
        table = frame.find_sal().symtab
        if table and os.path.basename(table.filename) == state["file"]:
            frames.insert(0, frame)
        frame = frame.older()
    if len(frames) != len(state["stack"]):
        print(f"DIFFERENT at {place}: {len(frames)} frames, not {len(state['stack'])}")
    for frame, values in zip(frames, state["stack"]):
        frame.select()
        for name, claimed in values.items():
            compare(place, name, frame.read_var(name), claimed)
    for name, claimed in state["globals"].items():
        symbol = gdb.lookup_global_symbol(name) or gdb.lookup_static_symbol(name)
        if symbol:
            compare(place, name, symbol.value(), claimed)


with open(os.environ["ORACLE_STATES"]) as file:
    states = json.load(file)
hits = {}


class Stop(gdb.Breakpoint):
    def stop(self):
        passes = hits[self.location] = hits.get(self.location, -1) + 1
        return any(state["place"] == self.location and state["passes"] == passes for state in states)


for location in {state["place"] for state in states}:
    Stop(location)
for index, state in enumerate(states):
    gdb.execute("continue" if index else "run > /dev/null", to_string=True)
    compare_state(state)
print(f"COMPARED {compared}")
