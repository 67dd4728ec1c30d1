from contextlib import nullcontext
from pathlib import Path

import click

from ocky import options
from ocky.library import locking, renaming
from ocky.library.folder import open_library
from ocky.options import typed
from ocky.terminal import say, say_json, say_table
from ocky_core.text import counted

dry_run = click.option("--dry-run", is_flag=True, help="Name the games, and change nothing.")


@click.group(invoke_without_command=True)
@options.library
@options.as_json
@click.pass_context
def command(ctx: click.Context, library: Path, as_json: bool) -> None:
    """List, rename and merge the library's players."""
    if ctx.invoked_subcommand:
        ctx.default_map = {ctx.invoked_subcommand: {"library": library}}
        return
    with open_library(library) as folder:
        seen: dict[str, tuple[str, int, str]] = {}
        for entry in folder.entries:
            for seat in entry.seats:
                games = seen[seat.key][1] if seat.key in seen else 0
                seen[seat.key] = (seat.name, games + 1, entry.date[:10])
        rows = [seen[key] for key in sorted(seen)]
        if as_json:
            for name, games, last in rows:
                say_json({"name": name, "games": games, "last_played": last or None})
        elif rows:
            say_table(("Player", ">Games", "Last played"), rows)
        else:
            say(folder.none_found("games"))


@command.command()
@click.argument("old")
@click.argument("new")
@options.library
@dry_run
def rename(old: str, new: str, library: Path, dry_run: bool) -> None:
    """Give a player a new name in every game."""
    _rewrite(library, (old,), new, dry_run, merging=False)


@command.command()
@click.argument("names", nargs=-1, required=True, metavar="NAME...")
@click.argument("into")
@options.library
@dry_run
def merge(names: tuple[str, ...], into: str, library: Path, dry_run: bool) -> None:
    """Make several names one player, called by the last name given."""
    _rewrite(library, names, into, dry_run, merging=True)


def _rewrite(library: Path, old: tuple[str, ...], new: str, dry_run: bool, merging: bool) -> None:
    lock = locking.writing_to(library) if library.is_dir() and not dry_run else nullcontext()
    with lock, open_library(library) as folder:
        old_names = [typed(name) for name in old]
        drafts = renaming.plan(folder, old_names, typed(new), merging)
        for draft in drafts if dry_run else ():
            say(draft.path)
        if not dry_run:
            renaming.save(folder, drafts, old_names, typed(new))
        verb = "Would change" if dry_run else "Changed"
        say(f"{verb} {', '.join(old)} to {new} in {counted(len(drafts), 'game')}.")
