import json
import sys

from tests.support.random_play import every_game, play

for game, mode in every_game():
    match = play(game, mode, int(sys.argv[1]))
    print(json.dumps([match.lines(), match.state.result()]))
