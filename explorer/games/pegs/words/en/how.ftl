how-title-special = Special cards
how-aim =
    Be the first to bring { $n ->
        [one] your marble
       *[other] all { $n } of your marbles
    } from your start, round the track, into your goal.
how-route =
    { $cards ->
        [none] A marble comes out onto its exit.
       *[other] To bring a marble out onto its exit, you must play { $cards }.
    } It then goes clockwise, and turns into its goal at its entry.
how-turn =
    { $draw ->
        [after] Play one card, then draw one.
       *[before] Draw a card, then play one from your hand.
    } Most cards move one marble forward by their number. If none can be played, discard one.
how-send-back =
    Land on a marble, and it goes back to its start. { $own ->
        [blocked] You may not land on your own.
       *[send_back] That goes for your own marbles too!
    } { $pass ->
        [no] You may pass any marble but your own.
       *[yes] Passing one does nothing.
    }
how-special = Some cards are special.
how-finish = To enter your goal, you need the exact count. A marble there is safe. When all yours are in, you win.
how-do-land = Click the ringed marble, then the star.
how-do-turn = Click the ringed marble, then a lit hole.
how-do-win = Bring your last marble home!
how-card-release = bring a marble out
how-card-forward = go { $n } forward
how-card-back = go { $n } backward
how-card-split = share { $n } between two marbles
how-card-split-back = share { $n } backward between two marbles
how-card-opposite = share { $n } between two marbles, one forward and one backward
how-card-jump = jump onto an opponent’s marble
how-card-swap = swap two marbles
how-card-again = play again afterwards
name-start = START
name-exit = exit
name-entry = entry
name-goal = GOAL
