"""A backup or shared play: lists of players, games and locations, to which plays refer."""

import re
from collections import Counter
from contextlib import suppress
from typing import Any

from ocky.formats.json_fields import Fields, flag, number, objects, text
from ocky.formats.plays import FROM_BG_STATS, MODIFIED, BadPlay, LeftOut, Play, Seat, told_apart
from ocky_core.text import quoted
from ocky_stats.bgstats import UNDATED

# To the minute, and without the midnight that stands for no time.
PLAY_DATE = re.compile(r"(\d{4}-\d\d-\d\d)(?:[ T]00:00:00|[ T](\d\d:\d\d):\d\d)")
UNNAMED = re.compile(r"Tally(, lowest wins|, together)?")  # as ocky's export calls one


class Backup:
    def __init__(self, document: Fields) -> None:
        self.games, self.places, people = (
            {text(one, "id"): one for one in objects(document, key)}
            for key in ("games", "locations", "players")
        )
        seated = set()
        for play in document["plays"]:
            with suppress(BadPlay):
                scores = objects(play, "playerScores")
                if not flag(play, "ignored"):
                    seated |= {text(one, "playerRefId") for one in scores}
        # Oldest first, so that a namesake who joins later changes nobody else's name.
        order = sorted(seated & set(people), key=lambda one: (len(one), one))
        self.names, self.doubts = told_apart((one, text(people[one], "name")) for one in order)

    def describe(self, play: object) -> list[str]:
        return [text(self.games.get(text(play, "gameRefId")), "name"), text(play, "playDate")[:16]]

    def play(self, play: Any) -> Play:
        scores = objects(play, "playerScores")
        if flag(play, "ignored"):
            raise LeftOut("ignored")
        game = self.games.get(text(play, "gameRefId"))
        if game is None:
            raise BadPlay(f"its game, {quoted(text(play, 'gameRefId'))}, is not in the file")
        seats = [self._seat(one) for one in scores]
        teams = [text(one, "team") for one in scores] if flag(play, "usesTeams") else []
        sizes = Counter(teams)
        for seat, team in zip(seats, teams, strict=False):
            if team and sizes[team] > 1:
                seat.team = f"Team {int(team) + 1 if re.fullmatch('[0-9]{1,3}', team) else team}"
        for seat, given in zip(seats, scores, strict=True):
            seat.team = text(given, "teamName") or seat.team
        name, uuid, note = text(game, "name"), text(play, "uuid"), text(play, "comments")
        date = text(play, "playDate")
        if parts := PLAY_DATE.fullmatch(date):
            date = " ".join(filter(None, parts.groups()))
        about = {
            "id": uuid and FROM_BG_STATS + uuid.lower()[:40],
            "date": "" if note.endswith(UNDATED) else date,
            "place": text(self.places.get(text(play, "locationRefId")), "name"),
            "note": note.removesuffix(UNDATED),
            "bgg": str(number(game, "bggId") or ""),
            "duration": str(number(play, "durationMin") or ""),
            MODIFIED: text(play, "modificationDate"),
        }
        one_team = len(sizes) == 1 and len(seats) > 1 and "" not in sizes
        return Play(
            "" if UNNAMED.fullmatch(name) else name,
            seats,
            about,
            lowest_wins=not (flag(game, "highestWins", True) or flag(game, "noPoints")),
            by_score=not flag(play, "manualWinner"),
            scored=flag(play, "scored", True),
            together=one_team or (flag(game, "cooperative") and len(set(teams) - {""}) <= 1),
        )

    def _seat(self, given: Fields) -> Seat:
        person = text(given, "playerRefId")
        if person not in self.names:
            raise BadPlay(f"its player {quoted(person)} is not in the file")
        won, rank, left = flag(given, "winner"), number(given, "rank"), flag(given, "left")
        return Seat(self.names[person], text(given, "score"), won, rank, left=left)
