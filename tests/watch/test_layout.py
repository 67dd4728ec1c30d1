"""The page at many sizes, shown scenes that the rules make."""

from itertools import pairwise
from pathlib import Path

import pytest

import ocky.watch
from ocky.records import parse_record
from ocky.watch.scene import scene
from ocky_core.pad.standing import standing

PAGE = Path(ocky.watch.__file__).with_name("page")
SCREENS = ((1920, 1080), (1366, 650), (700, 1000))
NAMES = "Ann Bob Cy Dee Ed Flo Gus Hana Ivo Jo Kit Léa"
LONG = ["W" * 60, "Maximiliana Featherstonehaugh-Cholmondeley of that Ilk", "عبد الرحمن", "美咲"]
FLEET = "A1-D1 A3-C3 E3-G3 A5-B5 D5-E5 G5-H5 A7 C7 E7 G7"

# Any text that leaves its box or the window, and the size of the smallest score.
MEASURE = """() => {
  const cut = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode, range = new Range();
    range.selectNode(node);
    const text = range.getBoundingClientRect();
    const box = (node.parentElement.closest(".fitted") ?? document.body).getBoundingClientRect();
    const leading = 0.15 * parseFloat(getComputedStyle(node.parentElement).fontSize) + 1;
    const outside = text.left < box.left - 2 || text.right > Math.min(box.right, innerWidth) + 2
      || text.top < box.top - leading || text.bottom > Math.min(box.bottom, innerHeight) + leading;
    if (text.width && outside) cut.push(node.data);
  }
  const sizes = [...document.querySelectorAll(".score > *")].map((one) => one.style.fontSize);
  return [cut, Math.min(...sizes.map(parseFloat))];
}"""


def scene_of(record, **more):
    state = parse_record(record, "the test").state
    return scene(
        {
            "standing": standing(state),
            "result": state.result(),
            "view": state.view() | more,
        }
    )


def tally(names, rest="", step=17, **more):
    players = "".join(f"player: {name}\n" for name in names)
    cells = " | ".join(str(step * seat + 5) for seat in range(len(names)))
    return scene_of(f"game: tally\n{players}{rest}round {cells}\n", **more)


def dealt(game, names, moves):
    """The scene after that many first legal moves, and the state."""
    players = "".join(f"player: {name}\n" for name in names)
    match = parse_record(f"game: {game}\nmode: play\nseed: 3\n{players}", "the test")
    for _ in range(moves):
        match.apply(match.state.legal_moves()[0])
    return scene_of("\n".join(match.lines())), match.state


TWITCH, TWITCH_STATE = dealt("twitch", LONG[1:] + NAMES.split()[:3], 9)
SLOSH, SLOSH_STATE = dealt("slosh", LONG[1:3] + NAMES.split()[:2], 18)

SCENES = {f"{count} players": tally(NAMES.split()[:count]) for count in (1, 2, 7, 12)} | {
    "long names": tally(LONG + NAMES.split()[:8], step=-900_000),
    "teams": tally(LONG + NAMES.split()[:4], "team: Reds = 1 2 5 7\nteam: Blues = 3 4 6\n"),
    "board": tally(["Ann", "Bob"], board=["<b>" + ". 9♥" * 8] * 16),
    "The Annual Featherstonehaugh Family Championship " * 3 + "Cup": tally(["Ann", "Bob"]),
    "notes": tally(NAMES.split()[:4], notes=[["bid 4", "9 bags"]] * 4, status=LONG[1]),
    "places": scene_of("game: tally\nplayer: Ann\nplayer: Bob\nplaces 2 | 1\n"),
    "twitch": TWITCH,
    "slosh": SLOSH,
    "chess": scene_of("game: suicide-chess\nmode: play\nplayer: Ann\nplayer: Bob\n"),
    "seas": scene_of(
        f"game: battleships\nplayer: Ann\nplayer: {LONG[1]}\nfleet 1 {FLEET}\nfleet 2 {FLEET}\n"
        "fire A7\nfire A1\nfire A2\n"
    ),
}


def page_showing(browser, state):
    def answer(route):
        name = route.request.url.rpartition("/")[2] or "index.html"
        route.fulfill(**({"json": state} if name == "state" else {"path": PAGE / name}))

    page = browser.new_page()
    page.route("**/*", answer)  # so nothing leaves the browser
    page.goto("http://ocky.test/")
    return page


@pytest.fixture(scope="module")
def show(browser):
    state = {"game": None, "fault": ""}
    page = page_showing(browser, state)

    def show(name):
        state["game"] = SCENES[name] | {"title": name}
        page.wait_for_function("(name) => document.title === name", arg=name)
        return page

    return show


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


@pytest.mark.parametrize("name", SCENES)
def test_nothing_is_cut_off_and_scores_are_large(show, name):
    page = show(name)
    for width, height in SCREENS:
        resize(page, width, height)
        cut, score = page.evaluate(MEASURE)
        assert not cut, (width, height)
        assert score >= min(width, height) * (0.03 if name == "long names" else 0.07)


def test_chessmen_are_drawn_as_figures(show):
    white = show("chess").locator(".chess .white")
    assert "".join(white.all_text_contents()).endswith("♜♞♝♛♚♝♞♜")


def test_dealt_twitch_is_drawn_with_its_top_card_and_the_backs_of_the_hands(show):
    page = show("twitch")
    assert page.locator(".top").text_content().rstrip("\ufe0e") == TWITCH_STATE.view()["top"]
    backs = [hand.locator(".back").count() for hand in page.locator(".hand").all()]
    assert backs == [len(hand) for hand in TWITCH_STATE.hands]
    assert not page.locator("pre").count()


def test_dealt_slosh_is_drawn_with_every_spot_that_is_laid(show):
    page, arms = show("slosh"), SLOSH_STATE.arms
    laid = [2 * arms[0][0]] + [sum(pair) for arm in arms for pair in pairwise(arm)]
    assert len(laid) > 8
    assert [tile.locator("circle").count() for tile in page.locator(".domino").all()] == laid


def test_any_other_board_is_shown_as_its_text(show):
    assert show("board").locator("pre").text_content().split("\n") == SCENES["board"]["board"]


def test_teams_take_a_place_each_and_list_their_players():
    game = tally(NAMES.split()[:5], "team: Reds = 1 2\nteam: Cy & Dee = 3 4\n")
    shown = [(side["rank"], side["name"], side["members"]) for side in game["sides"]]
    assert shown == [(1, "Cy & Dee", []), (2, "Ed", []), (3, "Reds", ["Ann", "Bob"])]


def test_a_tie_and_a_leaver_are_named():
    game = scene_of("game: tally\nplayer: A\nplayer: B\nplayer: C\nadd 1 9\nleave 1\nend\n")
    assert game["caption"] == "A tie: ended by the table"
    assert [side["tags"] for side in game["sides"]] == [["winner"], ["winner"], ["left"]]
