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
quiz-all-cards = How many cards are dealt to these { $n } players in all?
quiz-kept = Between two of your turns, how many cards do you hold?
why-stuck = None of these cards can be played, so one is discarded.
why-decks = The more players, the more decks: { $players } players use { $n }.
why-own-decks = The house rules set the number of decks.
why-hand = That is the hand that everyone is dealt, before any draw.
why-all-cards = Everyone is dealt the same number: { $players } × { $each } = { $n }.
why-choice = You draw before you play: { $each } + 1 = { $n }.
why-draw-after = With these house rules, you draw after playing, so you choose from the hand that you kept.
why-kept = Each turn adds one card and takes one away, so your hand keeps its size.
