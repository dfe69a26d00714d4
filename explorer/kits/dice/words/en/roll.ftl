roll-question = What can each of { $player }’s throws reach?
table-key = Each throw has a chance of 1/{ $total }. Click one to light its squares.
roll-chance =
    { $n ->
        [1] { $roll }: { $chance }.
       *[other] { $roll }, in either order: { $chance }.
    }
batch-of = { $n } throws
cells-light = Click a throw to light its squares.
cells-move = Click a green throw to see its move.
chance-past = { $player } has already thrown. The chances here are for a fresh throw.
assumes-together = The figure for all opponents is exact if each throws from this very position; in play, the earlier ones will have moved.
