# ruff: noqa: N999 (a command is named after its module)
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import click

from ocky import formats, options
from ocky.library import journal, locking
from ocky.library.import_run import Run
from ocky.terminal import first_few, say, warn


@click.command()
@click.argument("files", nargs=-1, metavar="FILE...", type=options.PATH)
@options.reading
@options.library
@click.option("--afresh", is_flag=True, help="Forget how a file of this name was read before.")
@click.option("--undo", is_flag=True, help="Take back the last import.")
@click.option("--dry-run", is_flag=True, help="Say what would be done, and do nothing.")
def command(
    files: tuple[Path, ...],
    library: Path,
    afresh: bool,
    undo: bool,
    dry_run: bool,
    headers: Any,
    **flags: Any,
) -> None:
    """Add score sheets and other files of games to the library.

    It takes whatever ocky replay does, and says how it read each file. Import a file again when it
    has grown or been mended: no game is added twice.
    """
    if bool(files) == undo:
        raise click.UsageError("give either the FILE to import, or --undo")
    with ExitStack() as stack:
        if not dry_run and (files or library.is_dir()):
            stack.enter_context(locking.writing_to(library))
        if undo:
            _say_undone(journal.undo(library, dry_run), dry_run)
            return
        if not dry_run:
            stack.enter_context(journal.noting(library, list(map(str, files))))
        run = Run(library, dry_run)
        for path in files:
            run.take(path, formats.Hints(options=headers, **flags), afresh)
        all_came_in = run.finish()
    if not all_came_in:
        raise SystemExit(1)


def _games_among(paths: list[Path]) -> int:
    return sum(path.parent.name != "conflicts" for path in paths)


def _say_undone(undone: journal.Undone, dry_run: bool) -> None:
    for path in undone.kept:
        warn(f"{path}: it has been edited since, and is kept")
    removed, restored, kept = map(_games_among, (undone.removed, undone.restored, undone.kept))
    what = first_few(undone.sources)
    done = "Would take back" if dry_run else "Took back"
    say(f"{done} the import of {what}: {removed} removed, {restored} restored, {kept} kept")
