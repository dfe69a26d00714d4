worksheet-title = { $name }: worksheet
key-title = { $name }: answer key
card-title = { $name }: the rules
sheet-number = sheet { $seed }
guide-title = Teacher’s guide
guide-minutes = Minutes
guide-plan = A 45-minute period
guide-mistakes = Mistakes to expect
guide-pupils-title = With no live class
guide-pupils = With only a projector, use "Predict, then reveal" in Explore, Moves. For homework, Teach gives links to a stage and its quiz. Pupils send you the code under "My progress", and Teach, Class reads the codes. A code is not proof against cheating.
card-all-rules = All the rules
card-sends-back = It goes back to the start.
card-again = ✓ Throw again.
card-not-again = ✗ The next player throws.
kit-title = { $name }: a game for the table
kit-page = { $name }: board, part { $n } of { $total }
kit-counters = Counters, with a spare of each colour
kit-steps =
    Print on one side of A4 or Letter paper, at 100%. The line below should be 10 cm long.
    Cut out the board along the dashed lines, and tape its parts together from behind, as on this map.
    Glue the counters to card, and cut them out. Any 20 mm counter fits.
    Bring { $kind ->
        [cards] the decks of cards that the rules ask for
       *[dice] the dice
    }. The rule card is on the last two pages.
