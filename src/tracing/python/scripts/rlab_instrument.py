"""Puts probes into a program: rlab_instrument.py REQUEST, where REQUEST is JSON.

Writes the compiled modules for rlab_run.py, and prints the files and functions, or the syntax error, as JSON.
"""
from __future__ import annotations

import ast
import json
import marshal
import os
import sys
import traceback
import warnings

from rlab_rewriter import ModuleRewriter, Program


def module_files(folder: str, name: str) -> list[tuple[str, str]]:
    """The names and paths of the program's own files that importing `name` runs."""
    files = []
    parts = name.split(".")
    for count in range(1, len(parts) + 1):
        stem = os.path.join(folder, *parts[:count])
        files += [(".".join(parts[:count]), os.path.realpath(path))
                  for path in (os.path.join(stem, "__init__.py"), stem + ".py") if os.path.isfile(path)][:1]
    return files


def imports_in(tree: ast.Module, module: str, path: str) -> list[str]:
    package = module.split(".") if path.endswith("__init__.py") else module.split(".")[:-1]
    names = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            start = package[:len(package) + 1 - node.level] if node.level else []
            start += [node.module] if node.module else []
            names += [".".join([*start, alias.name]) for alias in node.names]
    return names


def prepare(main_path: str, entry_call: str, max_lines: int, prepared_path: str, copies: dict[str, str],
            files: list[str]) -> Program:
    """Adds each file to `files` before it is parsed, so that they are known after a syntax error too.

    A file with unsaved changes is read from its entry in `copies`.
    """
    program = Program()
    modules = []
    waiting = [("__main__", main_path)]
    first_line = 1
    while waiting:
        name, path = waiting.pop(0)
        with open(copies.get(path, path), "rb") as file:
            source = file.read()
        lines = max(1, len(source.splitlines()))
        # A file past the limit runs like one of the library.
        if path in files or first_line + lines - 1 > max_lines:
            continue
        files.append(path)
        # Some errors, such as a `return` outside a function, are found only when the tree is compiled.
        compile(source, path, "exec", dont_inherit=True)
        tree = ast.parse(source, path)
        program.scan(tree)
        modules.append((name, path, tree, first_line))
        for imported in imports_in(tree, name, path):
            waiting += module_files(os.path.dirname(main_path), imported)
        # In the listing, each later file follows an empty line and a line with its name.
        first_line += lines + 2

    rewriters = [ModuleRewriter(program, name, tree, first) for name, _, tree, first in modules]
    codes = {path: compile(rewriter.rewrite(), path, "exec", dont_inherit=True)
             for rewriter, (_, path, _, _) in zip(rewriters, modules)}
    # Exercises often have their function as a method of a class named Solution.
    names = [function["name"] for function in program.functions]
    called = entry_call.split("(")[0].strip()
    owners = [name.split(".")[0] for name in names if name.endswith("." + called)]
    if owners and called not in names:
        entry_call = f"{owners[0]}().{entry_call}"
    call = compile(entry_call, "<call>", "exec", dont_inherit=True) if entry_call else None
    with open(prepared_path, "wb") as prepared:
        marshal.dump((main_path, codes, call, {name for name, *_ in modules}, program.field_names, copies),
                     prepared)
    return program


def main() -> None:
    request = json.loads(sys.argv[1])
    if sys.version_info < (3, 9):
        sys.exit(sys.version.split()[0])
    warnings.simplefilter("ignore")
    sys.setrecursionlimit(20_000)
    files: list[str] = []
    copies = {os.path.realpath(path): copy for path, copy in request["copies"].items()}
    try:
        program = prepare(os.path.realpath(request["source"]), request["call"], request["maxLines"],
                          request["prepared"], copies, files)
        print(json.dumps({"files": files, "functions": program.functions, "untraced": program.untraced}))
    except (SyntaxError, ValueError) as error:
        report = "".join(traceback.format_exception_only(type(error), error))
        print(json.dumps({"files": files, "errors": report}))


main()
