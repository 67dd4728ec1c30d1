from pathlib import Path

import click

from ocky import options, words
from ocky.errors import Problem
from ocky.terminal import say, say_json, warn
from ocky.words import custom_list, graph, lexicon, sending
from ocky.words.custom_list import Changes
from ocky.words.sources import fault, read_words, without_accents
from ocky_core.parts.lexicon import LONGEST
from ocky_core.text import counted, quoted


def _from_files(
    paths: tuple[Path, ...], encoding: str | None, dictionary: bool = False
) -> set[str]:
    found: set[str] = set()
    for path in paths:
        reading = read_words(path, dictionary, encoding)
        found |= reading.words
        for why, entries in reading.left_out.items():
            (line, text), more = entries[0], len(entries) - 1
            others = f" and {more:,} more" if more else ""
            warn(f"{path}:{line}: left out as {why}: {quoted(text)}{others}")
    return found


def _split(given: tuple[str, ...]) -> list[str]:
    return without_accents(" ".join(given)).replace(",", " ").split()


def _given_words(given: tuple[str, ...], paths: tuple[Path, ...], encoding: str | None) -> set[str]:
    for word in _split(given):
        if fault(word):
            raise Problem(f"ocky words: {quoted(word)} is {fault(word)}")
    return {word.upper() for word in _split(given)} | _from_files(paths, encoding)


def _judge(asked: list[str], as_json: bool) -> None:
    plain, wider = lexicon(), lexicon(disputed=True)
    for word in asked:
        allowed = word in plain
        disputed = word in wider and not allowed
        if as_json:
            say_json({"word": word.upper(), "allowed": allowed, "disputed": disputed})
        else:
            verdict = "allowed" if allowed else "not allowed"
            say(f"{word.upper()}: {verdict}" + " unless disputed words are on" * disputed)


def _describe(as_json: bool) -> None:
    known, changes, own = words.lexicon(), Changes.load(), words.in_use() != words.SHIPPED
    if as_json:
        figures = {"words": known.count, "bytes": known.size, "own": own}
        say_json(figures | {"added": sorted(changes.added), "banned": sorted(changes.banned)})
    else:
        size = f"{known.count:,} words in {-(-known.size // 1024)} KB"
        edits = f"{counted(len(changes.added), 'addition')}, {counted(len(changes.banned), 'ban')}"
        say(f"Your own list: {size} ({edits})." if own else f"The shipped list: {size}.")


@click.command()
@click.argument("files", nargs=-1, metavar="[FILE]...", type=options.PATH)
@click.option("--add", multiple=True, metavar="WORDS", help="Allow these too.")
@click.option("--ban", multiple=True, metavar="WORDS", help="Allow these no longer.")
@click.option(
    "--add-file", multiple=True, type=options.PATH, metavar="FILE", help="--add, from a file."
)
@click.option(
    "--ban-file", multiple=True, type=options.PATH, metavar="FILE", help="--ban, from a file."
)
@click.option(
    "--longest", type=click.IntRange(2, LONGEST), metavar="N", help="Leave out longer words."
)
@click.option("--reset", is_flag=True, help="Go back to the shipped list, with no changes.")
@click.option("--check", multiple=True, metavar="WORDS", help="Say whether these are allowed.")
@click.option("--list", "listing", is_flag=True, help="Print every word.")
@options.encoding
@options.send
@options.port
@options.as_json
def command(
    files: tuple[Path, ...],
    add: tuple[str, ...],
    ban: tuple[str, ...],
    add_file: tuple[Path, ...],
    ban_file: tuple[Path, ...],
    longest: int | None,
    reset: bool,
    check: tuple[str, ...],
    listing: bool,
    encoding: str | None,
    send: bool,
    port: str | None,
    as_json: bool,
) -> None:
    """Look words up, or change the word list.

    With FILE, the list is built from your own words. Without it, additions and bans change the
    list in use. They are kept for any later one.
    """
    added = _given_words(add, add_file, encoding)
    banned = _given_words(ban, ban_file, encoding)
    building = bool(files or added or banned or longest)
    if building:
        changes = (custom_list.Changes() if reset else custom_list.Changes.load()).then(
            added, banned
        )
        if files:
            source = custom_list.from_dictionary(_from_files(files, encoding, dictionary=True))
        else:
            source = graph.contents_of(custom_list.shipped() if reset else lexicon())
        custom_list.save(custom_list.build(source, changes, longest or LONGEST), changes)
    elif reset:
        custom_list.delete()
    if send or port:
        sending.send(port)
    if check:
        _judge(_split(check), as_json)
    elif listing:
        for word in graph.unpack(words.lexicon()):
            say_json({"word": word}) if as_json else click.echo(word)
    else:
        _describe(as_json)
    if not as_json and (send or port):
        warn("The device has it now.")
    elif not as_json and (building or reset):
        warn("To put it on the device: ocky words --send")
