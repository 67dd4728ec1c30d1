from pathlib import Path

import click

from ocky import options
from ocky.terminal import say, warn
from ocky_common import VERSION
from ocky_common.boards import DEFAULT, PROFILES
from ocky_core.text import counted


@click.command()
@options.port
@click.option(
    "--board",
    type=click.Choice(list(PROFILES), case_sensitive=False),
    help=f"The display on the Pico. Without it the board keeps its own; a new one is {DEFAULT}.",
)
@click.option(
    "--drive",
    type=options.PATH,
    metavar="DIR",
    help="Where the board's RPI-RP2 drive is mounted, if it is not found by itself.",
)
@click.option(
    "--start-empty",
    is_flag=True,
    help="If the board's file system is damaged, copy it to this PC and make a new one.",
)
def command(port: str | None, board: str | None, drive: Path | None, start_empty: bool) -> None:
    """Put the firmware on a Pico or Pico W, keeping its saved games.

    Plug the board in first. If it has neither ocky nor MicroPython, hold its BOOTSEL button while
    you do.

    If an install is interrupted, run it again on the same PC.
    """
    from ocky.install.backups import DAMAGED_IMAGE
    from ocky.install.installer import install
    from ocky.install.usb import Usb

    done = install(Usb(port, drive), board, start_empty=start_empty)
    where = f"{done.port} ({PROFILES[done.board].title})"
    if done.changed:
        say(f"Installed ocky {VERSION} on {where}.")
    else:
        say(f"ocky is already up to date on {where}.")
    if done.changed and done.backup:
        say(f"Kept {counted(done.files, 'file')}. This PC has a copy in {done.backup}")
    if done.left_out and (done.left_out / DAMAGED_IMAGE).exists():
        warn(f"The damaged file system is in {done.left_out}")
    elif done.left_out:
        warn(
            "The board was played on after an install was cut short, and keeps those games. "
            f"To see the earlier ones: ocky sim --state {done.left_out}"
        )
    say("The board has restarted.")
