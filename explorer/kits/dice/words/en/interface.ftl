receive = Throw the dice
skip = Lose the turn
by-hand =
    { $n ->
        [0] Die
        [1] First die
        [2] Second die
       *[other] Die { $n }
    }
prompt-first = Choose a ringed piece, then a lit square. Click anywhere else to learn why not.
prompt-stuck = No move is legal, so the turn is lost. Click a square to learn why.
lost = Chance of a lost turn: { $chance }
assumes-reach = Exact, for one fresh and fair throw, with any move of a legal turn.
assumes-threat = Exact, for one throw by each opponent counted, from this very position. It is the chance that a hit is possible, not that it is chosen. A double’s extra throw is not counted.
choose-by-hand = Choose the dice
