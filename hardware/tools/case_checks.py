"""What the case must do, checked on the meshes that get printed."""

from collections.abc import Iterator
from math import cos, radians, sin, tan

import numpy as np
from trimesh import Trimesh

from hardware.tools import boards
from hardware.tools.case import Case
from hardware.tools.checks import Check, none_of
from hardware.tools.solids import Manifold, Piece, block, overlap, rod, together

STEEPEST_OVERHANG = 47  # degrees from upright
POKER = 7  # a pencil's width
FINGERTIP = 14


def mesh_faults(name: str, mesh: Trimesh) -> Iterator[str]:
    if not mesh.is_volume:
        yield f"{name} is not watertight"
    elif mesh.body_count != 1:
        yield f"{name} is in {mesh.body_count} pieces"
    hanging = mesh.face_normals[:, 2] < -sin(radians(STEEPEST_OVERHANG))
    area = mesh.area_faces[hanging & (mesh.triangles_center[:, 2] > 0.05)].sum()
    if area > 1:
        yield f"{name} has {area:.0f} mm² that would need support"


def checks(case: Case) -> Iterator[Check]:
    faults = [fault for name, mesh in case.meshes.items() for fault in mesh_faults(name, mesh)]
    yield none_of("Parts that are not watertight, or need supports", faults)
    if faults:
        return
    shell = together(case.shell())
    yield from _board_checks(case, shell)
    yield none_of("USB, BOOTSEL or keys out of reach", _reach_faults(case, shell))
    yield none_of("Parts that collide, fall out or miss their screws", _holding_faults(case, shell))
    yield Check(
        "Gap between case and battery holder", _gap(shell, case.holder().solid), "mm", 0.5, digits=1
    )
    sensor = together(case.sensor())
    yield Check("Air between case and sensor puck", _gap(shell, sensor), "mm", 1.5, digits=1)
    yield from _stance_checks(case)


def _gap(first: Manifold, second: Manifold) -> float:
    return float(first.min_gap(second, 5))


def _on_face(case: Case, solid: Manifold) -> Manifold:
    return case.on_face(Piece("", solid, "")).solid


def _board_checks(case: Case, shell: Manifold) -> Iterator[Check]:
    body = case.printed("body").solid
    gaps, jams = [], []
    for stack in boards.stacks(case.sizes):
        pieces = [piece for piece in case.electronics(stack) if piece.name != "pins"]
        # The display's board is meant to touch: the case grips it.
        gaps.append(_gap(shell, together(piece for piece in pieces if piece.name != "display")))
        for piece in pieces:
            way_in = (piece.solid + piece.solid.translate(case.outward(60))).hull()
            if overlap(body, way_in):
                jams.append(f"{piece.name}, in the {stack} stack")
    yield Check("Gap between case and boards", min(gaps), "mm", least=0.3, digits=1)
    yield none_of("Boards that jam on the way in", jams)


def _reach_faults(case: Case, shell: Manifold) -> Iterator[str]:
    for stack, pieces in boards.stacks(case.sizes).items():
        bounds = {piece.name: piece.solid.bounding_box() for piece in pieces}
        mouth, _, low, _, _, high = bounds["usb"]
        width, thickness = case.sizes["plug"]
        plug = block((40, width, thickness), mouth - 20, 0, (low + high - thickness) / 2)
        if overlap(shell, _on_face(case, plug)):
            yield f"a USB plug does not reach the {stack} stack"
        left, near, low, right, far, _ = bounds["bootsel"]
        poker = _on_face(case, rod(POKER, 80, (left + right) / 2, (near + far) / 2, low - 80))
        if overlap(shell + together([*case.sensor(), *case.feet()]), poker):
            yield f"a pencil does not reach BOOTSEL in the {stack} stack"
    for x, y in boards.KEYS[case.display]:
        finger = Manifold.sphere(FINGERTIP / 2, 32).translate((x, y, 2.2 + FINGERTIP / 2))
        if overlap(shell, _on_face(case, finger)):
            yield f"a finger cannot press the key at {x}, {y}"


def _holding_faults(case: Case, shell: Manifold) -> Iterator[str]:
    body, bezel, deck = (piece.solid for piece in case.shell())
    if overlap(body, bezel + deck):
        yield "the bezel or the deck cuts into the body"
    board = next(p.solid for p in case.electronics("scores") if p.name == "display")
    if overlap(shell, board):
        yield "the display does not fit its seat"
    for distance, holder in ((-0.3, body), (0.3, bezel)):
        if not overlap(holder, board.translate(case.outward(distance))):
            yield f"the display can move {distance} mm"
    if overlap(shell, case.leads().solid):
        yield "the disc's leads are pinched"
    puck = case.printed("puck").solid
    for drop in (-5, 5):
        if not overlap(shell, puck.translate((0, 0, drop))):
            yield f"the puck can move {drop} mm when the case is lifted"
    for diameter, should_bite in ((2.0, False), (2.5, True)):
        down = case.sizes["plate"] - 8
        screws = [
            _on_face(case, rod(diameter, 8, x, y, down)) for x, y in case.sizes["bezel_screws"]
        ]
        for x, y in case.sizes["deck_screws"]:
            screws.append(
                rod(diameter, 8, x, y + case.sizes["puck_y"], case.sizes["deck_z"] + down)
            )
        if any(overlap(shell, screw) != should_bite for screw in screws):
            yield "a screw has nothing to bite" if should_bite else "a screw's hole is blocked"


def _stance_checks(case: Case) -> Iterator[Check]:
    body = case.meshes["body"]
    facing = (body.face_normals[:, 1] < -0.1) & (body.face_normals[:, 2] > 0.1)
    widest = body.face_normals[np.argmax(body.area_faces * facing)]
    yield Check("Screen's tilt", round(np.degrees(np.arccos(widest[2]))), "°", least=20, most=40)
    # A press goes straight into the face. If its line meets the table between the feet, the case
    # cannot rock onto the puck, however hard it is.
    tilt = radians(case.sizes["tilt"])
    feet = np.array(case.sizes["feet"])
    spots = np.array(
        [
            (x, y * cos(tilt) + (case.sizes["face_height"] + y * sin(tilt)) * tan(tilt))
            for x, y in boards.KEYS[case.display]
        ]
    )
    inside = min((spots - feet.min(axis=0)).min(), (feet.max(axis=0) - spots).min())
    yield Check("Line of a key press, inside the feet", inside, "mm", least=3, digits=1)
