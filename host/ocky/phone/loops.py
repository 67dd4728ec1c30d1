"""The viper functions as JavaScript, whose pointers point into WebAssembly's memory.

MicroPython's WebAssembly build has no compiler for them, and as bytecode they are too slow.
"""

import re

from ocky.viper import Compiler, Function

DECORATOR = re.compile(r"^( *)@micropython\.(viper|native)$", re.MULTILINE)
VIEWS = {"ptr8": ("u8", 0), "ptr16": ("u16", 1), "ptr32": ("i32", 2)}  # and each one's shift
PREAMBLE = """// Compiled from the firmware's viper functions by `ocky web`.
let u8, u16, i32;
let wasm;
export function attach(module) { wasm = module; }
function look() {
  if (u8 === wasm.HEAPU8) return; // the views are replaced whenever the memory grows
  ({ HEAPU8: u8, HEAPU16: u16, HEAP32: i32 } = wasm);
}
const multiply = Math.imul, divide = (a, b) => Math.floor(a / b);
export const functions = {};
"""


class ToJavaScript(Compiler):
    INTEGER, OR = "let", "||"

    def __init__(self) -> None:
        super().__init__(PREAMBLE)

    def module(self, name: str, source: str) -> str:
        return DECORATOR.sub("", super().module(name, source))

    def element(self, kind: str, pointer: str, index: str) -> str:
        view, shift = VIEWS[kind]
        return f"{view}[({pointer} >> {shift}) + {index}]"

    def define(self, function: Function, body: str) -> list[str]:
        name, short, listed = function.name, function.python_name, ", ".join(function.arguments)
        self.code += f"function {name}({listed}) {body}"
        self.code += f"functions.{name} = ({listed}) => (look(), {name}({listed}));\n"
        passed = (
            a if kind == "int" else f"_address({a})" for a, kind in function.arguments.items()
        )
        return [
            f"from viper import addressof as _address, {name} as _js_{short}",
            f"def {short}({listed}): return _js_{short}({', '.join(passed)})",
        ]
