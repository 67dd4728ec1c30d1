"""Playing any Table mode through its pad alone. Runs on MicroPython too."""

from ocky_core import games
from ocky_core.bots import finish
from ocky_core.chance import Chance
from ocky_core.errors import Refused
from ocky_core.match import Match
from ocky_core.pad.changes import ways_to_change
from ocky_core.pad.game import PadGame
from ocky_core.pad.prompts import CHECK, CHOICE, NUMBER, Form
from ocky_core.pad.sheet import Sheet
from tests.support.random_play import random_setup

ENTRIES, TRIES = 60, 200


def with_pads():
    return [game for game in games.ids() if issubclass(games.rules(game, "table"), PadGame)]


def any_answer(prompt, chance):
    """As keys would give it: a few steps from where it opens, or a few cards."""
    if prompt.kind == CHECK:
        return prompt.answer
    if prompt.kind == CHOICE:
        return str(chance.below(len(prompt.options)))
    if prompt.kind != NUMBER or (prompt.options and not chance.below(3)):
        return prompt.listed([chance.pick(prompt.options) for _ in range(1 + chance.below(3))])
    figure = prompt.figure
    for _ in range(chance.below(7)):
        figure += chance.pick(prompt.steps) * chance.pick((1, 1, 1, -1))
    return prompt.written(max(prompt.low, min(prompt.high, figure)))


def filled_in(form, chance):
    """Its line. A number or a card may be refused with a reason, but never a choice."""
    for _ in range(TRIES):
        prompt = form.prompt
        if prompt is None:
            return form.line
        try:
            kept = form.old and chance.below(2)
            if line := form.give(prompt.answer if kept else any_answer(prompt, chance)):
                return line
        except Refused as refusal:
            assert str(refusal) and (prompt.kind != CHOICE or form.old), refusal
            while form.answers:
                form.back()
    raise AssertionError(f"nothing answers {form.word} after {form.state.totals}")


def played(game, seed):
    chance = Chance(seed)
    match = Match(random_setup(game, "table", seed, chance))
    while match.events < ENTRIES and (tasks := match.state.tasks()):
        state = match.state
        rare = [] if chance.below(12) else state.rare_tasks()
        word = chance.pick(rare or tasks[:1] * 3 + tasks)[1]
        match.apply(filled_in(Form(state, word, chance.pick(state.waiting())), chance))
    return match


def whole_sheet(match):
    sheet = Sheet(match, match.events + 1, 0)
    finish(sheet.read())
    return sheet


def every_way(match):
    sheet = whole_sheet(match)
    for row in range(sheet.count):
        for entry in sheet.row(row).entries:
            for name, how in finish(ways_to_change(sheet, row, entry)):
                yield entry, name, how


def confirmed(form):
    """The line that comes of taking each answer that it opens on."""
    while not (line := form.give(form.prompt.answer)):
        pass
    return line
