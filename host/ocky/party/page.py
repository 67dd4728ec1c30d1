"""The host's page, for the terminal and for the printer."""

import textwrap
from datetime import datetime, timedelta

from ocky import pages
from ocky.party import advice
from ocky.party.programme import Programme, Slot, Table
from ocky_core.parts.evening import FIRST, LAST
from ocky_core.text import counted

WIDTH = 96
SCORING = (
    "When time is up, end each game as it stands. First place at any table is worth "
    f"{FIRST} points and last {LAST}, with the others evenly between. Those who tie get the "
    "average of the places that they share."
)


class Page:
    def __init__(self, programme: Programme, begins: datetime | None) -> None:
        self.programme = programme
        self._begins = begins
        last = programme.slots[-1]
        length = counted(last.start + last.minutes, "minute")
        self.heading = f"An evening for {len(programme.guests)} guests, {length}"
        if begins:
            self.heading += f", until {begins + timedelta(minutes=last.start + last.minutes):%H:%M}"
        played = {table.game for table in programme.tables()}
        self.games = sorted(played, key=lambda game: game.title.strip("'").lower())
        kit = advice.kit(programme)
        self.notes = [f"Have ready: {'; '.join(kit)}."] if kit else []
        self.notes += advice.rare_decks(programme)
        if any("teen" in guest.notes for guest in programme.guests):
            self.notes.append("There are teenagers coming, so keep music on between the games.")
        self.notes += [SCORING, advice.mixing(programme)]

    def time(self, slot: Slot) -> str:
        if self._begins:
            return f"{self._begins + timedelta(minutes=slot.start):%H:%M}"
        return f"{slot.start // 60}:{slot.start % 60:02}"

    def remarks(self, table: Table) -> list[str]:
        runner = self.programme.runner(table)
        quiet = "card table" if "cards" in table.game.traits else "quiet table"
        return [quiet] * self.programme.is_card_table(table) + [f"run by {runner}"] * bool(runner)

    def text(self) -> str:
        lines = [self.heading]
        for number, slot in enumerate(self.programme.slots, 1):
            lines += ["", f"{self.time(slot)}  Part {number}, {slot.kind}, {slot.minutes} minutes"]
            for at, table in enumerate(slot.tables, 1):
                remarks = "".join(f" ({remark})" for remark in self.remarks(table))
                names = ", ".join(self.programme.names(table))
                lines.append(self._entry(f"{at}. {table.game.title}", names + remarks))
        lines += ["", "How to play"]
        lines += [self._entry(game.title, game.entry.how) for game in self.games]
        return "\n".join([*lines, "", *(textwrap.fill(note, WIDTH) for note in self.notes)])

    def html(self) -> str:
        return pages.render("ocky.party", page=self, shortfalls=advice.shortfalls(self.programme))

    def _entry(self, label: str, text: str) -> str:
        label = f"  {label}".ljust(max(len(game.title) for game in self.games) + 8)
        return textwrap.fill(
            text,
            WIDTH,
            initial_indent=label,
            subsequent_indent=" " * len(label),
            break_long_words=False,
            break_on_hyphens=False,
        )
