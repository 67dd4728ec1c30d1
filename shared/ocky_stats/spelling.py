"""When two names are one. MicroPython knows only ASCII's case, so the phone replaces these."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

player_key: "Callable[[str], str]" = str.lower
game_key: "Callable[[str], str]" = getattr(str, "casefold", str.lower)
