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
        [cards] Draw a card, or pick one after “What if” to see what it would reach.
       *[dice] Throw, or pick a number after “What if” to see what it would reach.
    }
stepper-supposed =
    { $kind ->
        [cards] This is only supposed: draw a card to move.
       *[dice] This is only supposed: throw to move.
    }
