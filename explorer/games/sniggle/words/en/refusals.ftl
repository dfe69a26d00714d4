no-finished = { $Piece } is on its finish square and never moves again.
no-moved = This pawn has just moved: the other die is for another pawn.
no-foreign-finish = That finish square is for { $other_player } only.
no-past-finish = On { $square } the pawn would have no free finish square of its colour ahead or beside it.
no-crowded-lane = After a move to { $square }, { $player }’s pawns in the lane would not each have a finish square left.
no-own-pawn = Your own pawn on { $square } blocks that square.
no-protected = { $other_Piece } is protected on { $square }, a square of its own colour.
no-taken = A pawn is already on { $square }, and two pawns never share a square.
no-strands = That would leave no way to play your { $rest }, and you must play both dice if you can.
no-both-or-nothing = Your { $rest } could not be played, and the house rule is both dice or nothing.
no-stay = A move cannot end where it began: that takes a step back.
no-other-lane = A pawn in a lane cannot change lanes.
no-start-row = A pawn cannot step sideways on the start row: its first step is forward.
no-backward = No forward or sideways steps lead from { $source } to { $square }, and a pawn never goes backward.
no-exact-finish =
    A finish square takes an exact count: this one is { $n ->
        [one] { $n } step
       *[other] { $n } steps
    } away, and the die is { $die }.
no-total = That is { $n } steps, the total of the dice. A pawn moves by one die, never by both.
no-gate = The way to { $square } goes through SNIGGLE, and each of its squares counts: { $n } steps, not { $die }.
no-step-back = To end on { $square } with a { $die }, the pawn would have to step back to the square it just left.
no-diagonal = A step is never diagonal: it takes two to reach { $square }.
no-too-far = It takes at least { $n } steps to reach { $square }, and the die is { $die }.
no-wrong-count = A die is played in full, and no path of exactly { $die } steps ends on { $square }.
brief-finished = It is home already.
brief-moved = Move another pawn.
brief-foreign-finish = Not your colour.
brief-past-finish = Too far: past the finish.
brief-crowded-lane = One pawn would be stuck.
brief-own-pawn = Your pawn is there.
brief-protected = That pawn is safe.
brief-taken = That square is taken.
brief-strands = Play both dice.
brief-both-or-nothing = Both dice, or none.
brief-stay = The pawn must move.
brief-other-lane = Stay in your lane.
brief-start-row = First, go forward.
brief-backward = Never backward.
brief-exact-finish = You need exactly { $n }.
brief-total = One die for each pawn.
brief-gate = Count SNIGGLE too.
brief-step-back = No stepping back.
brief-diagonal = Never diagonally.
brief-too-far = Too far for a { $die }.
brief-wrong-count = Move exactly { $die }.
