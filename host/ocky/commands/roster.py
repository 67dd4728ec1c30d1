import json

import click

from ocky import options
from ocky.errors import Problem
from ocky.link.client import connect
from ocky.options import typed
from ocky.terminal import say, say_json
from ocky_core.text import quoted


@click.command()
@options.port
@click.option("--add", multiple=True, metavar="NAME", help="Remember this player.")
@click.option("--remove", multiple=True, metavar="NAME", help="Forget this player.")
@click.option("--rename", multiple=True, nargs=2, metavar="OLD NEW", help="Change a name.")
@options.as_json
def command(
    port: str | None,
    add: tuple[str, ...],
    remove: tuple[str, ...],
    rename: tuple[tuple[str, str], ...],
    as_json: bool,
) -> None:
    """Show or edit the players that the device offers. Saved games are not touched."""
    with connect(port) as device:
        before, version = device.call("players")
        names = list(before)
        for old, new in [*rename, *((name, None) for name in remove)]:
            known = [name.casefold() for name in names]
            if typed(old).casefold() not in known:
                raise Problem(f"{device.name}: the device does not know {quoted(old)}")
            at = known.index(typed(old).casefold())
            names[at : at + 1] = [] if new is None else [typed(new)]
        for name in map(typed, reversed(add)):
            if name.casefold() not in map(str.casefold, names):
                names.insert(0, name)
        if names != before:
            upload = device.upload(json.dumps(names, ensure_ascii=False).encode())
            device.call("set-players", *upload, version)
    for name in names:
        if as_json:
            say_json({"name": name})
        else:
            say(name)
