from contextlib import suppress
from datetime import datetime
from pathlib import Path

import click

from ocky import options
from ocky.errors import refusals_in
from ocky.link.user_files import send_file
from ocky.party import advice, device_file, guests, planner, vocabulary
from ocky.party.page import Page
from ocky.terminal import say, say_json, warn
from ocky.textfile import write_atomically
from ocky_core.errors import Refused
from ocky_core.text import quoted


def _time_of_day(ctx: click.Context, param: click.Parameter, text: str | None) -> datetime | None:
    if text is None:
        return None
    for form in ("%H:%M", "%I:%M%p", "%I%p"):
        with suppress(ValueError):
            return datetime.strptime(text.replace(" ", "").replace(".", ":"), form)
    raise click.BadParameter(f"{quoted(text)} is not a time such as 19:30 or 7.30pm")


@click.command()
@click.argument("guest_list", metavar="GUESTS.csv", type=options.PATH)
@click.option(
    "--minutes", type=click.IntRange(5, 720), required=True, metavar="N", help="How long to fill."
)
@click.option(
    "--at",
    "begins",
    callback=_time_of_day,
    metavar="TIME",
    help="When it begins, as in 19:30. Without it, the page counts from 0:00.",
)
@click.option(
    "--without",
    multiple=True,
    metavar="GAMES",
    help='Games or kinds to leave out for everyone, as in "snoop stakes".',
)
@click.option("--seed", type=int, default=0, metavar="N", help="Another number, another plan.")
@click.option(
    "--page",
    type=click.Path(path_type=Path, dir_okay=False, readable=False),
    metavar="FILE.html",
    help="Also write the host's page for printing.",
)
@options.encoding
@options.send
@options.port
@options.as_json
def command(
    guest_list: Path,
    minutes: int,
    begins: datetime | None,
    without: tuple[str, ...],
    seed: int,
    page: Path | None,
    encoding: str | None,
    send: bool,
    port: str | None,
    as_json: bool,
) -> None:
    """Plan an evening of games for 2 to 40 guests.

    The file's columns are name and, optionally, declines (cards, stakes, silly or game ids) and
    notes (teen, keen, sits-out). The same list, time and seed always give the same plan.
    """
    try:
        left_out = vocabulary.read_declines(" ".join(without))
    except Refused as refusal:
        raise click.BadParameter(str(refusal), param_hint="--without") from refusal
    if page and page.suffix.lower() not in (".html", ".htm"):
        raise click.BadParameter("give a name that ends in .html", param_hint="--page")
    invited, warnings = guests.read_guests(guest_list, encoding)
    with refusals_in(guest_list):
        programme = planner.plan(invited, minutes, seed, left_out)
    if as_json:
        for slot in programme.slots:
            say_json(programme.as_json(slot))
    else:
        say(Page(programme, begins).text())
    for warning in warnings + advice.shortfalls(programme):
        warn(warning)
    if page:
        write_atomically(page, Page(programme, begins).html().encode())
        warn(f"Wrote {page}")
    if send or port:
        send_file(port, "evening", device_file.encode(programme))
        warn('Sent. On the device, choose "The evening" from the menu.')
        warn('Any points there are kept. For another party, choose "Start afresh" in it.')
