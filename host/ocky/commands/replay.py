from pathlib import Path
from typing import Any

import click

from ocky import formats, options
from ocky.errors import Problem
from ocky.library.display import say_result
from ocky.terminal import say, say_json, warn


@click.command()
@options.files
@options.reading
@options.as_json
def command(files: tuple[Path, ...], as_json: bool, headers: Any, **flags: Any) -> None:
    """Referee the games in files and print their results.

    A file is a .ocky record or a .zip of them, a score sheet or log in .csv, .tsv or .xlsx, plays
    from BG Stats (.json, .bgsplay) or BoardGameGeek (.xml), Scrabble in .gcg or suicide chess
    in .pgn.
    """
    hints = formats.Hints(options=headers, **flags)
    failed = False
    for path in files:
        for found in formats.read(path, hints):
            if isinstance(found, Problem):
                warn(formats.explained(found, "replay", path, *["--json"] * as_json))
                failed = True
            elif isinstance(found, formats.Doubt):
                warn(found.at(path))
            elif isinstance(found, formats.Account):
                (warn if as_json else say)(f"{path}: {found.text}")
            elif as_json:
                say_json(found.state.result())
            else:
                say_result(found.state, str(path))
    if failed:
        raise SystemExit(1)
