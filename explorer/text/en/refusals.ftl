no-over = The game is over.
no-empty = Nothing stands on { $square }: choose a pawn to move.
no-finish-turn = Finish this turn first, or take it back.
no-not-yours = { $other_player } is to play, and may not move { $piece }.
no-must-move = You can move, so you must.
no-no-route = No path of that many steps leads from { $source } to { $square }.
