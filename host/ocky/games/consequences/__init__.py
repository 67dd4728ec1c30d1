"""Consequences on the host."""

import re

from ocky.games import PAPER, HostGame, PartyEntry, View
from ocky_core.game import Game
from ocky_core.games.consequences.rules import LINES, Rules
from ocky_core.text import first_word

HINT = "Type your line. To use a command's word as your line, put write before it."
ALWAYS_AN_EVENT = re.compile(r"end|(correct|winner) \d+\b.*", re.IGNORECASE)
STORY_AND_LINE = re.compile(r"(?:vote )?(\d+)[ .,]+(\d+)", re.IGNORECASE)


def draw(view: View, names: list[str], seat: int | None) -> str:
    if "stories" not in view:
        return "Then type next." if view["stage"] != "voting" and not view["outcome"] else ""
    stories = view["stories"]
    if view["outcome"]:
        return "\n\n".join(_sheet(names[at], story) for at, story in enumerate(stories)) + "\n"
    if view["stage"] == "writing":
        return f"{view['prompt']}:"
    if view["stage"] == "reading":
        finished = not stories or len(stories[-1]) == LINES
        so_far = _sheet(names[len(stories) - 1], stories[-1]) + "\n" if stories else ""
        what = f"{names[len(stories)]}'s sheet" if finished else "the next line"
        return f"{so_far}Type n to unfold {what}."
    lines = [
        f"{'yours' if view['own'][at][number] else f'{at + 1} {number + 1}':>6}  {line}"
        + "\n" * (number == LINES - 1)
        for at, story in enumerate(stories)
        for number, line in enumerate(story)
    ]
    return "\n".join([*lines, "Type the two numbers of the silliest line, or pass."])


def _sheet(reader: str, story: list[str]) -> str:
    return "\n    ".join([f"{reader} reads:", *story])


def expand(typed: str, state: Game) -> str:
    assert isinstance(state, Rules)
    if state.turn is None or ALWAYS_AN_EVENT.fullmatch(typed):
        return typed
    if state.stage() == "writing":
        return typed if first_word(typed)[0] == "write" else "write " + typed
    if state.stage() == "reading":
        return "read" if typed.lower() in ("n", "next") else typed
    if numbers := STORY_AND_LINE.fullmatch(typed):
        return f"vote {state.turn + 1} {numbers[1]} {numbers[2]}"
    return f"pass {state.turn + 1}" if typed.lower() == "pass" else typed


GAME = HostGame(
    draw=draw,
    expand=expand,
    hint=HINT,
    party=PartyEntry(
        players=(2, 12),
        traits="lively silly",
        kit=PAPER,
        how="Write a line, fold it over and pass it on. Read the stories out, and vote for the "
        "silliest line.",
    ),
)
