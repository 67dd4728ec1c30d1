from pathlib import Path

import click

from ocky import options
from ocky.library import display
from ocky.library.entry import entry_json, summarise
from ocky.library.folder import find_record
from ocky.records import read_record
from ocky.terminal import say, say_json
from ocky_core.pad.standing import standing


@click.command()
@click.argument("name", default="last")
@options.encoding
@options.library
@options.as_json
def command(name: str, encoding: str | None, library: Path, as_json: bool) -> None:
    """Show one game, event by event, and its score sheet.

    NAME is from ocky list (its start or end will do), a title, a file's path, or "last", the
    default.
    """
    path = find_record(library, name)
    match = read_record(path, encoding)
    if as_json:
        story: dict[str, object] = {"sides": match.state.side_names, "events": display.steps(match)}
        story |= {"standing": standing(match.state), "sheet": display.sheet_rows(match)}
        say_json(entry_json(summarise(match, str(path))) | story)
        return
    about = [f"{key}: {value}" for key, value in match.setup.about.items()]
    if about:
        say("\n".join(about) + "\n")
    display.say_history(match)
    display.say_sheet(match)
    display.say_result(match.state, str(path))
