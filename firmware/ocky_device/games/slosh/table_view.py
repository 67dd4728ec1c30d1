"""The four arms, turned so that one player's arm points at their hand."""

from ocky_core.text import counted
from ocky_device.games.slosh import dominoes
from ocky_device.games.slosh.dominoes import HALF, LENGTH
from ocky_device.gfx.canvas import LEFT, RIGHT
from ocky_device.gfx.font import SMALL
from ocky_device.gfx.inks import ACCENT, CHEER, FAINT, PANEL, PLAIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.games.slosh.play import Rules
    from ocky_device.gfx.canvas import Canvas

MIDDLE = 80  # the top of the opening double
STUB = 7  # stands for the tiles of an arm that are out of sight
STEP = LENGTH + 1
DOWN, WEST, UP, EAST = 0, 1, 2, 3  # clockwise, as the turn passes
ARROWS = ("▼", "◀", "▲", "▶")


def draw_cross(canvas: "Canvas", state: "Rules", seat: int) -> None:
    x = (canvas.width - LENGTH) // 2
    if state.arms[0]:
        dominoes.draw_across(canvas, state.double(), state.double(), x, MIDDLE, dominoes.PICKED)
    else:
        canvas.button(f"{state.double()}-{state.double()}", x, MIDDLE, LENGTH, 20, SMALL, PANEL)
    for direction in range(4):
        owner = (seat + direction) % 4
        _draw_arm(canvas, state.arms[owner], direction, x, owner == state.open_arm)
        _draw_owner(canvas, state, owner, direction)


def _draw_arm(canvas: "Canvas", arm: bytes, direction: int, centre: int, opened: bool) -> None:
    """The arm's latest tiles, as many as there is room for."""
    outward = 1 if direction in (DOWN, EAST) else -1
    horizontal = direction in (WEST, EAST)
    shown = max(0, min(len(arm) - 1, 1 + horizontal))
    spans = [STUB] * (len(arm) - 1 > shown) + [STEP] * shown
    # The edge of the double, and then of each tile in turn.
    edge = centre if horizontal else MIDDLE
    if outward > 0:
        edge += (LENGTH if horizontal else HALF) + 1
    side = MIDDLE if horizontal else centre + (LENGTH - HALF) // 2
    at = len(arm) - shown
    for span in spans:
        start = edge if outward > 0 else edge - span
        edge += outward * span
        if span == STUB:
            _strip(canvas, horizontal, start, side, STUB - 1, dominoes.DIVIDER)
            continue
        first, second = (arm[at - 1], arm[at]) if outward > 0 else (arm[at], arm[at - 1])
        at += 1
        if horizontal:
            dominoes.draw_across(canvas, first, second, start, side)
        else:
            dominoes.draw_upright(canvas, first, second, side, start)
    if opened:
        _strip(canvas, horizontal, max(0, edge if outward > 0 else edge - 4), side, 3, CHEER)


def _strip(canvas: "Canvas", horizontal: bool, start: int, side: int, span: int, ink: int) -> None:
    if horizontal:
        canvas.box(start, side, span, HALF, ink)
    else:
        canvas.box(side, start, HALF, span, ink)


def _draw_owner(canvas: "Canvas", state: "Rules", owner: int, direction: int) -> None:
    """Each name is in the corner that follows its arm."""
    room = canvas.width // 2 - 16
    on_left = direction in (DOWN, WEST)
    x, align = (2, LEFT) if on_left else (canvas.width - 2 - room, RIGHT)
    y = MIDDLE - 46 if direction in (WEST, UP) else MIDDLE + HALF + 5
    name = ARROWS[direction] + " " + state.names[owner]
    canvas.text(name, x, y, room, SMALL, ACCENT if owner == state.turn else PLAIN, align)
    held = len(state.hands[owner])
    if owner == state.open_arm:
        canvas.button(
            f"{held}, OPEN", x + (room - 70) * (not on_left), y + 20, 70, 20, SMALL, CHEER
        )
    else:
        canvas.text(counted(held, "tile"), x, y + 20, room, SMALL, FAINT, align)
