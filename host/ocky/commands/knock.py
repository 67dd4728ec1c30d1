from pathlib import Path

import click

from ocky import options
from ocky.errors import Problem
from ocky.knock import audio, hearing, plot, profiles, recording
from ocky.terminal import say, say_json, warn
from ocky_common.knock.detector import Detector

MOST_PLOTTED = 12
# The flags that each way of working takes.
TAKES = {
    "--record": {"--seconds", "--port"},
    "--learn": {"--save", "--play"},
    "listening to files": {"--profile", "--encoding", "--sensitivity", "--plot", "--why"},
}


@click.command()
@click.argument("files", nargs=-1, metavar="FILE.wav...")
@click.option("--profile", type=options.PATH, metavar="PROFILE", help="Listen for a learnt table.")
@click.option(
    "--sensitivity", type=click.IntRange(1, 5), metavar="N", help="5 hears the softest. Default 3."
)
@click.option("--why", is_flag=True, help="Also list each refused sound, with the reason.")
@click.option(
    "--plot", type=options.PATH, metavar="FILE.png", help="Draw the signal and the verdicts."
)
@click.option("--learn", is_flag=True, help="Learn a table from about five knocks in the files.")
@click.option(
    "--save", type=options.PATH, metavar="PROFILE", help="Where --learn puts the profile."
)
@click.option(
    "--play", multiple=True, metavar="FILE.wav", help="Card play for --learn to refuse. Repeatable."
)
@click.option("--record", type=options.PATH, metavar="FILE.wav", help="Record the device's sensor.")
@click.option(
    "--seconds", type=click.IntRange(1, 3600), metavar="N", help="How long to record. Default 10."
)
@options.encoding
@options.port
@options.as_json
def command(
    files: tuple[str, ...],
    profile: Path | None,
    sensitivity: int | None,
    why: bool,
    plot: Path | None,
    learn: bool,
    save: Path | None,
    play: tuple[str, ...],
    record: Path | None,
    seconds: int | None,
    encoding: str | None,
    port: str | None,
    as_json: bool,
) -> None:
    """Find the knocks in recordings.

    \b
      ocky knock table.wav --why --plot table.png
      ocky knock --learn five-knocks.wav --save kitchen.txt
      ocky knock --record table.wav --seconds 20
    """
    mode = "--record" if record else "--learn" if learn else "listening to files"
    given = click.get_current_context().params
    for owner, flags in TAKES.items():
        for flag in sorted(flags):
            if owner != mode and given[flag.removeprefix("--")]:
                raise click.UsageError(f"{flag} is for {owner}.")
    if record:
        if files or learn:
            raise click.UsageError("--record works alone. Use the recording in a second command.")
        _record(record, seconds or 10, port, as_json)
    elif not files:
        raise click.UsageError("Give at least one FILE.wav.")
    elif learn:
        if not save:
            raise click.UsageError("--learn needs --save PROFILE.")
        _learn(files, play, save, as_json)
    elif plot and len(files) > MOST_PLOTTED:
        raise click.UsageError(f"--plot draws at most {MOST_PLOTTED} files.")
    else:
        _listen(files, profile, encoding, sensitivity or 3, plot, why, as_json)


def _listen(
    files: tuple[str, ...],
    profile_path: Path | None,
    encoding: str | None,
    sensitivity: int,
    picture: Path | None,
    why: bool,
    as_json: bool,
) -> None:
    if picture:
        plot.check_name(picture)
    profile = profiles.load(profile_path, encoding) if profile_path else None
    traces = []
    for file in files:
        detector = Detector(profile, sensitivity)
        trace = plot.Trace(file, detector.threshold())
        blocks = audio.sensor_blocks(file)
        try:
            heard = hearing.verdicts(trace.follow(blocks) if picture else blocks, detector)
            trace.verdicts = [each for each in heard if each.sure_or_possible or why or picture]
        except Problem as problem:
            warn(problem)
            continue
        _show(file, trace.verdicts, why, as_json)
        traces.append(trace)
    if picture and traces:
        plot.draw(traces, picture)
    if len(traces) < len(files):
        raise click.exceptions.Exit(1)


def _show(file: str, verdicts: list[hearing.Verdict], why: bool, as_json: bool) -> None:
    knocks = [round(each.seconds, 3) for each in verdicts if not each.reason]
    possible = [round(each.seconds, 3) for each in verdicts if each.possible]
    if as_json:
        result: dict[str, object] = {"file": file, "knocks": knocks, "possible": possible}
        if why:
            result["refused"] = [
                {"at": round(each.seconds, 3), "reason": each.reason, "peak": each.peak}
                for each in verdicts
                if each.reason
            ]
        say_json(result)
        return
    say(f"{file}: {_knocks(len(knocks))}" + f", {len(possible)} possible" * bool(possible))
    for each in verdicts:
        if why or each.sure_or_possible:
            verdict = "possible, but " * each.possible + (each.reason or "KNOCK")
            say(f"{each.seconds:10.3f} s  peak {each.peak:4}  {verdict}")


def _learn(files: tuple[str, ...], play: tuple[str, ...], save: Path, as_json: bool) -> None:
    profile, knocks = profiles.learn(files, play)
    profiles.save(profile, save)
    if knocks < 5:
        warn(f"Only {_knocks(knocks)} to learn from. Five give a surer profile.")
    for doubt in profiles.doubts(profile, files, play):
        warn(doubt)
    if as_json:
        say_json({"profile": str(save), "learnt_from": knocks})
    else:
        say(f"Learnt the table from {_knocks(knocks)}. Use it with --profile {save}")


def _record(path: Path, seconds: int, port: str | None, as_json: bool) -> None:
    length = recording.record(path, seconds, port)
    if as_json:
        say_json({"file": str(path), "seconds": length})
    else:
        say(f"Recorded {length:g} s of the sensor in {path}")


def _knocks(count: int) -> str:
    return f"{count or 'no'} knock{'' if count == 1 else 's'}"
