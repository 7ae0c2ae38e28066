"""Runs a program that rlab_instrument.py has prepared: rlab_run.py PREPARED_FILE [ARGUMENT...]"""
from __future__ import annotations

import sys

_MODULES_AT_START = set(sys.modules)

import atexit  # noqa: E402
import builtins  # noqa: E402
import io  # noqa: E402
import marshal  # noqa: E402
import os  # noqa: E402
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader  # noqa: E402
from types import CodeType, ModuleType, TracebackType  # noqa: E402

import rlab_calls as calls  # noqa: E402
import rlab_changes as changes  # noqa: E402
import rlab_containers as containers  # noqa: E402
import rlab_generators as generators  # noqa: E402
import rlab_records as records  # noqa: E402
import rlab_values as values  # noqa: E402

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

OWN_FOLDER = os.path.dirname(os.path.abspath(__file__))


class CountedOutput(io.BufferedWriter):
    """Standard output, which tells the trace how much has been printed."""

    def __init__(self) -> None:
        super().__init__(io.FileIO(1, "w", closefd=False))
        self._printed = 0
        # The answers to the program's questions are then added to its output, by the application.
        self._is_shared = os.environ.pop("RLAB_FLUSH", None) is not None

    def write(self, data: Any) -> int:
        size = super().write(data)
        # A program that is stopped gets no chance to flush.
        self.flush()
        self._printed = os.lseek(1, 0, os.SEEK_CUR) if self._is_shared else self._printed + size
        if size:
            records.emit(b"O" + records.number(self._printed))
        return size


class PreparedLoader(SourceFileLoader):
    codes: dict[str, CodeType] = {}

    def get_code(self, fullname: str | None) -> CodeType:
        return self.codes[os.path.realpath(self.path)]


class PreparedFinder:
    """Gives the program its own modules with probes in them, and the stand-in for turtle."""

    @staticmethod
    def find_spec(name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        spec = None if name in sys.builtin_module_names else PathFinder.find_spec(name, path)
        if spec and spec.origin and os.path.realpath(spec.origin) in PreparedLoader.codes:
            spec.loader = PreparedLoader(name, spec.origin)
            return spec
        if name == "turtle":
            sys.modules["rlab_records"] = records
            return ModuleSpec(name, SourceFileLoader(name, os.path.join(OWN_FOLDER, "rlab_turtle.py")))
        return None


def install_probes() -> None:
    """As built-in names, they stay out of the program's globals()."""
    for module, names in ((calls, "enter line assign assign_shared has_returned capture delete result finish "
                                  "no_result leave before_cached after_cached"),
                          (changes, "base read write touch touch_field resize add operand set_global"),
                          (generators, "start keep suspend resume delegate end_delegation")):
        for name in names.split():
            setattr(builtins, "_rlab_" + name, getattr(module, name))
    setattr(builtins, "_rlab_frame", calls.outside)
    setattr(sys, "setrecursionlimit", calls.set_recursion_limit)
    setattr(sys, "getrecursionlimit", calls.get_recursion_limit)
    containers.register()
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=records.detach)
    output = io.TextIOWrapper(CountedOutput(), encoding="utf-8", write_through=True)
    sys.stdout = output
    setattr(sys, "__stdout__", output)


def without_recorder(trace: TracebackType | None) -> TracebackType | None:
    entries: list[TracebackType] = []
    while trace:
        code = trace.tb_frame.f_code
        if code is calls.enter.__code__:
            # Python itself would have refused to start that call.
            entries.pop()
        elif not code.co_filename.startswith(OWN_FOLDER):
            entries.append(trace)
        trace = trace.tb_next
    for entry, following in zip(entries, [*entries[1:], None]):
        entry.tb_next = following
    return entries[0] if entries else None


def report(error: BaseException) -> None:
    chained: BaseException | None = error
    for _ in range(100):
        if chained:
            chained.__traceback__ = without_recorder(chained.__traceback__)
            chained = chained.__cause__ or chained.__context__
    sys.excepthook(type(error), error, error.__traceback__)


def quote_from(copies: dict[str, str]) -> None:
    """Makes a traceback quote the unsaved text that ran, and not the file."""
    if not copies:
        return
    import linecache
    import traceback
    sys.excepthook = traceback.print_exception
    for path, copy in copies.items():
        linecache.cache[path] = (0, None, linecache.getlines(copy), path)


def main() -> None:
    with open(sys.argv[1], "rb") as file:
        prepared = marshal.load(file)
    path, PreparedLoader.codes, entry_call, values.own_modules, values.field_names, copies = prepared
    quote_from(copies)
    install_probes()
    # The program may have a module with the name of one that the recorder has imported.
    folder = os.path.dirname(path)
    for name in set(sys.modules) - _MODULES_AT_START:
        if name.startswith("rlab_") or os.path.exists(os.path.join(folder, name + ".py")):
            del sys.modules[name]
    sys.argv = [os.path.basename(path), *sys.argv[2:]]
    sys.path[0] = folder
    sys.meta_path.insert(0, PreparedFinder)
    recorder = sys.modules["__main__"]
    program = sys.modules["__main__"] = ModuleType("__main__")
    program.__file__ = path
    vars(program)["__builtins__"] = builtins

    ending = [0]
    atexit.register(lambda: records.finish(ending[0]) if recorder else None)
    # Beneath the program are this module and this function, and in some versions `exec` counts too.
    calls.begin(4 if sys.version_info < (3, 11) else 3 if sys.version_info < (3, 12) else 2)
    try:
        exec(PreparedLoader.codes[path], vars(program))
        if entry_call:
            exec(entry_call, vars(program))
        changes.compare_touched(0, True)
    except SystemExit:
        raise
    except BaseException as error:
        ending[0] = records.UNCAUGHT_EXCEPTION
        report(error)
        sys.exit(1)


main()
