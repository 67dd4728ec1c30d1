from pathlib import Path

import click

from ocky import options
from ocky.library import filters, locking
from ocky.library.edits import Draft
from ocky.library.folder import Library, find_records
from ocky.options import typed
from ocky.terminal import say, warn
from ocky_core import games
from ocky_core.text import counted, quoted


@click.command()
@click.argument("name")
@click.argument("records", nargs=-1, metavar="[RECORD]...")
@options.library
@filters.flags
@click.option("--dry-run", is_flag=True, help="List the tallies, and change nothing.")
def command(
    name: str,
    records: tuple[str, ...],
    library: Path,
    game_filter: filters.GameFilter,
    dry_run: bool,
) -> None:
    """Say which game some old tallies were.

    Each RECORD is a name from ocky list, or a file. With flags in their place, it names the
    tallies that they select and that have no name yet, or that have the name given as --game.

    \b
      ocky name Catan last 7-1f2e
      ocky name Canasta --player Gran --until 2024
      ocky name Catan --game Settlers
    """
    if bool(records) == any(game_filter):
        raise click.UsageError("give either the games to name, or flags such as --since")
    if library.is_dir() and not dry_run:
        click.get_current_context().with_resource(locking.writing_to(library))
    name = typed(name)
    drafts = [Draft.open(path) for path in _chosen(library, records, game_filter)]
    for draft in drafts:  # all are checked before any is saved
        draft.name_tally(name)
    for draft in drafts:
        if not dry_run:
            draft.save()
        say(draft.path)
    verb = "Would name" if dry_run else "Named"
    say(f"{verb} {counted(len(drafts), 'game')} {quoted(name)}.")
    if drafts and not dry_run:
        say("For those that are on the device, ocky push sends the change.")


def _chosen(root: Path, records: tuple[str, ...], game_filter: filters.GameFilter) -> list[Path]:
    if records:
        return list({path.resolve(): path for path in find_records(root, records)}.values())
    library = Library(root)
    for fault in library.faults:
        warn(fault)
    old_name = (game_filter.game or games.title("tally")).casefold()
    return [
        library.path(entry)
        for entry in game_filter.select(library.files)
        if entry.game == "tally" and entry.game_name.casefold() == old_name
    ]
