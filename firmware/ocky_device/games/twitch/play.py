"""Twitch in Play mode: the curtain, and a person's turn."""

from time import ticks_ms

from ocky_core.errors import Illegal
from ocky_core.parts.cards import (
    JACK,
    SUIT_NAMES,
    SUIT_SIGNS,
    SUITS,
    name,
    rank_of,
    read_card,
    shown,
    suit_of,
)
from ocky_device.games.twitch import offer, table_view
from ocky_device.games.twitch.knock import KnockWindow
from ocky_device.games.twitch.round_scores import TwitchScores
from ocky_device.widgets import cards
from ocky_device.widgets.dealt import DealtCurtain, HandScreen
from ocky_device.widgets.menu import choose
from ocky_device.widgets.screen import grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from ocky_common.knock.sound import Sound
    from ocky_core.games.twitch.play import Rules
    from ocky_device.app import App
    from ocky_device.gfx.canvas import Canvas
    from ocky_device.ui.base_screen import Target


class TwitchCurtain(DealtCurtain):
    SCORES = TwitchScores

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        offer.mention(app)

    def reveal(self) -> None:
        self.app.open(TwitchTurn(self.app, self.seat()))

    def draw_waiting(self, canvas: "Canvas") -> None:
        seat = self.onlooker()
        table_view.draw_table(canvas, self.app, self.seat() if seat is None else seat)
        if seat is not None:
            table_view.draw_hand(canvas, table_view.rules(self.app).sorted_hand(seat), 0, b"")

    def extras(self) -> "list[tuple[str, Callable[[], object]]]":
        state = table_view.rules(self.app)
        on_last_card = [seat for seat in self.people() if len(state.hands[seat]) == 1]
        overrule = [self._overrule_row(seat) for seat in on_last_card]
        return super().extras() + overrule + offer.rows(self.app)

    def _overrule_row(self, seat: int) -> "tuple[str, Callable[[], object]]":
        """A menu row by which the table corrects what the sensor heard."""
        app = self.app
        barred = seat in table_view.rules(app).barred

        def overrule() -> None:
            if app.play(f"{'unbar' if barred else 'bar'} {seat + 1}"):
                app.home()

        return app.match.state.names[seat] + (" did knock" if barred else " forgot"), overrule


class TwitchTurn(HandScreen):
    """The cursor stops on the cards that fit, and once on any page that has none."""

    SCORES = TwitchScores
    state: "Rules"

    def place_cursor(self) -> None:
        self._hand = self.state.sorted_hand(self.seat)
        self._playable = self.state.playable()
        self._per_page = table_view.per_page(self.app.keypad.width)
        fitting = [at for at, card in enumerate(self._hand) if bytes([card]) in self._playable]
        pages = [at // self._per_page for at in fitting]
        page_starts = range(0, len(self._hand), self._per_page)
        no_fit = [at for page, at in enumerate(page_starts) if page not in pages]
        self._fitting = fitting
        self.stops = sorted(fitting + no_fit)
        self.cursor = (fitting or no_fit)[0]
        draw = "Draw" if self.state.can_draw() else "Pass"
        self._keys = self.key_labels(a="Lay" if fitting else draw)
        if fitting and self.state.discards:
            self._keys["y"] = draw

    def refresh(self) -> None:
        super().refresh()
        # Listening starts before the card is laid, so that the detector knows the room's noise.
        self.LISTENS = len(self._hand) == 2 and bool(self._playable)

    def heard(self, sound: "Sound") -> None:
        """The listener remembers a knock, which counts if the card is laid at once."""

    def labels(self) -> dict[str, str]:
        return self._keys

    def chosen(self) -> str:
        return shown(self._hand[self.cursor])

    def point_to(self, event: str) -> str:
        if event == "draw":
            return event
        words = event.split()
        card = read_card(words[1])
        named = " for " + SUIT_NAMES[SUITS.index(words[2])] if rank_of(card) == JACK else ""
        return super().point_to("lay " + shown(card)) + named

    def draw_static(self, canvas: "Canvas") -> None:
        table_view.draw_table(canvas, self.app, self.seat)
        table_view.draw_hand(canvas, self._hand, self.cursor // self._per_page, self._playable)

    def draw(self, canvas: "Canvas") -> None:
        if self.cursor in self._fitting:
            x, pitch = table_view.hand_layout(canvas.width, len(self._hand))
            x += self.cursor % self._per_page * pitch
            card = self._hand[self.cursor]
            cards.face(canvas, card, x, table_view.HAND_TOP, cards.CHOSEN, cards.width_at(pitch))

    def move(self, across: int, down: int) -> None:
        page = self.cursor // self._per_page
        super().move(across, down)
        if page != self.cursor // self._per_page:
            self.static_layer = None

    def targets(self) -> "Iterator[Target]":
        width, first = self.app.keypad.width, self.cursor - self.cursor % self._per_page
        x, pitch = table_view.hand_layout(width, len(self._hand))
        names = [shown(card) for card in self._hand[first : first + self._per_page]]
        yield from grid(names, x, table_view.HAND_TOP, pitch, cards.HEIGHT, len(names), first)
        y = table_view.PILES_TOP
        yield "Stock", 4, y, cards.WIDTH, cards.HEIGHT, "y" if self._fitting else "a"
        if len(self._hand) > self._per_page:
            yield "Next page", width - 50, y, 50, 30, lambda: self.swiped(1, 0)

    def go_to(self, place: int) -> None:
        if place not in self._fitting:
            raise Illegal(shown(self._hand[place]) + " does not fit")
        self.cursor = place

    def swiped(self, across: int, down: int) -> None:
        size = self._per_page
        page = (self.cursor // size + across) % ((len(self._hand) + size - 1) // size)
        self.cursor = next(at for at in self.stops if at // size == page)
        self.static_layer = None

    def on_y(self) -> None:
        self.play("draw")

    def on_a(self) -> None:
        card = self._hand[self.cursor]
        self._chosen_at = ticks_ms()
        if not self._fitting:
            self.play("draw")
        elif self.cursor not in self._fitting:
            self.app.refuse("No card on this page fits")
        elif rank_of(card) != JACK:
            self._lay(card, "")
        elif len(self._hand) == 1:
            self._lay(card, SUITS[suit_of(card)])
        else:
            self._ask_suit(card)

    def _ask_suit(self, jack: int) -> None:
        held = [suit_of(card) for card in self._hand if card != jack]
        suits = sorted(range(4), key=lambda suit: suit - 4 * held.count(suit))
        labels = [f"{SUIT_SIGNS[s]} {SUIT_NAMES[s]}, {held.count(s)} held" for s in suits]
        choose(self.app, "Name the suit", labels, lambda at: self._lay(jack, SUITS[suits[at]]))

    def _lay(self, card: int, suit: str) -> None:
        line = f"play {name(card)} {suit}"
        if len(self._hand) == 2:
            self.app.open(KnockWindow(self.app, card, line, self._chosen_at))
        else:
            self.play(line)
