import shutil
import signal
import subprocess
import sys
import time

import pytest

from ocky.errors import Problem
from ocky.link.client import Device
from ocky.link.push import Outgoing, push
from ocky.link.sync import sync
from ocky.records import read_record
from ocky_core.chance import Chance
from tests.support.cli import KILLED_AT_A_RENAME, ocky, ocky_json
from tests.support.device import serving, skip_without_tools
from tests.support.records import text

GAME = text("tally", "Zoë Bob", "# a wet Friday", "add 1 5")


def files(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and path.name != "lock")
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in found}


def send(table, path, **options):
    return list(push(table.device, [Outgoing.read(path)], **options))


@pytest.fixture
def synced(switch_on, tmp_path):
    table = switch_on(GAME)
    sync(table.device, tmp_path)
    (path,) = tmp_path.glob("*.ocky")
    return table, path


@pytest.mark.parametrize("on", ["cpython", "micropython", "rp2040"])
def test_pushed_games_come_back_by_sync_and_a_second_sync_changes_nothing(tmp_path, on):
    skip_without_tools(on)
    paths = [tmp_path / "a.ocky", tmp_path / "b.ocky"]
    paths[0].write_text(GAME, "utf-8")
    paths[1].write_bytes(
        b"\xef\xbb\xbfGame: Twitch\r\nplayer: <b>\r\nplayer: ../x\r\nROUND - | k 7\r\n"
    )
    library = tmp_path / "library"
    with serving("--on", on) as port:
        ocky("push", *paths, "--port", port)
        assert "already" in ocky("push", *paths, "--port", port).stdout
        assert "2 new" in ocky("sync", "--port", port, "--library", library).stdout
        before = files(library)
        assert "2 unchanged" in ocky("sync", "--port", port, "--library", library).stdout
    assert files(library) == before
    copies = ocky_json("replay", *library.glob("*.ocky"))
    assert sorted(copies, key=str) == sorted(ocky_json("replay", *paths), key=str)


def test_sync_sets_the_clock_so_that_new_games_have_a_date(synced):
    table, _ = synced
    table.press("b a x")
    assert table.match().setup.about["date"][:4] == time.strftime("%Y")


def test_the_game_goes_on_during_a_sync_and_the_next_one_catches_up(synced, tmp_path):
    table, path = synced
    table.press("right")
    sync(table.device, tmp_path)
    table.press("a")
    assert sync(table.device, tmp_path).updated == 1
    assert read_record(path).state.totals == [15, 0]
    assert "# a wet Friday" in path.read_text("utf-8")


def test_two_devices_never_collide(switch_on, tmp_path):
    for _ in range(2):
        table = switch_on()
        table.press("a x")
        sync(table.device, tmp_path)
    assert len(list(tmp_path.glob("*.ocky"))) == 2


def test_an_edit_on_the_pc_is_kept_and_can_be_pushed_and_played_on(synced, tmp_path):
    table, path = synced
    path.write_text(path.read_text("utf-8").replace("add 1 5", "add 1 6"), "utf-8")
    assert "edited on this PC" in sync(table.device, tmp_path).notes[0]
    send(table, path)
    table.press("right a")
    assert sync(table.device, tmp_path).notes == []
    assert read_record(path).state.totals == [16, 0]


def test_edits_on_both_sides_are_both_kept_and_reported(synced, tmp_path):
    table, path = synced
    path.write_text(path.read_text("utf-8") + "add 2 7\n", "utf-8")
    table.press("right a")
    assert "changed both" in sync(table.device, tmp_path).notes[0]
    (theirs,) = (tmp_path / "conflicts").iterdir()
    assert [read_record(one).state.totals for one in (path, theirs)] == [[5, 7], [15, 0]]
    with pytest.raises(Problem, match="changed on the device too"):
        send(table, path)
    send(table, path, force=True)
    assert (table.scores(), sync(table.device, tmp_path).notes) == ([5, 7], [])


def test_pushing_an_old_copy_does_not_wind_the_game_back(synced):
    table, path = synced
    table.press("right a")
    assert "keeps its longer game" in send(table, path)[0]
    assert table.scores() == [15, 0]


def test_a_renamed_file_is_still_the_same_game(synced, tmp_path):
    table, path = synced
    (tmp_path / "2026").mkdir()
    moved = path.rename(tmp_path / "2026" / "friday.ocky")
    table.press("right a")
    sync(table.device, tmp_path)
    assert list(tmp_path.rglob("*.ocky")) == [moved]
    assert read_record(moved).state.totals == [15, 0]


@pytest.mark.parametrize("identity", ["../../escape", "CON", "a/b", "é" * 90])
def test_a_games_id_cannot_choose_where_its_file_goes(switch_on, tmp_path, identity):
    sync(switch_on(f"id: {identity}\n" + GAME).device, tmp_path / "library")
    (path,) = tmp_path.rglob("*.ocky")
    assert path.parent == tmp_path / "library" and path.name.startswith("game-")


class BadLead:
    """Drops, doubles and corrupts bytes both ways, and adds chatter."""

    def __init__(self, table, seed):
        self.table, self.chance = table, Chance(seed)

    def mangled(self, data):
        if not data or self.chance.below(3):
            return data
        at = self.chance.below(len(data))
        byte = data[at : at + 1]
        fault = self.chance.pick((b"", byte * 2, b"\x03", b"\n", b"\xff", b"MPY: boot\r\n" + byte))
        return data[:at] + fault + data[at + 1 :]

    def write(self, data):
        self.table.write(self.mangled(data))

    def read(self, seconds):
        return self.mangled(self.table.read(seconds))


@pytest.mark.parametrize(("on", "seed"), [("cpython", 1), ("micropython", 2), ("rp2040", 3)])
def test_a_bad_lead_leaves_both_sides_whole(switch_on, tmp_path, on, seed):
    table = switch_on(on=on)
    device = Device(BadLead(table, seed), "a bad lead")
    (tmp_path / "game.txt").write_text(GAME + "add 2 1\n" * 200, "utf-8")
    list(push(device, [Outgoing.read(tmp_path / "game.txt")]))
    sync(device, tmp_path)
    (path,) = tmp_path.glob("*.ocky")
    assert read_record(path).state.totals == table.scores() == [5, 200]
    assert device.repeats > 5 and table.restarts == 0


def test_a_lead_pulled_at_any_request_leaves_both_sides_whole(switch_on, tmp_path):
    class Pulled:
        def __init__(self, requests):
            self.left, self.read = requests, table.read

        def write(self, data):
            self.left -= 1
            table.write(data if self.left else data[: len(data) // 2])
            if not self.left:
                raise Problem("pulled")

    table = switch_on(GAME)
    (tmp_path / "game.txt").write_text(GAME + "add 2 1\n" * 60, "utf-8")
    for requests in range(1, 40):
        try:
            device = Device(Pulled(requests), "a lead")
            list(push(device, [Outgoing.read(tmp_path / "game.txt")]))
            sync(device, tmp_path)
            break
        except Problem:
            assert table.scores() in ([5, 0], [5, 60])
    assert requests > 12
    assert sorted(read_record(path).state.totals for path in tmp_path.glob("*.ocky")) == [
        [5, 0],
        [5, 60],
    ]


@pytest.mark.parametrize("copied", [0, 2, 3])
@pytest.mark.slow
def test_a_sync_killed_before_a_file_is_in_place_is_finished_by_the_next(tmp_path, copied):
    """With all three games copied, the file is the one that remembers the sync."""
    for number in range(3):
        (tmp_path / f"{number}.ocky").write_text(GAME + f"add 2 {number}\n", "utf-8")
    library = tmp_path / "library"
    with serving() as port:
        ocky("push", *tmp_path.glob("*.ocky"), "--port", port)
        words = ["sync", "--port", port, "--library", library]
        killed = subprocess.run(
            [sys.executable, "-B", "-c", KILLED_AT_A_RENAME, *words, str(copied)]
        )
        assert (killed.returncode, len(list(library.glob("*.ocky")))) == (-signal.SIGKILL, copied)
        again = ocky(*words)
    assert again.stdout.startswith(f"{3 - copied} new, 0 updated, {copied} unchanged")
    assert again.stderr == ""
    totals = sorted(read_record(path).state.totals for path in library.glob("*.ocky"))
    assert totals == [[5, 0], [5, 1], [5, 2]]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_renamed_file_is_known_however_an_editor_saved_it(synced, tmp_path, encoding):
    table, path = synced
    lines = sorted(path.read_text("utf-8").splitlines(True), key=lambda line: line[:3] != "id:")
    (tmp_path / "friday.ocky").write_text("".join(lines), encoding)
    path.unlink()
    assert sync(table.device, tmp_path).unchanged == 1
    assert [one.name for one in tmp_path.glob("*.ocky")] == ["friday.ocky"]


def test_a_broken_link_in_the_library_does_not_stop_a_sync(switch_on, tmp_path):
    (tmp_path / "gone.ocky").symlink_to("nowhere")
    assert sync(switch_on(GAME).device, tmp_path).new == 1


def test_nothing_is_pushed_if_a_later_game_is_too_large(switch_on, tmp_path):
    small, large = tmp_path / "small.ocky", tmp_path / "large.ocky"
    small.write_text(GAME, "utf-8")
    large.write_text(GAME + f"# {'x' * 300}\n" * 500, "utf-8")
    device = switch_on().device
    with pytest.raises(Problem, match="records of up to"):
        list(push(device, [Outgoing.read(small), Outgoing.read(large)]))
    assert sync(device, tmp_path / "library").new == 0


def test_a_score_sheet_given_to_push_is_sent_to_import(tmp_path):
    (tmp_path / "sheet.csv").write_text("Ann,Bob\n1,2\n")
    result = ocky("push", tmp_path / "sheet.csv", "--port", "loop://", status=1)
    assert "ocky import" in result.stderr


def test_a_conflict_is_reported_though_another_game_cannot_be_read(synced, tmp_path, monkeypatch):
    table, path = synced
    path.write_text(path.read_text("utf-8") + "add 2 7\n", "utf-8")
    table.press("right a")
    table.open(GAME + "add 2 1\n")
    whole = table.device.download

    def download(command, number, *size):
        return whole(command, number, *size) if number == 1 else b""

    monkeypatch.setattr(table.device, "download", download)
    with pytest.raises(Problem, match=r"(?s)changed both.*1 game could not be read"):
        sync(table.device, tmp_path)


def listed(library, *flags):
    return ocky_json("list", "--library", library, *flags)


@pytest.mark.parametrize("edit", ["", "add 2 1\n"])
def test_an_old_copy_in_a_subfolder_neither_winds_the_game_back_nor_counts(synced, tmp_path, edit):
    table, path = synced
    (tmp_path / "old").mkdir()
    old = tmp_path / "old" / path.name
    old.write_text(path.read_text("utf-8") + edit, "utf-8")
    table.press("right a")
    sync(table.device, tmp_path)
    if edit:
        with pytest.raises(Problem, match="--force"):
            send(table, old)
    else:
        assert "keeps its longer game" in send(table, old)[0]
        assert [game["file"] for game in listed(tmp_path)] == [path.name]
    assert table.scores() == [15, 0]


def test_lines_deleted_from_a_file_are_not_put_back_and_need_force_to_push(synced, tmp_path):
    table, path = synced
    path.write_text(path.read_text("utf-8").replace("add 1 5\n", ""), "utf-8")
    assert "lacks the device's last lines" in sync(table.device, tmp_path).notes[0]
    assert read_record(*(tmp_path / "conflicts").iterdir()).state.totals == [5, 0]
    assert "--force" in send(table, path)[0]
    table.press("right a")
    assert "changed both" in sync(table.device, tmp_path).notes[0]
    assert read_record(path).state.totals == [0, 0]


def test_a_file_that_a_sync_changed_after_it_was_read_is_not_pushed(synced, tmp_path):
    table, path = synced
    read_earlier = Outgoing.read(path)
    table.press("right a")
    sync(table.device, tmp_path)
    with pytest.raises(Problem, match="just changed"):
        list(push(table.device, [read_earlier], force=True))


@pytest.mark.parametrize("way", ["imported", "imported in place", "copied in", "copied in later"])
def test_a_pushed_file_that_is_played_on_stays_one_game_without_conflict(switch_on, tmp_path, way):
    table, library = switch_on(), tmp_path / "library"
    library.mkdir()
    if way == "copied in later":
        sync(table.device, library)
    source = (tmp_path if way == "imported" else library) / "friday.ocky"
    source.write_text("# typed up\n" + GAME.replace("add", "ADD"), "utf-8")
    if "imported" in way:
        ocky("import", source, "--library", library)
        assert listed(library)[0]["id"]
    (path,) = library.glob("*.ocky")
    send(table, path)
    table.press("right a")
    outcome = sync(table.device, library)
    assert (outcome.new, outcome.updated, outcome.notes) == (0, 1, [])
    assert list(library.rglob("*.ocky")) == [path]
    assert read_record(path).state.totals == [15, 0]
    assert path.read_text("utf-8").startswith("# typed up\n")
    assert "already" in send(table, path)[0]


def test_a_file_with_no_id_that_is_corrected_after_its_push_stays_one_game(switch_on, tmp_path):
    table, path = switch_on(), tmp_path / "friday.ocky"
    path.write_text(GAME, "utf-8")
    send(table, path)
    ocky("correct", path, "add 2 3")
    assert "edited on this PC" in sync(table.device, tmp_path).notes[0]
    assert "replaced" in send(table, path)[0]
    assert (len(listed(tmp_path)), table.scores()) == (1, [5, 3])


def test_undated_games_keep_the_devices_order_and_take_the_first_syncs_date(switch_on, tmp_path):
    table = switch_on()
    for number in range(12):
        table.open(GAME + f"add 2 {number}\n")
    today = time.strftime("%Y-%m-%d")
    sync(table.device, tmp_path)
    games = listed(tmp_path, "--since", today)
    assert [game["players"][1]["score"] for game in games] == list(range(12))
    assert all(game["date_approximate"] for game in games)
    assert "~" + games[0]["date"][:10] in ocky("list", "--library", tmp_path).stdout
    (last,) = ocky_json("show", "--library", tmp_path)
    path = tmp_path / games[-1]["file"]
    assert last["file"] == str(path)
    path.write_text(path.read_text("utf-8").replace(last["date"], "2020-01-01 10:00"), "utf-8")
    assert "already" in send(table, path)[0]
    table.press("right a")
    shutil.rmtree(tmp_path / ".sync")
    outcome = sync(table.device, tmp_path)
    assert (outcome.new, outcome.updated, outcome.notes) == (0, 1, [])
    assert listed(tmp_path)[0]["date"] == "2020-01-01 10:00"


def test_an_undated_game_stays_before_a_later_one_that_the_device_dated(switch_on, tmp_path):
    table = switch_on(GAME)
    table.device.call("clock", 2026, 1, 2, 19, 30, 0)
    table.press("b a x")
    sync(table.device, tmp_path)
    games = [(game["date"], game["date_approximate"]) for game in listed(tmp_path)]
    assert games == [("2026-01-02 19:30", True), ("2026-01-02 19:30", False)]


def test_a_player_renamed_on_the_device_is_renamed_in_the_file(synced, tmp_path):
    table, path = synced
    elsewhere = table.state / "renamed.ocky"
    elsewhere.write_text(path.read_text("utf-8").replace("Bob", "Robert") + "add 2 1\n", "utf-8")
    send(table, elsewhere, force=True)
    assert sync(table.device, tmp_path).notes == []
    state = read_record(path).state
    assert (state.names, state.totals) == (["Zoë", "Robert"], [5, 1])
    assert listed(tmp_path)[0]["date_approximate"]


@pytest.mark.parametrize("sync_at", [0, 1, None], ids=["synced", "synced later", "never synced"])
def test_a_name_given_on_the_pc_reaches_the_device_as_the_same_game(switch_on, tmp_path, sync_at):
    table, path = switch_on(), tmp_path / "friday.ocky"
    path.write_text(GAME, "utf-8")
    send(table, path)
    if sync_at == 0:
        sync(table.device, tmp_path)
    ocky("name", "Catan", "friday", "--library", tmp_path)
    if sync_at == 1:
        assert "edited on this PC" in sync(table.device, tmp_path).notes[0]
    assert "replaced" in send(table, path)[0]
    assert table.match().state.title() == "Catan"
    assert sync(table.device, tmp_path).notes == []
    assert [game["name"] for game in listed(tmp_path)] == ["Catan"]


@pytest.mark.parametrize("first", ["sync", "push", "sync with its state lost"])
def test_a_place_set_on_the_pc_does_not_block_the_devices_later_rounds(synced, tmp_path, first):
    table, path = synced
    ocky("correct", path, "--place", "Pub")
    if "lost" in first:
        shutil.rmtree(tmp_path / ".sync")
    for totals in ([15, 0], [15, 10]):
        table.press("right a")
        if first == "push":
            send(table, path)
        outcome = sync(table.device, tmp_path)
        assert (outcome.updated, outcome.notes) == (1, [])
        match = read_record(path)
        assert (match.state.totals, match.setup.about["place"]) == (totals, "Pub")
    assert "# a wet Friday" in path.read_text("utf-8") and listed(tmp_path)[0]["date_approximate"]
    send(table, path)
    assert (table.scores(), table.match().setup.about["place"]) == (totals, "Pub")


def test_a_header_changed_on_both_sides_keeps_both_copies_and_the_rounds(synced, tmp_path):
    table, path = synced
    elsewhere = table.state / "other.ocky"
    elsewhere.write_text("place: Club\n" + path.read_text("utf-8") + "add 2 1\n", "utf-8")
    send(table, elsewhere, force=True)
    ocky("correct", path, "--place", "Pub")
    assert "changed both" in sync(table.device, tmp_path).notes[0]
    both = [read_record(one) for one in (path, *tmp_path.glob("conflicts/*"))]
    assert [(x.setup.about["place"], x.state.totals) for x in both] == [
        ("Pub", [5, 1]),
        ("Club", [5, 1]),
    ]
    with pytest.raises(Problem, match="changed on the device too"):
        send(table, path)
