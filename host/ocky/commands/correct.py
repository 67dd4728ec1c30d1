from pathlib import Path

import click

from ocky import options
from ocky.errors import refusals_in
from ocky.library import dates, locking
from ocky.library.display import consequences_of, say_result
from ocky.library.edits import Draft
from ocky.library.folder import find_record
from ocky.options import typed
from ocky.terminal import warn
from ocky_core.text import is_digits


# Unknown options are let through because a score may be negative.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("name")
@click.argument("words", nargs=-1, metavar="[NUMBER] [EVENT]")
@click.option("--date", metavar="DATE", help="Set when it was played, as in 2026-05-01 19:30.")
@click.option("--name", "tally_name", metavar="TEXT", help="Say which game a tally was.")
@click.option("--title", metavar="TEXT", help="Set its title.")
@click.option("--place", metavar="TEXT", help="Set where it was played.")
@click.option("--note", metavar="TEXT", help="Set its note.")
@options.encoding
@options.library
def command(
    name: str,
    words: tuple[str, ...],
    encoding: str | None,
    library: Path,
    tally_name: str | None,
    **about: str | None,
) -> None:
    """Correct a game in the library.

    With a NUMBER from ocky show, EVENT replaces that event. Without one, EVENT is added at the
    end. Either way the record gains a line, and "undo" takes it back. A warning says what
    else a correction has changed.

    \b
      ocky correct last 3 "round - | K 7 | 25"
      ocky correct last 3 nothing
      ocky correct last undo
      ocky correct last winner 2
      ocky correct last --date 2026-05-01
    """
    headers = {key: typed(value) for key, value in about.items() if value is not None}
    event = typed(" ".join(words))
    if not event and not headers and tally_name is None:
        raise click.UsageError("say what to change: an event, or a header such as --date")
    for word in words:
        if word.startswith("--"):
            raise click.NoSuchOption(word)
    others: list[str] = []
    path = find_record(library, name)
    in_library = path.resolve().is_relative_to(library.resolve())
    with locking.writing_to(library) if in_library else locking.editing(path):
        draft = Draft.open(path, encoding)
        with refusals_in(draft.path):
            for key, value in headers.items():
                draft.set_header(key, str(dates.read(value)) if key == "date" else value)
        if tally_name is not None:
            draft.name_tally(typed(tally_name))
        if event:
            line = "correct " + event if is_digits(event.split()[0].replace(",", "")) else event
            with refusals_in(draft.path):
                others = consequences_of(draft.match, line)
            draft.append(line)
        draft.save()
    for other in others:
        warn(f"{draft.path}: also: {other}")
    say_result(draft.match.state, str(draft.path))
