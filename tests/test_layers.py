"""Imports run one way, at the top of the file, and nothing names a layer above it in a string."""

import ast
import graphlib
import re
from pathlib import Path

import pytest

import ocky
from ocky import places

HOST = Path(ocky.__file__).parent
# From the bottom up. A module may import from its own layer and those below, even for types.
FIRMWARE_LAYERS = (
    {"heap", "modules", "qr", "drivers", "gfx", "store"},
    {"board", "crashes", "listener", "session", "ui"},
    {"app"},
    {"widgets"},
    {"screens", "game_screens"},
    {"games", "link"},
    {"loop"},
    {"start"},
)
IMPORTS = (ast.Import, ast.ImportFrom)


def modules(*packages):
    for package in packages:
        for path in sorted(package.rglob("*.py")):
            name = ".".join(path.relative_to(package.parent).with_suffix("").parts)
            yield name.removesuffix(".__init__"), path.read_text("utf-8")


def imported(nodes):
    found = set()
    for node in nodes:
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            found |= {f"{node.module}.{alias.name}" for alias in node.names}
    return found


def all_imports(source):
    return imported(ast.walk(ast.parse(source)))


def packages_imported_by(package):
    return {name.split(".")[0] for _, source in modules(package) for name in all_imports(source)}


def firmware_names_in(source):
    """Strings and attributes by which code could reach a screen without importing it."""
    classes = {
        name
        for module, text in modules(places.FIRMWARE)
        if module.split(".")[1:2] in (["screens"], ["games"], ["widgets"])
        for name in re.findall(r"^class (\w+)", text, re.M)
    }
    found = re.findall(r"\bocky_device\b|\b\w*SCREENS?\b", source)
    dotted = re.findall(r"""["'](?:[a-z_]+\.)+([A-Z]\w+)["']""", source)
    return found + [name for name in dotted if name in classes]


def test_the_core_imports_nothing_that_does_io_or_tells_the_time():
    allowed = {"ocky_core", "sys", "array", "struct", "typing", "collections"}
    assert packages_imported_by(places.CORE) <= allowed


def test_the_core_names_no_screen():
    assert firmware_names_in("\n".join(source for _, source in modules(places.CORE))) == []


@pytest.mark.parametrize(
    "leak", ['LAST_SCREEN = ""', 'ends = "screens.result.Result"', '__import__("ocky_device.qr")']
)
def test_a_screen_named_in_the_core_would_be_found(leak):
    assert firmware_names_in(leak)


def test_shared_code_imports_neither_end_and_the_firmware_not_the_host():
    assert not {"ocky", "ocky_device"} & packages_imported_by(places.COMMON)
    assert "ocky" not in packages_imported_by(places.FIRMWARE)


def test_the_firmware_patches_nothing_in_the_core():
    for module, source in modules(places.FIRMWARE):
        from_core = {n.split(".")[-1] for n in all_imports(source) if n.startswith("ocky_core")}
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                assert ast.unparse(node.value) not in from_core, f"{module}:{node.lineno}"


def test_only_the_simulator_the_phones_engine_and_the_image_builder_import_the_firmware():
    importers = {
        module
        for module, source in modules(HOST)
        if any(name.startswith("ocky_device") for name in all_imports(source))
    }
    allowed = ("ocky.sim.", "ocky.phone.engine.", "ocky.image.")
    assert [module for module in importers if not f"{module}.".startswith(allowed)] == []


def test_the_firmwares_layers_import_downward():
    def layer(name):
        return next(at for at, names in enumerate(FIRMWARE_LAYERS) if name.split(".")[1] in names)

    upward = [
        (module, name)
        for module, source in modules(places.FIRMWARE)
        for name in all_imports(source)
        if name.startswith("ocky_device.") and layer(name) > layer(module)
    ]
    assert upward == []


def test_only_a_games_package_imports_a_games_modules():
    """Anything else would keep them in the heap after the game has changed."""
    leaks = [
        (module, name)
        for module, source in modules(places.CORE, places.FIRMWARE)
        for name in all_imports(source)
        if re.match(r"ocky_(core|device)\.games\.\w+\.", name) and ".games." not in module
    ]
    assert leaks == []


@pytest.mark.parametrize("types_too", [False, True], ids=["at run time", "the firmware's types"])
def test_no_modules_import_each_other(types_too):
    sources = dict(modules(places.CORE, places.COMMON, places.FIRMWARE))
    graph = {
        module: {
            name if name in sources else name.rpartition(".")[0]
            for name in (all_imports(source) if types_too else imported(ast.parse(source).body))
        }
        for module, source in sources.items()
        if module.startswith("ocky_device") or not types_too
    }
    graphlib.TopologicalSorter(graph).prepare()  # raises CycleError


def test_at_most_ten_imports_are_late_and_each_says_why():
    late = []
    for _, source in modules(places.CORE, places.COMMON, places.FIRMWARE):
        functions = [one for one in ast.walk(ast.parse(source)) if isinstance(one, ast.FunctionDef)]
        nodes = {node for function in functions for node in ast.walk(function)}
        numbers = [node.lineno for node in nodes if isinstance(node, IMPORTS)]
        late += [source.splitlines()[number - 1] for number in numbers]
    assert len(late) <= 10
    assert [line for line in late if "  # " not in line] == []


def test_every_name_that_is_loaded_on_demand_exists():
    sources = dict(modules(places.FIRMWARE))
    wanted = set()
    for source in sources.values():
        wanted |= set(re.findall(r'\b(?:show|load)\(\s*"([\w.]+\w)"', source))
        for declared in re.findall(r"^(?:SCREENS|USUAL) = (\(.*?[\n)]\))$", source, re.M | re.S):
            wanted |= {"games." + name for _, name in ast.literal_eval(declared)}
    assert {"screens.saved.SavedGames", "games.snoop.scoreboard.CardChoice"} <= wanted
    for name in wanted:
        module, _, thing = ("ocky_device." + name).rpartition(".")
        assert re.search(rf"^(class|def) {thing}\b", sources[module], re.M), name
