roll-chance =
    { $n ->
        [1] { $roll }: { $chance }.
       *[other] { $roll }, in either order: { $chance }.
    }
cells-light = Click a throw to light its squares.
cells-move = Click a green throw to see its move.
assumes-together = The figure for all opponents is exact if each throws from this very position; in play, the earlier ones will have moved.
best-and-worst = { $player }’s chance to win is highest after { $best }, and lowest after { $worst }.
table-key = Each throw has a chance of 1/{ $total }. Click one for its best play, or a square for its chance.
assumes-ahead = Exact, if the other pieces stand still, and this one takes one die of each throw and moves whenever it can. An extra throw counts as a turn.
take-roll = Play this roll
view-each = Each die
about-each = Where each die could take a piece, as the turn’s first move.
