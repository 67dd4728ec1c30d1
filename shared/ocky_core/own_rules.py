"""Running a game of one's own, so that a fault in it is a refusal and not a crash or a hang.

Its source comes with a count in every loop (see `ocky.own.source`). Boards keep such sources, so
the names that begin `_ocky` must stay. Counting stops a game at the same place on every machine,
and in a browser, where nothing can interrupt it or guard its stack.
"""

from ocky_core.errors import Failed, Refused
from ocky_core.pad.game import PadGame
from ocky_core.pad.prompts import Form, Unanswered
from ocky_core.pad.standing import standing
from ocky_core.text import first_word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any

MOST_STEPS = 50_000  # for one event, or one question
MOST_DEPTH = 20  # of the game's own calls, one inside another
TEXTS = (
    "heading", "caption", "status", "comment", "describe", "effect", "remark", "long_note",
    "score_of", "cell_text", "round_name", "ending",
)  # fmt: skip
LISTS = ("notes", "help_for", "marks_grid")
WATCH_EVERY = 10  # steps
watch: "Callable[[bool], None] | None" = None  # told whether it is the first look; it may raise
_left = MOST_STEPS
_depth = 0
latest = ""  # the method that was last called


class Endless(Exception):
    pass


class Loaded:
    """Stands in for a module, which MicroPython cannot make."""

    def __init__(self, rules: "type[PadGame]", names: "dict[str, Any]") -> None:
        self.Rules, self.names = rules, names


def _step() -> bool:
    global _left
    _left -= 1
    if watch and not _left % WATCH_EVERY:
        watch(_left >= MOST_STEPS - WATCH_EVERY)
    if _left < 0:
        raise Endless(f"still running after {MOST_STEPS} steps")
    return True


def _steps(items: "Iterable[object]") -> "Iterator[object]":
    for item in items:
        _step()
        yield item


def _failure(file: str, error: BaseException) -> Failed:
    why = (
        str(error) if isinstance(error, (Endless, Refused)) else f"{type(error).__name__}: {error}"
    )
    why = "out of memory" if isinstance(error, MemoryError) else why.rstrip(": ")
    line, frames = 0, getattr(error, "__traceback__", None)  # MicroPython has none
    while frames:
        line = frames.tb_lineno if frames.tb_frame.f_code.co_filename == file else line
        frames = frames.tb_next
    place = f"{file}:{line}" if line else file
    failure = Failed(f"the rules failed ({place}, {latest or 'loading'}): {why[:100]}")
    failure.in_file, failure.why, failure.cause = line, why, error
    return failure


def _nested(function: "Any") -> "Callable[..., Any]":
    def call(*arguments: object, **named: object) -> object:
        global _depth
        _step()
        if _depth >= MOST_DEPTH:
            raise Endless(f"its calls go {MOST_DEPTH} deep")
        _depth += 1
        try:
            return function(*arguments, **named)
        finally:
            _depth -= 1

    return call


def _giving_text(name: str, function: "Any") -> "Callable[..., Any]":
    """Anything else would fail only when a screen came to draw it."""

    def call(*arguments: object, **named: object) -> object:
        found = function(*arguments, **named)
        found = "" if found is None and name in TEXTS else found  # a method that ran off its end
        rows = [[found]] if name in TEXTS else found if name == "marks_grid" else [found]
        for row in rows:
            if type(row) not in (list, tuple) or [one for one in row if type(one) is not str]:
                raise TypeError(f"{name} must give {'a list of ' * (name in LISTS)}text")
        return found

    return call


def _guarded(file: str, name: str, function: "Any") -> "Callable[..., Any]":
    nested = _nested(_giving_text(name, function) if name in TEXTS or name in LISTS else function)

    def call(*arguments: object, **named: object) -> object:
        global _left, latest
        latest = latest if name in ("apply", "rehearse") else name
        if _depth:
            return nested(*arguments, **named)
        _left = MOST_STEPS
        try:
            return nested(*arguments, **named)
        except (Refused, Unanswered, KeyboardInterrupt):
            raise
        except BaseException as error:
            raise _failure(file, error)
        finally:
            _left = MOST_STEPS

    return call


def look_at(state: PadGame, line: str) -> list[object]:
    """All that a screen asks of a game after that event, or with "" at its start."""
    if type(state.outcome) is not str:
        raise TypeError("outcome must be text, such as the reason")
    seen: list[object] = [standing(state), state.result(), state.view(), state.rare_tasks()]
    if line:
        seen += [state.describe(line), state.entries_in(line), state.comment(), state.in_run()]
    for _, word in state.tasks():
        prompt = Form(state, word, state.waiting()[0]).prompt
        seen.append(prompt and [prompt.who, prompt.what, prompt.note, list(prompt.options)])
    return seen


def _rehearse(state: PadGame, line: str) -> None:
    """Fails now on an event that could not be shown, which would leave no way to undo it."""
    if first_word(line)[0] in state.EVENTS:
        after = state.copy()
        after.apply(line)
        look_at(after, line)


def _written_in(module: str, kind: "Any") -> "dict[str, Any]":
    found: dict[str, Any] = {}
    if kind.__module__ == module:
        for base in kind.__bases__:
            found.update({} if base is object else _written_in(module, base))
        found.update(dict(kind.__dict__))
    return found


def load(game: str, source: str, file: str = "", **given: object) -> Loaded:
    """Runs the source, which must have come from its owner and never from a record."""
    file, module = file or game.replace("-", "_") + ".py", "own " + game
    names: dict[str, Any] = {"__name__": module, "_ocky_nested": _nested}
    names.update(dict(given, _ocky_step=_step, _ocky_steps=_steps))

    def run() -> "Any":
        try:
            exec(compile(source, file, "exec"), names)
        except Refused as refusal:
            raise _failure(file, refusal)
        rules = names.get("Rules")
        if not (isinstance(rules, type) and issubclass(rules, PadGame)):
            raise _failure(file, Refused("it needs a class Rules that builds on RoundGame"))
        return rules

    rules = _guarded(file, "", run)()
    members: dict[str, object] = {"FIRST_MODE": "table"}
    members["rehearse"] = _guarded(file, "rehearse", _rehearse)
    pages = rules.HELP or "Its author has written no rules page."
    members["HELP"] = (pages,) if isinstance(pages, str) else pages
    written = {"__init__": _step, "apply": _step}  # where the pad's own code uses what it gives
    written.update(_written_in(module, rules))
    for name, member in written.items():
        if isinstance(member, (classmethod, staticmethod)):
            members[name] = staticmethod(_guarded(file, name, getattr(rules, name)))
        elif type(member).__name__ in ("function", "closure"):
            members[name] = _guarded(file, name, getattr(rules, name))
    return Loaded(type("Rules", (rules,), members), names)
