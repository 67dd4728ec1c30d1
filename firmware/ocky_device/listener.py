"""Feeds the sensor's samples to the detector, keeping out the device's own noises."""

from time import ticks_add, ticks_diff, ticks_ms

from ocky_device.drivers.sensor import RATE, RING, RUN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ocky_common.knock.detector import Detector
    from ocky_common.knock.evidence import Evidence, Heard
    from ocky_common.knock.profile import Profile
    from ocky_common.knock.sound import Sound
    from ocky_device.board import Board
    from ocky_device.store.prefs import Prefs

PER_MS = RATE // 1000
SAFE_BACKLOG = RING - 32 * PER_MS  # older samples could be overwritten while being read
SETTLE_MS = 20  # the first samples do not follow on from the last that the detector had
BEFORE_CLICK_MS = 25  # a finger lands on a key a little before its contacts close
AFTER_CLICK_MS = 40  # what rings on after this is no new sound to the ear
SENSITIVITIES = 5
OFF = "off"  # the fault of a sensor that gives nothing at all, as a microphone may
OFF_MS, FAULT_MS = 500, 2000  # by when each is noticed


def trouble(fault: str) -> str:
    return "It is not listening." if fault == OFF else f"The sensor is {fault}."


class Listener:
    def __init__(self, board: "Board", settings: "Prefs", heard: "Callable[[Sound], None]"):
        self.sensor = board.sensor
        self.on = False
        self.lost = 0  # samples overwritten before they were read
        self._heard = heard
        self._settings = settings
        self._read = 0
        self._clicks: list[int] = []
        self._fault = ""
        self._polled_at = ticks_ms()
        self._whole_hand = False
        self._evidence: Evidence | None = None
        self.due_at: int | None = None  # when the next verdict can be had, if a sound has begun
        self._detector: Detector | None = None

    def forget(self, new_hand: bool = False) -> None:
        self._evidence, self._whole_hand = None, new_hand

    def release(self) -> None:
        """Gives the detector's heap back, for a game that does not listen."""
        self.forget()
        self._detector = None

    @property
    def evidence(self) -> "Evidence":
        if self._evidence is None:
            from ocky_common.knock import evidence  # only Twitch listens

            self._evidence = evidence.Evidence(self._whole_hand)
        return self._evidence

    @property
    def detector(self) -> "Detector":
        if self._detector is None:
            from ocky_common.knock import detector  # only Twitch listens

            self._detector = made = detector.Detector(None, self._settings.get("sensitivity", 3))
            try:
                made.profile = made.profile.from_text(self._settings.get("table", ""))
            except ValueError:
                pass  # it listens untaught
        return self._detector

    def knocks(self) -> int:
        return self._evidence.knocks if self._evidence else 0

    def taught(self) -> str:
        """The text of the profile in use, or "" if it knows no table."""
        text: str = self._settings.get("table", "")
        return text if self.detector.profile.taught else ""

    def fault(self) -> str:
        """Gives "missing", "stuck", "off" or ""."""
        return self._fault

    def correct(self, heard: "Heard") -> None:
        """Turns a knock into none, or the reverse, and learns from that."""
        profile = self.detector.profile
        self.evidence.correct(heard)
        profile.marks.remove(heard.tone)
        if heard.corrected:
            profile.marks.add(heard.tone, heard.knock)
        self.teach(profile)

    def teach(self, profile: "Profile") -> None:
        self._settings.set("table", profile.to_text())
        self.detector.profile = profile

    def set_sensitivity(self, level: int) -> None:
        self.detector.sensitivity = level
        self._settings.set("sensitivity", level)

    def switch(self, on: bool) -> None:
        if on and not self.on:
            self.detector.mute(SETTLE_MS * PER_MS)
            self.sensor.start()
            self._read = 0
            before, self._polled_at = self._polled_at, ticks_ms()
            if self.evidence.now:
                away = abs(ticks_diff(self._polled_at, before))
                self.evidence.pass_time(away, away)
        elif self.on and not on:
            self.sensor.stop()
            self.due_at, self._fault, self._clicks = None, "", []
        self.on = on

    def poll(self, now: int) -> None:
        passed, self._polled_at = max(0, ticks_diff(now, self._polled_at)), now
        self.evidence.pass_time(passed)
        while self._clicks:
            ago = ticks_diff(now, self._clicks.pop(0))
            self._feed(ago + BEFORE_CLICK_MS)
            # The detector may be past the click already. A knock from before it is still judged.
            past = self._read - self.sensor.taken() + (ago + BEFORE_CLICK_MS) * PER_MS
            past = max(0, past)
            self.detector.mute(max(0, (BEFORE_CLICK_MS + AFTER_CLICK_MS) * PER_MS - past), past)
        self._feed(0)
        if not self.on:
            return
        detector = self.detector
        due = detector.due_in()
        self.due_at = ticks_add(now, (due + PER_MS - 1) // PER_MS) if due else None
        if self._read >= SETTLE_MS * PER_MS:
            self._fault = OFF if detector.silent() else detector.fault()
        if self._fault:
            self.evidence.pass_time(0, passed + (OFF_MS if self._fault == OFF else FAULT_MS))
        if self.sensor.taken() == RUN:
            self.on = False
            self.switch(True)

    def _feed(self, leave_ms: int) -> None:
        """Judges all that has arrived but the last `leave_ms`."""
        sensor, detector = self.sensor, self.detector
        taken = sensor.taken()
        if taken - self._read > SAFE_BACKLOG:
            lost = taken - self._read - SAFE_BACKLOG
            self.lost += lost
            self._read += lost
            detector.mute(10 * PER_MS)  # the gap would sound like a blow
            self.evidence.pass_time(0, (lost + SAFE_BACKLOG) // PER_MS)
        stop = taken - leave_ms * PER_MS
        while self._read < stop and self.on:
            start = self._read % RING
            count = min(stop - self._read, RING - start)
            start += sensor.first
            self._read += detector.feed(sensor.samples, start, start + count) - start
            sound = detector.take()
            if sound and detector.fault() != "missing":  # a floating pin hears things
                evidence = self.evidence
                evidence.add(sound, evidence.now - (taken - self._read + sound.age) // PER_MS)
                self._heard(sound)

    def click(self, when: int) -> None:
        """One of the device's own keys moved then."""
        if self.on:
            self._clicks.append(when)

    def hush(self, ms: int) -> None:
        """Ignores what has not been judged yet, and the next `ms`."""
        self.detector.mute(min(RING, self.sensor.taken() - self._read) + ms * PER_MS)
