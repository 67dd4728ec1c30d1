"""What a guest's declines and notes may say, as people write them."""

import difflib
import re
import unicodedata

from ocky.party.catalogue import CATALOGUE
from ocky_core.errors import NotUnderstood
from ocky_core.parts.evening import KINDS
from ocky_core.text import listing, quoted

LONGEST_PHRASE = 4  # words
NOTHING = ("none", "no", "na", "nothing", "and", "or", "")
DENIALS = {"not", "isnt", "never"}

Meanings = dict[str, list[str]]  # by `bare` spelling


def bare(text: str) -> str:
    """Without case, spaces or punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).casefold())


DECLINES: Meanings = {
    **{word: [word] for word in (*KINDS, "tally")},
    **{
        bare(name): [game.id]
        for game in CATALOGUE
        for name in (game.id, game.title, *game.entry.nicknames)
    },
    **{word: ["cards"] for word in ("card", "cardgames")},
    **{word: ["stakes"] for word in ("stake", "gambling", "betting")},
    "sillygames": ["silly"],
    **{
        word: [game.id for game in CATALOGUE if game.entry.rare_kit == word]
        for word in {game.entry.rare_kit for game in CATALOGUE} - {""}
    },
}
NOTES: Meanings = {
    **{word: ["teen"] for word in ("teen", "teens", "teenage", "teenager")},
    **{word: ["sits-out"] for word in ("sitsout", "sitout", "sittingout")},
    "keen": ["keen"],
}


def read_declines(text: str) -> frozenset[str]:
    found, strange = _understand(text, DECLINES)
    if strange:
        near = difflib.get_close_matches(bare(strange[0]), DECLINES, 1, 0.7)
        advice = f"use {listing([*KINDS, 'the id of a game'])}"
        if near:
            advice = f"did you mean {listing(DECLINES[near[0]], 'and')}?"
        raise NotUnderstood(f"{quoted(strange[0])} is not a game or a kind of game; {advice}")
    return found


def read_notes(text: str, name: str) -> tuple[frozenset[str], str]:
    """That guest's notes, and whatever else the cell says."""
    notes, strange = _understand(text, NOTES)
    if notes and not DENIALS.isdisjoint(map(bare, strange)):
        raise NotUnderstood(f"the note {quoted(text)} is unclear; give only what is true")
    misplaced = _understand(text, DECLINES)[0]
    if misplaced and says_only_known_words(text):
        words = listing(sorted(misplaced), "and")
        raise NotUnderstood(f"{name}'s notes hold {words}, which belongs under declines")
    return notes, " ".join(strange)


def says_only_declines(text: str) -> bool:
    found, strange = _understand(text, DECLINES)
    return bool(found) and not strange


def says_only_known_words(text: str) -> bool:
    found, strange = _understand(text, DECLINES | NOTES)
    return bool(found) and not strange


def _understand(text: str, known: Meanings) -> tuple[frozenset[str], list[str]]:
    """The meanings of the known words and phrases, and the words left over."""
    text = re.sub(r"(?i)\bn/a\b", "", text)
    words = [word for word in re.split(r"[\s,;|/+]+", text) if bare(word)]
    found, strange = set(), []
    while words:
        for length in range(min(len(words), LONGEST_PHRASE), 0, -1):
            if meaning := known.get(bare("".join(words[:length]))):
                found.update(meaning)
                break
        else:
            if bare(words[0]) not in NOTHING:
                strange.append(words[0])
        del words[:length]
    return frozenset(found), strange
