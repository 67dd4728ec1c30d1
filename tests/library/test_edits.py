import pytest

from tests.support.cli import ocky, ocky_json
from tests.support.records import text

RECORD = """\
# Ann's birthday
game: tally
id: 4f2a-0007
player: Ann
Player:  bob

round 1 | 2
round 9 | 9
undo
# Bob spilt the tea
round 3 | 4
end"""


def scores(library, name="last"):
    (game,) = ocky_json("show", name, "--library", library)
    return {player["name"]: player["score"] for player in game["players"]}


def test_a_correction_takes_the_number_shown_and_only_appends_a_line(library):
    path = library.put("friday", RECORD)
    (game,) = ocky_json("show", "friday", "--library", library)
    assert game["events"][1] == {"number": 2, "event": "round 3 | 4", "totals": [4, 6]}
    ocky("correct", "friday", 2, "round", "-3", "|", "4", "--library", library)
    assert path.read_text() == RECORD + "\ncorrect 2 round -3 | 4\n"
    assert scores(library) == {"Ann": -2, "bob": 6}
    ocky("correct", "friday", "undo", "--library", library)
    assert scores(library) == {"Ann": 4, "bob": 6}


@pytest.mark.parametrize(
    "words",
    [
        (9, "round 1 | 1"),
        (1, "round 1"),
        ("winner 1",),
        ("# a comment",),
        ("--title", "x", 1, "nonsense"),
        ("--date", "01/02/2026"),
        ("--note", "x" * 500),
    ],
)
def test_a_refused_correction_changes_nothing(library, words):
    path = library.put("friday", RECORD)
    assert ocky("correct", path, *words, status=1).stderr.startswith(f"{path}:")
    assert path.read_text() == RECORD


def test_a_header_can_be_set_replaced_and_removed_in_a_windows_file(library):
    path = library.put("friday", RECORD.replace("\n", "\r\n"))
    before = path.read_bytes()
    ocky("correct", path, "--date", "1 May 2026")
    ocky("correct", path, "--date", "2 May 2026")
    assert path.read_bytes() == before.replace(b"tally\r\n", b"tally\r\ndate: 2026-05-02\r\n")
    ocky("correct", path, "--date", "")
    assert path.read_bytes() == before


def test_a_game_is_found_by_either_end_of_its_name_or_id_unless_two_fit(library):
    library.put("friday", RECORD)
    library.tally("frisbee", {"Cy": 1})
    for name in ("frid", "4F2A", "0007"):
        assert "Ann" in scores(library, name)
    assert "friday or frisbee" in ocky("show", "fri", "--library", library, status=1).stderr
    assert "no game is called" in ocky("show", "monday", "--library", library, status=1).stderr


def test_last_is_the_newest_game_even_if_it_has_no_date(library):
    library.tally("a", {"Ann": 1})
    library.tally("b", {"Bob": 1}, "date: 2001-01-01")
    assert scores(library, "last") == {"Ann": 1}


def test_renaming_touches_names_and_nothing_else(library):
    path = library.put("friday", RECORD)
    ocky("players", "rename", "Bob", "Robert", "--library", library)
    assert path.read_text() == RECORD.replace("Player:  bob", "player: Robert")


def test_renaming_follows_a_player_who_joins_leaves_and_comes_back(library):
    events = ("join Rob | 5", "correct 2 join Bob | 7", "leave 2", "JOIN Bob", "add 2 1")
    library.tally("a", {"Ann": 1}, events=events)
    ocky("players", "--library", library, "rename", "Bob", r"\1 B")
    assert scores(library) == {"Ann": 1, r"\1 B": 8}


def test_merging_makes_one_player_of_several(library):
    for name in ("Bob", "Bobby", "Rob"):
        library.tally(name, {name: 2})
    assert "merge" in ocky("players", "rename", "Rob", "Bob", "--library", library, status=1).stderr
    ocky("players", "merge", "Bobby", "Rob", "Bob", "--library", library)
    assert ocky_json("players", "--library", library) == [
        {"name": "Bob", "games": 3, "last_played": None}
    ]


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        (("merge", "Rob", "Bob"), 1, "both played"),
        (("rename", "Rob", "R | 5"), 1, "would change"),
        (("rename", "Rob", "x" * 61), 1, "60 characters"),
        (("rename", "Eve", "Eva"), 1, "nobody called"),
        (("rename", "Rob", "Robin", "--dry-run"), 0, "in 2 games"),
    ],
)
def test_a_renaming_that_is_refused_or_only_tried_changes_no_game(library, words, status, said):
    library.tally("a", {"Rob": 2})
    library.tally("b", {"Bob": 2}, events=("join Rob",))
    before = library.contents()
    assert said in ocky("players", *words, "--library", library, status=status).output
    assert library.contents() == before


def test_a_sheet_is_imported_once_even_after_it_is_corrected(library, tmp_path):
    sheet = tmp_path / "Friday.csv"
    sheet.write_text("Ann,Bob\n5,7\n")
    ocky("import", sheet, "--library", library)
    ocky("correct", "last", 1, "round 8 | 7", "--library", library)
    assert "1 the same" in ocky("import", sheet, "--library", library).stdout
    (game,) = ocky_json("list", "--library", library)
    assert (game["title"], game["winners"]) == ("Friday", ["Ann"])


def test_an_imported_record_keeps_its_comments_and_overwrites_nothing(library, tmp_path):
    source = tmp_path / "a.ocky"
    source.write_text(RECORD)
    ocky("import", source, "--library", library)
    source.write_text(RECORD.replace("3 | 4", "3 | 5"))
    assert "same id but differs" in ocky("import", source, "--library", library, status=1).stderr
    assert library.games() == {"4f2a-0007.ocky": RECORD}
    assert [path.read_text() for path in library.root.glob("conflicts/*")] == [source.read_text()]


@pytest.mark.parametrize("game_id", ["../x", "NUL", ".hidden", "conflicts/x"])
def test_an_id_cannot_choose_where_a_game_is_written(library, tmp_path, game_id):
    source = tmp_path / "a.ocky"
    source.write_text(RECORD.replace("4f2a-0007", game_id))
    ocky("import", source, "--library", library)
    (written,) = set(tmp_path.rglob("*.ocky")) - {source}
    assert (written.parent, written.name[:3]) == (library.root, "pc-")


def test_tallies_are_named_singly_or_by_flags_and_all_or_none(library):
    for name, year in (("a", 2023), ("b", 2024), ("c", 2024), ("d", 2024)):
        library.tally(name, {"Ann": 1}, f"date: {year}-05-01")
    library.put("e", "game: twitch\ndate: 2024-06-01\nplayer: Ann\nplayer: Bob\n")
    there = ("--library", library)

    def names():
        return " ".join(game["name"] for game in ocky_json("list", *there))

    assert "only a tally" in ocky("name", "Uno", "a", "e", *there, status=1).stderr
    assert "Would name 3" in ocky("name", "Uno", "--since", 2024, "--dry-run", *there).stdout
    ocky("name", "Uno", *there, status=2)
    assert names() == "Tally Tally Tally Tally Twitch"
    ocky("name", "Settlers", "a", "b", library.root / "b.ocky", *there)
    ocky("correct", "c", "--name", "Azul", *there)
    ocky("name", "Uno", "--since", 2024, *there)
    ocky("name", "Catan", "--game", "settlers", *there)
    assert names() == "Catan Catan Azul Uno Twitch"


def test_a_game_that_has_grown_is_imported_though_a_player_was_renamed(library, tmp_path):
    source = tmp_path / "a.ocky"
    source.write_text(text("tally", "Ann Bob", "id: one", "round 1 | 2"))
    ocky("import", source, "--library", library)
    source.write_text(text("tally", "Annie Bob", "id: one", "round 1 | 2", "round 5 | 0"))
    assert "another name" in ocky("import", source, "--library", library).stderr
    (game,) = ocky_json("list", "--library", library)
    assert [(one["name"], one["score"]) for one in game["players"]] == [("Ann", 6), ("Bob", 2)]
    source.write_text(text("tally", "Cy Dee", "id: one", "round 1 | 2"))
    assert "differs" in ocky("import", source, "--library", library, status=1).stderr
