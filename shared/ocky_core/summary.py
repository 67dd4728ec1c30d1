"""A game's result in a few lines of plain text."""

from ocky_core.pad.standing import standing
from ocky_core.text import listing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.game import Game

MOST_BYTES = 270  # fills a version 10 QR code: 57 modules and a margin, at 3 pixels each
LONGEST_TITLE = 40  # bytes


def placings(state: "Game") -> list[tuple[int, int, int]]:
    """Place among the sides, seat and total, from first to last."""
    ranks = state.side_ranks()
    return sorted(
        (ranks[seat], seat, state.totals[side]) for seat, side in enumerate(state.side_of)
    )


def verdict(finished: bool, winners: list[str]) -> str:
    if not finished:
        return "Not finished"
    return "Won by " + listing(winners, "and") if winners else "No winner"


def result_text(state: "Game") -> str:
    """What a QR code carries to a phone: text that any camera shows, with no app or network.

    It has at most MOST_BYTES of UTF-8. The longest names are shortened first; scores never are.
    """
    # The fixed first word stops a phone from taking a name for a link or a number to ring.
    heading = "ocky " + _cut(state.title(), LONGEST_TITLE)
    date = state.setup.about.get("date", "")[:10]
    if date and not date.strip("0123456789-"):
        heading += " " + date
    now = standing(state)["sides"]
    lost = state.counts() and not now[0]["place"]
    if not state.winners():
        heading += ", " + ("lost" if lost else verdict(bool(state.outcome), []).lower())
    rows = []
    sides: list[int] = []
    scored = None not in state.score_values()
    for rank, seat, _ in placings(state):
        side = state.side_of[seat]
        if side not in sides:
            sides.append(side)
            members = now[side]["members"]
            rows.append(
                (
                    f"\n{rank}. " if now[side]["place"] else "\n",
                    now[side]["name"] + f" ({', '.join(members)})" * bool(members),
                    " " + now[side]["score"] if scored and now[side]["score"] else "",
                )
            )
    room = MOST_BYTES - len((heading + "".join(row[0] + row[2] for row in rows)).encode())
    each = _fair_share([len(row[1].encode()) for row in rows], room)
    names = [_cut(row[1], each) for row in rows]
    for at, name in enumerate(names[:]):
        if len([row for row in rows if _cut(row[1], each) == name]) > 1:
            names[at] = _cut(rows[at][1], each - 2) + str(sides[at] + 1)
    return heading + "".join(row[0] + name + row[2] for row, name in zip(rows, names))


def _fair_share(sizes: list[int], room: int) -> int:
    """The most that any one may take, when the small ones leave what they do not need."""
    for done, size in enumerate(sorted(sizes)):
        share = room // (len(sizes) - done)
        if size > share:
            return share
        room -= size
    return MOST_BYTES


def _cut(name: str, size: int) -> str:
    data = name.encode()
    if len(data) <= size:
        return name
    end = max(size - 1, 0)
    while data[end] & 0xC0 == 0x80:  # inside a character
        end -= 1
    return data[:end].decode().rstrip() + "."
