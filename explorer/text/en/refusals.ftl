no-over = The game is over.
no-empty =
    Nothing stands on { $square }: choose { $game ->
        [sniggle] a pawn
       *[pegs] a marble
    } to move.
no-wait =
    { $game ->
        [sniggle] Throw the dice first.
       *[pegs] Draw a card first.
    }
no-finish-turn = Finish this turn first, or take it back.
no-not-yours = { $other_player } is to play, and may not move { $piece }.
no-must-move = A legal move exists, so the turn cannot be passed.
no-finished = { $Piece } is on its finish square and never moves again.
no-moved = This pawn has just moved: the other die is for another pawn.
no-no-such-die = There is no { $die } left to play.
no-foreign-finish = That finish square is for { $other_player } only.
no-past-finish = On { $square } the pawn would have no free finish square of its colour ahead or beside it.
no-crowded-lane = After a move to { $square }, { $player }’s pawns in the lane would not each have a finish square left.
no-own-pawn = Your own pawn on { $square } blocks that square.
no-protected = { $other_Piece } is protected on { $square }, a square of its own colour.
no-taken = A pawn is already on { $square }, and two pawns never share a square.
no-strands = That would leave your { $rest } unplayable, and both dice can be played.
no-both-or-nothing = Your { $rest } could not be played, and at this table it is both dice or nothing.
no-stay = A move cannot end where it began: that takes a step back.
no-other-lane = A pawn in a lane cannot change lanes.
no-start-row = No step leads to a start square: a pawn leaves the start row forward, and never goes back.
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
no-not-yet = At this table you move only { $other_player }’s marbles, until they are all in the goal.
no-no-such-card = You do not hold { $the_card }.
no-same-marble = The second part of a split goes to another marble.
no-idle-card = At this table { $the_card } does nothing.
no-pass-own = At this table a marble may not pass one of its own colour.
no-goal-taken = That goal hole ({ $square }) is taken, and a marble in the goal cannot be hit.
no-own-marble = At this table a marble may not land on its own colour, as on { $square }.
no-entry-taken = A teammate’s marble would go to its entry hole, where a marble of its colour already stands.
no-one-marble = You must split { $the_card } between two marbles, and only one is out.
no-split-strands = That would leave your { $rest } unplayable: no other marble can take it, and a card is played whole.
no-exit-only = A released marble goes to its exit hole, { $target }, and no farther.
no-already-out = This marble is already out, and { $the_card } only releases.
no-leap-from = To play { $the_card } that way, the marble must be on the track.
no-leap-to = You can aim { $the_card } only at a marble on the track, never at a start area or a goal.
no-jump-target = With { $the_card } a marble must land on an opponent’s marble, and there is none on { $square }.
no-swap-target = A swap needs a marble of another colour, and there is none on { $square }.
no-no-release = This marble is in the start area, and { $the_card } does not release it.
no-to-start = A marble goes to a start area only when it is hit.
no-foreign-goal = That goal is for { $other_player } only.
no-goal-backward = No marble enters, leaves or moves in a goal backward.
no-goal-forward = In the goal a marble only moves forward.
no-past-entry = After its entry hole a marble turns into its goal: it cannot go on to { $square }.
no-must-split = One marble cannot take all { $n }: { $the_card } must be split between two.
no-only-back = Here { $the_card } moves backward, never forward.
no-only-forward = Here { $the_card } moves forward, never backward.
no-exact-goal =
    The goal takes an exact count: { $square } is { $needed ->
        [one] { $needed } hole
       *[other] { $needed } holes
    } away, which { $the_card } does not give here.
no-split-count = With { $the_card } there are { $n } holes to play in all, and no share of them ends on { $square }.
no-rest-count =
    The rest of the split is exactly { $n ->
        [one] { $n } hole
       *[other] { $n } holes
    }, which does not end on { $square }.
no-back-count =
    With { $the_card } a marble goes exactly { $n ->
        [one] { $n } hole
       *[other] { $n } holes
    } back, which does not end on { $square }.
no-count =
    With { $the_card } a marble goes exactly { $n ->
        [one] { $n } hole
       *[other] { $n } holes
    } forward, which does not end on { $square }.
no-must-play = You can play { $the_card }, and a player who can play must.
