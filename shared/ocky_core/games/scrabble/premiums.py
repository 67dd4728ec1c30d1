"""Premiums typed as they are printed on the board. BLORF3W is a triple word, but CO3W is COW."""

from ocky_core.errors import Refused
from ocky_core.games.scrabble.lines import count_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.parts.lexicon import Lexicon

MOST_READINGS = 16


def readings(text: str, known: "Lexicon") -> list[str]:
    """The ways to write it for a `word` event. If there are several, only the player can say.

    Those that spell listed words are preferred, and failing that, premiums to tiles.
    """
    ways = [("", "")]  # the text so far, and the premiums that wait for the word's end
    rest = text.upper() + " "
    while rest:
        pair, ends = rest[:2], rest[2:3] == " "
        begun = ways[0][0][-1:] not in ("", " ")
        if pair in ("2L", "3L", "2W", "3W") or (pair in ("X2", "X3") and begun and ends):
            times = pair.strip("LWX")
            mark, wait = (times, "") if "L" in pair else ("", " x" + times)
            premiums = [(said + mark, waiting + wait) for said, waiting in ways]
            ways = (premiums + [(said + pair, waiting) for said, waiting in ways])[:MOST_READINGS]
            rest = rest[2:]
        elif rest[0] == " ":
            ways, rest = [(said + waiting + " ", "") for said, waiting in ways], rest[1:]
        else:
            ways, rest = [(said + rest[0], waiting) for said, waiting in ways], rest[1:]
    texts = [" ".join(said.split()) for said, _ in ways]
    if len(texts) == 1:
        return [text]
    return [one for one in texts if _is_listed(one, known)] or texts[:1]


def _is_listed(text: str, known: "Lexicon") -> bool:
    try:
        return all(word in known for word in count_words(text)[1].split())
    except Refused:
        return False
