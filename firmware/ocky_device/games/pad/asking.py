"""Taking someone through a form, a screen for each prompt."""

from ocky_core.pad.prompts import CHECK, CHOICE, NUMBER
from ocky_device.game_screens import screen_for
from ocky_device.games.pad.figures import Figure, Pieces
from ocky_device.widgets.dialogs import Confirm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ocky_core.pad.prompts import Form
    from ocky_device.app import App
    from ocky_device.widgets.screen import Screen


class Asking:
    """`done` gets the line while the last prompt is still open, and calls `close` if all is well.

    It gets "" for a correction that changes nothing. `undo` is for X, before the first answer.
    """

    def __init__(
        self,
        app: "App",
        form: "Form",
        done: "Callable[[Asking, str], object]",
        undo: "Callable[[], object] | None" = None,
    ) -> None:
        self.app, self.form, self._done, self.undo = app, form, done, undo
        self._under = app.screens[-1]
        if form.prompt:
            self._show()
        else:
            done(self, form.line)

    def _show(self) -> None:
        app, prompt = self.app, self.form.prompt
        assert prompt
        screen: Screen
        if prompt.kind == CHECK:
            screen = Confirm(app, prompt.what, prompt.note, lambda: self.answer(prompt.answer))
        elif prompt.kind != CHOICE:
            screen = Figure(self, prompt) if prompt.kind == NUMBER else Pieces(self, prompt)
        else:
            screen = screen_for(app.match.state, "choice")(self, prompt)
        self._drop()
        app.open(screen)

    def _drop(self) -> None:
        screens = self.app.screens
        if self._under in screens:
            del screens[screens.index(self._under) + 1 :]

    def close(self) -> None:
        if self._under in self.app.screens:
            self.app.back_to(self._under)

    def answer(self, text: str) -> None:
        same, line = self.form.changes_nothing(text), self.form.give(text)
        if line:
            self._done(self, "" if same else line)
        else:
            self._show()

    def back(self) -> None:
        if self.form.answers:
            self.form.back()
            self._show()
        else:
            self.close()

    def can_take_back(self) -> bool:
        return bool(self.undo or self.form.answers)

    def take_back(self) -> None:
        if self.form.answers:
            self.back()
        elif self.undo:
            self.undo()
