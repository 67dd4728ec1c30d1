from pathlib import Path

import click

from ocky import formats, options
from ocky.errors import refusals_in
from ocky.library import filters
from ocky.library.exporting import export
from ocky.library.folder import open_library
from ocky.options import typed
from ocky.terminal import warn
from ocky.textfile import WORKBOOK_SUFFIXES
from ocky_core import games
from ocky_core.text import counted


@click.command()
@click.argument("names", nargs=-1, metavar="[NAME]...")
@options.library
@click.option(
    "--format",
    "format_name",
    type=click.Choice(["csv", "json", "bgstats", *formats.WRITERS], case_sensitive=False),
    help="Defaults to what --output's extension suggests, or else csv.",
)
@click.option(
    "--output",
    "-o",
    type=options.PATH,
    metavar="FILE",
    help="Write here, not to standard output. A folder, for formats that hold one game a file.",
)
@click.option("--me", metavar="NAME", default="", help="For BG Stats: whose app it is.")
@filters.flags
def command(
    names: tuple[str, ...],
    library: Path,
    format_name: str | None,
    output: Path | None,
    me: str,
    game_filter: filters.GameFilter,
) -> None:
    """Export games for a spreadsheet, a program or BG Stats.

    Without a NAME from ocky list, the whole library is exported.
    """
    suffix = output.suffix.lower() if output else ""
    if suffix in WORKBOOK_SUFFIXES:
        raise click.BadParameter(
            "give a name that ends in .csv; spreadsheets open it", param_hint="--output"
        )
    by_extension = {"json": "json", "bgsplay": "bgstats"} | {one: one for one in formats.WRITERS}
    format_name = format_name or by_extension.get(suffix[1:], "csv")
    with open_library(library) as folder:
        entries = game_filter.select([folder.find(name) for name in names] or folder.entries)
        for entry in entries:
            with refusals_in(folder.path(entry)):
                games.title(entry.game)  # which says if it is missing
        count = export(folder, entries, format_name, output, typed(me))
        if output and str(output) != "-":
            warn(f"Wrote {counted(count, 'game')} to {output}")
