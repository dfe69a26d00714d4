with-card = with { $the_card }
quiz-skip = May { $player } discard instead of playing?
quiz-decks = How many decks do these { $n } players use?
quiz-hand = How many cards is each player dealt?
quiz-choice = When it is time to play a card, how many are in your hand?
discards-in-a-row =
    { $n ->
        [one] { $n } discard
       *[other] { $n } discards
    } in a row so far.
