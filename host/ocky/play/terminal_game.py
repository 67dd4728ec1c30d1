"""One game in the terminal: whose turn, what they may see, and what they type."""

import shlex
import sys

import click

from ocky.games import host_game
from ocky.library.display import consequences_of, say_result
from ocky.play.answering import Answering, standing_lines
from ocky.play.saving import GameFile
from ocky.terminal import plain, say, warn
from ocky.words import lexicon
from ocky_core import bots, games, limits
from ocky_core.errors import Illegal, Refused
from ocky_core.game import Game
from ocky_core.match import Match
from ocky_core.pad.game import PadGame
from ocky_core.text import counted, tidy

MOST_MOVES_LISTED = 60
COMMANDS = "Also: moves, hint, undo, redo, rules, end, quit."
WIPE = "\033[2J\033[3J\033[H"  # the scrollback too


def word_list(match: Match) -> object:
    if not match.state.WORDS:
        return None
    return lexicon()


def _pad(state: Game) -> PadGame | None:
    """The game, if its pad has something to ask."""
    return state if isinstance(state, PadGame) and state.mode == "table" and state.tasks() else None


class TerminalGame:
    def __init__(self, game_file: GameFile) -> None:
        self._file = game_file
        self._match = match = game_file.match
        self._game = host_game(match.setup.game)
        self._words = word_list(match)
        self._viewer: int | None = None  # whose secrets are on the screen
        self._messages: list[str] = []
        self._helped = False
        self._people = [at for at in match.state.playing if at not in match.setup.computers]

    def run(self) -> None:
        match = self._match
        self._file.save()
        try:
            while not match.state.outcome or _pad(match.state):
                if level := bots.level_to_act(match.state):
                    self._play(bots.finish(bots.think(match, level, self._words)))
                    if not self._people:
                        self._print_messages()
                elif not self._take_turn():
                    break
        except (EOFError, KeyboardInterrupt):
            say("")
        finally:
            self._file.save()
        if match.state.outcome:
            self._show(None)
        path = self._file.kept_at
        say_result(match.state, str(path or ""))
        if path and not match.state.outcome:
            say(f"To carry on: ocky play {shlex.quote(str(path))}")

    def _take_turn(self) -> bool:
        """Returns False if the player quits."""
        state = self._match.state
        seat = state.to_act()
        if state.SECRETS and len(self._people) > 1 and seat is not None and seat != self._viewer:
            self._hand_over(state.names[seat])
            self._viewer = seat
        self._show(seat)
        pad = _pad(state)
        answering = Answering(pad) if pad else None
        while state is self._match.state:
            question = answering.question() if answering else ""
            typed = tidy(self._ask(f"{question or ('' if seat is None else state.names[seat])}> "))
            if typed.lower() in ("quit", "exit"):
                return False
            try:
                self._run_command(typed, answering)
            except Refused as refusal:
                warn(refusal)
        self._file.save()
        return True

    def _run_command(self, typed: str, answering: Answering | None = None) -> None:
        match = self._match
        state, word = match.state, typed.lower()
        if word in ("", "help", "?"):
            own = self._game.hint if match.setup.mode == games.modes(match.setup.game)[-1] else ""
            say(f"{own or 'Events: ' + ', '.join(state.EVENTS) + '.'} {COMMANDS}")
        elif word == "moves":
            moves = state.legal_moves()
            more = " ..." * (len(moves) > MOST_MOVES_LISTED)
            say(", ".join(moves[:MOST_MOVES_LISTED]) + more or "There are too many to list.")
        elif word == "rules":
            say("\n\n".join(state.help()))
        elif word == "hint":
            if not state.BOT or match.setup.mode != "play" or state.to_act() is None:
                raise Illegal("there is no hint to give here")
            say(bots.finish(bots.hint(match, self._words)))
        elif word == "undo":
            what = bots.undo_turn(match)
            self._messages.append(
                f"Undone: {what} ({counted(match.undos, 'move')} taken back so far)"
            )
        elif word == "redo":
            match.redo()
            self._messages.append("Redone: " + match.last_event())
        elif event := self._game.expand(typed, state):
            event = answering.take(event) if answering else event
            if event:
                self._play(event)

    def _play(self, event: str) -> None:
        match, others = self._match, consequences_of(self._match, event)
        match.apply(event)
        self._messages += [match.last_event(), *others]
        if (pad := _pad(match.state)) and pad.comment() and not event.startswith("correct"):
            self._messages.append(pad.comment())

    def _show(self, seat: int | None) -> None:
        state = self._match.state
        if self._viewer is not None and seat is None:
            self._wipe()
        self._print_messages()
        if pad := _pad(state):
            for line in standing_lines(pad):
                say(line)
        if drawn := self._game.draw(state.view(seat), state.names, seat):
            say(drawn)
        if pad and state.outcome:
            say("Type end won or end lost.")
        elif not state.outcome:
            totals = zip(state.side_names, state.totals, strict=True)
            say("   ".join(f"{name} {state.score_text(total)}" for name, total in totals))
            if not self._helped:
                self._helped = True
                self._run_command("help")

    def _print_messages(self) -> None:
        while self._messages:
            say(self._messages.pop(0))

    def _hand_over(self, name: str) -> None:
        self._wipe()
        self._print_messages()
        if sys.stdin.isatty():
            self._ask(f"Pass to {name}, then press Enter ")

    @staticmethod
    def _wipe() -> None:
        if sys.stdout.isatty():
            click.echo(WIPE, nl=False, color=True)

    @staticmethod
    def _ask(prompt: str) -> str:
        click.echo(plain(prompt), nl=False)
        line = sys.stdin.readline(10 * limits.LINE_LENGTH)
        if not line:
            raise EOFError
        return line
