import csv
import html
import io
import json
import re

import pytest

from ocky.records import record_text
from ocky_core import games
from ocky_core.chance import Chance
from ocky_core.match import Match
from ocky_core.setup import Setup
from tests.support.browser import launched
from tests.support.cli import ocky, ocky_json

AWKWARD = ["=1+1", "<b>x</b>", "../x", "@a;-b", '"q", [red]', "<script>alert(1)</script>", "李雷"]


@pytest.fixture
def awkward(library):
    library.tally("a", dict(zip(AWKWARD, range(-3, 4), strict=True)), "title: <i>=2</i>")
    return library


def exported(library, format_name, *flags):
    return ocky("export", "--library", library, "--format", format_name, *flags).stdout


def random_game(game, mode):
    setup = Setup(game)
    setup.mode, setup.seed = mode, 1
    for seat in range(max(setup.rules.PLAYERS[0], min(setup.rules.PLAYERS[1], 3))):
        setup.set("player", f"Seat {seat + 1}")
    match, chance = Match(setup), Chance(1)
    while not match.state.outcome:
        match.apply(match.state.random_move(chance) if match.events < 12 else "end")
    if not match.state.counts():
        match.apply("winner 1")
    return match


@pytest.mark.parametrize(
    ("game", "mode"), [(game, mode) for game in games.ids() for mode in games.modes(game)]
)
@pytest.mark.slow
def test_every_game_can_be_shown_counted_exported_and_reported(library, game, mode):
    match = random_game(game, mode)
    library.put("a", record_text(match))
    result = match.state.result()
    (entry,) = json.loads(exported(library, "json"))
    assert entry["winners"] == result["winners"]
    stats = ocky_json("stats", "--library", library)
    assert {one["name"] for one in stats if one["won"]} == set(result["winners"])
    assert len(json.loads(exported(library, "bgstats"))["plays"]) == 1
    for command in (("show",), ("list",), ("stats",), ("report", "-o", "-")):
        assert games.title(game) in html.unescape(ocky(*command, "--library", library).stdout)


def test_no_output_but_the_record_itself_gives_away_a_fleet(library):
    match = random_game("battleships", "play")
    ships = [word for line in list(match.log)[:2] for word in line.split() if "-" in word]
    library.put("a", record_text(match))
    assert len(ships) == 12 and ships[0] in exported(library, "ocky")
    for command in (("show",), ("show", "--json"), ("export",), ("report", "-o", "-")):
        shown = ocky(*command, "--library", library).stdout
        assert not [ship for ship in ships if ship in shown]


def test_csv_has_a_row_a_player_in_which_names_are_text_and_scores_are_numbers(awkward):
    rows = list(csv.DictReader(io.StringIO(exported(awkward, "csv"))))
    assert [row["player"] for row in rows] == ["'=1+1", *AWKWARD[1:3], "'@a;'-b", *AWKWARD[4:]]
    assert [(row["score"], row["won"]) for row in rows[::6]] == [("-3", "0"), ("3", "1")]


def test_a_csv_file_with_accents_is_marked_as_utf8_for_excel(awkward, tmp_path):
    exported(awkward, "csv", "--output", tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_bytes().startswith(b"\xef\xbb\xbffile,")


def test_json_and_the_terminal_keep_names_whole(awkward):
    (game,) = json.loads(exported(awkward, "json"))
    assert [player["name"] for player in game["players"]] == AWKWARD
    shown = ocky("players", "--library", awkward).stdout
    assert all(name in shown for name in AWKWARD)


def test_bgstats_holds_finished_games_with_references_that_resolve(library):
    headers = ("id: 1", "date: 1 May 2026 19:30", "place: Home", "wins: lowest", "team: R = 1 3")
    library.tally("a", {"Ann": -5, "Bob": 4, "Cy": 0}, *headers)
    library.tally("b", {"Dee": 1}, events=())
    document = json.loads(exported(library, "bgstats", "--me", "bob"))
    names = {player["id"]: player["name"] for player in document["players"]}
    (play,), (game,), (place,) = (document[key] for key in ("plays", "games", "locations"))
    assert (play["gameRefId"], play["locationRefId"]) == (game["id"], place["id"])
    assert (play["playDate"], game["highestWins"]) == ("2026-05-01 19:30:00", False)
    assert names[document["userInfo"]["meRefId"]] == "Bob"
    assert [
        (names[one["playerRefId"]], one["score"], one["winner"], one["team"])
        for one in play["playerScores"]
    ] == [("Ann", "-5", True, "0"), ("Bob", "4", False, "1"), ("Cy", "-5", True, "0")]


def test_bgstats_knows_a_play_again_after_a_correction_and_more_games(library):
    def uuids():
        return [play["uuid"] for play in json.loads(exported(library, "bgstats"))["plays"]]

    library.tally("z", {"Ann": 1}, "id: 1")
    (first,) = uuids()
    ocky("correct", "z", 1, "round 2", "--library", library)
    library.tally("a", {"Ann": 1})
    library.tally("b", {"Ann": 1})
    assert uuids()[2] == first and len(set(uuids())) == 3


def test_records_export_a_file_a_game_and_never_over_the_library(library, tmp_path):
    games_held = [library.tally(name, {name: 1}) for name in ("a", "b")]
    exported(library, "ocky", "--output", tmp_path / "out")
    copies = sorted((tmp_path / "out").iterdir())
    assert ocky_json("replay", *copies) == ocky_json("replay", *games_held)
    before = library.contents()
    ocky("export", "--library", library, "--format", "ocky", status=1)
    ocky("export", "--library", library, "--format", "csv", "-o", games_held[0], status=1)
    assert library.contents() == before


@pytest.mark.slow
def test_the_report_shows_names_as_text_draws_the_scores_and_fits_a_phone(awkward, tmp_path):
    long_names = {f"{'W' * 58}{seat}": seat * 99_999 for seat in range(12)}
    awkward.tally("b", long_names)
    events = ("score 1 4", "score 2 0", "join Cy | 8", "end")
    awkward.tally("c", {"Ann": 4, "Bob": 2}, events=events)
    report = tmp_path / "report.html"
    ocky("report", "--library", awkward, "--output", report)
    with launched() as browser:
        page = browser.new_page()
        page.goto(report.as_uri())
        assert page.locator("#players tbody").first.locator("tr:visible").count() == 10
        page.evaluate("document.querySelectorAll('details').forEach(one => one.open = true)")
        assert all(name in page.inner_text("body") for name in AWKWARD)
        assert page.locator("script, i, bdi *").count() == 0
        lines = page.locator("article").first.locator("polyline").all()
        assert [line.get_attribute("points") for line in lines] == [
            "0.0,100.0 50.0,50.0 100.0,0.0",
            "0.0,100.0 50.0,75.0 100.0,75.0",
            "100.0,0.0",
        ]
        for width in (340, 1200):
            page.set_viewport_size({"width": width, "height": 700})
            assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_the_report_has_each_years_champion_and_each_games_records(library):
    library.tally("a", {"Ann": 9.5, "Bob": 4}, "name: <Azul>", "decimals: 1", "date: 2023-05-01")
    library.tally("b", {"Ann": 1, "Bob": 4}, "name: <azul>", "date: 2024-05-01")
    library.tally("c", {"Cy": None, "Bob": None}, "date: 2024-06-01", events=["places 1 | 2"])
    library.tally(
        "d", {"Ann": 0, "Bob": 0}, "name: Pandemic", "wins: together", events=["end lost"]
    )
    library.tally("e", {"Eve": None, "Bob": None}, "date: 2025-01-01")
    page = ocky("report", "--library", library, "-o", "-", "--points", "3 1").stdout
    words = " ".join(html.unescape(re.sub("<[^>]*>", " ", page)).split())
    assert "Champion Points 2024 Bob 4 2023 Ann 3 League, all years" in words
    assert (
        "<azul> Played 2 times. Most wins: Ann and Bob (1) Best score 9.5 , Ann 2023-05-01" in words
    )
    assert "Pandemic Played once, won 0" in words and "Cy 1st Bob 2nd" in words
    assert "Eve " not in words and "None" not in words


def test_an_empty_library_gives_empty_outputs(library):
    assert json.loads(exported(library, "json")) == []
    assert json.loads(exported(library, "bgstats"))["plays"] == []
    assert ocky_json("stats", "--library", library) == []
    assert "0 finished games" in ocky("report", "--library", library, "-o", "-").stdout


def test_chess_games_export_together_as_one_pgn_file(library, tmp_path):
    for name in ("Ann", "Bob"):
        library.put(
            name, f"game: suicide-chess\nmode: play\nplayer: {name}\nplayer: Cy\nresign 2\n"
        )
    path = tmp_path / "club.pgn"
    assert "Wrote 2 games" in ocky("export", "--library", library, "-o", path).stderr
    assert [one["winners"] for one in ocky_json("replay", path)] == [["Ann"], ["Bob"]]


def test_csv_is_not_passed_off_as_a_workbook(awkward, tmp_path):
    path = tmp_path / "games.xlsx"
    assert ".csv" in ocky("export", "--library", awkward, "-o", path, status=2).stderr
    assert not path.exists()


def test_the_list_gives_a_synced_game_a_short_name_that_finds_it(library):
    serials = ("0123456789abcdef", "fedcba9876543210")
    for name in (f"{serials[0]}-7-1f2e", f"{serials[0]}-8-aaaa", f"{serials[1]}-8-aaaa"):
        library.tally(name, {"Ann": 1}, f"id: {name}")
    names = [line.split()[0] for line in ocky("list", "--library", library).stdout.splitlines()[2:]]
    assert names == ["7-1f2e", f"{serials[0]}-8-aaaa", f"{serials[1]}-8-aaaa"]
    assert ocky_json("show", names[0], "--library", library)[0]["id"] == f"{serials[0]}-7-1f2e"


def test_a_piped_table_keeps_each_row_on_one_line(awkward):
    (row,) = ocky("list", "--library", awkward).stdout.splitlines()[2:]
    assert all(name in row for name in AWKWARD) and not row.endswith(" ")


def test_a_game_is_found_by_its_title(library):
    library.tally("a", {"Ann": 1}, "title: Wet Friday")
    library.tally("b", {"Bob": 1})
    assert ocky_json("show", "wet friday", "--library", library)[0]["file"].endswith("a.ocky")


def test_an_empty_library_says_how_to_fill_it(library):
    assert "ocky sync" in ocky("show", "--library", library, status=1).stderr
    for command in ("list", "stats", "players"):
        assert "ocky sync" in ocky(command, "--library", library).stdout


def test_a_game_that_is_only_won_or_lost_sets_no_record(library):
    library.put("a", "game: suicide-chess\nmode: play\nplayer: Ann\nplayer: Cy\nresign 2\n")
    shown = ocky("stats", "--library", library).stdout
    assert "Suicide chess, Play mode: 1 game" in shown and "Best score" not in shown
    assert "Best score" not in ocky("report", "--library", library, "-o", "-").stdout
