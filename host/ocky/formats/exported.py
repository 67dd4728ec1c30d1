"""Reading what `ocky export` writes as JSON or CSV. Each game comes back as a tally."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ocky.formats import Found, Hints, plays
from ocky.formats.json_fields import flag, number, objects, text
from ocky.formats.plays import BadPlay, Play, Seat
from ocky_core import games


def read(path: Path, hints: Hints, document: list[Any]) -> Iterator[Found]:
    return plays.read_all(path, hints, "ocky", document, _play, _describe)


def is_exported(game: object) -> bool:
    return isinstance(game, dict) and {"game", "finished", "winners", "players"} <= set(game)


def _describe(game: object) -> list[str]:
    return [text(game, "name") or text(game, "game"), text(game, "date")]


def _play(game: Any) -> Play:
    if not is_exported(game):
        raise BadPlay("a game needs game, finished, winners and players")
    winners, left = game["winners"], game.get("left") or []
    if not (isinstance(winners, list) and isinstance(left, list)):
        raise BadPlay("winners and left must be lists of names")
    seats = [
        Seat(
            plays.fitted(text(one, "name")),
            text(one, "score"),
            one.get("name") in winners,
            number(one, "rank"),
            text(one, "team"),
            one.get("name") in left,
        )
        for one in objects(game, "players")
    ]
    if sum(seat.won for seat in seats) < len(winners):
        raise BadPlay("a winner is none of its players")
    about = {key: text(game, key) for key in ("id", "date", "title", "place", "note", "bgg")}
    about["duration"] = str(number(game, "minutes") or "")
    if about["date"] and flag(game, "date_approximate"):
        about["date"] = "about " + about["date"]
    name = text(game, "name")
    if not name and game["game"] in games.ids():
        name = games.title(game["game"])
    if game.get("mode") == "play":  # whose scores the statistics keep apart
        name += ", Play mode"
    differ = len({seat.typed for seat in seats}) > 1
    is_void = flag(game, "finished") and not flag(game, "counts", True)
    return Play(
        "" if name == games.title("tally") else name,
        seats,
        about,
        lowest_wins=game.get("wins") == "lowest" or ("wins" not in game and _ranks_rise(seats)),
        together=game.get("wins") == "together",
        finished=flag(game, "finished"),
        counts=flag(game, "counts", True),
        scored=not is_void and (flag(game, "scored", True) or differ),
        record=text(game, "record"),
    )


def _ranks_rise(seats: list[Seat]) -> bool:
    """Whether the lowest score led, for an export from before they said so."""
    return plays.favours([Seat(x.name, x.typed, x.rank == 1) for x in seats]) < 0
