"""Each game comes in once, from whichever file."""

import re
import zipfile

import pytest

from tests.support.cli import ocky, ocky_json

OPENING = "game: tally\nid: phone-1\nplayer: Zoë\nplayer: Bob\nround 1 | 2\n"


def bring(library, path, text=None, *flags, status=0):
    if text is not None:
        path.write_bytes(text.encode())
    return ocky("import", path, "--library", library, *flags, status=status).output


def scores(library):
    listed = ocky_json("list", "--library", library)
    return sorted([one["score"] for one in game["players"]] for game in listed)


def test_a_game_that_has_grown_is_updated_and_an_older_copy_changes_nothing(library, tmp_path):
    shared, held = tmp_path / "Tally - Zoë, Bob.OCKY.txt", library.root / "phone-1.ocky"
    bring(library, shared, "# on the train\n" + OPENING)
    assert "would be 0 added, 1 changed" in bring(
        library, shared, OPENING + "round 5 | 0\nend", "--dry-run"
    )
    assert scores(library) == [[1, 2]]
    assert "changed phone-1" in bring(library, shared)
    assert "1 the same" in bring(library, shared, OPENING)
    assert held.read_text("utf-8") == f"# on the train\n{OPENING}round 5 | 0\nend\n"


def test_a_zip_is_read_as_the_records_in_it(library, tmp_path):
    path = tmp_path / "ocky games.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.ocky", OPENING)
        archive.writestr("bad.ocky", OPENING + "round 1\n")
        archive.writestr("__MACOSX/._a.ocky", b"\0\5")
        archive.writestr("../later.ocky.txt", OPENING + "round 2 | 2\n")
        archive.writestr("b.ocky", OPENING.replace("phone-1", "phone-2").encode("utf-16"))
    assert "ocky games.zip/bad.ocky:6: a round needs" in bring(library, path, status=1)
    assert scores(library) == [[1, 2], [3, 4]]
    assert {game["title"] for game in ocky_json("list", "--library", library)} == {None}
    assert ocky("replay", path, "--json", status=1).stdout.count("Bob") == 3
    path.write_bytes(path.read_bytes()[:-30])
    assert "not a whole zip" in bring(library, path, status=1)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.ocky", bytes(50_000_001), compresslevel=1)
    assert "a zip may hold" in bring(library, path, status=1)


def test_a_log_that_has_grown_or_been_tidied_adds_only_its_new_rows(library, tmp_path):
    log = tmp_path / "log.csv"
    rows = "2024-01-05,Azul,5,7,\n2024-01-05,Azul,5,7,\n2024-01-06,Azul,5,7,\n"
    bring(library, log, "Date,Game,Ann,Bob,Notes\n" + rows)
    assert scores(library) == [[5, 7]] * 3
    bring(library, log, "Date,Game,Ann,Bob,Notes\n2024-01-06,Azul,5,7,again\n" + rows)
    assert scores(library) == [[5, 7]] * 4
    rows = "2024-01-05,Azul,7,5,,close\n" * 2 + "2024-01-06,Azul,7,5,,\n" * 2
    bring(library, log, f"Date,Game,Bob,Ann,Cy,Notes\n{rows}2024-01-07,Azul,7,5,9,\n")
    assert scores(library) == [[7, 5]] * 4 + [[7, 5, 9]]


def test_a_sheet_that_has_gained_rounds_is_the_same_game(library, tmp_path):
    sheet = tmp_path / "Friday.csv"
    texts = [
        "Round,Ann,Bob\n" + "".join(f"{n},{9 - n},2\n" for n in range(1, x)) for x in (2, 3, 5)
    ]
    for text in (*texts, *texts):
        bring(library, sheet, text)
    assert scores(library) == [[26, 8]]
    bring(library, tmp_path / "Saturday.csv", texts[0] + "2,0,0\n")
    assert scores(library) == [[8, 2], [26, 8]]


def test_like_sheets_are_two_games_only_if_they_are_of_two_days(library, tmp_path):
    for name in ("2024-01-05", "2024-01-12", "2024-01-12 (1)", "2024-01-05"):
        bring(library, tmp_path / f"{name}.csv", "Ann,Bob\n5,7\n")
    assert len(scores(library)) == 2
    assert "give --set date=" in bring(library, tmp_path / "copy.csv", "Ann,Bob\n5,7\n")
    bring(library, tmp_path / "copy.csv", None, "--set", "date=2024-01-19")
    assert len(scores(library)) == 3


@pytest.mark.parametrize("kind", ["csv", "json", "bgstats", "ocky", "pgn", "gcg"])
def test_an_export_adds_nothing_to_the_library_that_it_came_from(library, tmp_path, kind):
    for name in ("a", "b"):
        library.tally(name, {"Ann": 1, "Bob": 2})
    library.tally("c", {"Ann": 1, "Bob": 2}, "id: c", "date: 1 May 2026", "title: Cup")
    chess = "game: suicide-chess\nmode: play\nplayer: Ann\nplayer: Bob\n"
    library.put("d", chess + "id: d\ndate: 2026-05-01 19:30\nmove g1f3\nresign 1\n")
    library.put("e", chess + "move e3\n")
    if kind == "gcg":
        ocky("play", "scrabble", "--bots", "--seed", 1, "--record", library.root / "f.ocky")
    before, output = scores(library), tmp_path / ("out" if kind == "ocky" else f"out.{kind}")
    output = output.with_suffix(".bgsplay") if kind == "bgstats" else output
    ocky("export", "--library", library, "--format", kind, "--output", output)
    said = ocky("import", *(sorted(output.glob("*")) or [output]), "--library", library).stdout
    assert set(re.findall(r"\d+ added, \d+ changed", said)) == {"0 added, 0 changed"}
    assert scores(library) == before
