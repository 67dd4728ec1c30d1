"""Tables too wide for the terminal, and progress bars, drawn by rich for `ocky.terminal`."""

from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from rich.text import Text


def folded_table(columns: list[str], rows: list[list[str]], title: str) -> str:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for name in columns:
        heading = Text(name.removeprefix(">"))
        table.add_column(heading, justify="right" if name[:1] == ">" else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(Text, row))
    console = Console(highlight=False)
    with console.capture() as drawn:
        if title:
            console.print(Text(title, style="bold"))
        console.print(table)
    return "\n".join(line.rstrip(" ") for line in drawn.get().split("\n"))


def progress_bars() -> Progress:
    console = Console(stderr=True)
    return Progress(console=console, transient=True, disable=not console.is_terminal)
