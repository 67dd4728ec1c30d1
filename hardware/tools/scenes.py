"""The build guide's rendered pictures."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from PIL import Image

from hardware.tools import boards
from hardware.tools.case import Case
from hardware.tools.render import Label, draw
from hardware.tools.solids import Piece, Vector, block


def pictures(case: Case) -> Iterator[tuple[str, Image.Image]]:
    yield "scores.png", _scores(case)
    yield "stack.png", _stack(case)
    yield "puck.png", _puck(case)
    yield "case.png", _whole(case)
    yield "case-parts.png", _exploded(case)
    yield "case-leads.png", _leads(case)
    yield "case-under.png", _underside(case)
    yield "case-section.png", _section(case)


def _on(pieces: Sequence[Piece], name: str, share: Vector = (0.5, 0.5, 1)) -> Vector:
    """A point of the named piece, as shares of its length, width and height."""
    box = next(piece for piece in pieces if piece.name == name).solid.bounding_box()
    x, y, z = (box[n] + share[n] * (box[n + 3] - box[n]) for n in range(3))
    return x, y, z


def _everything(case: Case) -> list[Piece]:
    inside = [*case.electronics("tallest"), *case.sensor(), case.holder()]
    return [*case.shell(), *inside, *case.feet()]


def _scores(case: Case) -> Image.Image:
    pieces = [*boards.display(case.display, case.sizes), *boards.pico(-34, case.sizes)]
    labels: list[Label] = [
        ("Stick", _on(pieces, "stick"), "left"),
        ("USB socket,\nat the stick's end", _on(pieces, "usb", (0, 0.5, 0.4)), "left"),
        ("Display", _on(pieces, "display", (0.9, 0, 0.5)), "right"),
        ("Pico, pins up\nand chip down", _on(pieces, "pico", (0.9, 0, 0.5)), "right"),
    ]
    return draw(pieces, -35, 18, labels, 360)


def _stack(case: Case) -> Image.Image:
    display = boards.display(case.display, case.sizes)
    pieces = [*display, *boards.carrier(-30), *boards.pico(-62, case.sizes)]
    labels: list[Label] = [
        ("Stick's end", _on(pieces, "display", (0, 0.5, 0.5)), "left"),
        ("The carrier's USB END", _on(pieces, "carrier", (0, 0.5, 0.5)), "left"),
        ("USB socket", _on(pieces, "usb", (0, 0.5, 0.4)), "left"),
        ("BOOTSEL", _on(pieces, "bootsel", (0.5, 0.5, 0)), "left"),
        ("Display", _on(pieces, "display", (0.9, 0, 0.5)), "right"),
        (
            "Carrier: long pins up,\nparts and sockets down",
            _on(pieces, "carrier", (0.9, 0, 0.5)),
            "right",
        ),
        ("Pico", _on(pieces, "pico", (0.9, 0, 0.5)), "right"),
    ]
    return draw(pieces, -58, -20, labels)


def _puck(case: Case) -> Image.Image:
    lifts = (0, 13, 13, 28, 42, 52)
    pieces = [piece.moved((0, 0, lift)) for piece, lift in zip(case.sensor(), lifts, strict=True)]
    labels: list[Label] = [
        (
            "Two washers. The leads come\nup through the middle",
            _on(pieces, "washer", (0.5, 1, 0.5)),
            "right",
        ),
        (
            "Puck, with its arch over the\nlead on the brass",
            _on(pieces, "puck", (0.9, 0.5, 0.25)),
            "right",
        ),
        ("Disc, white side up", _on(pieces, "ceramic", (0.7, 0.7, 1)), "right"),
        ("Foot, under the disc's middle", _on(pieces, "foot", (0.6, 0.7, 1)), "right"),
    ]
    return draw(pieces, 75, 18, labels, 400)


def _whole(case: Case) -> Image.Image:
    pieces = _everything(case)
    labels: list[Label] = [
        ("Battery holder", _on(pieces, "holder", (0.1, 0.7, 1)), "left"),
        ("USB", case.face_point(_on(pieces, "body", (0, 0, 0))[0], 0, -26), "left"),
    ]
    return draw(pieces, -38, 28, labels)


def _exploded(case: Case) -> Image.Image:
    body, bezel, deck = case.shell()
    pieces = [
        body,
        bezel.moved(case.outward(76)),
        deck.moved((0, 0, 62)),
        case.holder().moved((0, 0, 84)),
    ]
    pieces += [piece.moved(case.outward(50)) for piece in case.electronics("tallest")]
    pieces += [piece.moved((0, 0, 50)) for piece in case.sensor()]
    labels: list[Label] = [
        ("4  Battery holder", _on(pieces, "holder", (0, 0.7, 0.5)), "left"),
        ("3  Deck, two screws", _on(pieces, "deck", (0, 0.7, 0.5)), "left"),
        ("2  Puck", _on(pieces, "puck", (0, 0.5, 0.7)), "left"),
        ("Slot for the leads", (-29.7, 20, 44), "left"),
        ("1  Boards", case.face_point(15, -13, 49), "right"),
        ("5  Bezel, four screws", case.face_point(28, -17, 78), "right"),
        ("Body", _on(pieces, "body", (0.8, 0, 0.3)), "right"),
    ]
    return draw(pieces, -52, 30, labels, 620)


def _leads(case: Case) -> Image.Image:
    pieces = [case.printed("body"), *case.electronics("tallest"), *case.sensor(), case.leads()]
    x, y, z = (case.sizes[name] for name in ("channel_x", "puck_y", "deck_z"))
    labels: list[Label] = [
        ("The disc's leads, in the\ngroove under the deck", (-23, y - 5.5, z), "left"),
        ("The battery's leads\nshare this slot", (x, y - 26, z), "left"),
        ("A loose loop", (3, y + 7, z), "right"),
    ]
    return draw(pieces, 0, 90, labels, 420)


def _underside(case: Case) -> Image.Image:
    pieces = _everything(case)
    bootsel = _on(case.electronics("tallest"), "bootsel", (0.5, 0.5, 0))
    foot_x, foot_y = case.sizes["feet"][2]
    labels: list[Label] = [
        ("BOOTSEL, up this hole", bootsel, "right"),
        ("The puck's foot", _on(pieces, "foot", (0.5, 0.5, 0)), "left"),
        ("Rubber foot, 6 mm in\nfrom each corner", (foot_x, foot_y, 0), "left"),
    ]
    return draw(pieces, 180, case.sizes["tilt"] - 90, labels, 380)


def _section(case: Case) -> Image.Image:
    near_half = block((100, 300, 200), -50, 0, -50)
    table = Piece("table", block((70, 104, 4), 0, 27, -4), "#c79a66")
    pieces = [replace(p, solid=p.solid - near_half) for p in [*_everything(case), table]]
    cut = pieces[0].solid ^ block((0.2, 300, 200), 0, 0, -50)
    pieces[0] = replace(pieces[0], colour="#ffffff")
    pieces.append(Piece("cut", cut.translate((-0.1, 0, 0)), "#9aa3b0"))
    y = case.sizes["puck_y"]
    labels: list[Label] = [
        ("Battery holder", (0, y + 10, case.sizes["deck_z"] + 14), "left"),
        ("Washers press the disc down", (0, y + 10, case.sizes["puck_top"] - 1), "left"),
        ("Air all round the puck", (0, y + 17.8, 7), "left"),
        ("Disc, on its foot", (0, y + 5, 0.8), "left"),
        ("Display", case.face_point(0, -6, 1), "right"),
        ("Carrier", case.face_point(0, -4, -14.5), "right"),
        ("Pico", case.face_point(0, -4, -28), "right"),
        ("Key presses go to\nthe rubber feet", (0, case.sizes["feet"][0][1], 1), "right"),
    ]
    return draw(pieces, -90, 0, labels, 520)
