"""Puts probes into expressions. Each gives back what it was given, and the original nodes keep their places, so
errors read as they would without."""
from __future__ import annotations

import ast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

CHANGING_METHODS = set("""append appendleft clear difference_update discard extend extendleft insert
    add intersection_update move_to_end pop popitem popleft remove reverse rotate setdefault sort
    subtract symmetric_difference_update update __setitem__ __delitem__ __setattr__""".split())
# These change their first argument.
CHANGING_FUNCTIONS = set("""heapify heappop heappush heappushpop heapreplace insort insort_left
    insort_right shuffle setattr delattr __setattr__""".split())


def load(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def probe(name: str, *arguments: Any) -> ast.Call:
    """A call of the recorder. Arguments that are not nodes become constants."""
    nodes = [argument if isinstance(argument, ast.expr) else ast.Constant(argument) for argument in arguments]
    return ast.Call(load("_rlab_" + name), nodes, [])


def frame_probe(name: str, *arguments: Any) -> ast.Call:
    return probe(name, load("_rlab_frame"), *arguments)


def last_name(node: ast.AST) -> str:
    """`f` for `f`, `module.f` and `f(1)`."""
    if isinstance(node, ast.Call):
        return last_name(node.func)
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""


class ExpressionRewriter(ast.NodeTransformer):
    def __init__(self, assignment: Callable[[str, ast.expr], ast.expr], line: bytes,
                 cached: dict[str, tuple[bytes, bool]]) -> None:
        """`assignment` wraps the value that a name is given. `cached` has, for each function with a cache, the
        start of its call record and whether it is a method."""
        self._assignment = assignment
        self._line = line
        self._cached = cached
        self._lambdas = 0

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        self._lambdas += 1
        self.generic_visit(node)
        self._lambdas -= 1
        return node

    def visit_NamedExpr(self, node: ast.NamedExpr) -> ast.AST:
        self.generic_visit(node)
        if not self._lambdas:
            node.value = self._assignment(node.target.id, node.value)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        is_read = isinstance(node.ctx, ast.Load)
        parts = (node.slice, *ast.iter_child_nodes(node.slice))
        if any(isinstance(part, (ast.Slice, ast.Starred)) for part in parts) or isinstance(node.ctx, ast.Del):
            node.value = node.value if is_read else probe("touch", node.value)
        else:
            node.value = probe("base", node.value)
            node.slice = probe("read" if is_read else "write", node.slice)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = probe("touch_field", node.value, node.attr)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        name = last_name(node.func) if not isinstance(node.func, ast.Call) else ""
        has_plain_first = bool(node.args) and not isinstance(node.args[0], ast.Starred)
        if name in CHANGING_FUNCTIONS and has_plain_first:
            node.args[0] = probe("touch", node.args[0])
        if isinstance(node.func, ast.Attribute) and name in CHANGING_METHODS:
            if name == "add" and has_plain_first:
                node.func.value = probe("base", node.func.value)
                node.args[0] = probe("add", node.args[0])
            else:
                is_at_end = name == "append" or (name == "pop" and not node.args)
                node.func.value = probe("resize" if is_at_end else "touch", node.func.value)
        return self._through_cache(node, name) if name in self._cached and not node.keywords else node

    def _through_cache(self, node: ast.Call, name: str) -> ast.expr:
        call, is_method = self._cached[name]
        shown = []
        if is_method:
            if not isinstance(node.func, ast.Attribute) or not isinstance(node.func.value, ast.Name):
                return node
            shown = [load(node.func.value.id)]
        node.args = [ast.Starred(probe("before_cached", call, len(shown), *shown, *node.args), ast.Load())]
        return probe("after_cached", node)

    def visit_Yield(self, node: ast.Yield) -> ast.AST:
        self.generic_visit(node)
        if self._lambdas:
            return node
        node.value = frame_probe("suspend", node.value or ast.Constant(None))
        return frame_probe("resume", self._line, node)

    def visit_YieldFrom(self, node: ast.YieldFrom) -> ast.AST:
        self.generic_visit(node)
        if self._lambdas:
            return node
        node.value = frame_probe("delegate", self._line, node.value)
        return frame_probe("end_delegation", node)
