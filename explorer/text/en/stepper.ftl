stepper-computer = Computer plays
stepper-all = All
stepper-none = None
stepper-what-if = What if
stepper-show = Show
stepper-choose =
    { $kind ->
        [cards] or choose the card…
       *[dice] or choose the roll…
    }
stepper-wait =
    { $kind ->
        [cards] Draw a card, or pick one under “What if” to see what it would reach.
       *[dice] Throw, or pick a number under “What if” to see what it would reach.
    }
stepper-supposed =
    { $kind ->
        [cards] This is only supposed: draw a card to move.
       *[dice] This is only supposed: throw to move.
    }
stepper-first =
    Click a piece to see its reach, a lit { $kind ->
        [cards] hole
       *[dice] square
    } to move, or anywhere else to learn why not.
stepper-stuck =
    { $kind ->
        [cards] No card can be played. Pick one under “Show”, then discard it ({ $rule }).
       *[dice] No move is legal, so the turn is lost ({ $rule }). Click a square to learn why.
    }
stepper-may-discard = Play, or pick a card under “Show” and discard it ({ $rule }).
