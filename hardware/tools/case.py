"""Has OpenSCAD make the case's parts, and puts them together with what they hold."""

import io
import json
import re
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from math import cos, radians, sin
from pathlib import Path

from trimesh import Trimesh, load_mesh

from hardware.tools import boards
from hardware.tools.files import HARDWARE, BuildError, run, write
from hardware.tools.solids import Piece, Vector, block, cord, from_mesh, overlap, rod

SOURCE = HARDWARE / "case" / "case.scad"
PARTS = ("body", "bezel", "deck", "puck", "foot")
PER_DISPLAY = ("body", "bezel")


def make_part(part: str, settings: Mapping[str, str | float]) -> tuple[Trimesh, boards.Sizes]:
    chosen = {"part": part, **settings}
    options = [f"-D{name}={json.dumps(value)}" for name, value in chosen.items()]
    with tempfile.TemporaryDirectory() as scratch:
        output = Path(scratch) / "part.stl"
        printed = run(["openscad", "--hardwarnings", "-o", output, *options, SOURCE])
        mesh = load_mesh(output)
    echo = re.search(r"^ECHO: sizes = (.*)", printed, re.M)
    if not echo:
        raise BuildError(f"{SOURCE}: it did not echo its sizes")
    return mesh, dict(json.loads(echo[1]))


def write_stl(path: Path, mesh: Trimesh) -> None:
    """Compares shapes, since OpenSCAD cuts the same face into different triangles on each run."""
    if path.exists():
        old, new = from_mesh(load_mesh(path)), from_mesh(mesh)
        if not overlap(old - new, old) and not overlap(new - old, new):
            return
    data = io.BytesIO()
    mesh.export(data, file_type="stl")
    write(path, data.getvalue())


@dataclass(frozen=True)
class Case:
    """Pieces come out where they are in use, with the table's top at z = 0."""

    display: str
    meshes: dict[str, Trimesh]  # as printed
    sizes: boards.Sizes

    @staticmethod
    def make(display: str, **settings: float) -> "Case":
        made = {part: make_part(part, {"display": display, **settings}) for part in PARTS}
        return Case(display, {part: made[part][0] for part in PARTS}, made["body"][1])

    def stl_path(self, part: str) -> Path:
        name = f"{part}-{self.display}" if part in PER_DISPLAY else part
        return SOURCE.parent / "stl" / f"{name}.stl"

    def on_face(self, piece: Piece) -> Piece:
        return piece.tilted(self.sizes["tilt"]).moved((0, 0, self.sizes["face_height"]))

    def face_point(self, x: float, y: float, z: float) -> Vector:
        tilt = radians(self.sizes["tilt"])
        up = y * sin(tilt) + z * cos(tilt)
        return x, y * cos(tilt) - z * sin(tilt), self.sizes["face_height"] + up

    def outward(self, distance: float) -> Vector:
        """A move straight out of the face."""
        tilt = radians(self.sizes["tilt"])
        return 0, -distance * sin(tilt), distance * cos(tilt)

    def printed(self, part: str) -> Piece:
        colour = {"body": "#d9dde3", "bezel": "#f0a04b", "deck": "#f0a04b"}.get(part, "#4fb3bf")
        piece = Piece(part, from_mesh(self.meshes[part]), colour)
        if part == "bezel":
            return self.on_face(piece)
        heights = {"body": "foot_height", "deck": "deck_z", "puck": "puck_base"}
        z = self.sizes[heights[part]] if part in heights else 0
        return piece.moved((0, 0 if part == "body" else self.sizes["puck_y"], z))

    def shell(self) -> list[Piece]:
        return [self.printed(part) for part in ("body", "bezel", "deck")]

    def sensor(self) -> list[Piece]:
        y, base, tall = (self.sizes[name] for name in ("puck_y", "puck_base", "washer_height"))
        washers = [
            rod(self.sizes["washer_diameter"], tall / 2, 0, y, self.sizes["puck_top"] - down)
            - rod(10.5, 99, 0, y, 0)
            for down in (tall, tall / 2)
        ]
        return [
            self.printed("foot"),
            Piece("disc", rod(self.sizes["disc_diameter"], 0.5, 0, y, base - 0.5), boards.GOLD),
            Piece("ceramic", rod(20, 0.25, 0, y, base), boards.WHITE),
            self.printed("puck"),
            *(Piece("washer", washer, "#8d949c") for washer in washers),
        ]

    def leads(self) -> Piece:
        """The disc's twisted pair, from the carrier's end to the middle of the washers."""
        x, y, z = self.sizes["channel_x"], self.sizes["puck_y"], self.sizes["deck_z"] - 2
        path = [
            self.face_point(-25, 0, -18),
            self.face_point(x, 0, -18),
            (x, y - 22, z),
            (x, y - 5.5, z),
            (-13, y - 5.5, z),
            (-6, y + 9, z),
            (3, y + 7, z),
            (0, y, z),
            (0, y, 3),
        ]
        return Piece("leads", cord(2.2, path), "#ffd23c")

    def holder(self) -> Piece:
        bottom = self.sizes["deck_z"] + self.sizes["plate"] + 1.5  # on its hook-and-loop dot
        return Piece(
            "holder", block(self.sizes["holder"], 0, self.sizes["puck_y"], bottom), "#44484f"
        )

    def feet(self) -> list[Piece]:
        tall = self.sizes["foot_height"]
        return [Piece("feet", rod(7.9, tall, x, y, 0), boards.BLACK) for x, y in self.sizes["feet"]]

    def electronics(self, stack: str) -> list[Piece]:
        pieces = [*boards.display(self.display, self.sizes), *boards.stacks(self.sizes)[stack]]
        return [self.on_face(piece) for piece in pieces]
