"""The CSV that `ocky export` writes, turned back into what its JSON would hold."""

from ocky.formats.json_fields import Fields
from ocky.formats.sheet import cells, days
from ocky.formats.sheet.grid import Row
from ocky.formats.sheet.headings import phrase

SURE_SIGNS = {"file", "game", "mode", "finished", "seat", "player", "score", "rank", "won"}
FLAGS = ("finished", "counts", "scored")


def games_in(rows: list[Row], separator: str, date_order: str | None) -> list[Fields]:
    """None, if it is some other sheet."""
    found: dict[tuple[str, str], Fields] = {}
    heading = next((x for x in rows[:5] if set(map(phrase, x.cells.values())) >= SURE_SIGNS), None)
    if not heading:
        return []
    for row in rows[rows.index(heading) + 1 :]:
        given = {phrase(key): cells.unescaped(row.get(at)) for at, key in heading.cells.items()}
        if given["player"] and row.cells != heading.cells:
            flags = {key: given[key].lower() in cells.YES for key in FLAGS if given.get(key)}
            new: Fields = given | flags | {"players": [], "winners": [], "left": []}
            game = found.setdefault((given["file"], given.get("id", "")), new)
            score = cells.value(given["score"], separator)
            seat = {"name": given["player"], "score": given["score"] if score is None else score}
            game["players"].append(given | seat | {"rank": cells.place_in(given["rank"])})
            for key, names in (("won", "winners"), ("left", "left")):
                game[names] += [given["player"]] * (given.get(key, "").lower() in cells.YES)
    days.settle([(0, game) for game in found.values()], date_order)
    return list(found.values())
