"""Compiles the firmware's viper functions to JavaScript, as the board compiles them to Thumb.

MicroPython's WebAssembly build has no such compiler, and as bytecode they draw too slowly.
Viper has only 32-bit integers and pointers, which here point into WebAssembly's memory.
"""

import ast
import re

DECORATOR = re.compile(r"^( *)@micropython\.(viper|native)$", re.MULTILINE)
POINTERS = {"ptr8": ("u8", 0), "ptr16": ("u16", 1), "ptr32": ("i32", 2)}  # a view, and its shift
SIGNS: dict[type[ast.AST], str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.LShift: "<<",
    ast.RShift: ">>",
    ast.BitAnd: "&",
    ast.BitOr: "|",
    ast.BitXor: "^",
    ast.And: "&&",
    ast.Or: "||",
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
PREAMBLE = """// Compiled from the firmware's viper functions by `ocky web`.
let u8, u16, i32;
let wasm;
export function attach(module) { wasm = module; }
function look() {
  if (u8 === wasm.HEAPU8) return; // the views are replaced whenever the memory grows
  ({ HEAPU8: u8, HEAPU16: u16, HEAP32: i32 } = wasm);
}
export const functions = {};
"""


class Unsupported(Exception):
    """The function is left as bytecode, which gives the same results more slowly."""


class Compiler:
    def __init__(self) -> None:
        self.javascript = PREAMBLE
        self.left_as_bytecode: list[str] = []
        self._compiled: dict[str, dict[str, str]] = {}  # each module's functions, as named here

    def module(self, name: str, source: str) -> str:
        """The source with each viper function's body made a call. No line changes its number."""
        if not DECORATOR.search(source):
            return source
        tree, lines = ast.parse(source), DECORATOR.sub("", source).split("\n")
        prefix = name.replace(".", "_") + "_"
        constants, compiled = _constants(tree), self._compiled.setdefault(name, {})
        for node in tree.body:
            if isinstance(node, ast.ImportFrom):
                theirs = self._compiled.get(node.module or "", {})
                compiled |= {one.name: theirs[one.name] for one in node.names if one.name in theirs}
            if not isinstance(node, ast.FunctionDef) or not _is_viper(node):
                continue
            try:
                function = Function(node, prefix, constants, compiled)
                self.javascript += function.javascript()
            except Unsupported as reason:
                self.left_as_bytecode.append(f"{name}.{node.name}: {reason}")
                continue
            compiled[node.name] = prefix + node.name
            first, last = node.lineno - 2, node.end_lineno or 0
            lines[first:last] = function.stub() + [""] * (last - first - 2)
        return "\n".join(lines)


def _is_viper(function: ast.FunctionDef) -> bool:
    return "micropython.viper" in map(ast.unparse, function.decorator_list)


def _constants(tree: ast.Module) -> dict[str, str]:
    """Each `NAME = const(...)`, as an expression that JavaScript will fold."""
    found: dict[str, str] = {}
    for node in tree.body:
        match node:
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("const"), [value])):
                found[name] = Expressions(found).value(value)
    return found


class Expressions:
    def __init__(self, names: dict[str, str]) -> None:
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
                view, shift = POINTERS[self.pointers[name]]
                return f"{view}[({self.names[name]} >> {shift}) + {self.value(index)}]"
            case ast.BinOp(left, ast.Mult(), right):
                return f"Math.imul({self.value(left)}, {self.value(right)})"
            case ast.BinOp(left, ast.FloorDiv(), right):
                return f"Math.floor({self.value(left)} / {self.value(right)})"
            case ast.BinOp(left, ast.Mod(), right):
                whole = ast.BinOp(ast.BinOp(left, ast.FloorDiv(), right), ast.Mult(), right)
                return self.value(ast.BinOp(left, ast.Sub(), whole))
            case ast.BinOp(left, sign, right) if type(sign) in SIGNS:
                return f"(({self.value(left)} {SIGNS[type(sign)]} {self.value(right)}) | 0)"
            case ast.Compare(left, [test], [right]) if type(test) in SIGNS:
                return f"({self.value(left)} {SIGNS[type(test)]} {self.value(right)})"
            case ast.UnaryOp(unary, operand) if type(unary) in SIGNS:
                return f"({SIGNS[type(unary)]}{self.value(operand)})"
            case ast.BoolOp(joint, values):
                return "(" + f" {SIGNS[type(joint)]} ".join(map(self.value, values)) + ")"
            case ast.IfExp(condition, yes, no):
                return f"({self.value(condition)} ? {self.value(yes)} : {self.value(no)})"
            case ast.Call(ast.Name("int"), [argument]):
                return f"({self.value(argument)} | 0)"
            case ast.Call(ast.Name(name), arguments, []) if name in self.functions:
                return f"{self.functions[name]}({', '.join(map(self.value, arguments))})"
        raise Unsupported(ast.unparse(node))


class Function(Expressions):
    def __init__(
        self, node: ast.FunctionDef, prefix: str, constants: dict[str, str], known: dict[str, str]
    ) -> None:
        super().__init__(constants)
        self._node, self._name = node, prefix + node.name
        self.functions = dict(known)
        kinds = {one.arg: ast.unparse(one.annotation or node) for one in node.args.args}
        if not set(kinds.values()) <= {"int", *POINTERS} or node.args.defaults:
            raise Unsupported("an argument is no integer or pointer")
        self._arguments = list(kinds)
        self.pointers = {name: kind for name, kind in kinds.items() if kind != "int"}
        names = (one for one in ast.walk(node) if isinstance(one, ast.Name))
        self._locals = sorted({n.id for n in names if isinstance(n.ctx, ast.Store)} - set(kinds))
        self.names |= {name: f"${name}" for name in self._arguments + self._locals}

    def javascript(self) -> str:
        arguments = ", ".join(self.names[name] for name in self._arguments)
        declared = "".join(f"let {self.names[name]} = 0; " for name in self._locals)
        return (
            f"function {self._name}({arguments}) {{\n{declared}\n{self._block(self._node.body)}}}\n"
            f"functions.{self._name} = ({arguments}) => (look(), {self._name}({arguments}));\n"
        )

    def stub(self) -> list[str]:
        name = self._node.name
        passed = (f"_address({a})" if a in self.pointers else a for a in self._arguments)
        return [
            f"from viper import addressof as _address, {self._name} as _js_{name}",
            f"def {name}({', '.join(self._arguments)}): return _js_{name}({', '.join(passed)})",
        ]

    def _block(self, statements: list[ast.stmt]) -> str:
        return "".join(self._statement(statement) + "\n" for statement in statements)

    def _statement(self, node: ast.stmt) -> str:
        match node:
            case ast.Expr(ast.Constant()) | ast.Pass():
                return ""
            case ast.Expr(call):
                return self.value(call) + ";"
            case ast.Assign(targets, value):
                return " = ".join(map(self.value, [*targets, value])) + ";"
            case ast.AugAssign(target, sign, value):
                return f"{self.value(target)} = {self.value(ast.BinOp(target, sign, value))};"
            case ast.If(condition, body, otherwise):
                rest = f" else {{\n{self._block(otherwise)}}}" if otherwise else ""
                return f"if ({self.value(condition)}) {{\n{self._block(body)}}}{rest}"
            case ast.While(condition, body, []):
                return f"while ({self.value(condition)}) {{\n{self._block(body)}}}"
            case ast.Return(result):
                return f"return {self.value(result) if result else 'null'};"
            case ast.Break() | ast.Continue():
                return ast.unparse(node) + ";"
        raise Unsupported(ast.unparse(node).partition("\n")[0])
