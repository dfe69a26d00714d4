advice-wins = This wins the game.
advice-no-move = No move is legal.
advice-neutral = It changes little.
advice-because = It { $reasons }.
advice-home =
    brings { $n ->
        [one] a pawn
       *[other] two pawns
    } home
advice-sends-back =
    sends { $n ->
        [one] an opponent
       *[other] two opponents
    } back
advice-sends-own-back = sends one of your own back
advice-out = brings a pawn out
advice-nearer =
    gets { $n ->
        [one] one step
       *[other] { $n } steps
    } nearer home
advice-safer = makes you safer
advice-riskier = risks being sent back
advice-threat = threatens an opponent
advice-card-loss = spends a scarce card
