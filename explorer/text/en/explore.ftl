other-question = Back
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
turn-begun = { $player } is in the middle of a turn. Finish it, or step back, to see what each roll or card is worth.
cell-settled = drawing it changes nothing, since the hand has already decided.
view-rolls = Worth
view-reach = Reach
view-threat = Threats
view-ahead = Several turns
best-play = Best play: { $turn }, for a winning chance of { $win }.
roll-luck = Luck, in points: { $points }.
draws-alike = It hardly matters what comes: { $player }’s chance to win is { $win }.
turns-ahead = Turns
within-turns =
    Within { $n ->
        [one] one turn
       *[other] { $n } turns
    }
home-by-then = Chance that the piece on { $source } is home by then: { $chance }
about-ahead = The map gives the chance that this piece lands on each square by then, if it heads for that square. Click another piece, or a square.
batch-of-tries = { $n } tries
copy-of-play =
    { $changed ->
        [yes] Your changed copy of the game in Play.
       *[no] A copy of the game in Play.
    }
copy-of-table =
    { $changed ->
        [yes] Your changed copy of your table’s game.
       *[no] A copy of your table’s game.
    }
copy-of-level =
    { $changed ->
        [yes] Your changed copy of a level.
       *[no] A copy of a level.
    }
copy-of-link =
    { $changed ->
        [yes] Your changed copy of a link or file.
       *[no] A copy of a link or file.
    }
copy-of-hand = A position set by hand.
catch-up = Catch up
game-moved-on = That game has moved on.
copy-play = Copy the game in Play
copy-table = Copy my table’s game
coach-silent = The coach says nothing about a game between people until it is over. Rulings and exact odds are still given.
allowed-with = With: { $ways }.
allowed-on-turn = In { $player }’s turn.
asking-about = It is not { $player }’s turn. Click a square to ask whether { $piece } could go there.
ask-any-piece = Click any piece, then any square, to learn whether it can go there.
edit = Edit
edit-done = Done
graph = Graph
step-back = One step back
step-forward = One step forward
line-from = from turn { $n }
guess = Guess a chance
click-a-piece = Click a piece to see all its squares.
predict = Predict, then reveal
best-turns = The best ways to play
alike-turns =
    { $n ->
        [one] and one other as good
       *[other] and { $n } others as good
    }
see-ranking = See the other ways
loss-best = That is as good as the coach’s best.
back-to-review = Back to the game as played
from-start = Start
from-nothing = Unexplained
sets-aside = This sets the game in Play aside: { $players }, at turn { $n }. It stays under Play, “Save, open”.
level-about = Click a piece to ring it, and a square to give it the star.
editing-level = Editing level { $n } of “{ $title }”.
edit-place = Place
ask-coach = Ask the coach
explore-level = Explore this position
there-by-then = Chance that the piece on { $source } has landed on { $square } by then: { $chance }
