"""`ocky watch` as a process, between a simulated device and Chromium."""

import json
import socket
import threading
import urllib.error
import urllib.request
from contextlib import ExitStack, contextmanager, nullcontext, suppress

import pytest
from playwright.sync_api import expect

from ocky.link.client import connect
from ocky.link.push import Outgoing, push
from ocky.watch import follower
from ocky.watch.scene import scene
from tests.support.cli import ocky
from tests.support.device import running, serving

TWITCH = "game: twitch\nplayer: Ann\nplayer: Bob\nplayer: Cy\nround 9 | K 7 3 | -\n"
FLEET = "A1-D1 A3-C3 E3-G3 A5-B5 D5-E5 G5-H5 A7 C7 E7 G7"
OTHER_FLEET = "A1-D1 A4-C4 E4-G4 A6-B6 D6-E6 G6-H6 A9 C9 E9 G9"


class Lead:
    """Stands between a port and its user, and can be pulled, or go dead as in a restart."""

    def __init__(self, port):
        self.target = port
        self.dead = False
        self._ends = []
        self._server = socket.create_server(("127.0.0.1", 0))
        self.port = f"socket://127.0.0.1:{self._server.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while near := self._server.accept()[0]:
                if not self.target:
                    near.close()
                    continue
                far = socket.create_connection(("127.0.0.1", int(self.target.split(":")[-1])))
                self._ends += [near, far]
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(4096):
                if not self.dead:
                    sink.sendall(data)

    def pull(self):
        self.target = None
        while self._ends:
            with suppress(OSError), self._ends.pop() as end:
                end.shutdown(socket.SHUT_RDWR)

    def close(self):
        self.pull()
        self._server.close()


@contextmanager
def watching(browser, port):
    with running("watch", "--port", port, "--no-browser") as (process, address):
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(address)
        yield page, process
        page.close()
        assert not errors


@pytest.fixture(scope="module")
def room(browser, tmp_path_factory):
    """A page, and a way to put a game on the device that it shows."""
    folder = tmp_path_factory.mktemp("games")
    with serving() as port, connect(port) as device, watching(browser, port) as (page, _):
        expect(page.locator("#empty")).to_be_visible()

        def open_game(text):
            path = folder / f"{len(list(folder.iterdir()))}.ocky"
            path.write_text(text, "utf-8")
            list(push(device, [Outgoing.read(path)], set_clock=False))

        yield page, open_game


def test_the_page_follows_the_game_from_first_place_to_last(room):
    page, open_game = room
    open_game(TWITCH)
    expect(page.locator(".name")).to_have_text(["Cy", "Ann", "Bob"])
    expect(page.locator(".score")).to_have_text(["0", "9", "20"])
    expect(page.locator("header")).to_have_text("Twitch Hand 2")
    expect(page.locator(".notes")).to_have_text(["", "", "deals"])
    open_game(TWITCH + "score 3 30\n")
    expect(page.locator(".name")).to_have_text(["Ann", "Bob", "Cy"])
    expect(page.locator(".notes")).to_have_text(["to score", "dealsto score", ""])
    open_game(TWITCH + "round - | 290 | 10\n")
    expect(page.locator(".won .name")).to_have_text("Ann")
    expect(page.locator("#caption")).to_have_text("Game over: Bob reached 300")


def test_names_stay_text(room):
    page, open_game = room
    names = ["<img src=x onerror=alert(1)>", "<b>", "=1+1", "../x &amp;"]
    players = "".join(f"player: {name}\n" for name in names)
    open_game(f"game: tally\n{players}team: <i>Reds = 1 2\ntarget: 5\nadd 1 5\n")
    expect(page.locator(".name")).to_have_text(["<i>Reds", *names[2:]])
    expect(page.locator(".notes").first).to_contain_text(", ".join(names[:2]))
    expect(page.locator("#caption")).to_contain_text("<i>Reds reached 5")
    assert page.locator("main img, main b, main i, header i").count() == 0


def test_a_hidden_fleet_never_reaches_the_browser(room):
    page, open_game = room
    sent = []
    for fleet in (FLEET, OTHER_FLEET):
        open_game(TWITCH)
        expect(page.locator("h1")).to_have_text("Twitch")
        fleets = f"fleet 1 {fleet}\nfleet 2 {fleet}\n"
        open_game(f"game: battleships\nplayer: Ann\nplayer: Bob\n{fleets}fire A1\nfire A2\n")
        expect(page.locator(".sea figcaption")).to_have_text(["Ann’s waters", "Bob’s waters"])
        counts = [page.locator(f".sea .{mark}").count() for mark in ("hit", "miss", "unknown")]
        assert counts == [1, 1, 198]
        expect(page.locator(".acting .name")).to_have_text("Bob")
        with urllib.request.urlopen(page.url + "state") as response:
            sent.append(json.load(response))
    assert sent[0] == sent[1]


@pytest.mark.parametrize("header", [{"Origin": "http://other.test"}, {"Host": "other.test"}])
def test_another_sites_page_is_refused(room, header):
    with pytest.raises(urllib.error.HTTPError, match="403"):
        urllib.request.urlopen(urllib.request.Request(room[0].url + "state", headers=header))


def test_the_scores_stay_up_through_a_pulled_lead_and_a_restart(browser, tmp_path):
    record = tmp_path / "game.ocky"
    record.write_text(TWITCH)
    with ExitStack() as stack, ExitStack() as power:
        lead = Lead(power.enter_context(serving("--state", tmp_path, "--open", record)))
        stack.callback(lead.close)
        page, process = stack.enter_context(watching(browser, lead.port))
        scores, fault = page.locator(".score"), page.locator("#fault")
        expect(scores).to_have_text(["0", "9", "20"])

        lead.pull()
        power.close()
        expect(fault).to_contain_text("Waiting for the device")
        expect(scores).to_have_text(["0", "9", "20"])
        lead.target = power.enter_context(serving("--state", tmp_path))
        expect(fault).to_be_hidden()

        lead.dead = True
        expect(fault).to_contain_text("no answer")
        record.write_text(TWITCH + "round - | 5 | 2\n")
        ocky("push", record, "--port", lead.target)
        lead.dead = False
        expect(scores).to_have_text(["2", "9", "25"])
        expect(fault).to_be_hidden()

        process.terminate()
        assert process.wait(120) == 0
        expect(fault).to_contain_text("ocky watch has stopped")
        expect(scores).to_have_text(["2", "9", "25"])


def test_a_wrong_port_is_an_error_and_not_a_blank_page(tmp_path):
    result = ocky("watch", "--port", tmp_path / "nothing", "--no-browser", status=1)
    assert "no such port" in result.stderr


@pytest.fixture
def follow(monkeypatch):
    def follow(table):
        monkeypatch.setattr(follower, "connect", lambda _: nullcontext(table.device))
        following = follower.Follower(None)

        def shown():
            following.ask()
            return following.game

        return shown

    return follow


@pytest.mark.parametrize("ending", ["end\n", ""])
def test_only_a_result_stays_up_once_put_away_and_only_until_deleted(switch_on, follow, ending):
    table = switch_on(TWITCH + ending)
    shown = follow(table)
    before = shown()
    table.press("b")
    table.choose("New game")
    table.choose("Battleships")
    assert shown() == before and before["title"] == "Twitch"
    table.do("hold b 1200", "press b")
    table.choose("Shelve game")
    assert shown() == (before if ending else None)
    table.choose("Saved games")
    table.press("x x")
    assert shown() is None

    table.open(TWITCH + ending)
    assert shown() == before
    table.press("b")
    table.choose("Delete game")
    table.press("x")
    assert shown() is None


def test_names_decimals_places_and_remarks_come_from_the_device(switch_on, follow):
    table = switch_on()
    shown = follow(table)

    def scene_of(game, rest, *keys):
        table.open(f"game: {game}\nplayer: Ann\nplayer: Bob\n{rest}")
        scene = shown()
        return scene, [tuple(side[key] for key in keys) for side in scene["sides"]]

    rest = "name: Dives\ndecimals: 1\nrows: Tuck | Pike\nround 7.5 | 8\n"
    scene, sides = scene_of("tally", rest, "name", "score")
    assert (scene["title"], scene["caption"]) == ("Dives", "Pike 2/2")
    assert sides == [("Bob", "8.0"), ("Ann", "7.5")]
    assert scene_of("tally", "places 2 | 1\n", "name", "rank", "score")[1] == [
        ("Bob", 1, ""),
        ("Ann", 2, ""),
    ]
    scene, sides = scene_of("tally", "end\n", "won")
    assert scene["caption"].startswith("No winner") and sides == [(False,), (False,)]
    assert scene_of("suicide-chess", "mode: play\n", "notes")[1] == [(["White"],), (["Black"],)]


def test_a_barred_player_has_the_tag_that_was_released(switch_on):
    table = switch_on(TWITCH + "bar 2\n")
    sides = {side["name"]: side for side in scene(table.device.call("view"))["sides"]}
    assert "barred" in sides["Bob"]["tags"] and sides["Bob"]["notes"] == []


def test_bids_bags_open_boxes_and_a_checkout_are_on_the_page(room):
    page, open_game = room
    two = "player: Ann\nplayer: Bob\n"
    four = two + "player: Cy\nplayer: Dee\n"
    open_game(f"game: spades\n{four}bid 3 | 3 | 2 | 3\ntricks 4 | 3 | 3 | 3\nbid 4 | 2 | 1 | 5\n")
    expect(page.locator(".notes").filter(has_text="2 bags")).to_contain_text("bid 4")
    open_game(f"game: darts\n{two}throw 180\nthrow 26\nthrow 151\nthrow 45\n")
    expect(page.locator("#status")).to_contain_text("Ann needs T20 T20")
    open_game(f"game: yahtzee\n{two}box 1 chance 20\nbox 2 ones 3\n")
    expect(page.locator("pre")).to_contain_text("ones")
    expect(page.locator("pre")).not_to_contain_text("chance")
    expect(page.locator("#status")).to_be_hidden()


def test_a_board_whose_firmware_gives_no_standing_is_shown_from_its_record(switch_on, follow):
    table = switch_on(TWITCH)
    shown, call = follow(table), table.device.call
    wanted = shown()

    def older(name, *args, **options):
        reply = call(name, *args, **options)
        return {k: v for k, v in reply.items() if k != "standing"} if name == "view" else reply

    table.device.call = older
    assert shown() == wanted
