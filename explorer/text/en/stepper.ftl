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
        [cards] No card can be played. Click the one to discard ({ $rule }).
       *[dice] No move is legal, so the turn is lost ({ $rule }). Click a square to learn why.
    }
stepper-may-discard = Play, or click a card to discard it ({ $rule }).
stand-in-title = This is only a picture.
stand-in = To play, click the notebook’s first cell of code, and press Shift+Enter until you are here.
stand-in-autosaves = If you have played here before, your game comes back.
stepper-restored = Your game is back, from { $name }. To start again, drag the slider to 0.
stepper-unsaved = This game is not being saved. { $cause }
stepper-unreadable = { $name } could not be opened, and is left as it is.
stepper-discard = Discard
