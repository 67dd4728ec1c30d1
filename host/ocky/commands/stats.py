from pathlib import Path

import click

from ocky import options
from ocky.library import filters
from ocky.library.folder import open_library
from ocky.terminal import say, say_json, say_table
from ocky_stats import tables
from ocky_stats.spelling import player_key
from ocky_stats.stats import Player, Stats

PLAYERS_IN_DETAIL = 12
GAMES_IN_DETAIL = 12
RIVALRIES = 15


@click.command()
@options.library
@filters.flags
@click.option("--full", is_flag=True, help="Everything, for every player, in tables or JSON.")
@options.as_json
def command(library: Path, game_filter: filters.GameFilter, full: bool, as_json: bool) -> None:
    """Show wins, ratings, averages, records and rivals.

    Only finished games count.
    """
    with open_library(library) as folder:
        stats = Stats(game_filter.select(folder.entries))
        list(stats.count())
        if as_json:
            for player in stats.players:
                brief = {"name": player.name, "played": player.played, "won": player.won}
                say_json(_in_full(player) if full else brief)
            return
        if not stats.games:
            say(folder.none_found("finished games"))
            return
        named = [player_key(name) for name in game_filter.players]
        shown = [player for player in stats.players if player_key(player.name) in named]
        shown = shown or (stats.players if full else stats.busiest(PLAYERS_IN_DETAIL))
        rivals = tables.rivals(shown)
        cut = not full and not named and len(rivals.rows) > RIVALRIES
        rivals.rows = rivals.rows[:RIVALRIES] if cut else rivals.rows
        in_detail = set(shown)
        kinds = stats.kinds if full else stats.kinds[:GAMES_IN_DETAIL]
        for table in (
            tables.players(stats),
            *(tables.averages(kind, in_detail) for kind in kinds),
            tables.records(kinds),
            rivals,
        ):
            if table.rows:
                say_table(table.columns, table.rows, table.title)
                say("")
        if cut or (not named and len(shown) < len(stats.players)):
            say("Those who play less are left out of some tables; see --player NAME or --full.")
        if len(kinds) < len(stats.kinds):
            say("Games that are played less have no table here; see --game NAME or --full.")


def _in_full(player: Player) -> dict[str, object]:
    return {
        "name": player.name,
        "played": player.played,
        "won": player.won,
        "rating": round(player.rating),
        "average_place": player.average_place_hundredths() / 100,
        "best_run": player.best_streak,
        "games": [
            {"kind": own.kind.name, "played": own.played, "won": own.won}
            | {"average": own.average_tenths() / 10 if own.scores else None}
            | {"best": own.best() if own.scores else None}
            | ({"legs": own.legs} if own.kind.in_legs else {})
            for own in player.kinds
        ],
        "against": [
            {"name": met.other.name, "ahead": met.ahead, "level": met.level, "behind": met.behind}
            for met in player.rivals
        ],
    }
