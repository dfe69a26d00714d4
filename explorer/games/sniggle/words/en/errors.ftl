bad-stranded = { $player }’s pawns in a lane do not each have a free finish square ahead or beside them (S19).
bad-cell = "{ $value }" is not a square. Write a colour, a dot for white, or x for no square.
bad-columns = A board has 2 to { $limit } columns, not { $n }.
bad-rows = A board has at most { $limit } rows.
bad-ragged =
    This row has { $n ->
        [one] { $n } square
       *[other] { $n } squares
    } and the others have { $wanted }. Write x where there is no square.
bad-no-grid = No grid was found. It needs a finish row, at least one field row and a start row, with spaces between squares.
bad-blank-row = This empty row could be white squares or just a gap. Put a dot in it, or delete it.
bad-row-numbers = The rows are labelled { $labels }. Number them from { $top } at the top down to 2, just above the start row, or leave the numbers out.
bad-no-spaces = Put spaces between the squares of the row "{ $value }".
bad-row-order = The finish row goes at the top and the start row at the bottom, with the field between.
bad-gate = The gate is one row, with two stars side by side and dots elsewhere.
bad-many-pawns = { $player } has more than { $limit } start squares. Remove some.
bad-unmatched =
    { $player } has { $starts ->
        [one] { $starts } start square
       *[other] { $starts } start squares
    } and { $finishes ->
        [one] { $finishes } finish square
       *[other] { $finishes } finish squares
    }. Add what is missing, or remove one such as { $square }.
bad-edge = The edge from { $square } to { $target } leaves a finish square or enters a start square. Remove it.
bad-loop = A loop runs through { $square }. Remove one of its edges: only a sideways edge may have a way back.
bad-no-gate = No start square leads to the gate. Put squares below the gate, or move it.
bad-shortcut = From { $square } a pawn can finish without passing the gate. Remove the edge that goes round it.
bad-dead-end = The square { $square } is a dead end. Add a square that leads on from it, or remove it.
bad-cut-off = From { $square }, { $player } cannot reach all its finish squares. Join it to the gate before them, or remove it.
bad-dense = From { $square } one die reaches more than { $limit } squares. Remove some edges.
left-out-S5 = Leaving out S5 changes no move: by S4 and S7, a last pawn already takes one die.
left-out-S7 = Without S7, one die is still played when both cannot be: S13 allows no pass while a move exists. Only the option lone_die is lost.
left-out-S9 = Without S9, a pawn that is landed on still starts again: the engine keeps one piece to a square. To forbid landing, give S9 a check_landing.
left-out-S13 = Leaving out S13 changes no move: with no law on passing, the engine lets only a player with no move pass. To allow more, give S13 a check_pass.
left-out-S14 = Leaving out S14 changes no move: the board’s edges go only forward and sideways, and this law explains it. Change the board instead.
left-out-S16 = Leaving out S16 changes no move: the board’s edges all lead through SNIGGLE, and this law explains it. Change the board instead.
left-out-S17 = Leaving out S17 changes no move: the board has no edge between its lanes, and this law explains it. Change the board instead.
left-out-S20 = Without S20, a pawn that is sent back still starts again, since the engine keeps one piece to a square. Only the choice of its start square changes.
