"""The viper functions as C, which runs several times quicker. See firmware/board/loops.c."""

from ocky.viper import Compiler, Function

FILE = "loops.inc"
TYPES = {"int": "int", "ptr8": "uint8_t *", "ptr16": "uint16_t *", "ptr32": "int32_t *"}


class ToC(Compiler):
    INTEGER, OR = "int", "?:"

    def __init__(self) -> None:
        super().__init__("")
        self.names: list[str] = []

    def element(self, kind: str, pointer: str, index: str) -> str:
        return f"{pointer}[{index}]"

    def define(self, function: Function, body: str) -> list[str]:
        name, kinds = function.name, function.arguments.values()
        listed = ", ".join(f"{TYPES[kind]} {each}" for each, kind in function.arguments.items())
        passed = (f"{'INTEGER' if k == 'int' else 'POINTER'}({at})" for at, k in enumerate(kinds))
        self.code += f"static int {name}({listed}) {body}"
        self.code += f"LOOP({name}, {len(kinds)}, {', '.join(passed)})\n"
        self.names.append(name)
        return ["import _loops", f"{function.python_name} = _loops.get({len(self.names) - 1})"]


def compiled(modules: dict[str, bytes]) -> dict[str, bytes]:
    """The modules without their viper functions, and the C that replaces those."""
    compiler, files = ToC(), {}
    for path, source in sorted(modules.items()):
        name = path.removesuffix(".py").replace("/", ".")
        files[path] = compiler.module(name, source.decode()).encode()
    table = "".join(f"&{name}_object, " for name in compiler.names)
    return files | {FILE: f"{compiler.code}#define ALL_LOOPS {table}\n".encode()}
