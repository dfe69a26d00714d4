roll-question = What can each card reach for { $player }?
table-key = Under each rank: how many of the { $total } cards that could come have it. The ranks in your hand have a purple frame. Click one to light its squares.
roll-chance = { $roll }: the chance of drawing one is { $chance }.
batch-of =
    { $size ->
        [0] { $n } tries
        [1] { $n } draws
       *[other] { $n } hands
    }
cells-light = Click a rank to light its squares.
cells-move = Click a green rank to see its move.
chance-past = The chances here are those before this turn’s card is drawn.
assumes-together = The figure for all opponents is an estimate, not exact: it takes their hands to be independent, and the position to stay as it is.
