"""The screens that games have of their own. Each is loaded only when it is wanted."""

from ocky_device.modules import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ocky_core.game import Game

# By game and mode. That screen lies under all others until the game is over, "over" does after
# that, and "choice" draws the pad's choices. Tuples stay in flash, where a dict would take heap.
SCREENS = (
    ("an-o-grams play", "an_o_grams.play.AnOGramsScreen"),
    ("battleships table", "battleships.curtain.BattleshipsCurtain"),
    ("battleships play", "battleships.curtain.BattleshipsCurtain"),
    ("boxes play", "boxes.curtain.BoxesCurtain"),
    ("boxes play over", "boxes.game_over.BoxesGameOver"),
    ("canister play", "canister.play.CanisterScreen"),
    ("casino-grams play", "casino_grams.play.CasinoScreen"),
    ("consequences table", "consequences.table_mode.PromptScreen"),
    ("consequences play", "consequences.curtain.ConsequencesCurtain"),
    ("consequences play over", "consequences.game_over.ConsequencesGameOver"),
    ("cross-o-gram-double play", "grams.klondike.KlondikeScreen"),
    ("cross-o-gram-solitaire play", "grams.klondike.KlondikeScreen"),
    ("cross-o-grams play", "cross_o_grams.play.CrossOGramsScreen"),
    ("scrabble table", "scrabble.table_mode.ScrabbleScoreboard"),
    ("scrabble play", "scrabble.play_mode.ScrabbleCurtain"),
    ("slosh play", "slosh.play.SloshCurtain"),
    ("snoop table", "snoop.scoreboard.SnoopScoreboard"),
    ("snoop table choice", "snoop.scoreboard.CardChoice"),
    ("snoop table over", "snoop.round_scores.SnoopGameOver"),
    ("snoop play", "snoop.play.SnoopCurtain"),
    ("snoop play over", "snoop.round_scores.SnoopGameOver"),
    ("spite-and-malice play", "spite_and_malice.play.SpiteCurtain"),
    ("suicide-chess play", "suicide_chess.curtain.ChessCurtain"),
    ("suicide-chess play over", "suicide_chess.game_over.ChessGameOver"),
    ("thai-patience play", "thai_patience.play.PatienceCurtain"),
    ("thai-patience play over", "thai_patience.game_over.PatienceGameOver"),
    ("twitch table", "twitch.scoreboard.TwitchScoreboard"),
    ("twitch play", "twitch.play.TwitchCurtain"),
    ("yahtzee table", "yahtzee.card.Card"),
)
USUAL = (("", "pad.scoreboard.Scoreboard"), ("choice", "pad.choices.screen_for"))


def screen_for(state: "Game", job: str = "") -> "Any":
    wanted = f"{state.setup.game} {state.mode} {job}".strip()
    names = [name for key, name in SCREENS + USUAL if key in (wanted, job)]
    return load("games." + names[0]) if names else load("screens.result.Result")
