"""People talking, and which of them are kept out of the fitting."""

import io
import subprocess
from pathlib import Path

import numpy as np
import soundfile
import soxr

from ocky_common.knock.finder import RATE
from tools.knock.recordings import FOLDS, HELD_OUT, Clip, Wave, at_peak

PROMPTS = Path("/usr/share/asterisk/sounds")
# A folder of telephone prompts, its part, speaker and licence, and Debian's package.
SPEAKERS = (
    ("en_US_f_Allison", 0, "Allison Smith", "CC-BY-SA-3.0", "asterisk-core-sounds-en-wav"),
    ("es_MX_f_Allison", 0, "Allison Smith", "CC-BY-SA-3.0", "asterisk-core-sounds-es-wav"),
    ("it_IT_m_Carlo", 1, "Carlo Flora", "CC-BY-3.0", "asterisk-core-sounds-it-wav"),
    (
        "it_IT_f_Menardi",
        2,
        "Marco Menardi and Paola Dal Zot",
        "CC-BY-SA-3.0",
        "asterisk-prompt-it-menardi-wav",
    ),
    ("fr_CA_f_June", HELD_OUT, "June Wallack", "CC-BY-SA-3.0", "asterisk-core-sounds-fr-wav"),
    ("ru_RU_f_IvrvoiceRU", HELD_OUT, "Maxim Topal", "CC-BY-3.0", "asterisk-core-sounds-ru-wav"),
)
NOT_SPEECH = ("beep", "tone", "monkeys", "confbridge-join.", "confbridge-leave.")
CALLS = ("Ocky-Knocky!", "Ocky knocky, ocky knocky", "Pick up two. Take that, Bob! Got to go back")
ACCENTS = ("en-gb", "en-us", "en-gb-scotland", "en-029")
TIMBRES = ("m1", "m2", "m3", "m4", "m7", "f1", "f2", "f3", "f4", "f5", "klatt", "klatt3")


def prompts() -> list[Clip]:
    clips = []
    for folder, part, speaker, licence, package in SPEAKERS:
        paths = sorted((PROMPTS / folder).glob("*.wav"))
        if not paths:
            raise SystemExit(f"{PROMPTS / folder} has no speech: install Debian's {package}")
        for path in paths:
            wave = soundfile.read(path)[0]
            if len(wave) > RATE and not any(word in path.name for word in NOT_SPEECH):
                clips.append(Clip("speech", False, wave, speaker, part, speaker, licence, package))
    return clips


def calls() -> list[Clip]:
    """The game's own words, spoken by eSpeak NG, which claims no rights in what it says."""
    clips = []
    for number, timbre in enumerate(TIMBRES):
        for pitch, accent in zip((25, 45, 65, 90), ACCENTS, strict=True):
            voice = "-v", f"{accent}+{timbre}", "-p", str(pitch), "-s", str(140 + pitch)
            said = subprocess.check_output(["espeak-ng", "--stdout", *voice, ". ".join(CALLS)])
            wave, rate = soundfile.read(io.BytesIO(said))
            wave = soxr.resample(wave, rate, RATE)
            clips.append(Clip("speech", False, wave, "eSpeak NG", number % FOLDS, "", "CC0", ""))
    return clips


def without_pauses(wave: Wave) -> Wave:
    """With a peak of 1, and every stretch of over 80 ms that is 26 dB under that cut out."""
    wave = at_peak(wave, 1)
    near = np.convolve(np.abs(wave) > 0.05, np.ones(RATE * 80 // 1000), "full")
    talking: Wave = wave[near[RATE * 40 // 1000 :][: len(wave)] > 0]
    return talking
