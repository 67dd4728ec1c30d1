from pathlib import Path

import click

from ocky import options
from ocky.library import filters
from ocky.library.folder import open_library
from ocky.terminal import say, say_json, say_table
from ocky_stats import league, tables


@click.command()
@options.library
@options.points
@filters.flags
@options.as_json
def command(
    library: Path, points: tuple[int, ...], game_filter: filters.GameFilter, as_json: bool
) -> None:
    """Show a league table, by points for places.

    Those who tie each get their place's points, and so does each of a team. A lost co-operative
    or solo game earns nothing.

    \b
      ocky league --since 2026
      ocky league --game Catan --points "3 1" --since 2025-09 --until 2026-06
    """
    with open_library(library) as folder:
        standings = league.standings(game_filter.select(folder.entries), points)
        if as_json:
            for player in standings:
                say_json({"name": player.name, "played": player.played, "points": player.points})
        elif standings:
            table = tables.league(standings, tables.points_rule(points))
            say_table(table.columns, table.rows, table.title)
        else:
            say(folder.none_found("finished games"))
