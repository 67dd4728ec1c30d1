"""Translates the firmware's viper functions: to JavaScript for the phone, and to C for the image.

Viper has only 32-bit integers and pointers, which both languages write in nearly the same way.
"""

import ast
from abc import ABC, abstractmethod

POINTERS = ("ptr8", "ptr16", "ptr32")
SIGNS: dict[type[ast.AST], str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.LShift: "<<",
    ast.RShift: ">>",
    ast.BitAnd: "&",
    ast.BitOr: "|",
    ast.BitXor: "^",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.USub: "-",
    ast.Invert: "~",
    ast.Not: "!",
}


class Unsupported(Exception):
    """The function is left as Python, which gives the same results more slowly."""


class Compiler(ABC):
    """The language's own code defines `multiply(a, b)`, and `divide(a, b)`, which rounds down."""

    INTEGER: str  # declares one
    OR: str  # gives the first of two that is not 0

    def __init__(self, preamble: str) -> None:
        self.code = preamble
        self.left_as_python: list[str] = []
        self._compiled: dict[str, dict[str, str]] = {}  # each module's functions, as named here

    @abstractmethod
    def element(self, kind: str, pointer: str, index: str) -> str: ...

    @abstractmethod
    def define(self, function: "Function", body: str) -> list[str]:
        """Adds it to `code`, and gives the two lines of Python that take its place."""

    def module(self, name: str, source: str) -> str:
        """The source with each viper function replaced. No line changes its number.

        A module must be given before any whose viper functions call its own.
        """
        if "@micropython.viper" not in source:
            return source
        tree, lines = ast.parse(source), source.split("\n")
        prefix = name.replace(".", "_") + "_"
        constants: dict[str, str] = {}
        compiled = self._compiled.setdefault(name, {})
        for node in tree.body:
            match node:
                case ast.Assign([ast.Name(constant)], ast.Call(ast.Name("const"), [value])):
                    constants[constant] = Expressions(self, constants).value(value)
                case ast.ImportFrom(str(module), names) if theirs := self._compiled.get(module):
                    compiled |= {one.name: theirs[one.name] for one in names if one.name in theirs}
                case ast.FunctionDef() if _is_viper(node):
                    try:
                        function = Function(self, node, prefix, constants, compiled)
                        stub = self.define(function, function.body())
                    except Unsupported as reason:
                        self.left_as_python.append(f"{name}.{node.name}: {reason}")
                        continue
                    compiled[node.name] = function.name
                    first, last = node.lineno - 2, node.end_lineno or 0
                    lines[first:last] = stub + [""] * (last - first - 2)
        return "\n".join(lines)


def _is_viper(function: ast.FunctionDef) -> bool:
    return "micropython.viper" in map(ast.unparse, function.decorator_list)


class Expressions:
    def __init__(self, language: Compiler, names: dict[str, str]) -> None:
        self.language = language
        self.names = dict(names)
        self.pointers: dict[str, str] = {}
        self.functions: dict[str, str] = {}

    def value(self, node: ast.expr) -> str:
        match node:
            case ast.Constant(int(number)):
                return str(int(number))
            case ast.Name(name) if name in self.names:
                return self.names[name]
            case ast.Subscript(ast.Name(name), index) if name in self.pointers:
                kind = self.pointers[name]
                return self.language.element(kind, self.names[name], self.value(index))
            case ast.BinOp(left, ast.Mult(), right):
                return f"multiply({self.value(left)}, {self.value(right)})"
            case ast.BinOp(left, ast.FloorDiv(), right):
                return f"divide({self.value(left)}, {self.value(right)})"
            case ast.BinOp(left, ast.Mod(), right):
                whole = ast.BinOp(ast.BinOp(left, ast.FloorDiv(), right), ast.Mult(), right)
                return self.value(ast.BinOp(left, ast.Sub(), whole))
            case ast.BinOp(left, sign, right) if type(sign) in SIGNS:
                return f"(({self.value(left)} {SIGNS[type(sign)]} {self.value(right)}) | 0)"
            case ast.Compare(left, [test], [right]) if type(test) in SIGNS:
                return f"({self.value(left)} {SIGNS[type(test)]} {self.value(right)})"
            case ast.UnaryOp(unary, operand) if type(unary) in SIGNS:
                return f"({SIGNS[type(unary)]}{self.value(operand)})"
            case ast.BoolOp(ast.Or(), values):
                return "(" + f" {self.language.OR} ".join(map(self.value, values)) + ")"
            case ast.BoolOp(ast.And(), values):
                return "(" + " ? ".join(map(self.value, values)) + " : 0" * len(values[1:]) + ")"
            case ast.IfExp(condition, yes, no):
                return f"({self.value(condition)} ? {self.value(yes)} : {self.value(no)})"
            case ast.Call(ast.Name("int"), [argument]):
                return f"({self.value(argument)} | 0)"
            case ast.Call(ast.Name(name), arguments, []) if name in self.functions:
                return f"{self.functions[name]}({', '.join(map(self.value, arguments))})"
        raise Unsupported(ast.unparse(node))


class Function(Expressions):
    def __init__(
        self,
        language: Compiler,
        node: ast.FunctionDef,
        prefix: str,
        constants: dict[str, str],
        known: dict[str, str],
    ) -> None:
        super().__init__(language, constants)
        self._node, self.python_name, self.name = node, node.name, prefix + node.name
        self.functions = dict(known)
        kinds = {one.arg: ast.unparse(one.annotation or node) for one in node.args.args}
        if not set(kinds.values()) <= {"int", *POINTERS} or node.args.defaults:
            raise Unsupported("an argument is no integer or pointer")
        self.pointers = {name: kind for name, kind in kinds.items() if kind != "int"}
        names = (one for one in ast.walk(node) if isinstance(one, ast.Name))
        self._locals = sorted({n.id for n in names if isinstance(n.ctx, ast.Store)} - set(kinds))
        self.names |= {name: f"v_{name}" for name in [*kinds, *self._locals]}
        self.arguments = {self.names[name]: kind for name, kind in kinds.items()}

    def body(self) -> str:
        declared = (f"{self.language.INTEGER} {self.names[name]} = 0; " for name in self._locals)
        return f"{{\n{''.join(declared)}\n{self._block(self._node.body)}return 0;\n}}\n"

    def _block(self, statements: list[ast.stmt]) -> str:
        return "".join(self._statement(statement) + "\n" for statement in statements)

    def _statement(self, node: ast.stmt) -> str:
        match node:
            case ast.Expr(ast.Constant()) | ast.Pass():
                return ""
            case ast.Expr(call):
                return self.value(call) + ";"
            case ast.Assign(targets, value):
                stores = "".join(f"{self.value(target)} = value; " for target in targets)
                return f"{{ {self.language.INTEGER} value = {self.value(value)}; {stores}}}"
            case ast.AugAssign(target, sign, value):
                return f"{self.value(target)} = {self.value(ast.BinOp(target, sign, value))};"
            case ast.If(condition, body, otherwise):
                rest = f" else {{\n{self._block(otherwise)}}}" if otherwise else ""
                return f"if ({self.value(condition)}) {{\n{self._block(body)}}}{rest}"
            case ast.While(condition, body, []):
                return f"while ({self.value(condition)}) {{\n{self._block(body)}}}"
            case ast.Return(result):
                return f"return {self.value(result) if result else 0};"
            case ast.Break() | ast.Continue():
                return ast.unparse(node) + ";"
        raise Unsupported(ast.unparse(node).partition("\n")[0])
