"""The words that head a column or label a row, however they are spelt: GameID, game_id, Game #.

Each suggests a role, or one of these, which the guess settles once it knows the layout: a `counter`
or `label` numbers or names the rows without saying what they are, a `seat` is one of a row's
several names (Player 1, Loser, 2nd), and a `table` or `time` may group the rows.
"""

import re
from functools import lru_cache

from ocky.formats.sheet.cells import ORDINALS

_NO = r"( ?(no|nr|num|number|id|index|idx|code|key|uuid))"
_ROUND = (
    r"(round|rnd|rd|hand|deal|turn|leg|frame|hole|trick|inning|runde|manche|tour|donne|ronda|mano"
    r"|turno|giro|rodada|ronde|runda|kierros|kolo|раунд)s?"
)
_GAME = r"((board ?)?game|match|play|spiel|partie|jeu|juego|partida|gioco|partita|jogo|spel|игра)"
_PLAYER = r"(player|person|participant|user|golfer|spieler|joueur|jugador|giocatore|speler|игрок)"
_SCORE = (
    r"(scores?|points?|pts|vps?|victory ?points?"
    r"|punkte|puntos|punti|pontos|punten|poäng|poeng|очки)"
)
_TOTAL = (
    r"(totals?|tot|sum|summe|summa|suma|soma|somme|gesamt|totaal|totale|totalt|totaux|razem|итого"
    r"|σ|gesamtpunkte|endstand|cumulative|running|overall)"
)
_ORDINAL = rf"(\d\d? (st|nd|rd|th)|{'|'.join(ORDINALS)}|runner up|last)( place)?"
_MEASURE = (
    r"minutes?|mins|minuten|minutos|hours?|hrs|seconds|secs|duration|dauer|durée|duración|length"
    r"|time|playtime|par|yards?|yds|yardage|metres|meters|distance|handicap|hcp|index|count|id"
    r"|diff|difference|differential|margin|spread|average|avg|mean|median|rating|elo|weight"
    r"|bids?|tricks|bags|cards|players|rounds|turns|hands|games|plays|wins|losses|played|seat|order"
    r"|dealer|trumps?|stakes?|pot|cost|price|target|bonus|level|difficulty|complexity|percent|rate"
    r"|colou?r|faction|bingos|multiplier|streak|generations|age|version|size|number|phase"
    r"|lead|gap|combined|delta|temperature|metros|distanz|attendance|prize"
)
_PATTERNS = {
    "round": rf"{_ROUND}{_NO}?",
    "counter": r"no|nr|num|number|index|idx|row|id|s no|unnamed \d+|",
    "label": r"category|categories|item|scoring|kategorie|catégorie|categoría",
    "game": rf"{_GAME}{_NO}|(no|nr|num|id) {_GAME}|uuid",
    "title": rf"({_GAME} ?(name|title|played|type)?|title|name of (the )?game|what .*play(ed)?)",
    "group": r"(week|wk|night|game night|evening|session|meeting|event|season|month|year|day"
    rf"|weekday|match ?day|tournament|jahr|woche|spieltag|année|año){_NO}?",
    "table": rf"(table|tisch|pod|group){_NO}?",
    "date": r"((game|play|match|start|session) ?)?(date|datum|fecha|data|dato|дата)"
    r"( ?(played|time|of play|[dmy ]+))?|when|timestamp|(played|created) (on|at)",
    "time": r"(start )?time|start|uhrzeit",
    "location": r"location( name)?|venue|where|host|course( name)?|ort|lieu|lugar|luogo|место",
    "note": r"(game )?(notes?|comments?|remarks?)|notiz(en)?|bemerkung(en)?|kommentar|notas",
    "bgg": r"bgg( ?id)?",
    "minutes": r"minutes|mins|minuten|minutos|(duration|length) ?min(utes|s)?",
    "name": rf"{_PLAYER}( ?(name|(ref ?)?id))?|(first |full |nick ?)?name|who|nom|nombre|naam|имя",
    "names": rf"{_PLAYER}s|(player )?names|who played|(other players|opponents|others)",
    "team": r"(team|side|partnership|équipe|equipo|mannschaft)s?( ?(name|no|id))?",
    "score": rf"((player|round|hand|turn|game) )?{_SCORE}( {_SCORE}| scored)?|strokes"
    r"|round (delta|total)",
    "total": rf"((grand|sub|final|running|game|player) ?)?{_TOTAL}( ?{_SCORE})?"
    rf"|(final|end) ?{_SCORE}|final|{_SCORE} ?{_TOTAL}",
    "place": r"((final|finish|finishing|player) )?(place|placing|placement|rank|ranking|position"
    r"|pos|standing)|finish|platz|platzierung|rang|puesto|posición",
    "winner": r"(is |game |player )?(winners?|won|win)( name| s)?|won by|who won|victor|result"
    r"|outcome|w l( [dt])?|win loss|won lost|sieger|gewinner|gewonnen|gagnant|vainqueur|ganador"
    r"|vincitore|winnaar|победитель",
    "seat": rf"((team|t) (\d|[ab]) )?({_PLAYER}|p|name|team) (\d\d?|[a-h]|one|two|three|four)"
    rf"( name)?|(losers?|opponent|home|away|white|black)( {_PLAYER}| team| name)?|{_ORDINAL}"
    r"|(winner|loser) \d|winning team|losing team",
    "skip": rf"{_MEASURE}|si|out|in|(front|back)( 9| nine)?|net|gross"
    rf"|(no|num|number|n|nb|total)( of)? ({_MEASURE})"
    rf"|(winning|winner|winner s|losing|loser|high|highest|top|best|low|lowest|max|min) {_SCORE}",
}
ROLES = {role: re.compile(pattern) for role, pattern in _PATTERNS.items()}
# Over a column of numbers, these are people.
ALSO_NAMES = ("soma", "suma", "tot", "victor", "si", "data", "win", "won", "mano", "host")
SURNAMES = ("price", "pot", "rate", "level", "size", "par", "seat", "cost", "age", "in", "si")
# What may stand beside a player's name in a heading, as in "Ann total" and "bid_Ann".
OWNED = ("score", "total", "place", "winner", "team", "skip")

# Labels of rows that are never rounds, and of those that are not unless they name a role of points.
SUMMARY = re.compile(
    r"mean( scores?)?|(average|avg|median"
    r"|durchschnitt|schnitt|moyenne|promedio|ø)( .*)?|.* (average|avg)"
    r"|std ?(dev)?|standard deviation|behind( .*)?|.* behind|diff(erence)?|margin|dealer|time"
    r"|(to |over |vs )?par|yards|yardage|(total |games |rounds |hands )(wins|won|played|games)"
    r"|played|win (percent|rate)|percent"
)
LIKELY_SUMMARY = re.compile(
    r"(max(imum)?|min(imum)?|best|worst|high(est)?|low(est)?)( (score|round|hand|game)s?)?"
    r"|wins|losses|count|games|plays"
    r"|lead|leader|ahead|gap|to go|left|remaining|needed|range"
)
STANDINGS = re.compile(
    r"wins|losses|played|plays|games( .*)?|(average|avg)( .*)?|win (percent|rate)"
)
SCORE_WORDS = re.compile(r"\b(scores?|points?|pts|vps?|total|goals|punkte)\b")
FILLERS = re.compile(r"\b(player|p|team|t|name|place|final|s)\b")
SAME = {"winning": "winner", "winners": "winner", "losing": "loser", "losers": "loser"}
SAME |= {"w": "winner", "l": "loser", "opp": "opponent"}
WORD = re.compile(r"[A-Z]{2,}(?![^\W\d_A-Z])|[^\W\d_][^\W\d_A-Z]*|\d+|[#%№]")
SIGNS = {"#": "no", "№": "no", "nº": "no", "%": "percent"}


@lru_cache(4096)
def phrase(text: str) -> str:
    """The words in lower case, with one space between."""
    words = WORD.findall(
        text.replace("°", "º").lower() if text.isupper() else text.replace("°", "º")
    )
    return " ".join(SIGNS.get(word.lower(), word.lower()) for word in words)


@lru_cache(4096)
def role_of(text: str) -> str:
    words = phrase(re.sub(r"(?<=\w) ?[(\[].*[)\]]", "", text))
    if text and not words:
        return ""
    return next((role for role, pattern in ROLES.items() if pattern.fullmatch(words)), "")


@lru_cache(4096)
def says_total(text: str) -> bool:
    return role_of(text) == "total"


@lru_cache(4096)
def is_about_games(label: str) -> bool:
    """Whether a row of a log sums up the others: "2020 total", "Wins", "Points per game"."""
    words = phrase(label)
    named = any(known.fullmatch(words) for known in (SUMMARY, LIKELY_SUMMARY))
    sums = re.search(rf"(^| )({_TOTAL}|wins|per game)$|^{_TOTAL} (\d|for )", words)
    return named or bool(sums) or role_of(label) in ("total", "winner", "place")


@lru_cache(4096)
def is_summary(label: str) -> bool:
    return says_total(label) or SUMMARY.fullmatch(phrase(label)) is not None


def owner_and_role(heading: str) -> tuple[str, str]:
    """("Ann", "total") for "Ann's total" or "total_Ann"."""
    words = list(WORD.finditer(heading))[:8]
    cuts = [(heading[: word.start()], heading[word.start() :]) for word in words[1:]]
    for owner, rest in cuts + [(after, before) for before, after in reversed(cuts)]:
        role = role_of(rest)
        measure = role in ("time", "names", "minutes")
        if measure or phrase(rest) in ("rounds", "id", "no"):
            role = "skip"
        if role in OWNED and not (phrase(rest) in SURNAMES and heading.istitle()):
            return re.sub(r"['’]s$", "", owner.strip(" _-:.()")), role
    return heading, ""


def halves(heading: str) -> list[tuple[str, str]]:
    """Each way in which it could be a name and something of theirs, in either order."""
    words = phrase(heading).split()[:8]
    cuts = [(" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words))]
    return [cut for cut in cuts + [cut[::-1] for cut in cuts] if len(cut[1]) > 2]


@lru_cache(4096)
def side_tag(heading: str) -> str:
    """What one side's headings share: "2" for "Player 2" and "P2 score"."""
    words = FILLERS.sub("", SCORE_WORDS.sub("", phrase(heading))).split()
    return " ".join(SAME.get(word, word) for word in words)


@lru_cache(4096)
def numbered_role(label: str) -> str:
    """A round for "R1" or "Hole 3", a game for "Game 2" or "Week 5", a counter for "7"."""
    found = re.fullmatch(r"(.*?) ?\d+", phrase(label))
    if not found:
        return ""
    role = {"r": "round", "h": "round", "g": "title"}.get(found[1]) or role_of(found[1])
    if role in ("title", "game", "group"):
        return "game"
    return role if role in ("round", "counter") else ""
