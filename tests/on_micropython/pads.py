import json

from tests.support.pad_play import every_way, played, whole_sheet, with_pads

for game in with_pads():
    match = played(game, 3)
    sheet, sides = whole_sheet(match), range(len(match.state.totals))
    cells = [[sheet.text(row, side) for side in sides] for row in range(sheet.count)]
    print(json.dumps([match.lines(), cells, [name for _, name, _ in every_way(match)]]))
