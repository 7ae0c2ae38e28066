"""Puts probes into statements and functions."""
from __future__ import annotations

import ast

from rlab_expressions import ExpressionRewriter, frame_probe, last_name, load, probe
from rlab_scopes import Scope, bound_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SILENT = (ast.Global, ast.Nonlocal, ast.Import, ast.ImportFrom, ast.AsyncFunctionDef)
LAMBDA = "<lambda>"


def number(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + number(value >> 7)


def is_docstring(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def lambda_name(statement: ast.AST) -> str:
    """The name that a statement gives to a lambda, which makes it a function like any other."""
    if isinstance(statement, ast.Assign) and isinstance(statement.value, ast.Lambda) \
            and len(statement.targets) == 1:
        return statement.targets[0].id if isinstance(statement.targets[0], ast.Name) else ""
    return ""


class Program:
    """What is known of all the modules together."""

    def __init__(self) -> None:
        # Each has the fields of a TracedFunction.
        self.functions: list[dict[str, Any]] = []
        self.untraced: list[str] = []
        self.field_names: dict[str, list[str]] = {}
        self.cached: dict[str, tuple[bytes, bool]] = {}
        self.indices: dict[ast.AST, int] = {}

    def call_record(self, function: ast.AST) -> bytes:
        return b"C" + number(self.indices[function])

    def scan(self, node: ast.AST) -> None:
        for child in ast.iter_child_nodes(node):
            owner = node.name + "." if isinstance(node, ast.ClassDef) else ""
            if isinstance(child, ast.FunctionDef) or lambda_name(child):
                self.indices[child] = len(self.functions)
                name = lambda_name(child) or getattr(child, "name")
                self.functions.append({"name": owner + name, "line": 1})
            if isinstance(child, ast.FunctionDef):
                decorators = [last_name(decorator) for decorator in child.decorator_list]
                if "lru_cache" in decorators or "cache" in decorators:
                    is_method = bool(owner) and "staticmethod" not in decorators
                    self.cached[child.name] = self.call_record(child), is_method
            elif isinstance(child, ast.AsyncFunctionDef):
                self.untraced.append(owner + child.name)
                continue
            elif isinstance(child, ast.ClassDef):
                self._scan_fields(child)
            self.scan(child)

    def _scan_fields(self, kind: ast.ClassDef) -> None:
        names = [part.target.id for part in kind.body if isinstance(part, ast.AnnAssign)
                 and isinstance(part.target, ast.Name) and kind.decorator_list]
        stores = [part for part in ast.walk(kind) if isinstance(part, ast.Attribute)
                  and isinstance(part.ctx, ast.Store) and last_name(part.value) == "self"]
        methods = {part.name for part in kind.body if isinstance(part, ast.FunctionDef)}
        for part in sorted(stores, key=lambda store: (store.lineno, store.col_offset)):
            # Assigning to a property makes no field.
            if part.attr not in methods:
                is_private = part.attr.startswith("__") and not part.attr.endswith("__")
                names.append(f"_{kind.name.lstrip('_')}{part.attr}" if is_private else part.attr)
        self.field_names.setdefault(kind.name, names)


class ModuleRewriter:
    def __init__(self, program: Program, module: str, tree: ast.Module, first_line: int) -> None:
        self._program = program
        self._module = module
        self._tree = tree
        self._line_offset = first_line - 1
        self._scope: Scope | None = None
        self._loop: ast.stmt | None = None
        # Whether a return here still has a `try` or a `with` to leave.
        self._is_guarded = False

    def rewrite(self) -> ast.Module:
        self._tree.body = self._block(self._tree.body)
        return ast.fix_missing_locations(self._tree)

    def _line_record(self, node: ast.stmt, tag: bytes = b"L") -> bytes:
        return tag + number(node.lineno + self._line_offset)

    def _line(self, node: ast.stmt) -> ast.stmt:
        tag = b"T" if isinstance(node, ast.Return) else b"L"
        return placed(ast.Expr(frame_probe("line", self._line_record(node, tag))), node)

    def _assignment(self, name: str, value: ast.expr) -> ast.expr:
        scope = self._scope
        if not scope or name in scope.globals:
            return probe("set_global", self._module, name, value)
        owner = scope.owner_of(name)
        if not owner or name not in scope.variables:
            return value
        if name in owner.assigned_inside:
            return frame_probe("assign_shared", owner.call, owner.variables.index(name),
                               scope.variables.index(name), value)
        return frame_probe("keep" if scope.is_generator else "assign", scope.variables.index(name), value)

    def _assignments(self, node: ast.stmt, *targets: ast.AST | None) -> list[ast.stmt]:
        return [placed(ast.Expr(self._assignment(name, load(name))), node)
                for target in targets if target for name in bound_names(target)]

    def _rewrite_fields(self, node: ast.AST, statement: ast.stmt) -> None:
        """Rewrites the expressions that are directly in `node`."""
        rewriter = ExpressionRewriter(self._assignment, self._line_record(statement), self._program.cached)
        for field, value in ast.iter_fields(node):
            if isinstance(value, ast.expr) and field != "annotation":
                setattr(node, field, rewriter.visit(value))
            elif isinstance(value, list) and all(isinstance(item, (ast.expr, ast.withitem)) for item in value):
                setattr(node, field, [rewriter.visit(item) for item in value])

    def _block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        return [rewritten for statement in statements for rewritten in self._statement(statement)]

    def _statement(self, node: ast.stmt) -> list[ast.stmt]:
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)) or lambda_name(node):
            return self._definition(node)
        if isinstance(node, SILENT) or is_docstring(node) or type(node).__name__ == "TypeAlias":
            return [node]
        self._rewrite_fields(node, node)
        if isinstance(node, (ast.For, ast.While)):
            outer, self._loop = self._loop, node
            # The loop's own line is a step after each round.
            node.body = [*self._assignments(node, getattr(node, "target", None)), *self._block(node.body),
                         self._line(node)]
            self._loop = outer
            node.orelse = self._block(node.orelse)
        elif isinstance(node, ast.If):
            node.body, node.orelse = self._block(node.body), self._block(node.orelse)
        elif isinstance(node, ast.With) or hasattr(node, "handlers"):
            self._guarded(node)
            return [self._line(node), node] if isinstance(node, ast.With) else [node]
        elif isinstance(node, ast.Return):
            return [self._line(node), *self._return(node)]
        elif isinstance(node, ast.Continue) and self._loop:
            return [self._line(node), self._line(self._loop), node]
        for case in getattr(node, "cases", []):
            case.body = self._assignments(node, case.pattern) + self._block(case.body)
        return [self._line(node), node, *self._effects(node)]

    def _guarded(self, node: Any) -> None:
        outer, self._is_guarded = self._is_guarded, True
        targets = [item.optional_vars for item in getattr(node, "items", [])]
        node.body = self._assignments(node, *targets) + self._block(node.body)
        for handler in getattr(node, "handlers", []):
            caught = ast.Name(handler.name, ast.Store()) if handler.name and self._scope else None
            handler.body = [self._line(handler), *self._assignments(handler, caught),
                            *self._block(handler.body)]
        for field in ("orelse", "finalbody"):
            if hasattr(node, field):
                setattr(node, field, self._block(getattr(node, field)))
        self._is_guarded = outer

    def _effects(self, node: ast.stmt) -> list[ast.stmt]:
        """What must be recorded after a simple statement."""
        if isinstance(node, ast.Assign):
            return self._assignments(node, *node.targets)
        if isinstance(node, ast.AnnAssign) and node.value:
            return self._assignments(node, node.target)
        if isinstance(node, ast.AugAssign):
            if isinstance(node.value, ast.Constant) and not isinstance(node.op, ast.Mult):
                return self._assignments(node, node.target)
            if isinstance(node.target, ast.Name):
                in_place = probe("resize" if isinstance(node.op, ast.Add) else "touch", load(node.target.id))
                return [placed(ast.Expr(in_place), node), *self._assignments(node, node.target)]
            node.value = probe("operand", node.value)
        if isinstance(node, ast.Delete):
            return [placed(ast.Expr(self._deletion(name)), node) for name in bound_names(node)]
        return []

    def _deletion(self, name: str) -> ast.expr:
        if self._scope and name in self._scope.variables:
            return frame_probe("delete", self._scope.variables.index(name))
        return probe("set_global", self._module, name)

    def _return(self, node: ast.Return) -> list[ast.stmt]:
        if not node.value:
            return [placed(ast.Expr(frame_probe("no_result")), node), node]
        node.value = frame_probe("result" if self._is_guarded else "finish", node.value)
        return [node]

    def _member(self, owner: ast.ClassDef, node: ast.stmt, is_enum: bool) -> list[ast.stmt]:
        """The lines of a class's own body are no steps, and its variables are shown as globals."""
        if node in self._program.indices or isinstance(node, ast.ClassDef):
            return self._definition(node)
        targets = node.targets if isinstance(node, ast.Assign) and not is_enum else []
        return [node, *(placed(ast.Expr(probe("set_global", owner.name, name, load(name))), node)
                        for target in targets for name in bound_names(target))]

    def _definition(self, node: ast.stmt) -> list[ast.stmt]:
        if isinstance(node, ast.ClassDef):
            is_enum = any(last_name(base).endswith(("Enum", "Flag")) for base in node.bases)
            node.body = [rewritten for part in node.body for rewritten in self._member(node, part, is_enum)]
            return [node]
        if isinstance(node, ast.FunctionDef):
            self._function(node, node)
            return [node]
        assert isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda)
        function: Any = ast.parse("def f(): pass").body[0]
        function.name, function.args = LAMBDA, node.value.args
        function.body = [ast.copy_location(ast.Return(node.value.body), node.value.body)]
        self._function(ast.copy_location(function, node), node)
        node.value = load(LAMBDA)
        return [function, node, placed(ast.Delete([ast.Name(LAMBDA, ast.Del())]), node)]

    def _entry(self, scope: Scope) -> list[ast.stmt]:
        """What follows the start of a call."""
        arguments = [load(name) for name in scope.parameters]
        entry: list[ast.stmt] = [ast.Expr(frame_probe("start", *arguments))] if scope.is_generator else []
        entry += [ast.Expr(self._assignment(name, load(name))) for name in scope.parameters
                  if name in scope.assigned_inside]
        for name in scope.captured:
            owner = scope.owner_of(name)
            read: Any = ast.parse("lambda: 0", mode="eval").body
            read = ast.Lambda(read.args, load(name))
            entry.append(ast.If(frame_probe("has_returned", owner.call if owner else b""),
                                [ast.Expr(frame_probe("capture", scope.variables.index(name), read))], []))
        return entry

    def _function(self, node: ast.FunctionDef, original: ast.stmt) -> None:
        scope = Scope(node, self._scope, self._program.call_record(original))
        self._program.functions[self._program.indices[original]].update(
            line=node.lineno + self._line_offset, variables=scope.variables, parameters=len(scope.parameters),
            returnsValue=scope.returns_value, readsShared=True, writesShared=scope.is_generator)
        outer = self._scope, self._loop, self._is_guarded
        self._scope, self._loop, self._is_guarded = scope, None, False

        docstring = node.body[:1] if is_docstring(node.body[0]) else []
        declarations: list[ast.stmt] = [kind(sorted(names)) for kind, names in
                                        ((ast.Global, scope.globals), (ast.Nonlocal, scope.nonlocals)) if names]
        remove_declarations(node)
        start = ast.Assign([ast.Name("_rlab_frame", ast.Store())],
                           probe("enter", scope.call, *map(load, scope.parameters)))
        returns_none = scope.returns_value and not scope.is_generator
        falls_off = frame_probe("finish", None) if returns_none else frame_probe("no_result")
        body = self._entry(scope) + self._block(node.body[len(docstring):]) + [ast.Expr(falls_off)]
        leave = ast.If(ast.Attribute(load("_rlab_frame"), "is_active", ast.Load()),
                       [ast.Expr(frame_probe("leave"))], [])
        parts = [*declarations, start, ast.Try(body, [], [], [leave])]
        node.body = docstring + [placed(part, node) for part in parts]
        self._scope, self._loop, self._is_guarded = outer


def placed(node: ast.stmt, original: ast.AST) -> ast.stmt:
    """Puts a new statement at the very start of `original`."""
    node.lineno = node.end_lineno = getattr(original, "lineno")
    node.col_offset = node.end_col_offset = getattr(original, "col_offset")
    return node


def remove_declarations(node: ast.AST) -> None:
    """`global` and `nonlocal` move to the top of their function, since the probes there use the names."""
    for field, value in ast.iter_fields(node):
        if isinstance(value, list) and value and isinstance(value[0], ast.AST):
            setattr(node, field, [placed(ast.Expr(ast.Constant(0)), item)
                                  if isinstance(item, (ast.Global, ast.Nonlocal)) else item for item in value])
            for item in value:
                if not isinstance(item, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.expr)):
                    remove_declarations(item)
