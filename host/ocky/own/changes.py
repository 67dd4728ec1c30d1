"""What `ocky games` changes, on this PC and on the device."""

import json
import re
import unicodedata
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from string import Template
from typing import NamedTuple

import click
from filelock import FileLock

from ocky.errors import Problem
from ocky.link.client import Declined, Device, connect
from ocky.options import typed
from ocky.own import hiding, replacing, sending
from ocky.own.checking import check
from ocky.own.kept import OnThisPC, here, id_of, path_of, why_not_an_id
from ocky.own.source import Source
from ocky.terminal import warn
from ocky.textfile import write_atomically
from ocky_core import games
from ocky_core.text import counted, quoted


class Wanted(NamedTuple):
    add: tuple[Path, ...]
    remove: tuple[str, ...]
    hide: tuple[str, ...]
    show: tuple[str, ...]
    send: bool
    port: str | None
    library: Path
    yes: bool
    encoding: str | None


def write_starter(name: str) -> Iterator[str]:
    folder, title = Path(name).parent, typed(Path(name).name).removesuffix(".py")
    letters = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode()
    stem = "_".join(re.findall("[a-z0-9]+", letters.lower().replace("'", "")))
    path = folder / f"{stem}.py"
    if why := why_not_an_id(id_of(stem)):
        raise Problem(f"ocky games: {why.replace('rename the file', 'choose another name')}")
    if path.exists():
        raise Problem(f"{path}: it is there already, and is kept as it is")
    title = title if title != title.lower() else re.sub("[-_]", " ", title).capitalize()
    starter = Template(Path(__file__).with_name("starter.txt").read_text("utf-8"))
    text = starter.substitute(quoted=json.dumps(title, ensure_ascii=False), file=path.name)
    write_atomically(path, text.encode())
    yield f"Wrote {path}. Edit it, and then: ocky games --add {path}"


def make(wanted: Wanted) -> list[str]:
    """Nothing changes until every game has passed its test, and the table has agreed."""
    adding = [_checked(path, wanted.encoding) for path in wanted.add]
    hide, show = ([_known(name) for name in names] for names in (wanted.hide, wanted.show))
    lock = path_of("any").parent.with_suffix(".lock")
    lock.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(lock), connect(wanted.port) if wanted.send else nullcontext() as device:
        games.use(OnThisPC())
        old, held = here(), device.call("own-games") if device else {}
        removing = [_removable(name, held) for name in wanted.remove]
        games.use(OnThisPC(*adding))
        to_send = sending.unsent(held, adding) if device else []
        if device and not (adding or removing or hide or show):
            to_send, hide = sending.unsent(held, old.working()), hiding.hidden()
            for source in to_send:
                if source.path != path_of(source.game):
                    check(source)  # a package's
        _agree(wanted, old, adding, to_send, device, held)
        said = [_keep(source, old, bool(device)) for source in adding]
        said += [_remove(game, wanted.library, game in held) for game in removing]
        if hide or show:
            hiding.change(hide, show)
            said += [f"{games.title(game)} is hidden." for game in hide if wanted.hide]
            said += [f"{games.title(game)} is listed." for game in show]
        if device:
            said += _send(device, to_send, removing, hide, show)
    games.use(OnThisPC())
    return said


def _checked(path: Path, encoding: str | None) -> Source:
    if path.suffix.lower() != ".py":
        raise Problem(f"{path}: a game is a Python file, whose name ends in .py")
    if why := why_not_an_id(id_of(path.stem)):
        raise Problem(f"{path}:1: {why}")
    source = Source.read(id_of(path.stem), path, encoding)
    check(source)
    return source


def _known(name: str) -> str:
    titles = {games.title(game).casefold(): game for game in games.ids()}
    game = titles.get(typed(name).casefold(), id_of(name))
    if not games.has(game):
        raise Problem(f"ocky games: there is no game called {quoted(name)}; see ocky games")
    return game


def _removable(name: str, on_device: dict[str, str]) -> str:
    game = id_of(name.removesuffix(".py"))
    if game in on_device or (games.is_id(game) and path_of(game).exists()):
        return game
    game = _known(game)
    if path_of(game).exists():
        return game
    why = "comes from a package; uninstall that, or" if games.is_own(game) else "is built in;"
    raise Problem(f"ocky games: {game} {why} hide it with --hide {game}")


def _agree(
    wanted: Wanted,
    old: OnThisPC,
    adding: list[Source],
    to_send: list[Source],
    device: Device | None,
    held: dict[str, str],
) -> None:
    resent = [one for one in to_send if one.game in held]
    found: list[str] = []
    for source in {one.game: one for one in resent + adding}.values():
        was = old.source(source.game) if source.game in old.ids() else None
        if source in adding and (not was or was.text != source.text):
            games.use(old)
            saved = replacing.in_library(wanted.library, source.game)
            found += replacing.differences(was, source, saved)
        if device and source in resent:
            saved = replacing.on_device(device, source.game)
            theirs = replacing.as_sent(held, was)
            found += replacing.differences(theirs, source, saved, had_others=not theirs)
    games.use(OnThisPC(*adding))
    for line in found:
        warn(line)
    try:
        question = f"That affects {counted(len(found), 'saved game')}. Replace the rules?"
        if not found or wanted.yes or click.confirm(question, err=True):
            return
    except click.Abort:
        warn("")
    raise Problem("ocky games: nothing was changed. To replace the rules anyway, add --yes")


def _keep(source: Source, old: OnThisPC, sending: bool) -> str:
    verb = "Replaced" if source.game in old.ids() else "Added"
    write_atomically(path_of(source.game), source.text.encode())
    how = "" if sending else f" Try it with ocky play {source.game}, or ocky for the simulator."
    return f"{verb} {games.title(source.game)}, as {source.game}.{how}"


def _remove(game: str, library: Path, on_device: bool) -> str:
    saved = len(replacing.in_library(library, game))
    path_of(game).unlink(missing_ok=True)
    kept = f" The library keeps {counted(saved, 'record')} of it, for when it is added again."
    return f"Removed {game}{' from the device too' * on_device}.{kept * bool(saved)}"


def _send(
    device: Device, sources: list[Source], removing: list[str], hide: list[str], show: list[str]
) -> list[str]:
    device.set_clock()
    for game in removing:
        device.call("drop-game", game)
    for source in sources:
        try:
            sending.send(device, source)
        except Declined as declined:
            raise Problem(
                f"{source.path}: it is on this PC, but not sent: {declined}"
            ) from declined
    if hide or show:
        device.call("hide", hide, show)
    sent = [f"Sent {games.title(source.game)} to the device." for source in sources]
    return sent or ["The device is up to date."]
