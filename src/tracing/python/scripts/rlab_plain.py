"""Runs a program without probes, to be judged: rlab_plain.py compile|run FILE [ARGUMENT...].

It reports on standard error whether one of the program's own functions calls itself.
"""
from __future__ import annotations

import os
import sys
from types import CodeType, FrameType, ModuleType

RECURSION_MARK = b"\x01recursion\x01"  # PlainBuild::recursionMark


def watch_for_recursion(folder: str) -> None:
    def notice(frame: FrameType, event: str, _: object) -> None:
        if event != "call" or not frame.f_code.co_filename.startswith(folder):
            return
        caller = frame.f_back
        while caller and caller.f_code is not frame.f_code:
            caller = caller.f_back
        if caller:
            sys.setprofile(None)
            os.write(2, RECURSION_MARK)

    sys.setprofile(notice)
    # Importing that module takes a while, so a program that has no threads is spared it.
    if "threading" in sys.modules:
        sys.modules["threading"].setprofile(notice)


def compiled(path: str) -> CodeType:
    with open(path, "rb") as file:
        source = file.read()
    if b"threading" in source:
        __import__("threading")
    code: CodeType = compile(source, path, "exec", dont_inherit=True)
    return code


def main() -> None:
    path = os.path.abspath(sys.argv[2])
    try:
        code = compiled(path)
    except (SyntaxError, ValueError) as error:
        import traceback
        sys.exit("".join(traceback.format_exception_only(type(error), error)))
    if sys.argv[1] == "run":
        sys.argv = sys.argv[2:]
        sys.path[0] = os.path.dirname(path)
        program = ModuleType("__main__")
        program.__file__ = path
        # This module must live on while its functions are in use.
        sys.modules["rlab_plain"], sys.modules["__main__"] = sys.modules["__main__"], program
        watch_for_recursion(os.getcwd())
        exec(code, vars(program))


main()
