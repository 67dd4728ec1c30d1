"""The word list on the device: the owner's if a PC has sent one, or else the one shipped."""

import ocky_image

from ocky_core.parts.lexicon import Lexicon
from ocky_core.text import listing
from ocky_device.store import user_files
from ocky_device.widgets.dialogs import Confirm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ocky_device.app import App

SHIPPED = ocky_image.FILES["words.bin"]


def open_lexicon(disputed: bool = False) -> Lexicon:
    """With `disputed`, the disputed two-letter words count too. Its file stays open with it."""
    if user_files.has("words"):
        try:
            return _open(user_files.path("words"), disputed)
        except ValueError:
            pass  # damaged: use the shipped list, whose size the judge shows
    return Lexicon(lambda offset, count: SHIPPED[offset : offset + count], disputed)


def ask_to_allow(app: "App", unlisted: list[str], then: "Callable[[], object]") -> None:
    text = f"The word list lacks {listing(unlisted, 'and')}. Allow it if the table agrees."
    app.open(Confirm(app, "Allow", text, then))


def _open(path: str, disputed: bool) -> Lexicon:
    file = open(path, "rb")

    def read(offset: int, count: int) -> bytes:
        file.seek(offset)
        data: bytes = file.read(count)
        return data

    return Lexicon(read, disputed)
