"""Which names a piece of a program binds."""
from __future__ import annotations

import ast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

INNER_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda)


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """Those beneath `node` in the order of the text, without the insides of inner functions and classes."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, INNER_SCOPES):
            # The variables of a comprehension are its own.
            yield from (inner for inner in own_nodes(child)
                        if not isinstance(child, ast.comprehension) or not is_stored(inner))


def is_stored(node: ast.AST) -> bool:
    return isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load)


def bound_names(node: ast.AST) -> list[str]:
    """The variables that a target, a pattern or a whole function binds."""
    names = []
    for part in (node, *own_nodes(node)):
        if isinstance(part, ast.Name) and is_stored(part):
            names.append(part.id)
        elif type(part).__name__ in ("ExceptHandler", "MatchAs", "MatchStar", "MatchMapping"):
            names.append(getattr(part, "name", None) or getattr(part, "rest", None) or "")
    return [name for name in dict.fromkeys(names) if name]


def parameters_of(function: ast.FunctionDef) -> list[str]:
    given = function.args
    arguments = (*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg)
    return [argument.arg for argument in arguments if argument]


class Scope:
    """The variables of one function."""

    def __init__(self, function: ast.FunctionDef, outer: Scope | None, call: bytes) -> None:
        self.outer = outer
        self.call = call
        nodes = list(own_nodes(function))
        self.globals = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
        self.nonlocals = {name for node in nodes if isinstance(node, ast.Nonlocal) for name in node.names}
        self.parameters = parameters_of(function)
        self.locals = [name for name in dict.fromkeys(self.parameters + bound_names(function))
                       if name not in self.globals | self.nonlocals]
        used = [node.id for node in nodes if isinstance(node, ast.Name)]
        self.captured = [name for name in dict.fromkeys(used)
                         if name not in self.locals and name not in self.globals and self.owner_of(name)]
        # Indexed by slot.
        self.variables = self.locals + self.captured
        self.assigned_inside = {name for node in ast.walk(function) if isinstance(node, ast.Nonlocal)
                                for name in node.names}
        self.is_generator = any(isinstance(node, (ast.Yield, ast.YieldFrom)) for node in nodes)
        self.returns_value = self.is_generator or any(isinstance(node, ast.Return) and node.value
                                                      for node in nodes)

    def owner_of(self, name: str) -> Scope | None:
        scope: Scope | None = self
        while scope and name not in scope.locals:
            scope = scope.outer
        return scope
