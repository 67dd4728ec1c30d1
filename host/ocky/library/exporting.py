"""Choosing between the formats that hold many results and those that hold one whole game."""

from pathlib import Path

from ocky import formats
from ocky.errors import Problem
from ocky.formats import results
from ocky.formats.bgstats import writer as bgstats
from ocky.library.folder import Library
from ocky.library.output import deliver
from ocky.records import read_record
from ocky.terminal import warn
from ocky_core.text import counted
from ocky_stats.entry import Entry


def export(
    library: Library, entries: list[Entry], format_name: str, output: Path | None, me: str
) -> int:
    """Returns how many games were written."""
    if format_name in formats.WRITERS:
        return _export_each(library, entries, format_name, output)
    if format_name == "bgstats":
        entries = [entry for entry in entries if entry.counts]
        text = bgstats.write(entries, library.root, me)
    elif format_name == "json":
        text = results.as_json(entries, library.root)
    else:
        text = results.as_csv(entries, library.root)
        if output and not text.isascii():
            text = "\ufeff" + text  # or Excel reads the file in its own encoding
    deliver(text, output, library.root)
    return len(entries)


def _export_each(
    library: Library, entries: list[Entry], format_name: str, output: Path | None
) -> int:
    fitting = [entry for entry in entries if formats.can_hold(format_name, entry.game)]
    if not fitting:
        raise Problem(f"{library.root}: none of these games can be written as {format_name}")
    to_folder = output is not None and (output.is_dir() or not output.suffix) and str(output) != "-"
    if len(fitting) > 1 and not to_folder and not formats.holds_many(format_name):
        raise Problem(
            f"there are {len(fitting)} games and a .{format_name} file holds one; "
            "name a game, or give a folder as --output"
        )
    texts = {}
    for entry in fitting:
        try:
            texts[entry.name] = formats.write(format_name, read_record(library.path(entry)))
        except Problem as problem:
            warn(f"{library.path(entry)}: {problem}")
            library.faults.append(entry.file)
    if output and to_folder:
        for name, text in texts.items():
            deliver(text, output / f"{name}.{format_name}", library.root)
    elif texts:
        deliver("".join(texts.values()), output, library.root)
    if len(fitting) < len(entries):
        warn(f"{format_name} cannot hold the other {counted(len(entries) - len(fitting), 'game')}")
    return len(texts)
