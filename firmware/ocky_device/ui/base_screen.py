"""What the app expects of a screen. Screens are built on `widgets.screen.Screen`."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator, Sequence

    from ocky_common.knock.sound import Sound
    from ocky_device.gfx.canvas import Canvas, Shape

    # A name, x, y, width and height, and what a tap there does: a key to press, a function to
    # call, or a place for `go_to`, after which the stick is pressed.
    Target = tuple[str, int, int, int, int, str | Callable[[], object] | int]

ARROWS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


class BaseScreen:
    """A screen lists all that it shows, every time; only what changed reaches the panel.

    A key with a label calls `on_a`, `on_x` and so on, or `move` for the stick. B goes back,
    and pressing the stick means A unless it has a label of its own.
    """

    # On a board with four keys, X and Y stand for these two at a time.
    KEY_ORDER: tuple[str, ...] = ("up", "down", "left", "right", "a", "x", "y")
    KEEPS_STATIC = False  # whether its own `refresh` decides when `draw_static` is needed again
    LISTENS = False
    TAKES_TEXT = False  # whether letters from a PC's keyboard are text, rather than keys
    TAKES_NUMBER = False  # whether a phone should offer its digits
    GUARDED: tuple[str, ...] = ()  # keys that reveal or destroy, so a double tap must not work them
    SAVES: tuple[str, ...] = ()  # keys that save what is shown, unless they have just opened it
    TAPS_TYPE = False  # whether a tap only types, so that none is taken for half of a double tap
    HINTS = False  # whether the game's menu, opened from here, offers `hint`
    names: "Sequence[str]" = ()  # of the people that it shows, if they are not the game's players

    def __init__(self) -> None:
        self.static_layer: list[Shape] | None = None
        # A long job. The app takes a step, of about 10 ms, whenever no key is waiting, and
        # redraws when one yields True.
        self.work: Iterator[bool | None] | None = None

    def labels(self) -> dict[str, str]:
        """What each key does just now, in a word."""
        return {"b": "Back"}

    def draw_static(self, canvas: "Canvas") -> None:
        """What lies under `draw`: kept as `static_layer` until a refresh, or that is cleared."""

    def draw(self, canvas: "Canvas") -> None:
        """What may change with any key."""

    def chosen(self) -> str:
        """What the cursor is on, for someone who cannot see the highlight."""
        return ""

    def extras(self) -> "list[tuple[str, Callable[[], object]]]":
        """Rows that a game's bottom screen adds to the game's menu."""
        return []

    def hint(self) -> None:
        """Sets about showing what the strong computer player would do."""

    def refresh(self) -> None:
        """Called on coming to the front, and after each event played while there."""

    def press(self, key: str) -> None:
        if key in ARROWS:
            self.move(*ARROWS[key])
        else:
            getattr(self, "on_" + key)()

    def move(self, across: int, down: int) -> None:
        pass

    def takes(self, char: str) -> bool:
        """Whether a letter or space from a PC's keyboard is text just now, rather than a key."""
        return self.TAKES_TEXT

    def typed(self, char: str) -> None:
        """A character from a PC's or phone's keyboard; "\\b" rubs out."""

    def text_so_far(self) -> str:
        """What has been typed, where a phone's keyboard may edit it."""
        return ""

    def targets(self) -> "Iterable[Target]":
        """What a finger can use. It is asked for at a tap, so it adds nothing to drawing."""
        return ()

    def go_to(self, place: int) -> None:
        """Puts the cursor on one of the targets, or raises `Refused` to say why not."""
        raise NotImplementedError

    def tapped(self, x: int, y: int) -> None:
        """A finger has touched that point of the canvas."""

    def swiped(self, across: int, down: int) -> None:
        """A finger has dragged the screen, to see what lies that way."""

    def heard(self, sound: "Sound") -> None:
        """The sensor has judged a sound. Only a screen that `LISTENS` is told."""

    def tick(self, now: int) -> bool:
        """Called about every 30 ms. Returns whether to redraw, and should not allocate if not."""
        return False
