"""Offers the lesson on an untaught device, without taking a key press from the game."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ocky_device.app import App

ROW = "Learn this table"


def mention(app: "App") -> None:
    """Once, as the device's first game of Twitch is begun."""
    if not (app.listener.taught() or app.settings.get("offered", False)):
        app.say(f"To hear knocks better: Menu, {ROW}")
        try:
            app.settings.set("offered", True)
        except OSError:
            pass  # it will be mentioned again


def rows(app: "App") -> "list[tuple[str, Callable[[], object]]]":
    return [] if app.listener.taught() else [(ROW, lambda: app.show("screens.learn.Learn"))]
