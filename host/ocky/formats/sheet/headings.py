"""The words that head a column or label a row, however they are spelt: GameID, game_id, Game #."""

import re
from enum import Enum, auto
from functools import lru_cache

from ocky.formats.sheet.cells import ORDINALS


class Kind(Enum):
    """What a column holds."""

    ROUND = auto()
    COUNTER = auto()  # numbers the rows, without saying what they are
    LABEL = auto()  # names the rows, likewise
    GAME = auto()  # what was played
    GAME_ID = auto()  # which play of it
    OCCASION = auto()  # a week, a night, a season
    TABLE = auto()
    DATE = auto()
    TIME = auto()
    LOCATION = auto()
    NOTE = auto()
    BGG = auto()
    MINUTES = auto()
    PLAYER = auto()  # a name in each cell
    PLAYERS = auto()  # several
    SEAT = auto()  # Player 1, Loser, 2nd: one of a row's several names
    TEAM = auto()
    SCORE = auto()
    TOTAL = auto()
    PLACE = auto()
    WINNER = auto()
    NUMBERS = auto()  # under any other heading: usually a player's scores
    RESULTS = auto()  # the same, but W and L, or 1st and 2nd
    OTHER = auto()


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
    Kind.ROUND: rf"{_ROUND}{_NO}?",
    Kind.COUNTER: r"no|nr|num|number|index|idx|row|id|s no|unnamed \d+|",
    Kind.LABEL: r"category|categories|item|scoring|kategorie|catégorie|categoría",
    Kind.GAME_ID: rf"{_GAME}{_NO}|(no|nr|num|id) {_GAME}|uuid",
    Kind.GAME: rf"({_GAME} ?(name|title|played|type)?|title|name of (the )?game|what .*play(ed)?)",
    Kind.OCCASION: r"(week|wk|night|game night|evening|session|meeting|event|season|month|year|day"
    rf"|weekday|match ?day|tournament|jahr|woche|spieltag|année|año){_NO}?",
    Kind.TABLE: rf"(table|tisch|pod|group){_NO}?",
    Kind.DATE: r"((game|play|match|start|session) ?)?(date|datum|fecha|data|dato|дата)"
    r"( ?(played|time|of play|[dmy ]+))?|when|timestamp|(played|created) (on|at)",
    Kind.TIME: r"(start )?time|start|uhrzeit",
    Kind.LOCATION: r"location( name)?|venue|where|host|course( name)?|ort|lieu|lugar|luogo|место",
    Kind.NOTE: r"(game )?(notes?|comments?|remarks?)|notiz(en)?|bemerkung(en)?|kommentar|notas",
    Kind.BGG: r"bgg( ?id)?",
    Kind.MINUTES: r"minutes|mins|minuten|minutos|(duration|length) ?min(utes|s)?",
    Kind.PLAYER: rf"{_PLAYER}( ?(name|(ref ?)?id))?|(first |full |nick ?)?name|who|nom|nombre|naam|имя",
    Kind.PLAYERS: rf"{_PLAYER}s|(player )?names|who played|(other players|opponents|others)",
    Kind.TEAM: r"(team|side|partnership|équipe|equipo|mannschaft)s?( ?(name|no|id))?",
    Kind.SCORE: rf"((player|round|hand|turn|game) )?{_SCORE}( {_SCORE}| scored)?|strokes"
    r"|round (delta|total)",
    Kind.TOTAL: rf"((grand|sub|final|running|game|player) ?)?{_TOTAL}( ?{_SCORE})?"
    rf"|(final|end) ?{_SCORE}|final|{_SCORE} ?{_TOTAL}",
    Kind.PLACE: r"((final|finish|finishing|player) )?(place|placing|placement|rank|ranking|position"
    r"|pos|standing)|finish|platz|platzierung|rang|puesto|posición",
    Kind.WINNER: r"(is |game |player )?(winners?|won|win)( name| s)?|won by|who won|victor|result"
    r"|outcome|w l( [dt])?|win loss|won lost|sieger|gewinner|gewonnen|gagnant|vainqueur|ganador"
    r"|vincitore|winnaar|победитель",
    Kind.SEAT: rf"((team|t) (\d|[ab]) )?({_PLAYER}|p|name|team) (\d\d?|[a-h]|one|two|three|four)"
    rf"( name)?|(losers?|opponent|home|away|white|black)( {_PLAYER}| team| name)?|{_ORDINAL}"
    r"|(winner|loser) \d|winning team|losing team",
    Kind.OTHER: rf"{_MEASURE}|si|out|in|(front|back)( 9| nine)?|net|gross"
    rf"|(no|num|number|n|nb|total)( of)? ({_MEASURE})"
    rf"|(winning|winner|winner s|losing|loser|high|highest|top|best|low|lowest|max|min) {_SCORE}",
}
KINDS = {kind: re.compile(pattern) for kind, pattern in _PATTERNS.items()}
# Over a column of numbers, these are people.
ALSO_NAMES = ("soma", "suma", "tot", "victor", "si", "data", "win", "won", "mano", "host")
SURNAMES = ("price", "pot", "rate", "level", "size", "par", "seat", "cost", "age", "in", "si")
# What may stand beside a player's name in a heading, as in "Ann total" and "bid_Ann".
OWNED = (Kind.SCORE, Kind.TOTAL, Kind.PLACE, Kind.WINNER, Kind.TEAM, Kind.OTHER)

# Labels of rows that are never rounds, and of those that are not unless they name a kind of points.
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
def kind_of(text: str) -> Kind | None:
    words = phrase(re.sub(r"(?<=\w) ?[(\[].*[)\]]", "", text))
    if text and not words:
        return None
    return next((kind for kind, pattern in KINDS.items() if pattern.fullmatch(words)), None)


@lru_cache(4096)
def says_total(text: str) -> bool:
    return kind_of(text) is Kind.TOTAL


@lru_cache(4096)
def is_about_games(label: str) -> bool:
    """Whether a row of a log sums up the others: "2020 total", "Wins", "Points per game"."""
    words = phrase(label)
    named = any(kind.fullmatch(words) for kind in (SUMMARY, LIKELY_SUMMARY))
    sums = re.search(rf"(^| )({_TOTAL}|wins|per game)$|^{_TOTAL} (\d|for )", words)
    return named or bool(sums) or kind_of(label) in (Kind.TOTAL, Kind.WINNER, Kind.PLACE)


@lru_cache(4096)
def is_summary(label: str) -> bool:
    return says_total(label) or SUMMARY.fullmatch(phrase(label)) is not None


def owner_and_kind(heading: str) -> tuple[str, Kind | None]:
    """("Ann", TOTAL) for "Ann's total" or "total_Ann"."""
    words = list(WORD.finditer(heading))[:8]
    cuts = [(heading[: word.start()], heading[word.start() :]) for word in words[1:]]
    for owner, rest in cuts + [(after, before) for before, after in reversed(cuts)]:
        kind = kind_of(rest)
        measure = kind in (Kind.TIME, Kind.PLAYERS, Kind.MINUTES)
        if measure or phrase(rest) in ("rounds", "id", "no"):
            kind = Kind.OTHER
        if kind in OWNED and not (phrase(rest) in SURNAMES and heading.istitle()):
            return re.sub(r"['’]s$", "", owner.strip(" _-:.()")), kind
    return heading, None


@lru_cache(4096)
def side_tag(heading: str) -> str:
    """What one side's headings share: "2" for "Player 2" and "P2 score"."""
    words = FILLERS.sub("", SCORE_WORDS.sub("", phrase(heading))).split()
    return " ".join(SAME.get(word, word) for word in words)


@lru_cache(4096)
def numbered_kind(label: str) -> Kind | None:
    """ROUND for "R1" or "Hole 3", GAME_ID for "Game 2" or "Week 5", COUNTER for "7"."""
    found = re.fullmatch(r"(.*?) ?\d+", phrase(label))
    if not found:
        return None
    kind = {"r": Kind.ROUND, "h": Kind.ROUND, "g": Kind.GAME}.get(found[1]) or kind_of(found[1])
    if kind in (Kind.GAME, Kind.GAME_ID, Kind.OCCASION):
        return Kind.GAME_ID
    return kind if kind in (Kind.ROUND, Kind.COUNTER) else None
