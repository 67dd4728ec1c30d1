"""The kinds of option that a game can declare."""

from ocky_core import limits
from ocky_core.errors import Illegal, NotUnderstood
from ocky_core.text import decimal_number, decimal_text, listing, quoted, whole_number


class Option:
    mode = ""  # the one mode in which it matters, if there is just one
    from_file = False  # whether a new game takes it from the owner's file of that name

    def __init__(self, key: str, label: str, default: str) -> None:
        self.key = key
        self.label = label
        self.default = default

    def only_in(self, mode: str) -> "Option":
        self.mode = mode
        return self

    def read(self, text: str) -> str:
        """The value as a record writes it."""
        raise NotImplementedError


class Choice(Option):
    """One of a few words. The first is the default."""

    seats: tuple[int, ...] = ()  # the most players that each value allows, where they differ

    def __init__(self, key: str, label: str, *values: str) -> None:
        super().__init__(key, label, values[0])
        self.values = values

    def seating(self, *seats: int) -> "Choice":
        self.seats = seats
        return self

    def read(self, text: str) -> str:
        if text.lower() not in self.values:
            raise NotUnderstood(f"{self.key} must be {listing(self.values)}, not {quoted(text)}")
        return text.lower()


class Number(Option):
    """A whole number. With a default of "none" it may be left off."""

    off, unset = "none", "no limit"  # how leaving it off is written, and what that means

    def __init__(
        self,
        key: str,
        label: str,
        default: str,
        low: int = -limits.POINTS,
        high: int = limits.POINTS,
    ) -> None:
        super().__init__(key, label, default)
        self.low = low
        self.high = high
        self.optional = default == "none"

    def or_none(self, word: str = "none") -> "Number":
        self.optional, self.off = True, word
        self.unset = self.unset if word == "none" else word
        return self

    def else_one_each(self) -> "Number":
        self.unset = "one each"
        return self

    def read(self, text: str) -> str:
        if text.lower() == self.default or (self.optional and text.lower() in ("none", self.off)):
            return self.off if text.lower() == "none" else text.lower()
        return str(whole_number(text, self.key, self.low, self.high))


class Text(Option):
    """A name, or nothing."""

    def __init__(self, key: str, label: str) -> None:
        super().__init__(key, label, "")

    def read(self, text: str) -> str:
        if len(text) > limits.NAME_LENGTH:
            raise Illegal(f"{self.key} may have {limits.NAME_LENGTH} characters")
        return text


class Names(Text):
    """A few names, with bars between."""

    MOST = 24

    def read(self, text: str) -> str:
        names = [Text.read(self, name.strip()) for name in text.split("|") if name.strip()]
        joined = " | ".join(names)
        if len(names) > self.MOST or len(self.key + ": " + joined) > limits.LINE_LENGTH:
            raise Illegal(f"{self.key} takes up to {self.MOST} names, which must fit on a line")
        return joined


class Numbers(Option):
    """A few positive numbers, kept in rising order."""

    MOST = 8

    def read(self, text: str) -> str:
        words = text.replace(",", " ").split()
        if not 1 <= len(words) <= self.MOST:
            raise NotUnderstood(f"{self.key} takes 1 to {self.MOST} numbers, as in {self.default}")
        numbers = {self._hundredths(word, "each of the " + self.key) for word in words}
        return " ".join(decimal_text(number, 2) for number in sorted(numbers))

    @staticmethod
    def _hundredths(word: str, what: str) -> int:
        number = decimal_number(word, what, 2) if "." in word else 100 * whole_number(word, what, 1)
        if number <= 0:
            raise Illegal(f"{what} must be more than 0, not {quoted(word)}")
        return number


FIRST_DEALER = Number("dealer", "First dealer", "1", 1, limits.PLAYERS)
TRIES = Number("tries", "Tries", "none", 1, 999).only_in("table")  # at a solitaire
