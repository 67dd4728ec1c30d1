"""Results from BG Stats, BoardGameGeek and ocky's own exports."""

import json
from collections import Counter
from decimal import Decimal

import pytest

from ocky.formats import typed_sum
from ocky.records import record_text
from ocky_core import games
from ocky_core.chance import Chance
from ocky_core.match import Match
from ocky_core.setup import Setup
from tests.support.cli import ocky, ocky_json
from tests.support.samples import sample

NAMES = ["Ann", "Bob", "Cy", "Dee", "ann", "Anonymous player", "W" * 70 + "a", "W" * 70 + "b"]
NAMES += [f"Guest {number}" for number in range(20)]
JOINED_AND_ENDED = "2026-02-13"  # a game that does not count, though its totals differ
GAMES = [
    {"id": 0, "name": "Harbour", "bggId": 155969},
    {"id": 1, "name": "Hanabi", "cooperative": True},
    {"id": 2, "name": "No Thanks!", "highestWins": False},
]


def play(*seats, game=0, **more):
    """A seat is a player's number, a score, 1 for a winner, and perhaps a team."""
    keys = ("playerRefId", "score", "winner", "team")
    scores = [dict(zip(keys, seat, strict=False)) for seat in seats]
    return {"gameRefId": game, "playDate": "2026-02-06 20:00:15", "playerScores": scores} | more


def backup(path, plays):
    players = [{"id": number, "name": name} for number, name in enumerate(NAMES)]
    places = [{"id": 1, "name": "Zoë's"}]
    path.write_text(
        json.dumps({"players": players, "games": GAMES, "locations": places, "plays": plays})
    )
    return path


def standings(library):
    found = ocky_json("stats", "--library", library)
    return {one["name"]: (one["played"], one["won"]) for one in found}


def by_the_marks(document, names):
    played, won = Counter(), Counter()
    for one in document["plays"]:
        if not one.get("ignored"):
            played.update({x["playerRefId"] for x in one["playerScores"]})
            won.update({x["playerRefId"] for x in one["playerScores"] if x["winner"]})
    return {names[person]: (played[person], won[person]) for person in played}


@pytest.mark.parametrize(
    ("text", "total"),
    {
        "58+65": 123,
        "20+": 20,
        "5-": -5,
        "6.+8": 14,
        "0--0-3": -3,
        "5--3": 8,
        "-3-5+4+2": -2,
        "10,5": "10.5",
        "7½": "7.5",
        "007 + .25": "7.25",
        "2+3×(4−1)": 11,
        "10/3": "3.33",
        "": None,
        " - ": None,
    }.items(),
)
def test_a_typed_sum_is_added_up(text, total):
    assert typed_sum.value(text) == (total and Decimal(total))


@pytest.mark.parametrize(
    "text", ["9**9**9", "exit()", "1/0", "1e5", "1,234", "1 2", "(1", "1.2.3", "9" * 10, "(" * 900]
)
def test_what_is_no_sum_is_refused(text):
    with pytest.raises(ValueError):
        typed_sum.value(text)


@pytest.mark.parametrize(
    ("given", "result"),
    [
        (play((0, "10.5", 1), (1, "4+6", 0)), [(10.5, 1), (10, 2)]),
        (play((0, "3", 1), (1, "9", 0), (2, "5", 0), manualWinner=True), [(3, 1), (9, 2), (5, 3)]),
        (play((0, "3", 1), (1, "9", 0), (2, "5", 0)), [(3, 1), (9, 3), (5, 2)]),
        (play((0, "3", 1), (1, None, 0), (2, "5", 0), game=2), [(3, 1), (0, 3), (5, 2)]),
        (play((0, None, 0), (1, "", 1), (2, None, 1)), [(None, 3), (None, 1), (None, 1)]),
        (play((0, "lots", 0), (1, "4", 1)), [(None, 2), (None, 1)]),
        (play((0, 25_000_000, 1), (1, 0.5, 0)), [(25_000_000, 1), (0.5, 2)]),
        (play((0, "17", 0), (1, "17", 0), game=1), [(17, 1), (17, 1)]),
        (play((0, "", 0), (1, "", 1), (2, "", 0), game=1), [(None, 2), (None, 1), (None, 2)]),
        (
            play((0, "8", 1, "0"), (1, "5", 0, "1"), (2, "8", 1, "0"), usesTeams=True),
            [(8, 1), (5, 2), (8, 1)],
        ),
    ],
)
def test_the_winner_marks_decide_and_each_keeps_their_score(tmp_path, given, result):
    (game,) = ocky_json("replay", backup(tmp_path / "a.bgsplay", [given]))
    assert [(one["score"], one["side_rank"]) for one in game["players"]] == result
    assert game["winners"] == [
        NAMES[x["playerRefId"]] for x in given["playerScores"] if x["winner"]
    ]


def test_played_and_won_are_what_the_marks_give_in_any_kind_of_play(library, tmp_path):
    chance, plays = Chance(1), []
    for number in range(150):
        seats = [
            (
                chance.pick([5, chance.below(len(NAMES)), chance.below(len(NAMES))]),
                chance.pick([None, "", "0", "7", "7", "2.5", "-1+"]),
                not chance.below(3),
                chance.pick(["", "0", "1"]),
            )
            for _ in range(chance.pick([0, 1, 2, 2, 3, 4, 14, 40]))
        ]
        flags = {key: not chance.below(3) for key in ("usesTeams", "manualWinner", "ignored")}
        plays.append(play(*seats, game=chance.below(3), uuid=f"A-{number}", **flags))
    path = backup(tmp_path / "a.json", plays)
    said = ocky("import", path, "--library", library).output
    assert "also called ann" in said and "kept as 2 games" in said and "with no players" in said
    names = dict(enumerate(NAMES)) | {4: "ann (2)", 6: "W" * 59 + "…", 7: "W" * 55 + "… (2)"}
    found = {name: counts for name, counts in standings(library).items() if "#" not in name}
    assert found == by_the_marks({"plays": plays}, names)


def test_a_real_backup_gives_everyone_their_own_games_and_wins(library):
    path = sample("history/bgstats-backup.json")
    document = json.loads(path.read_bytes())
    assert ocky("import", path, "--library", library).stderr == ""
    names = {player["id"]: player["name"] for player in document["players"]}
    found = {name: counts for name, counts in standings(library).items() if "#" not in name}
    assert found == by_the_marks(document, names)


def test_a_later_backup_adds_what_is_new_and_a_bad_play_is_named(library, tmp_path):
    path, seats = tmp_path / "a.json", ((0, "5", 1, "0"), (1, "5", 1, "0"), (2, "1", 0, "1"))
    plays = [play(*seats, uuid=uuid, locationRefId=1, usesTeams=True) for uuid in ("A1", "B2")]
    ocky("import", backup(path, plays), "--library", library)
    ocky("players", "rename", "Cy", "Cyril", "--library", library)
    plays[1]["playerScores"][2]["score"] = "2"
    plays += [play((99, "1", 1)), None, play(*seats, game=9), play(*seats, playDate="soon")]
    result = ocky("import", backup(path, plays), "--library", library, status=1)
    assert "1 added, 1 changed, 1 the same" in result.stdout and "Cyril 2" in result.stdout
    assert len(result.stderr.splitlines()) == 4
    for words in (
        'play 3 (Harbour, 2026-02-06 20:00): its player "99"',
        "undated",
    ):
        assert words in result.stderr
    game = ocky_json("list", "--library", library)[-1]
    assert (game["date"], game["place"]) == ("2026-02-06 20:00", "Zoë's")
    assert [one.get("team") for one in game["players"]] == ["Team 1", "Team 1", None]
    back = json.loads(ocky("export", "--library", library, "--format", "bgstats").stdout)
    assert {"A1", "B2"} < {one["uuid"] for one in back["plays"]}
    assert [(one["name"], one["bggId"]) for one in back["games"]] == [("Harbour", 155969)]


def test_nothing_is_saved_that_the_library_could_not_read(library, tmp_path):
    path = tmp_path / "a.json"
    text = backup(path, [play((0, "1", 1), (1, "0", 0), (2, "0", 0), uuid="A")]).read_text()
    path.write_text(
        text.replace("Ann", r"Zoe\u0308").replace("Bob", "Zo\\u00eb").replace("Cy", r"\u200b")
    )
    ocky("import", path, "--library", library)
    (tmp_path / "a.csv").write_text("Ann,Bob\n5,7\n")
    ocky("import", tmp_path / "a.csv", "--set", "note=" + "x" * 500, "--library", library, status=1)
    assert set(standings(library)) == {"Zoë", "Zoë (2)", "Anonymous player"}


def geek(path, *plays, prologue=""):
    players = '<players><player name="Ann" score="3" win="1"/><player name="" username="Bob" '
    players += 'score="8" win="0"/></players>'
    body = "".join(
        f'<play id="{number}" {words}><item name="No Thanks!" objectid="12942"/>'
        f"{players * ('alone' not in words)}</play>\n"
        for number, words in enumerate(plays, 1)
    )
    path.write_text(f'<?xml version="1.0"?>\n{prologue}<plays total="{len(plays)}">{body}</plays>')
    return path


def test_boardgamegeek_plays_count_as_the_site_counts_them(library, tmp_path):
    plays = ['date="2026-02-06" quantity="3" location="A &amp; B" length="45"', 'date="0000-00-00"']
    plays += ['incomplete="1"', 'nowinstats="1"', 'location="alone"', 'quantity="99999999"']
    path = geek(tmp_path / "plays.xml", *plays)
    for _ in range(2):
        said = ocky("import", path, "--library", library, status=1).output
        assert standings(library) == {"Ann": (4, 4), "Bob": (4, 0)}
    assert "play 6 (No Thanks!): quantity must be" in said and "1 with no players" in said
    text = (library.root / "bgg-1-3.ocky").read_text()
    assert {"place: A & B", "wins: lowest", "bgg: 12942", "duration: 45"} < set(text.splitlines())
    posted = [play((0, "3", 1), (1, "8", 0), game=2, uuid=uuid) for uuid in "ABCD"]
    ocky("import", backup(tmp_path / "a.json", posted), "--library", library)
    assert standings(library)["Ann"] == (5, 5)


def test_xml_entities_are_not_expanded(tmp_path):
    path = geek(tmp_path / "a.xml", 'location="&a;"', prologue='<!DOCTYPE plays [<!ENTITY a "b">]>')
    assert "declares entities" in ocky("replay", path, status=1).stderr


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("a.json", '{"plays":\n[', "a.json:2: this is not whole JSON"),
        ("a.json", "[" * 100_000, "a.json:1: this"),
        ("a.json", '{"name": "x"}', "neither from BG Stats"),
        ("a.bgsplay", '{"plays": [], "games": 3}', "games must be a list"),
        ("a.xml", "\n<plays>\n<play>", "a.xml:3: this is not whole XML"),
        ("a.xml", "<items/>", "not BoardGameGeek's plays"),
        ("a.xml", "Unauthorized. See using_the_xml_api", "with a token"),
        ("a.xml", "<plays>" + "<play>" * 200_000, "nested 30 deep"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_refused_with_the_cause(tmp_path, name, text, said):
    (tmp_path / name).write_text(text)
    assert said in ocky("replay", tmp_path / name, status=1).stderr


@pytest.fixture
def of_every_kind(library):
    for number, game in enumerate(games.ids()):
        chance, setup = Chance(number + 1), Setup(game)
        setup.players = NAMES[: min(4, setup.rules.PLAYERS[1])]
        setup.about, setup.seed = {"date": f"2026-01-{number + 1:02}"}, number
        match = Match(setup)
        while match.events < 14 and not match.state.outcome:
            match.apply(match.state.random_move(chance))
        library.put(game, record_text(match) + "end" * (not match.state.outcome))
    three, nobody = {"Ann": 3, "Bob": 9, "Cy": 3}, dict.fromkeys(("Ann", "Bob"))
    for number, (scores, headers, events) in enumerate(
        [
            ({"Ann": 1.5, "Bob": 2}, ["name: Uno", "decimals: 1", "place: Home"], ["end"]),
            (three, ["name: Golf", "wins: lowest"], ["end", "winner 3"]),
            (three, ["team: Reds = 1 3", "bgg: 13", "name: Catan"], ["places 1 | 2 | 1"]),
            (three, ["wins: together"], ["end lost"]),
            (three, [], ["leave 2", "end"]),
            (three, [], ["leave 2", "end drawn"]),
            (three, ["wins: lowest"], ["leave 1"]),
            (nobody, ["wins: together", "name: Pandemic"], ["end won"]),
            (nobody, [], ["places 2 | 1"]),
            (nobody, [], ["end", "winner 2"]),
            (nobody, ["start: 501"], ["end"]),
            (three, ["name: Uno", "duration: 40"], ["leave 2", "places 2 | 1"]),
            (nobody, [], ["join Cy | 5", "end"]),
        ]
    ):
        library.tally(
            f"t{number}", scores, f"date: 2026-02-{number + 1:02}", *headers, events=events
        )
    return library


@pytest.mark.parametrize("ending", ["json", "csv", "bgsplay"])
def test_an_export_reads_back_to_the_same_results(of_every_kind, tmp_path, ending):
    def results(library):
        keys = ("name", "date", "place", "finished", "counts", "winners", "minutes")
        return [
            [game[key] for key in keys]
            + [(one["name"], one["score"], one["rank"]) for one in game["players"]]
            for game in ocky_json("list", "--library", library)
            if game["counts"] or (ending != "bgsplay" and game["date"] != JOINED_AND_ENDED)
        ]

    output, copy = tmp_path / f"out.{ending}", tmp_path / "copy"
    ocky("export", "--library", of_every_kind, "--output", output)
    assert ocky("import", output, "--library", copy).stderr == ""
    assert results(copy) == results(of_every_kind)
    assert standings(copy) == standings(of_every_kind)
    sources = (copy, of_every_kind)
    told = [ocky("stats", "--library", one, "--full").stdout.split("\n\n") for one in sources]
    differing = [ours for back, ours in zip(*told, strict=True) if back != ours]
    # BG Stats' file has no place for three-dart averages.
    assert all("Darts" in part and ending == "bgsplay" for part in differing)
    assert ": 0 added, 0 changed" in ocky("import", output, "--library", of_every_kind).stdout
    if ending == "bgsplay":
        ids = {game["name"]: game["bggId"] for game in json.loads(output.read_bytes())["games"]}
        assert [ids[x] for x in ("Scrabble", "Uno", "Catan", "Twitch")] == [320, 2223, 13, 0]
