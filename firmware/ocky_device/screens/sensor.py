"""The knock sensor's settings."""

from ocky_common.knock.profile import Profile
from ocky_core.errors import Illegal
from ocky_device.listener import SENSITIVITIES
from ocky_device.screens.learn import Learn, kept_tables
from ocky_device.screens.scope import Scope
from ocky_device.widgets.dialogs import Confirm
from ocky_device.widgets.keyboard import Keyboard
from ocky_device.widgets.menu import Menu, Row


class SensorSettings(Menu):
    def build(self) -> list[Row]:
        app = self.app
        detector = app.listener.detector
        self.heading = "Knock sensor"
        self.aside = "taught" if detector.profile.taught else "untaught"
        rows = [
            Row("Learn this table", lambda: app.open(Learn(app))),
            Row("Sensitivity", None, f"{detector.sensitivity} of {SENSITIVITIES}", self._adjust),
            Row("Live scope", lambda: app.open(Scope(app))),
        ]
        if detector.profile.taught or detector.profile.marks.others:
            text = "The sensor goes back to listening for any knock."
            ask = Confirm(app, "Forget", text, self._forget)
            rows.append(Row("Forget this table", lambda: app.open(ask)))
        tables = kept_tables(app)
        if any(tables.kept):
            place = tables.place_of(app.listener.taught())
            name = tables.name(place) if place >= 0 else ""
            rows.append(Row("Tables", lambda: app.open(TableList(app)), name))
        return rows

    def _adjust(self, step: int) -> None:
        level = (self.app.listener.detector.sensitivity - 1 + step) % SENSITIVITIES + 1
        self.app.listener.set_sensitivity(level)

    def _forget(self) -> None:
        tables = kept_tables(self.app)
        place = tables.place_of(self.app.listener.taught())
        self.app.listener.teach(Profile())
        if place >= 0:
            tables.put(place, [])
        self.refresh()


class TableList(Menu):
    VERB = "Use"

    def build(self) -> list[Row]:
        self.heading = "Tables"
        self._tables = kept_tables(self.app)
        self._places = [place for place, table in enumerate(self._tables.kept) if table]
        kept = [self._tables.kept[place] for place in self._places]
        return [self._row(name, text) for name, text in kept + [["Any table", ""]]]

    def _row(self, name: str, text: str) -> Row:
        def use() -> None:
            try:
                profile = Profile.from_text(text) if text else Profile()
            except ValueError:
                raise Illegal(f"{name} cannot be read: learn it again")
            self._tables.save()  # the one in use may not be among them on flash yet
            self.app.listener.teach(profile)
            self.app.back()

        return Row(name, use, "✓" if text == self.app.listener.taught() else "")

    def labels(self) -> dict[str, str]:
        labels = super().labels()
        if self.index < len(self._places):
            labels.update({"x": "Name", "y": "Learn"})
        return labels

    def on_x(self) -> None:
        tables, place = self._tables, self._places[self.index]

        def done(name: str) -> None:
            if name.lower() in [tables.name(at).lower() for at in self._places if at != place]:
                raise Illegal("another table has that name")
            tables.put(place, [name or tables.name(place), tables.kept[place][1]])
            self.app.back()

        self.app.open(Keyboard(self.app, "Name the table", done))

    def on_y(self) -> None:
        self.app.open(Learn(self.app, self._places[self.index]))
