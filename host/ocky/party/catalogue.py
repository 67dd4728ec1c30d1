"""The games that an evening is made from."""

from dataclasses import dataclass
from functools import cached_property

from ocky_core import games, limits


@dataclass(frozen=True)
class Pastime:
    """Besides the kinds that guests decline, `traits` may hold: lively, mixer, music, teens (it
    suits them), chosen or changing (its partners), long (it needs 20 minutes), and ours."""

    id: str
    title: str
    fewest: int
    most: int
    traits: frozenset[str]
    kit: str
    how: str
    options: str = ""  # headers that fit it to a slot, with commas between

    @property
    def plain(self) -> bool:
        return self.id not in games.ids()

    @property
    def scored_as(self) -> str:
        return "tally" if self.plain else self.id

    @cached_property
    def words(self) -> list[str]:
        """Those by which it can be declined."""
        kinds = [kind for kind in ("cards", "stakes", "silly", "lively") if kind in self.traits]
        return [self.id, *kinds, *["tally"] * self.plain]


PACK, PAPER, LETTERS = "pack of cards", "pencils and paper", "Cross-O-Grams deck"
COLOURS = "SNOOP deck"


def _ours(
    game: str, fewest: int, most: int, traits: str, kit: str, how: str, options: str = ""
) -> Pastime:
    kinds = frozenset(["ours", *traits.split()])
    return Pastime(game, games.title(game), fewest, most, kinds, kit, how, options)


def _plain(game: str, title: str, fewest: int, traits: str, kit: str, how: str) -> Pastime:
    kinds = frozenset(traits.split())
    return Pastime(game, title, fewest, limits.PLAYERS, kinds, kit, how, "entry: any-order")


# fmt: off
CATALOGUE = (
    _plain("twenty-questions", "Twenty Questions", 2, "teens", "",
           "In turn, think of something; the others have twenty yes-or-no questions. A point to "
           "whoever names it, or to you if nobody does."),
    _plain("name-that-tune", "Name That Tune", 2, "lively music teens", "music player",
           "In turn, play the first seconds of a song. A point to the first with its title, and "
           "one for the performer."),
    _plain("categories", "Categories", 2, "teens", PAPER,
           "Agree five categories and a letter. In two minutes write an answer for each; a point "
           "for every answer that nobody else has."),
    _plain("hidden-words", "Hidden Words", 2, "teens", PAPER,
           "Pick a long word. In three minutes write words of four letters or more from its "
           "letters; a point for each that nobody else found."),
    _plain("think-alike", "Think Alike", 4, "chosen teens", PAPER,
           "Choose a partner (an odd guest makes a three). For each topic, all write five words "
           "in secret; partners each score a point for every word they share."),
    _plain("whats-my-line", "What's My Line?", 3, "lively teens", "",
           "In turn, take a secret job. The others ask until they have had ten noes. Two points "
           "to whoever names it, or to you if nobody does."),
    _plain("murder", "Murder", 5, "lively teens", PAPER,
           "Draw slips for a secret murderer, who kills with a wink. Name the murderer for three "
           "points, but a wrong guess puts you out. A point for each victim."),
    _plain("treasure-hunt", "Treasure Hunt", 4, "lively chosen teens", PAPER,
           "Choose a partner (an odd guest makes a three). Agree ten things to find about the "
           "house; partners each score a point for every one they bring back."),
    _plain("quick-draw", "Quick Draw", 4, "lively changing teens", PAPER,
           "In pairs, all draw the same secret word at once for a partner to guess. A point each "
           "to the first pair; then everyone takes a new partner."),
    _plain("charades", "Charades", 3, "lively silly", "",
           "In turn, act out a book, film or song without a word. A point to the actor and one "
           "to the first who names it."),
    _plain("common-ground", "Common Ground", 3, "lively mixer changing teens", "",
           "Pair off (an odd guest makes a three). In two minutes find things you share that do "
           "not show, for a point each; then change partners."),
    _plain("musical-partners", "Musical Partners", 4, "lively mixer changing music teens",
           "music player",
           "Mingle while the music plays. When it stops, learn three things about the nearest "
           "guest. At the end, a point for each that you remember."),
    _plain("two-truths", "Two Truths", 2, "lively mixer", "",
           "In turn, give your name and three facts about yourself, one false. A point for "
           "spotting it, and one to the teller for each guest fooled."),
    _ours("twitch", 2, 7, "cards lively", PACK,
          'Match the suit or rank. Knock and call "Ocky-Knocky" on going down to one card. '
          "When a total reaches 100, the lowest wins.", "target: 100"),
    _ours("consequences", 2, 12, "silly lively", PAPER,
          "Write a line, fold it over and pass it on. Read the stories out, and vote for the "
          "silliest line."),
    _ours("cross-o-grams", 2, 8, "cards", LETTERS,
          "Lay words from a hand of twelve as a crossword. Cards left in hand count against you."),
    _ours("an-o-grams", 2, 8, "cards", LETTERS,
          "Lay words in front of you, and capture others' by adding letters."),
    _ours("snoop", 2, 4, "cards", COLOURS,
          "Collect cards like your secret three colours, and guess the others'. Four play as "
          "partners, sitting crosswise."),
    _ours("casino-grams", 2, 4, "cards", LETTERS,
          "Play a card to make, build or steal a word. Each card won is a point."),
    _ours("slosh", 4, 4, "stakes", "set of dominoes",
          "Play on your own arm of the opening double, and on your neighbour's when they miss. "
          "The first out is paid the others' spots. Three hands.", "hands: 3"),
    _ours("boxes", 2, 4, "teens", PAPER,
          "Join two dots in turn. Closing a box wins it, and another turn."),
    _ours("scrabble", 2, 4, "long", "Scrabble set",
          "Play briskly; when time is up, the scores stand."),
    _ours("battleships", 2, 2, "teens", PAPER,
          "Hide ten ships, and call squares. A hit earns another shot."),
    _ours("suicide-chess", 2, 2, "", "chess set",
          "Capture whenever you can. Whoever loses all their men wins."),
    _ours("spite-and-malice", 2, 2, "cards long", "two packs with jokers",
          "Build the centre piles from Ace to King, and be first to empty your payoff pile."),
    _ours("cross-o-gram-double", 2, 2, "cards", LETTERS,
          "Each lays out a deck as for Klondike. Add to one crossword in turn; most cards wins."),
    _ours("thai-patience", 1, 1, "cards", PACK,
          "Deal a row, removing three from its ends whenever they make 10, 20 or 30."),
    _ours("cross-o-gram-solitaire", 1, 1, "cards", LETTERS,
          "Lay out seven piles as for Klondike, and use every card in a crossword."),
    _ours("canister", 1, 1, "cards", LETTERS,
          "Make words from the feet of eight columns until no card is left."),
)
# fmt: on


def kit_needed(game: Pastime, players: int) -> int:
    """How many of its kit one table uses."""
    two_decks = game.id in ("cross-o-grams", "an-o-grams") and players >= 4
    return 2 if two_decks or game.id == "cross-o-gram-double" else 1
