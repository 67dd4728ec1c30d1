"""A mended file mends the library, and an import can be taken back."""

import json
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from ocky_core.chance import Chance
from tests.support.cli import KILLED_AT_A_RENAME, ocky, ocky_json

HERE = Path(__file__).parent
FORMATS = HERE.parent / "formats"
RELEASED = list(map(json.loads, (FORMATS / "released/imports.jsonl").read_text().splitlines()))
LOG = "Date,Game,Ann,Bob / 2026-05-01,Catan,10,7 / 2026-05-02,Azul,60,71"
PAD = "Round,Ann,Bob / 1,12,30 / 2,25,4 / 3,9,6"
WINS = "Game,Players,Winner / Chess,Ann+Bob,Ann / Go,Ann+Bob,Bob / Risk,Ann+Bob,Bob"


def results(library):
    keys = ("name", "date", "place", "winners", "minutes")
    return sorted(
        str([[one[key] for key in keys], sorted(map(str, one["players"]))])
        for one in ocky_json("list", "--library", library)
    )


def afresh(path, *flags):
    """What a library that has seen only this file holds."""
    shutil.rmtree(path.with_name("fresh"), ignore_errors=True)
    ocky("import", path, "--library", path.with_name("fresh"), *flags)
    return results(path.with_name("fresh"))


@pytest.mark.parametrize(
    ("text", "old", "new", "figures"),
    [
        (LOG, "60", "80", (0, 1, 1)),
        (LOG, "60,71", "71,60", (0, 1, 1)),
        (LOG, "05-02", "06-02", (0, 1, 1)),
        (LOG, "Azul", "Carcassonne", (0, 1, 1)),
        (LOG, "Bob", "Robert", (0, 2, 0)),
        (LOG, "60,71", "61,71 / 2026-05-03,Go,1,0 / 2026-05-04,Go,1,0", (2, 1, 1)),
        (LOG, "Bob / ", "Bob,Cy / 2026-04-01,Go,1,2,3 / ", (1, 0, 2)),
        (LOG.replace("Date", "Notes"), "Notes", "Date", (0, 2, 0)),
        (PAD, "25", "52", (0, 1, 0)),
        (PAD, "Ann,Bob", "Anne,Rob", (0, 1, 0)),
        (PAD, " / 2,", " / 2,1,1 / 2,", (0, 1, 0)),
        (PAD, "Round", "Date,2026-05-01 / Round", (0, 1, 0)),
        (WINS, "Go,Ann+Bob,Bob", "Go,Ann+Bob,Ann", (0, 1, 2)),
        (WINS, "Bob", "Rob", (0, 3, 0)),
        (WINS, "Chess,Ann+Bob", "Chess,Ann+Bob+Cy", (0, 1, 2)),
    ],
)
def test_a_mended_file_leaves_what_it_would_have_given_at_first(
    bring, library, tmp_path, text, old, new, figures
):
    bring(text)
    before = library.games()
    assert "{} added, {} changed, {} the same".format(*figures) in bring(text.replace(old, new))
    assert results(library) == afresh(tmp_path / "log.csv")
    assert before.keys() <= library.games().keys()
    ocky("import", "--undo", "--library", library)
    assert library.games() == before


@pytest.mark.parametrize("seed", range(1, 9))
@pytest.mark.slow
def test_a_log_of_like_games_that_is_mended_month_after_month_is_never_doubled(
    bring, library, tmp_path, seed
):
    chance, rows = Chance(seed), []
    for month in range(1, 5):
        for day in range(1, 9):
            pair = chance.pick(["Ann,10,Bob", "Bob,10,Ann", "Cy,10,Ann"]).split(",")
            rows.append([f"2026-{month:02}-{day // 2 + 1:02}" * (seed % 2), *pair, chance.below(9)])
        for _ in range(2):
            row, at = rows[chance.below(len(rows) - 1)], chance.pick([0, 3, 4])
            row[at] = {0: row[0].replace("2026", "2025"), 3: "Di", 4: chance.below(9)}[at]
        bring(" / ".join(["Date,P1,P1 score,P2,P2 score", *(",".join(map(str, x)) for x in rows)]))
        assert results(library) == afresh(tmp_path / "log.csv")


@pytest.mark.parametrize("seed", range(1, 9))
def test_a_name_that_is_used_again_for_like_games_loses_none(bring, library, seed):
    chance = Chance(seed)
    for month in range(1, 4):
        days = [f"2026-{month:02}-{day:02}" if seed % 2 else "Foosball" for day in range(1, 21)]
        scores = [chance.pick(["10,{}", "{},10"]).format(chance.below(9)) for _ in days]
        rows = map(",".join, zip(days, scores, strict=True))
        said = bring(" / ".join([f"{'Date' if seed % 2 else 'Game'},Ann,Bob", *rows]))
        assert "20 added" in said and ("the library keeps 20 games" in said) == (month > 1)
    assert len(library.games()) == 60


def test_rows_that_are_taken_out_stay_in_the_library_and_are_named(bring, library):
    bring(LOG + " / 2026-05-03,Go,1,0")
    said = bring(
        LOG.replace("2026-05-01,Catan,10,7 / ", "") + " / 2026-05-03,Go,1,0 / 2026-06-01,Go,1,0"
    )
    assert "1 added, 0 changed, 2 the same" in said and "keeps 1 game that" in said
    assert "0 added" in bring(LOG) and len(library.games()) == 4


def test_a_copy_under_another_name_mends_too_and_the_old_file_undoes_nothing(bring, library):
    rows = " / ".join(f"Azul,{n},{n + 40}" for n in range(50, 55))
    bring("Game,Ann,Bob / " + rows)
    said = bring("Game,Ann,Bob / " + rows.replace("52,", "99,") + " / Go,1,0", name="log (1).csv")
    assert "1 added, 1 changed, 4 the same" in said
    assert "0 changed, 5 the same" in bring(None, "--afresh")
    assert library.standings() == {"Ann": [6, 2], "Bob": [6, 4]}


def test_the_same_file_read_another_way_replaces_what_it_gave(bring, library):
    bring("Date,Ann,Bob,Room / 2026-01-09,10,5,7 / 2026-01-09,3,7,7", "--rows", "games")
    assert "2 changed" in bring(None, "--skip", "Room")
    assert "1 changed, 0 the same, 1 removed as misread" in bring(None, "--rows", "rounds")
    assert library.standings() == {"Ann": [1, 1], "Bob": [1, 0]}
    ocky("import", "--undo", "--library", library)
    assert library.standings() == {"Ann": [2, 1], "Bob": [2, 1]}


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_change_never_overwrites_a_correction_and_both_are_reported(bring, library, by_hand):
    bring(LOG)
    path = next(library.root / name for name, text in library.games().items() if "Azul" in text)
    if by_hand:
        path.write_text(path.read_text().replace("60", "90"))
    else:
        ocky("correct", path, 1, "round 90 | 71")
    before = library.games()
    said = bring(LOG.replace("60", "65"))
    assert "1 in conflict" in said and "Ann 90 (won)" in said and "Ann 65, Bob 71 (won)" in said
    assert library.games() == before
    assert "round 65 | 71" in next(library.root.glob("conflicts/*")).read_text()
    assert "2 the same" in bring(LOG.replace("60", "90"))


def test_a_mended_score_keeps_the_name_place_and_comment_that_the_library_gave(bring, library):
    bring(LOG)
    ocky("players", "rename", "Ann", "Annie", "--library", library)
    path = next(library.root / name for name, text in library.games().items() if "Azul" in text)
    path.write_text("# wet\nplace: Pub\n" + path.read_text())
    bring("Date,Game,Bob,Ann / 2026-05-01,Catan,7,10 / 2026-05-02,Azul,71,80")
    assert library.standings() == {"Annie": [2, 2], "Bob": [2, 0]}
    assert {"# wet", "place: Pub"} < set(path.read_text().splitlines())


def test_an_older_backup_undoes_no_mending_and_a_play_keeps_its_length(bring, library):
    for number, day, figures in (
        (2, "03", "1 added"),
        (1, "02", "1 the same"),
        (1, "04", "1 changed"),
    ):
        backup = json.loads((HERE / f"imports/backup-mended-{number}.json").read_text())
        backup["plays"][0] |= {"modificationDate": f"2015-01-{day} 10:00:00", "durationMin": 75}
        assert figures in bring(json.dumps(backup), name="backup.json")
    (game,) = ocky_json("list", "--library", library)
    assert (game["winners"], game["minutes"]) == (["Ann"], 75)


def test_the_same_file_again_puts_back_a_game_that_was_deleted(bring, library):
    bring(LOG)
    assert "Date=date" in (said := bring(None)) and "2 the same" in said
    (library.root / min(library.games())).unlink()
    assert "1 added, 0 changed, 1 the same" in bring(None)


@pytest.mark.parametrize("old", RELEASED, ids=lambda old: f"{old['release']} {old['file']}")
def test_what_a_release_imported_is_recognised_and_mended(library, tmp_path, old):
    for name, text in old["records"].items():
        library.put(name.removesuffix(".ocky"), text)
    path = Path(shutil.copy(HERE / old["file"], tmp_path))
    roles = "blue_1=name:1 blue_2=name:1 white_1=name:2 white_2=name:2 blue_score=score:1"
    flags = [f"--column={x}" for x in f"{roles} white_score=score:2".split() if "side" in path.name]
    if "-1." in path.name:
        shutil.copy(HERE / old["file"].replace("-1.", "-2."), path)
    said = ocky("import", path, "--library", library, *flags).output
    if "totals-then-winner" in path.name:  # whose totals were taken for a round
        assert "has more rounds" in said and library.games() == old["records"]
    else:
        assert "keeps" not in said and results(library) == afresh(path, *flags)


@pytest.mark.parametrize("file", ["score-mended-1.csv", "backup-mended-1.json"])
def test_an_edit_to_what_a_release_imported_is_kept(library, tmp_path, file):
    for name, text in next(one for one in RELEASED if file in one["file"])["records"].items():
        library.put(
            name.removesuffix(".ocky"), text.replace("60 |", "66 |").replace("10 |", "11 |")
        )
    before = library.games()
    path = shutil.copy(HERE / "imports" / file.replace("-1.", "-2."), tmp_path / file)
    assert "in conflict" in ocky("import", path, "--library", library).stdout
    assert library.games() == before


def test_a_place_set_on_the_pc_does_not_block_the_phones_later_rounds(bring, library):
    record = "game: tally / id: p1 / date: 2026-05-01 / player: Ann / player: Bob / round 1 | 2"
    bring(record, name="a.ocky")
    ocky("correct", "p1", "--place", "Pub", "--date", "2026-05-02", "--library", library)
    said = bring("duration: 9 / note: late / " + record + " / round 5 | 0 / end", name="a.ocky")
    assert "1 changed" in said and "has another date" in said
    (game,) = ocky_json("list", "--library", library)
    found = [game[key] for key in ("place", "note", "date", "minutes", "winners")]
    assert found == ["Pub", "late", "2026-05-02", 9, ["Ann"]]
    assert "date: 2026-05-01" in next(library.root.glob("conflicts/*")).read_text()


def test_undo_takes_back_one_whole_import_but_for_what_was_edited_since(bring, library, tmp_path):
    bring(PAD, name="earlier.csv")
    before, there = library.games(), ("--library", library)
    (tmp_path / "b.csv").write_text(WINS.replace(" / ", "\n"))
    bring(LOG, tmp_path / "b.csv")
    bring(None)  # which changes nothing, and so is not the last import
    edited = next(name for name, text in library.games().items() if "Azul" in text)
    ocky("correct", library.root / edited, "--note", "close")
    assert "Would take" in ocky("import", "--undo", "--dry-run", *there).stdout
    said = ocky("import", "--undo", *there)
    assert "b.csv: 4 removed, 0 restored, 1 kept" in said.stdout and edited in said.stderr
    assert library.games().keys() == {*before, edited}
    assert "no import to take back" in ocky("import", "--undo", *there, status=1).stderr
    assert "1 added, 0 changed, 1 the same" in bring(None)
    ocky("import", *there, status=2)


def killed(renames, *words):
    command = [sys.executable, "-B", "-c", KILLED_AT_A_RENAME, *map(str, words), str(renames)]
    assert subprocess.run(command, capture_output=True).returncode == -signal.SIGKILL


@pytest.mark.parametrize(("renames", "again"), [(0, 0), (1, 0), (2, 1), (3, 0), (4, 1), (5, 0)])
@pytest.mark.slow
def test_an_import_that_was_killed_can_be_taken_back_or_run_again(
    bring, library, tmp_path, renames, again
):
    bring(LOG)
    before = library.games()
    text = LOG.replace("60", "80") + " / 2026-05-03,Go,1,0 / 2026-05-04,Go,1,0"
    (tmp_path / "log.csv").write_text(text.replace(" / ", "\n"))
    killed(renames, "import", tmp_path / "log.csv", "--library", library)
    if again:
        bring(None)
        assert results(library) == afresh(tmp_path / "log.csv")
    ocky("import", "--undo", "--library", library)
    assert library.games() == before and not list(library.root.glob("*.part"))
    assert "2 added, 1 changed, 1 the same" in bring(None)


@pytest.mark.parametrize("words", [("rename", "Ann", "Anne"), ("merge", "Ann", "Cy", "Anne")])
def test_a_renaming_that_was_killed_finishes_when_it_is_run_again(library, words):
    for name, player in zip("abc", (words[-2], "Ann", "Ann"), strict=True):
        library.tally(name, {player: 1})
    ocky("list", "--library", library)
    for renames in range(2, 6):
        if "Anne" not in "".join(library.games().values()):
            killed(renames, "players", *words, "--library", library)
    assert {"Ann", "Anne"} <= library.standings().keys()
    ocky("players", *words, "--library", library)
    assert library.standings() == {"Anne": [3, 3]}
    library.tally("d", {"Ann": 1})
    assert (
        "already a player"
        in ocky("players", "rename", "Ann", "Anne", "--library", library, status=1).stderr
    )


def test_the_first_ledger_and_journal_still_open(library, tmp_path):
    shutil.unpack_archive(FORMATS / "imported-1.zip", library.root)
    (tmp_path / "log.csv").write_text("Peli,Kuka,P\n1,jj,10\n1,zo,7\n2,jj,6\n2,zo,3\n")
    said = ocky("import", tmp_path / "log.csv", "--library", library, "--dry-run").stdout
    assert "0 added, 1 changed, 1 the same" in said
    assert "2 removed" in ocky("import", "--undo", "--library", library).stdout


def test_a_damaged_ledger_doubles_nothing(bring, library):
    bring(LOG)
    (library.root / ".sync/imported.json").write_text('{"format": 1, "sources": [3')
    assert "0 added, 1 changed, 1 the same" in bring(LOG.replace("60", "80"))


def test_like_games_that_are_given_two_dates_are_two_games(bring, library):
    for day, figures in (("01", "1 added"), ("08", "1 added"), ("01", "0 added, 0 changed")):
        assert figures in bring("Ann,Bob / 1,0", "--set", f"date=2026-05-{day}")
