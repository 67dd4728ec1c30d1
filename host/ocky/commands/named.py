from pathlib import Path

import click

from ocky import options
from ocky.errors import Problem
from ocky.link.client import connect
from ocky.named.exchange import exchange, rules_text
from ocky.named.kept import Kept, by_name, changing, named_games
from ocky.named.text_file import named_text, read_named
from ocky.terminal import say, say_json
from ocky_core import named
from ocky_core.text import quoted


@click.command()
@click.argument("file", required=False, type=options.PATH)
@click.option("--forget", multiple=True, metavar="NAME", help="Drop this game. May be repeated.")
@click.option("--fetch", is_flag=True, help="Bring the device's games here, and send nothing.")
@click.option(
    "--keep", type=click.Choice(("pc", "device")), help="Whose to keep, where both have changed."
)
@options.encoding
@options.send
@options.port
@options.as_json
def command(
    file: Path | None,
    forget: tuple[str, ...],
    fetch: bool,
    keep: str | None,
    encoding: str | None,
    send: bool,
    port: str | None,
    as_json: bool,
) -> None:
    """Show your named games, or add and change those in FILE.

    What it shows is a file to edit: ocky named > games.txt. Sending also fetches the games that
    the table has named or changed on the device. To name a tally already played, see ocky name.
    """
    sending = send or (bool(port) and not fetch)
    done: list[str] = []
    if file or forget or sending or fetch:
        given = by_name(read_named(file, encoding) if file else ())
        dropped = {named.key(options.typed(name)): name for name in forget}
        with changing() as kept:
            done = _change(kept, given, dropped, sending, keep)
            if sending or fetch:
                with connect(port) as device:
                    done += exchange(device, kept, {*given, *dropped}, sending, keep)
    if as_json:
        for one in named_games():
            headers = dict(line.split(": ", 1) for line in one[1:])
            is_own = one != named.shipped(named.name_of(one))
            say_json({"name": named.name_of(one), "options": headers, "own": is_own})
    else:
        say("\n".join(done) or named_text(named_games()).rstrip())


def _change(
    kept: Kept,
    given: dict[bytes, list[str]],
    dropped: dict[bytes, str],
    sending: bool,
    keep: str | None,
) -> list[str]:
    done = []
    for key, definition in list(given.items()):
        name = named.name_of(definition)
        before = kept.games.get(key) or named.shipped(name)
        if definition == kept.outdated.get(key) and definition != before and keep != "pc":
            done.append(
                f"The table has changed {name} since this file was written, and its change stays "
                f"({rules_text(before)}). To go back, add --keep pc."
            )
            del given[key]
            continue
        kept.outdated.pop(key, None)
        if definition != before:
            done.append(f"{'Changed' if before else 'Added'} {name}: {rules_text(definition)}")
        if definition != named.shipped(name):
            kept.games[key] = definition
        else:  # it needs no place in either list, and asks for nothing
            kept.games.pop(key, None)
            del given[key]
    for key, name in dropped.items():
        kept.outdated.pop(key, None)
        if kept.games.pop(key, None):
            usual = named.shipped(name)
            done.append(f"{name} has its usual rules again." if usual else f"Forgot {name}.")
        elif not sending:
            raise Problem(f"ocky named: this PC has no game of your own called {quoted(name)}")
        else:
            done.append(f"This PC has no game of your own called {quoted(name)}.")
    if len(kept.games) > named.MOST:
        raise Problem(f"ocky named: there may be {named.MOST} named games; --forget some")
    return done or ["Nothing has changed."] * (bool(given or not dropped) and not sending)
