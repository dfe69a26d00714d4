stepper-computer = Computer plays
stepper-graph = Graph
stepper-turns = Turns
stepper-choose =
    { $kind ->
        [cards] Set the card…
       *[dice] Set the roll…
    }
stepper-wait =
    { $kind ->
        [cards] Draw a card, or click a piece to see what its cards would reach.
       *[dice] Throw, or click a piece to see what each die would reach.
    }
stepper-supposed = This is only supposed: nothing has moved.
stepper-first =
    Click a piece to see its reach, a lit { $kind ->
        [cards] hole
       *[dice] square
    } to move, or anywhere else to learn why not.
stepper-stuck =
    { $kind ->
        [cards] No card can be played. Pick the one to discard ({ $rule }).
       *[dice] No move is legal, so the turn is lost ({ $rule }). Click a square to learn why.
    }
stepper-may-discard = Play, or pick a card to discard ({ $rule }).
stepper-skipped =
    { $kind ->
        [cards] discarded
       *[dice] turn lost
    }
stepper-other-line = ↩ Other line, turns { $first } to { $last }
stand-in = This is a picture. To play, choose Run ▸ Run All Cells.
stand-in-autosaves = Your game will come back.
stepper-restored = Your game is back, from { $name }. To start again, drag the slider to the left.
stepper-unsaved = This game is not being saved. { $cause }
stepper-unreadable = { $name } could not be opened, and is left as it is.
stepper-replaced = A newer stepper has taken over its file.
app-link = Open the app ↗
app-link-unrun = Run this cell for a button that opens the app.
