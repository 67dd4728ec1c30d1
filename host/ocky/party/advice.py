"""What the host should know: things to have ready, and advice that the plan could not follow."""

from collections import Counter
from collections.abc import Callable

from ocky.games import PAPER
from ocky.party.catalogue import CATALOGUE, PartyGame
from ocky.party.programme import SMALL_TABLE, Programme, Slot
from ocky_core.text import listing

PARTNERS = {"chosen": "game with chosen partners", "changing": "game where partners change"}
FEWEST_FOR_PARTNERS = 4
# Each with the word that leaves it out.
RARE_DECKS = {game.entry.kit: game.entry.rare_kit for game in CATALOGUE if game.entry.rare_kit}


def kit(programme: Programme) -> list[str]:
    most: Counter[str] = Counter()
    for slot in programme.slots:
        at_once: Counter[str] = Counter()
        for table in slot.tables:
            at_once[table.game.entry.kit] += table.game.kits_needed(len(table.seats))
        most |= at_once
    return [
        name if count == 1 or name == PAPER else f"{name} × {count}"
        for name, count in most.items()
        if name
    ]


def mixing(programme: Programme) -> str:
    met, pairs = programme.pairs_met()
    return f"Pairs who share a table of {SMALL_TABLE} or fewer: {met} of {pairs}."


def rare_decks(programme: Programme) -> list[str]:
    """What to do about the decks that few homes have."""
    used = {table.game.entry.kit for table in programme.tables()}
    decks = [deck for deck in RARE_DECKS if deck in used]
    words = " ".join(RARE_DECKS[deck] for deck in decks)
    lacking = f"With no {listing(decks)}, let the device deal, or plan again"
    return [f'{lacking} with --without "{words}".'] if decks else []


def shortfalls(programme: Programme) -> list[str]:
    guests, tables = programme.guests, programme.tables()
    opening, *later = programme.slots
    had = {trait for table in tables for trait in table.game.traits}
    musical = {seat for table in tables if "music" in table.game.traits for seat in table.seats}
    unmixed = _left_out(programme, opening, lambda game: "mixer" in game.traits)
    out_of_step = {seat for slot in later for seat in _left_out(programme, slot, slot.suits)}
    alone = {table.seats[0] for table in tables if len(table.seats) == 1}
    teens = _noted(programme, "teen") - _noted(programme, "sits-out")
    unused = _noted(programme, "keen") - {table.runner for table in tables}
    about_guests = {
        "No mixer suits {}, given who declines what and who sits out.": unmixed,
        "Lively and quiet do not always take turns for {}.": out_of_step,
        "A solitaire is all that could be found at times for {}.": alone,
        "There was no room for a musical game for {}.": teens - musical,
        "There are too few games for {} to run one.": unused,
    }
    found = [
        text.format(listing([guests[seat].name for seat in sorted(seats)], "and"))
        for text, seats in about_guests.items()
        if seats
    ]
    if len(guests) >= FEWEST_FOR_PARTNERS:
        found += [
            f"There was no room for a {PARTNERS[kind]}." for kind in PARTNERS if kind not in had
        ]
    return found


def _noted(programme: Programme, note: str) -> set[int]:
    return {seat for seat, guest in enumerate(programme.guests) if note in guest.notes}


def _left_out(programme: Programme, slot: Slot, fits: Callable[[PartyGame], bool]) -> set[int]:
    """Those at other games. A turn at the card table does not count, unless it takes everyone."""
    others = [table for table in slot.tables if not fits(table.game)]
    if len(others) < len(slot.tables):
        others = [table for table in others if not programme.is_card_table(table)]
    return {seat for table in others for seat in table.seats} - _noted(programme, "sits-out")
