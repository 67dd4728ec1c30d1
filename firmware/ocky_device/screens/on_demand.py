"""Screens that most games never open. Each is imported late, to leave its heap to the game."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.options import Option
    from ocky_device.app import App


def open_evening(app: "App") -> None:
    from ocky_device.screens.evening.overview import Evening  # only a party needs it

    app.open(Evening(app))


def note_evening_names(app: "App") -> None:
    from ocky_device.screens.evening.carrying import note_names  # only a party needs it

    note_names(app.store)


def open_settings(app: "App") -> None:
    from ocky_device.screens.settings import Settings  # it brings the lesson and the scope

    app.open(Settings(app))


def open_lesson(app: "App") -> None:
    from ocky_device.screens.learn import Learn  # a table is learnt once

    app.open(Learn(app))


def open_result_code(app: "App", onward: str = "") -> None:
    from ocky_device.screens.result_code import ResultCode  # it brings the QR encoder

    app.open(ResultCode(app, onward))


def open_self_test(app: "App") -> None:
    from ocky_device.screens.selftest import SelfTest  # only `ocky doctor` asks for it

    app.open(SelfTest(app))


def open_option_list(app: "App", options: dict[str, str], option: "Option") -> None:
    from ocky_device.screens.option_list import OptionList  # only a tally's set-up has lists

    app.open(OptionList(app, options, option))
