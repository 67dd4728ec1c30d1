"""WAV files as the sensor would deliver them: 12-bit samples around 2048, at 8 kHz."""

import os
import struct
from array import array
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from ocky.errors import Problem
from ocky_common.knock.finder import RATE

MIDDLE = 2048
LOWEST_RATE, HIGHEST_RATE = 1_000, 768_000
VALUES_PER_READ = 1 << 16
# Recorders that write to a pipe cannot go back to fill in the length, and leave one this large.
UNKNOWN_LENGTH = 0x7FFF0000


def sensor_blocks(path: Path | str) -> Iterator["array[int]"]:
    """Streams a recording. Full scale in the file is full scale at the ADC."""
    try:
        with Path(path).open("rb") as file:
            _check_whole(path, file)
        with soundfile.SoundFile(os.fsencode(path) if os.name == "posix" else path) as recording:
            if not LOWEST_RATE <= recording.samplerate <= HIGHEST_RATE:
                raise Problem(
                    f"{path}: its rate of {recording.samplerate} Hz is outside"
                    f" {LOWEST_RATE} to {HIGHEST_RATE} Hz"
                )
            if not recording.frames:
                raise Problem(f"{path}: the recording is empty: it has a header but no sound")
            for wave in _resampled(recording):
                if len(wave):
                    yield to_counts(wave)
    except OSError as error:
        raise Problem(f"{path}: {error.strerror}") from None
    except soundfile.LibsndfileError as error:
        raise Problem(f"{path}: cannot be read as WAV audio: {error.error_string}") from None


def to_counts(wave: NDArray[np.floating]) -> "array[int]":
    """ADC readings for a wave that runs from -1 to 1."""
    counts = np.clip(np.rint(wave * MIDDLE) + MIDDLE, 0, 2 * MIDDLE - 1)
    return array("H", counts.astype(np.uint16).tobytes())


def _resampled(recording: soundfile.SoundFile) -> Iterator[NDArray[np.float32]]:
    resampler = soxr.ResampleStream(recording.samplerate, RATE, 1)
    frames = VALUES_PER_READ // recording.channels
    while len(block := recording.read(frames, "float32", always_2d=True)):
        # One wild value in a float file would otherwise poison the resampler.
        wave = np.clip(np.nan_to_num(block), -4, 4).mean(axis=1)
        yield wave if recording.samplerate == RATE else resampler.resample_chunk(wave)
    if recording.samplerate != RATE:
        yield resampler.resample_chunk(np.zeros(0, np.float32), last=True)


def _check_whole(path: Path | str, file: BinaryIO) -> None:
    """libsndfile reads a cut-off file without complaint, which would lose knocks in silence."""
    if not file.seekable():
        raise Problem(f"{path}: is a pipe; save the recording to a file first")
    size = file.seek(0, os.SEEK_END)
    if not size:
        raise Problem(f"{path}: the file is empty")
    file.seek(0)
    kind = file.read(4)
    if kind not in (b"RIFF", b"RIFX", b"RF64"):
        return
    long_length = 0
    file.seek(12)
    while len(header := file.read(8)) == 8:
        name, length = struct.unpack(">4sI" if kind == b"RIFX" else "<4sI", header)
        start = file.tell()
        if name == b"ds64":
            long_length = int.from_bytes(file.read(16)[8:], "little")
        elif name == b"data":
            held = size - start
            length = long_length or (length if length < UNKNOWN_LENGTH else held)
            if held < length:
                raise Problem(
                    f"{path}: the recording is cut off: it holds {held:,} of {length:,} bytes"
                )
            return
        file.seek(start + length + length % 2)
    raise Problem(f"{path}: the file is cut off, or is not WAV audio: it ends before any sound")
