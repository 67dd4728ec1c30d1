from pathlib import Path

import click

from ocky import options
from ocky.library import filters, report
from ocky.library.folder import open_library
from ocky.library.output import deliver
from ocky.terminal import say


@click.command()
@options.library
@click.option(
    "--output",
    "-o",
    type=click.Path(path_type=Path, dir_okay=False, readable=False, allow_dash=True),
    metavar="FILE",
    default="ocky-report.html",
    show_default=True,
    help='Where to write the page; "-" is standard output.',
)
@click.option(
    "--graphs",
    type=click.IntRange(0),
    metavar="N",
    default=24,
    show_default=True,
    help="How many of the latest games get a score graph.",
)
@click.option("--open", "launch", is_flag=True, help="Open the page in a browser.")
@options.points
@filters.flags
def command(
    library: Path,
    output: Path,
    graphs: int,
    launch: bool,
    points: tuple[int, ...],
    game_filter: filters.GameFilter,
) -> None:
    """Write the league, statistics, records and score graphs as one web page."""
    with open_library(library) as folder:
        entries = game_filter.select(folder.entries)
        deliver(report.page(folder, entries, graphs, points), output, library)
        if str(output) != "-":
            say(f"Wrote {output}")
            if launch:
                click.launch(output.resolve().as_uri())
