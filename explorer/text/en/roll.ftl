pick-event = What is the chance? Click a square, or pick:
roll-reaches =
    { $n ->
        [0] It allows no move.
        [one] It reaches one square.
       *[other] It reaches { $n } squares.
    }
count-positions = How many positions can each lead to?
positions = Positions
with-capture = With a capture
other-question = Another question
step-guess = 1. Guess
step-try = 2. Try it
step-why = 3. Check
guess-keep = Guess
guess-kept = Noted ✓
see-why = See why
batch = { $n }
frequency = Your frequency: { $n } of { $total }, or { $share }
pooled =
    The class ({ $pupils ->
        [one] { $pupils } pupil
       *[other] { $pupils } pupils
    }): { $n } of { $total }, or { $share }
last-try = Last try: { $drawn }
enough-tries = That is enough tries: the frequency has settled.
you-guessed = You guessed { $guess }.
guess-high = That was too high.
guess-low = That was too low.
cell-held = in your hand
cell-favourable = favourable
cell-fails = no legal turn does it.
cell-stuck = no move is legal.
cell-moves = there is a legal move, to a lit square.
before-my-turn = Before your next turn
cannot-land = { $player } cannot land here.
chart-frequency = Frequency
chart-guess = Guess
chart-pooled = Class
chart-exact = Chance
chart-tries = Tries
no-more-rolls = The game is over, so nothing is left to chance.
turn-begun = { $player } is in the middle of a turn. The board and the chances here are those before it.
play-through = Play it, and see the replies
play-any-turn = Play any turn for { $player }
click-a-move = Click a lit square, or a piece first. Your real game is not changed.
take-back-turn = Take this turn back
replies-title = What can the replies do to { $player }?
replies-later = These are the risks if your next turn leaves the pieces where they are.
cell-settled = drawing it changes nothing, since the hand has already decided.
