how-title-special = Shelter
how-aim =
    Be the first to bring { $n ->
        [one] your pawn
       *[other] all { $n } of your pawns
    } from the bottom row to the squares of your colour on the top row.
how-route = The first step goes forward. Then go forward or sideways, never backward or diagonally. Go through SNIGGLE, and follow the arrows.
how-turn = Throw two dice. Move one pawn by one die, then a different pawn by the other.
how-send-back =
    Land on a pawn, and it goes back to the start. { $own ->
        [blocked] You may not land on your own.
       *[send_back] That goes for your own pawns too!
    } Passing over one does nothing.
how-special = A pawn on a square of its own colour is safe. Nobody can land on it there.
how-finish = To enter a finish square of your colour, you need the exact count. When all your pawns are there, you win.
how-do-land = Click the ringed pawn, then the star.
how-do-turn = Click a ringed pawn, then a lit square.
how-do-win = Bring your last pawn home!
