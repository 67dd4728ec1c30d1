import click

from ocky import options


@click.command()
@options.port
@options.no_browser
def command(port: str | None, no_browser: bool) -> None:
    """Show the live scoreboard, large, in a browser."""
    from ocky.watch import serve

    serve(port, browser=not no_browser)
