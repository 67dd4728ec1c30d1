"""How well knocks are heard on tables, and under voices, that the model was not fitted to.

    python -m benchmarks.knock FOLDER [--fitted]

FOLDER holds knock/ and surfaces/. While changing the detector, use
--fitted, which leaves the held-out recordings and speakers unheard.
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.random import Generator

from ocky.knock.audio import to_counts
from ocky.knock.hearing import sounds, verdicts
from ocky_common.knock.detector import Detector
from ocky_common.knock.finder import RATE
from ocky_common.knock.learner import KNOCKS, Learner
from ocky_common.knock.marks import NEEDED
from ocky_common.knock.profile import Profile
from ocky_common.knock.shape import TONE
from ocky_common.knock.sound import Sound
from tools.knock import trials, voices
from tools.knock.compiled import speed_up
from tools.knock.recordings import HELD_OUT, TABLE_KINDS, Clip, Wave, load
from tools.knock.trials import MOMENT, NEAR, ORDINARY, spoken_over

LESSONS = 20  # on each table
MIXES = 4  # of each knock with a voice, untaught
UNDER = (None, 12, 6, 0)  # decibels from the knock's peak down to the voice's
COLUMNS = ("no voice", "12 dB under", "6 dB under", "as loud")
Teacher = Callable[[Iterator[Wave]], Profile | None]  # takes as many knocks as it needs


def judged(wave: Wave, profile: Profile | None = None) -> list[tuple[float, Sound]]:
    return list(sounds([to_counts(wave)], Detector(profile)))


def chimes(wave: Wave, profile: Profile | None = None) -> int:
    return sum(sound.knock for _, sound in judged(wave, profile))


def the_knock(trial: Wave, profile: Profile | None = None) -> Sound | None:
    """What is kept of a trial's knock, sure or possible."""
    near = [sound for at, sound in judged(trial, profile) if abs(at - MOMENT / RATE) <= NEAR]
    return max((each for each in near if each.sureness), key=lambda s: s.sureness, default=None)


def heard(trial: Wave, profile: Profile | None = None) -> bool:
    sound = the_knock(trial, profile)
    return bool(sound and sound.knock)


def taught(takes: Sequence[Wave]) -> Profile | None:
    """None if the lesson is refused."""
    learner = Learner()
    for take, wave in enumerate(takes):
        for _, sound in judged(wave):
            learner.add_knock(sound, take)
    return None if learner.flaw() else learner.profile()


def lesson(knocks: Iterator[Wave]) -> Profile | None:
    return taught([next(knocks) for _ in range(KNOCKS)])


def corrected(knocks: Iterator[Wave], count: int = NEEDED) -> Profile:
    """After the players have marked so many possible knocks as real."""
    profile = Profile()
    while len(profile.marks.knocks) < count and (knock := next(knocks, None)) is not None:
        sound = the_knock(knock, profile)
        if sound and sound.possible:
            profile.marks.add(sound.shape[:TONE], True)
    return profile


def share(hits: Sequence[object]) -> str:
    """And the number of trials."""
    count = sum(map(bool, hits))
    return f"{count / max(1, len(hits)):.1%}/{len(hits)}"


def row(title: str, *cells: str) -> None:
    print(f"{title:36}" + "".join(f"{cell:14}" for cell in cells), flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)


class Bench:
    def __init__(self, clips: Sequence[Clip], prompts: Sequence[Clip]) -> None:
        self.random: Generator = np.random.default_rng(0)
        self.others = [clip for clip in clips if not clip.knock]
        self.voices = trials.speakers([*clips, *prompts])
        self.talk = np.concatenate([voice[: 300 * RATE] for voice in self.voices]) * ORDINARY
        self.groups: dict[str, list[list[Wave]]] = {}
        surfaces = {clip.kind for clip in clips}
        for name, knocks in trials.tables(clips).items():
            self.groups.setdefault(name if name in surfaces else "doors", []).append(knocks)

    def spoken(self, knock: Wave, under: int | None) -> Wave:
        return knock if under is None else spoken_over(knock, self.voices, under, self.random)

    def untaught(self) -> None:
        heading("untaught, chimes", *COLUMNS, "possible", "and as loud")
        for name, tables in self.groups.items():
            knocks = [knock for table in tables for knock in table]
            kept = [
                [the_knock(self.spoken(each, under)) for each in knocks * (MIXES if at else 1)]
                for at, under in enumerate(UNDER)
            ]
            sure = [share([sound and sound.knock for sound in found]) for found in kept]
            row(f"{name} ({len(tables)})", *sure, share(kept[0]), share(kept[-1]))
        fired = [(clip.kind, chimes(clip.wave)) for clip in self.others]
        said = list(verdicts([to_counts(self.talk)], Detector()))
        minutes = len(self.talk) / RATE / 60
        heading("untaught, other sounds", "")
        row("all that chime", share([count for _, count in fired]))
        row("cards, chips, dice and speech", share([n for kind, n in fired if kind in TABLE_KINDS]))
        for name, count in (
            ("chimes", sum(not each.reason for each in said)),
            ("possible", sum(each.possible for each in said)),
        ):
            row(
                f"talk: {name}",
                f"{count} in {minutes:.1f} minutes ({count / minutes:.1f} a minute)",
            )

    def after(self, name: str, tables: Sequence[Sequence[Wave]], teacher: Teacher) -> None:
        """Each lesson is tried on the knocks that it did not use. If refused, it is untaught."""
        hits: list[list[bool]] = [[] for _ in UNDER]
        fired, learnt = [], []
        for table in [each for each in tables if len(each) > KNOCKS + 2] * LESSONS:
            knocks = (table[at] for at in self.random.permutation(len(table)))
            profile = teacher(knocks)
            learnt.append(profile and profile.taught)
            for knock in knocks:
                for found, under in zip(hits, UNDER, strict=True):
                    found.append(heard(self.spoken(knock, under), profile))
            fired += [chimes(clip.wave, profile) for clip in self.others]
        row(name, *map(share, hits), share(fired), share(learnt))

    def lessons(self) -> None:
        heading("taught five knocks, chimes", *COLUMNS, "other sounds", "learnt")
        for name, tables in self.groups.items():
            self.after(name, tables, lesson)

    def quietly(self, name: str, peak: float) -> None:
        """A quiet table lets far more of the other sounds through its least peak."""
        heading(f"{name}, as quiet as recorded", *COLUMNS, "other sounds", "learnt")
        tables = [[knock * peak / ORDINARY for knock in table] for table in self.groups[name]]
        self.after("five knocks", tables, lesson)

    def corrections(self, name: str) -> None:
        strays = [sound for _, sound in judged(self.talk[: 120 * RATE]) if sound.possible]

        def one_wrong(knocks: Iterator[Wave], was_knock: bool) -> Profile:
            profile = corrected(knocks)
            wrong = strays[self.random.integers(len(strays))] if was_knock else None
            while wrong is None:
                wrong = the_knock(next(knocks), profile)
            profile.marks.add(wrong.shape[:TONE], was_knock)
            return profile

        heading(f"{name}, after corrections", *COLUMNS, "other sounds", "learnt")
        teachers: dict[str, Teacher] = {
            "three": corrected,
            "three, each spoken over": lambda knocks: corrected(self.spoken(k, 6) for k in knocks),
            "three, and talk marked as a knock": lambda knocks: one_wrong(knocks, True),
            "three, and a knock marked as none": lambda knocks: one_wrong(knocks, False),
        }
        for label, teacher in teachers.items():
            self.after(label, self.groups[name], teacher)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--fitted", action="store_true")
    args = parser.parse_args()
    speed_up()
    clips, prompts = (
        [clip for clip in each if (clip.part != HELD_OUT) == args.fitted]
        for each in (load(args.folder), voices.prompts())
    )
    bench = Bench(clips, prompts)
    bench.untaught()
    bench.lessons()
    if not args.fitted:
        bench.corrections("marble")
        peaks = [np.abs(clip.wave).max() for clip in clips if clip.kind == "marble"]
        bench.quietly("marble", float(np.median(peaks)))


if __name__ == "__main__":
    main()
