"""What a column of a sheet can be said to hold."""

from ocky_core.errors import NotUnderstood
from ocky_core.text import listing, quoted

ROLES = {
    "player": "one person's scores; player:Ann if the heading is not their name",
    "name": "who the row is about; name:1 is one person on side 1, and name:1st a winner",
    "score": "their score, or a part of it; score:1 is side 1's",
    "names": "everyone who played, in one cell",
    "game-score": "their score in the game that the heading names",
    "total": "their total, which is checked; total:Ann is that player's",
    "place": "their finishing place; place:Ann is that player's",
    "winner": "who won, or whether they did",
    "team": "their team",
    "game": "which game the row belongs to",
    "group": "which evening, week or table, at which there may be several games",
    "round": "which round",
    "title": "what was played",
    "date": "when",
    "location": "where",
    "note": "a note",
    "minutes": "how long it took",
    "bgg": "the game's number at BoardGameGeek",
    "skip": "nothing that is wanted",
}
OF_SOMEONE = ("player", "name", "score", "total", "place")


def read_statement(text: str) -> tuple[str, str]:
    """The heading and the role in `Ann_score=player:Ann`."""
    heading, _, role = text.rpartition("=")
    word, _, whose = (part.strip() for part in role.partition(":"))
    if not heading.strip():
        raise NotUnderstood("write HEADING=ROLE, as in Pelaaja=name or B=score")
    if word.lower() not in (OF_SOMEONE if whose else ROLES):
        raise NotUnderstood(f"{quoted(role)} is no role; use {listing(list(ROLES))}")
    return heading.strip(), word.lower() + f":{whose}" * bool(whose)
